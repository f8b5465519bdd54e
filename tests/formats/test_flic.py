import struct
import unittest

from pictures import PictureTest, colors, noise, pieces, widen

FLI, FLC = 0xAF11, 0xAF12
COLORS, WORDS, COLORS_6_BIT, BYTES, BLACK, RUNS, COPY, THUMBNAIL = 4, 7, 11, 12, 13, 15, 16, 18


def chunk(kind, body=b""):
    return struct.pack("<IH", len(body) + 6, kind) + body


def frame(*chunks, milliseconds=0):
    return chunk(0xF1FA, struct.pack("<HH6x", len(chunks), milliseconds) + b"".join(chunks))


def flic(size, *frames, magic=FLC, count=None, speed=50, bits=8):
    body = b"".join(frames)
    header = struct.pack(
        "<I6HI", 128 + len(body), magic, count or len(frames), *size, bits, 3, speed
    )
    return header.ljust(128, b"\0") + body


class Flic(PictureTest):
    def test_whole_frames(self):
        runs = chunk(RUNS, bytes([0, 2, 7, 255, 8, 0, 253, 1, 2, 3]))
        frames = frame(chunk(THUMBNAIL, noise(20)), runs), frame(), frame(chunk(BLACK))
        self.assertEqual(self.indices(flic((3, 2), *frames)), [b"\7\7\x08\1\2\3"] * 2 + [bytes(6)])

    def test_copies_with_and_without_padding(self):
        indices = noise(5 * 3)
        for body in indices, b"".join(row + bytes(3) for row in pieces(indices, 5)):
            self.assertEqual(self.indices(flic((5, 3), frame(chunk(COPY, body)))), [indices])

    def test_byte_changes(self):
        changes = chunk(BYTES, struct.pack("<HH", 1, 1) + bytes([2, 1, 1, 5, 1, 254, 6]))
        frames = frame(chunk(COPY, b"\1" * 10)), frame(changes)
        self.assertEqual(self.indices(flic((5, 2), *frames))[1], b"\1" * 6 + b"\5\1\6\6")

    def test_word_changes_skip_rows_and_set_the_odd_pixel(self):
        body = struct.pack("<HhHH", 1, -2, 0x8009, 2) + bytes([0, 1, 1, 2, 0, 254, 3, 4])
        last_row = bytes([1, 2, 3, 4, 3, 4, 9])
        data = flic((7, 3), frame(chunk(WORDS, body)))
        self.assertEqual(self.indices(data), [bytes(14) + last_row])

    def test_each_frame_has_the_palette_of_its_time(self):
        whole = chunk(COLORS, b"\1\0\0\0" + colors(256))
        part = chunk(COLORS_6_BIT, b"\2\0" + b"\0\1\x3f\x20\0" + b"\1\1\1\2\3")
        first, second = self.decode(flic((1, 1), frame(whole), frame(part))).frames
        self.assertEqual(first.palette, colors(256))
        changed = widen(b"\x3f\x20\0") + colors(2)[3:] + widen(b"\1\2\3") + colors(256)[9:]
        self.assertEqual(second.palette, changed)

    def test_times_the_prefix_and_the_ring_frame(self):
        chunks = chunk(0xF100, bytes(20)), frame(), frame(milliseconds=9), frame()
        frames = self.decode(flic((1, 1), *chunks, count=2)).frames
        self.assertEqual([each.milliseconds for each in frames], [50, 9])
        self.assertEqual(self.frame(flic((1, 1), frame(), magic=FLI, speed=7)).milliseconds, 100)

    def test_refusals(self):
        self.refuses(flic((1, 1), frame(), frame())[:-5], "ends after 1 of 2 frames")
        self.refuses(flic((4, 4), frame(chunk(RUNS, b"\0\2\7"))), "damaged chunk in frame 0")
        self.refuses(flic((1, 1), frame(), bits=16), "16-bit")
        self.refuses(flic((65535, 65535), frame()), "16384")
        self.refuses(flic((16000, 16000), frame()), "limit")
        self.refuses(flic((320, 200), frame(), count=65535), "limit")
        self.refuses(flic((320, 200), *[frame()] * 2000, count=4000), "2000 of 4000 frames")


if __name__ == "__main__":
    unittest.main()
