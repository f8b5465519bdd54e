import itertools
import struct
import unittest

from pictures import PictureTest, colors, noise, opaque, pack, pieces, shown

RLE8, RLE4, FIELDS, ALPHA_FIELDS = 1, 2, 3, 6


def bmp(size, bits, body, palette=b"", header=40, compression=0, masks=(), gap=0):
    entries = [rgb[::-1] + (b"" if header == 12 else b"\0") for rgb in pieces(palette, 3)]
    if header == 12:
        info = struct.pack("<I4H", header, *size, 1, bits)
    else:
        info = struct.pack("<IiiHHI12xI4x", header, *size, 1, bits, compression, len(entries))
        info = info[:header] + struct.pack(f"<{len(masks)}I", *masks)
    info = info.ljust(header, b"\0") + b"".join(entries) + bytes(gap)
    return struct.pack("<2sI4xI", b"BM", 14 + len(info) + len(body), 14 + len(info)) + info + body


def rows(indices, width, bits):
    return [pack(row, bits, (width * bits + 31) // 32 * 4) for row in pieces(indices, width)]


class Bmp(PictureTest):
    def test_indexed_with_every_header(self):
        for bits, header in itertools.product((1, 2, 4, 8), (12, 16, 40, 64, 108, 124)):
            with self.subTest(bits=bits, header=header):
                indices, palette = noise(13 * 3, 1 << bits), colors(1 << bits)
                body = b"".join(reversed(rows(indices, 13, bits)))
                frame = self.frame(bmp((13, 3), bits, body, palette, header))
                self.assertEqual((frame.indices, frame.rgba), (indices, shown(indices, palette)))

    def test_top_down_with_a_gap_and_no_last_padding(self):
        data = bmp((1, -2), 8, b"\1\0\0\0\2", colors(3), gap=7)
        self.assertEqual(self.frame(data).indices, b"\1\2")

    def test_a_short_os2_palette(self):
        picture = self.decode(bmp((1, 1), 8, b"\4\0\0\0", colors(5), header=12))
        self.assertEqual((picture.color_count, picture.frames[0].indices), (5, b"\4"))

    def test_true_colour(self):
        self.assertEqual(self.frame(bmp((1, 1), 24, b"\1\2\3\0")).rgba, opaque(b"\3\2\1"))
        self.assertEqual(self.frame(bmp((1, 1), 32, b"\1\2\3\4")).rgba, opaque(b"\3\2\1"))
        pixel = struct.pack("<I", 31 << 10 | 3 << 5 | 16)
        self.assertEqual(self.frame(bmp((1, 1), 16, pixel)).rgba, bytes([255, 25, 132, 255]))

    def test_bit_fields(self):
        for bits, header, compression, masks, pixel, expected in (
            (16, 40, FIELDS, (0xF800, 0x7E0, 0x1F), 0x07E1, "00ff08ff"),
            (16, 56, FIELDS, (0xF00, 0xF0, 0xF, 0xF000), 0x4123, "11223344"),
            (32, 40, ALPHA_FIELDS, (0xFF, 0xFF00, 0xFF0000, 0xFF000000), 0x04030201, "01020304"),
            (32, 52, FIELDS, (0xFFE00000, 0x1FFC00, 0x3FF), 0xFFE00200, "ff0080ff"),
            (32, 108, FIELDS, (0xFF0000, 0xFF00, 0xFF, 0), 0x00010203, "010203ff"),
            (32, 124, FIELDS, (0xFF000000, 0xFF0000, 0xFF00, 0xFF), 0x01020380, "01020380"),
        ):
            data = bmp((1, 1), bits, struct.pack("<I", pixel), b"", header, compression, masks)
            self.assertEqual(self.frame(data).rgba.hex(), expected)

    def test_a_long_header_may_give_plain_pixels_an_alpha(self):
        masks = 0xFF0000, 0xFF00, 0xFF, 0xFF000000
        for pixels, expected in ("0102038004050600", "0302018000000000"), (
            "0102030004050600",
            "030201ff060504ff",
        ):
            data = bmp((2, 1), 32, bytes.fromhex(pixels), header=124, masks=masks)
            self.assertEqual(self.frame(data).rgba.hex(), expected)

    def test_rle8_with_literals_moves_and_an_early_end(self):
        body = bytes([2, 7, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 3, 1, 9, 5, 0, 1])
        frame = self.frame(bmp((5, 4), 8, body, colors(8), compression=RLE8))
        self.assertEqual(frame.indices, bytes(5) + b"\0\0\0\5\5" + bytes(5) + b"\7\7\1\2\3")

    def test_rle4_with_no_end_mark(self):
        body = bytes([3, 0x12, 0, 5, 0x34, 0x56, 0x70, 0, 1, 0x80])
        frame = self.frame(bmp((9, 1), 4, body, colors(16), compression=RLE4))
        self.assertEqual(frame.indices, bytes([1, 2, 1, 3, 4, 5, 6, 7, 8]))

    def test_refusals(self):
        self.refuses(bmp((4, 30), 8, bytes(50), colors(2)), "ends after 12 of 30 rows")
        self.refuses(bmp((4, 3), 8, b"\4\1\0\0", colors(2), compression=RLE8), "1 of 3 rows")
        self.refuses(bmp((1, 1), 0, bytes(4), compression=5), "PNG compression")
        self.refuses(bmp((1, 1), 64, bytes(8)), "64 bits")
        self.refuses(bmp((-1, 1), 24, bytes(4)), "no pixels")
        self.refuses(bmp((2**31 - 1, -(2**31)), 24, bytes(4)), "16384")
        self.refuses(bmp((16000, 16000), 32, bytes(999)), "cannot hold 16000x16000")
        self.refuses(bmp((16000, 16000), 8, b"\0\1", colors(2), compression=RLE8), "limit")


unittest.main()
