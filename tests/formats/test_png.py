import struct
import unittest
import zlib

from pictures import PictureTest, colors, noise, pack, pieces, shown, visible

GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
PASSES = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(size, bits, kind, pixels, extra=b"", interlaced=False):
    """`pixels` holds a tuple of samples for each pixel."""
    rows = pieces(pixels, size[0])
    lines = [
        row[x::x_step]
        for x, y, x_step, y_step in (PASSES if interlaced else [(0, 0, 1, 1)])
        for row in rows[y::y_step]
    ]
    data = b"".join(b"\0" + pack(sum(line, ()), bits) for line in lines if line)
    header = chunk(b"IHDR", struct.pack(">IIBBxxB", *size, bits, kind, interlaced))
    tail = chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + header + extra + tail


def with_alphas(indices, alphas):
    extra = chunk(b"PLTE", colors(4)) + chunk(b"tRNS", alphas)
    return png((len(indices), 1), 8, INDEXED, [(i,) for i in indices], extra)


class Png(PictureTest):
    def test_long_rows_are_whole_and_both_checksums_are_tried(self):
        indices = noise(400 * 350)
        data = png((400, 350), 8, INDEXED, [(i,) for i in indices], chunk(b"PLTE", colors(256)))
        self.assertEqual(self.frame(data).indices, indices)
        start = data.index(b"IDAT") - 4
        rows, end = data[start + 8 : -16], data[-12:]
        halves = chunk(b"IDAT", rows[:999]) + chunk(b"IDAT", rows[999:])
        self.assertEqual(self.frame(data[:start] + halves + end).indices, indices)
        self.refuses(data[:start] + halves[:1007] + bytes(4) + halves[1011:] + end, "checksum")
        self.refuses(data[:start] + chunk(b"IDAT", rows[:-4] + bytes(4)) + end, "damaged")

    def test_indices_are_kept_at_every_depth(self):
        for bits in 1, 2, 4, 8:
            for interlaced in False, True:
                indices, palette = noise(11 * 9, 1 << bits), colors(1 << bits)
                pixels = [(i,) for i in indices]
                data = png((11, 9), bits, INDEXED, pixels, chunk(b"PLTE", palette), interlaced)
                picture = self.decode(data)
                self.assertEqual(picture.color_count, 1 << bits)
                self.assertEqual(picture.frames[0].indices, indices)
                self.assertEqual(picture.frames[0].rgba, shown(indices, palette))

    def test_other_types_become_true_colour(self):
        for bits, kind, samples, expected in (
            (1, GREY, (1,), "ffffffff"),
            (2, GREY, (1,), "555555ff"),
            (4, GREY, (3,), "333333ff"),
            (16, GREY, (0x12FF,), "121212ff"),
            (8, GREY_ALPHA, (9, 7), "09090907"),
            (16, RGB, (0x01FF, 0x0280, 0x0300), "010203ff"),
            (8, RGBA, (1, 2, 3, 4), "01020304"),
        ):
            frame = self.frame(png((1, 1), bits, kind, [samples]))
            self.assertEqual((frame.indices, frame.rgba.hex()), (b"", expected))

    def test_a_see_through_colour_is_matched_in_all_16_bits(self):
        data = png((2, 1), 16, GREY, [(0x1234,), (0x1235,)], chunk(b"tRNS", b"\x12\x34"))
        self.assertEqual(self.frame(data).rgba.hex(), "00000000121212ff")

    def test_one_see_through_index_in_use_is_the_key(self):
        frame = self.frame(with_alphas(b"\1\2", b"\0\xff\0\x80"))
        self.assertEqual((frame.key, frame.own_rgba), (2, False))

    def test_several_or_partial_alphas_add_rgba_to_the_indices(self):
        for alphas in b"\0\0\xff", b"\xff\x80\xff":
            frame = self.frame(with_alphas(b"\0\1\2", alphas))
            rgba = b"".join(rgb + bytes([a]) for rgb, a in zip(pieces(colors(4), 3), alphas))
            self.assertEqual((frame.indices, frame.rgba), (b"\0\1\2", visible(rgba)))

    def test_an_animated_png_warns(self):
        control = chunk(b"acTL", struct.pack(">II", 3, 0))
        self.decode(png((1, 1), 8, GREY, [(0,)], control), warning="animated")

    def test_a_palette_may_be_longer_than_the_pixels_can_reach(self):
        for bits in 1, 2, 4:
            extra = chunk(b"PLTE", colors(200)) + chunk(b"tRNS", b"\0")
            picture = self.decode(png((2, 1), bits, INDEXED, [(1,), (0,)], extra))
            self.assertEqual(picture.color_count, 200)
            self.assertEqual(picture.frames[0].palette[:600], colors(200))
            self.assertEqual(picture.frames[0].rgba, shown(b"\1\0", colors(200), 0))

    def test_an_index_past_the_palette_is_black(self):
        frame = self.frame(png((1, 1), 8, INDEXED, [(9,)], chunk(b"PLTE", colors(2))))
        self.assertEqual((frame.indices, frame.rgba), (b"\x09", b"\0\0\0\xff"))

    def test_chunks_that_the_pixels_do_not_need_may_be_wrong(self):
        for extra in (
            chunk(b"PLTE", b"odd!"),
            chunk(b"PLTE", colors(2)),
            chunk(b"gAMA", bytes(4))[:-1] + b"?",
            chunk(b"iCCP", b"name\0\0not packed"),
            chunk(b"zTXt", b"big\0\0" + zlib.compress(bytes(20 << 20))),
            chunk(b"tEXt", b"a\0b") * 1001,
            chunk(b"sBIT", b"too long"),
            chunk(b"prVt", b"?"),
        ):
            self.assertEqual(self.frame(png((1, 1), 8, GREY, [(7,)], extra)).rgba, b"\7\7\7\xff")

    def test_whatever_follows_the_last_row_is_ignored(self):
        whole = png((1, 1), 8, GREY, [(7,)])
        start, end = whole[:33], whole[-12:]
        for data in (
            whole + b"a note",
            whole[:-12],
            start + chunk(b"IDAT", zlib.compress(b"\0\7" * 9)) + end,
            start + chunk(b"IDAT", b"") + chunk(b"IDAT", zlib.compress(b"\0\7") + b"more") + end,
            whole[:-12] + chunk(b"tEXt", b"a\0b") + chunk(b"IDAT", b"more") + end,
        ):
            self.assertEqual(self.frame(data).rgba, b"\7\7\7\xff")

    def test_transparency_that_libpng_ignores_is_named(self):
        palette, alphas = chunk(b"PLTE", colors(4)), chunk(b"tRNS", b"\0")
        for extra, cause in (
            (palette + chunk(b"tRNS", bytes(3)), "more entries"),
            (alphas + palette, "before the palette"),
            (palette + alphas[:-1] + b"?", "checksum"),
        ):
            frame = self.frame(png((1, 1), 1, INDEXED, [(0,)], extra), warning=cause)
            self.assertEqual(frame.rgba, shown(b"\0", colors(4)))

    def test_a_see_through_grey_is_cut_to_the_depth(self):
        data = png((2, 1), 1, GREY, [(1,), (0,)], chunk(b"tRNS", b"\0\xff"))
        self.assertEqual(self.frame(data).rgba.hex(), "00000000000000ff")

    def test_refusals(self):
        good = png((8, 8), 8, GREY, [(v,) for v in noise(64)])
        self.refuses(good[:20], "ends inside its header")
        self.refuses(good[:50], "ends before its last row")
        self.refuses(good[:19] + b"\1" + good[20:], "damaged", "checksum")
        self.refuses(
            png((1, 1), 1, INDEXED, [(0,)], chunk(b"PLTE", colors(9))[:-1] + b"?"), "damaged"
        )
        self.refuses(png((1, 1), 8, GREY, [(0,)], chunk(b"WHAT", b"")), "critical")
        self.refuses(png((100000, 100000), 8, RGBA, []), "16384")
        self.refuses(png((16000, 16000), 8, RGBA, []), "cannot hold 16000x16000")


unittest.main()
