import itertools
import struct
import unittest

from pictures import CLEAR, PictureTest, colors, noise, opaque, pieces, planes, shown

MASK_PLANE, MASK_KEY = 1, 2


def chunk(name, body):
    return name + struct.pack(">I", len(body)) + body + bytes(len(body) % 2)


def byte_runs(data):
    """Runs take no notice of where rows end, and each starts with the code that does nothing."""
    out = b""
    for value, group in itertools.groupby(data):
        for part in pieces(list(group), 128):
            out += bytes([128, (1 - len(part)) & 255, value])
    return out


def lbm(size, depth, body, *extra, kind=b"ILBM", masking=0, packed=0, key=0):
    header = struct.pack(">HH4xBBBxH6x", *size, depth, masking, packed, key)
    body = byte_runs(body) if packed else body
    return chunk(b"FORM", kind + chunk(b"BMHD", header) + b"".join(extra) + chunk(b"BODY", body))


def cmap(count):
    return chunk(b"CMAP", colors(count))


def mode(flags):
    return chunk(b"CAMG", struct.pack(">I", flags))


class Lbm(PictureTest):
    def test_every_number_of_planes(self):
        for depth, packed in itertools.product(range(1, 9), (0, 1)):
            indices = noise(17 * 4, 1 << depth)
            body = b"".join(planes(row, depth, 4) for row in pieces(indices, 17))
            note = chunk(b"ANNO", b"odd")
            frame = self.frame(lbm((17, 4), depth, body, note, cmap(1 << depth), packed=packed))
            self.assertEqual((frame.indices, frame.rgba), (indices, shown(indices, colors(256))))

    def test_pbm_rows_are_padded_to_even(self):
        data = lbm((3, 2), 8, b"\1\2\3\0\4\5\6\0", cmap(256), kind=b"PBM ", masking=MASK_KEY, key=5)
        frame = self.frame(data)
        self.assertEqual((frame.indices, frame.key), (b"\1\2\3\4\5\6", 5))

    def test_a_mask_becomes_a_key_if_it_can(self):
        for indices, key in (b"\1\2\1", 2), (b"\1\1\2", -1):
            body = planes(indices, 2, 2) + planes([1, 0, 1], 1, 2)
            frame = self.frame(lbm((3, 1), 2, body, cmap(4), masking=MASK_PLANE))
            self.assertEqual((frame.indices, frame.key), (indices, key))
            rgba = pieces(shown(indices, colors(4)), 4)
            self.assertEqual(frame.rgba, rgba[0] + CLEAR + rgba[2])

    def test_24_and_32_planes(self):
        self.assertEqual(self.frame(lbm((1, 1), 24, planes([0x030201], 24, 2))).rgba, b"\1\2\3\xff")
        self.assertEqual(self.frame(lbm((1, 1), 32, planes([0x04030201], 32, 2))).rgba, b"\1\2\3\4")

    def test_extra_half_bright(self):
        frame = self.frame(lbm((1, 1), 6, planes([32], 6, 2), cmap(32), mode(0x80)))
        self.assertEqual(frame.indices, b"\x20")
        self.assertEqual(frame.rgba, opaque(bytes(part // 2 for part in colors(1))))

    def test_hold_and_modify(self):
        palette = chunk(b"CMAP", b"\0\0\0\1\2\3")
        for depth, values, level in (6, [1, 0x18, 0x28, 0x38], 0x88), (8, [1, 96, 160, 224], 0x82):
            frame = self.frame(lbm((4, 1), depth, planes(values, depth, 2), palette, mode(0x800)))
            expected = [1, 2, 3, 1, 2, level, level, 2, level, level, level, level]
            self.assertEqual(frame.rgba, opaque(bytes(expected)))

    def test_six_planes_with_no_mode_go_by_their_colours(self):
        for count, ending in (16, "HAM"), (32, "EHB"), (64, "indexed"):
            variant = self.decode(lbm((1, 1), 6, bytes(12), cmap(count))).variant
            self.assertEqual(variant.split()[-1], ending)

    def test_cycling_ranges(self):
        def crng(*fields):
            return chunk(b"CRNG", struct.pack(">2xHHBB", *fields))

        def drng(*indices):
            cells = b"".join(bytes(cell) for cell in enumerate(indices))
            return chunk(b"DRNG", struct.pack(">2xHHxB", 4096, 1, len(indices)) + cells)

        ranges = [crng(16384, 1, 2, 5), crng(8192, 3, 8, 9), crng(8192, 0, 10, 12)]
        ranges += [crng(36, 1, 13, 15), crng(8192, 1, 7, 7), drng(2, 3, 4, 5), drng(42, 41, 40)]
        ranges += [chunk(b"CCRT", struct.pack(">hBBII2x", -1, 20, 29, 0, 250000))]
        cycles = self.decode(lbm((1, 1), 1, bytes(2), cmap(2), *ranges)).cycles
        self.assertEqual(cycles, [[2, 4, 60], [8, 2, -30], [40, 3, -15], [20, 10, -4]])
        on_pc = self.decode(lbm((1, 1), 8, bytes(2), crng(8192, 0, 10, 12), kind=b"PBM "))
        self.assertEqual(on_pc.cycles, [[10, 3, 30]])
        self.decode(lbm((1, 1), 1, bytes(2), drng(1, 5, 3)), warning="not a run of indices")

    def test_refusals(self):
        self.refuses(lbm((16, 30), 1, bytes(25)), "ends after 12 of 30 rows")
        self.refuses(lbm((1, 1), 1, bytes(2))[:40], "BODY")
        self.refuses(lbm((1, 1), 12, bytes(24)), "12 planes")
        self.refuses(lbm((1, 1), 1, bytes(2), packed=2), "Atari ST")
        self.refuses(lbm((65535, 65535), 8, bytes(9)), "16384")
        self.refuses(lbm((16000, 16000), 24, bytes(999), packed=1), "cannot hold 16000x16000")


if __name__ == "__main__":
    unittest.main()
