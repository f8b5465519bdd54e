import struct
import unittest

from pictures import CLEAR, PictureTest, colors, noise, pieces, shown

KEEP, CLEAR_BOX, RESTORE = 1, 2, 3
PALETTE = colors(256)


def table(palette):
    return 0x80 | (len(palette) // 3).bit_length() - 2 if palette else 0


def lzw(indices):
    """Literal codes only, with the table cleared before they would grow past 9 bits."""
    codes = [code for part in pieces(indices, 200) for code in (256, *part)] + [257]
    number = sum(code << 9 * at for at, code in enumerate(codes))
    data = number.to_bytes((9 * len(codes) + 7) // 8, "little")
    return b"\x08" + b"".join(bytes([len(part)]) + part for part in pieces(data, 255)) + b"\0"


def image(box, indices, key=None, disposal=KEEP, delay=0, palette=b"", flags=0):
    packed = disposal << 2 | (key is not None)
    control = struct.pack("<3sBHBx", b"!\xf9\4", packed, delay, key or 0)
    start = struct.pack("<c4HB", b",", *box, table(palette) | flags)
    return control + start + palette + lzw(indices)


def gif(size, *blocks, palette=PALETTE, end=b";"):
    return (
        struct.pack("<6sHHBxx", b"GIF89a", *size, table(palette)) + palette + b"".join(blocks) + end
    )


class Gif(PictureTest):
    def test_a_still_keeps_indices_and_key(self):
        indices = noise(30 * 20)
        frame = self.frame(gif((30, 20), image((0, 0, 30, 20), indices, key=indices[0])))
        self.assertEqual((frame.indices, frame.key), (indices, indices[0]))
        self.assertEqual(frame.rgba, shown(indices, PALETTE, indices[0]))

    def test_interlacing_at_every_small_height(self):
        for height in range(1, 11):
            rows = bytes(range(height))
            stored = rows[::8] + rows[4::8] + rows[2::4] + rows[1::2]
            data = gif((1, height), image((0, 0, 1, height), stored, flags=0x40))
            self.assertEqual(self.frame(data).indices, rows)

    def test_disposal(self):
        for disposal, left in (0, 2), (KEEP, 2), (CLEAR_BOX, 9), (RESTORE, 1), (4, 1):
            first = image((0, 0, 3, 1), b"\1\1\1")
            second = image((0, 0, 1, 1), b"\2", disposal=disposal)
            third = image((1, 0, 2, 1), b"\x09\3", key=9)
            last = self.decode(gif((3, 1), first, second, third)).frames[2]
            self.assertEqual(last.indices, bytes([left, 1, 3]))
            self.assertEqual(last.rgba, shown(last.indices, PALETTE, 9))

    def test_images_with_no_delay_stay_frames(self):
        images = [image((0, 0, 1, 1), b"\1", delay=delay) for delay in (0, 0, 7)]
        frames = self.decode(gif((1, 1), *images)).frames
        self.assertEqual([frame.milliseconds for frame in frames], [0, 0, 70])

    def test_local_palettes_keep_indices_until_they_mix(self):
        other = colors(4, seed=5)
        whole = image((0, 0, 2, 1), b"\1\2", palette=other)
        part = image((1, 0, 1, 1), b"\3")
        first, second = self.decode(gif((2, 1), whole, part)).frames
        self.assertEqual((first.indices, first.rgba), (b"\1\2", shown(b"\1\2", other)))
        self.assertEqual(second.indices, b"")
        self.assertEqual(second.rgba, shown(b"\1", other) + shown(b"\3", PALETTE))

    def test_uncovered_screen_is_see_through_and_the_rest_is_clipped(self):
        frame = self.frame(gif((2, 2), image((1, 1, 2, 2), b"\0\1\2\3")))
        self.assertEqual(frame.rgba, CLEAR * 3 + shown(b"\0", PALETTE))
        self.assertEqual(self.frame(gif((1, 1), image((5, 5, 1, 1), b"\1"))).rgba, CLEAR)

    def test_256_colours_and_a_hole(self):
        indices = bytes(range(256))
        frame = self.frame(gif((257, 1), image((0, 0, 256, 1), indices)))
        self.assertEqual(frame.indices[:256], indices)
        self.assertEqual(frame.rgba, shown(indices, PALETTE) + CLEAR)

    def test_what_real_files_get_wrong(self):
        dot = image((0, 0, 1, 1), b"\1")
        self.assertEqual(self.indices(gif((1, 1), dot, end=b""), warning="end mark"), [b"\1"])
        self.assertEqual(self.indices(gif((1, 1), b"!\xfe\2hi\0\0\0", dot)), [b"\1"])
        self.assertEqual(self.indices(gif((0, 0), dot)), [b"\1"])
        self.assertEqual(self.decode(gif((1, 1), dot, palette=b"")).color_count, 0)

    def test_codes_for_strings_may_overlap_and_outrun_the_image(self):
        def coded(width, *codes):
            number = sum(code << 9 * at for at, code in enumerate(codes))
            data = number.to_bytes((9 * len(codes) + 7) // 8, "little")
            start = struct.pack("<c4HBBB", b",", 0, 0, width, 1, 0, 8, len(data))
            return gif((width, 1), start + data + b"\0")

        pixels = b"\1\2" + b"\1\2" + b"\1\2\1" + b"\1\2\1\1" + b"\3" * 55
        codes = (256, 1, 2, 258, 260, 261, 3, *range(263, 272), 257)
        for width in (6, 11, 40, len(pixels)):
            self.assertEqual(self.indices(coded(width, *codes)), [pixels[:width]])
        self.refuses(coded(9, 256, 1, 2, 260, 257), "codes are wrong")
        self.refuses(coded(9, 256, 258, 257), "codes are wrong")

    def test_refusals(self):
        dot = image((0, 0, 1, 1), b"\1")
        tall = image((0, 0, 100, 9), noise(900))
        self.refuses(gif((100, 9), tall)[:-400], "ends after 4 of 9 rows")
        self.refuses(gif((100, 9), dot, tall)[:-400], "of frame 1")
        self.refuses(gif((2, 2), image((0, 0, 2, 2), b"\1\1")), "row 1", "stop early")
        self.refuses(gif((1, 1)), "no frames")
        self.refuses(gif((65535, 65535), dot), "16384")
        self.refuses(gif((1, 1), image((0, 0, 65535, 65535), b"\1")), "16384")
        self.refuses(gif((16000, 16000), dot), "limit")
        self.refuses(gif((1000, 1000), dot * 300), "300 frames", "limit")


unittest.main()
