import struct
import unittest
import zlib

from pictures import CLEAR, PictureTest, colors, pieces, shown, widen

HIDDEN, VISIBLE, BACKGROUND, REFERENCE = 0, 1, 9, 65
GROUP, TILEMAP = 1, 2
X_FLIP, Y_FLIP, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
RED, BLUE = b"\xff\0\0\xff", b"\0\0\xff\xff"


def chunk(kind, body):
    return struct.pack("<IH", len(body) + 6, kind) + body


def text(name):
    return struct.pack("<H", len(name.encode())) + name.encode()


def layer(flags=VISIBLE, kind=0, level=0, blend=0, opacity=255):
    start = struct.pack("<HHH4xHB3x", flags, kind, level, blend, opacity)
    return chunk(0x2004, start + text("layer") + struct.pack("<I", 7) * (kind == TILEMAP))


def any_cel(number, kind, body, at=(0, 0), opacity=255, z=0):
    return chunk(0x2005, struct.pack("<HhhBHh5x", number, *at, opacity, kind, z) + body)


def cel(number, pixels, size=(1, 1), **options):
    return any_cel(number, 2, struct.pack("<HH", *size) + zlib.compress(pixels), **options)


def link(number, to, **options):
    return any_cel(number, 1, struct.pack("<H", to), **options)


def tileset(size, count, pixels, flags=6):
    packed = zlib.compress(pixels)
    start = struct.pack("<IIIHH16x", 7, flags, count, *size) + text("tiles")
    return chunk(0x2023, start + struct.pack("<I", len(packed)) + packed)


def tilemap(size, tiles, **options):
    start = struct.pack("<3H4I10x", *size, 32, DIAGONAL - 1, X_FLIP, Y_FLIP, DIAGONAL)
    packed = zlib.compress(struct.pack(f"<{len(tiles)}I", *tiles))
    return any_cel(0, 3, start + packed, **options)


def palette(rgb, first=0, alpha=255):
    entries = [b"\1\0" + color + bytes([alpha]) + text("name") for color in pieces(rgb, 3)]
    end = first + len(entries)
    return chunk(0x2019, struct.pack("<III8x", end, first, end - 1) + b"".join(entries))


def frame(*chunks, milliseconds=0):
    start = struct.pack("<HH2xI", len(chunks), milliseconds, len(chunks))
    return chunk(0xF1FA, start + b"".join(chunks))


def sprite(size, bits, *frames, flags=1, key=0, count=None):
    body = b"".join(frames)
    fields = 128 + len(body), 0xA5E0, count or len(frames), *size, bits, flags, 80, key
    return struct.pack("<I5HIH8xB", *fields).ljust(128, b"\0") + body


class Aseprite(PictureTest):
    def pixel(self, *chunks, bits=32, **options):
        return self.frame(sprite((1, 1), bits, frame(*chunks), **options)).rgba

    def test_indexed_layers_keep_indices_and_are_clipped(self):
        plain = any_cel(1, 0, struct.pack("<HH", 3, 1) + b"\1\3\2", at=(1, 0))
        chunks = (
            palette(colors(4)),
            layer(),
            layer(),
            cel(0, b"\1\0\2\0", (4, 1), at=(-1, 0)),
            plain,
        )
        found = self.frame(sprite((3, 2), 8, frame(*chunks), key=3))
        self.assertEqual((found.indices, found.key, found.own_rgba), (b"\0\1\0\3\3\3", 3, False))
        self.assertEqual(found.rgba, shown(found.indices, colors(4), 3))

    def test_the_key_shows_on_a_background(self):
        chunks = palette(colors(2)), layer(BACKGROUND), cel(0, b"\0")
        self.assertEqual(self.pixel(*chunks, bits=8), shown(b"\0", colors(2)))

    def test_an_indexed_sprite_with_opacity_has_both_indices_and_rgba(self):
        chunks = palette(colors(2)), layer(opacity=128), cel(0, b"\1")
        found = self.frame(sprite((1, 1), 8, frame(*chunks)))
        self.assertEqual((found.indices, found.rgba), (b"\1", colors(2)[3:] + b"\x80"))

    def test_grey(self):
        self.assertEqual(self.pixel(layer(), cel(0, b"\x40\x90"), bits=16), b"\x40\x40\x40\x90")

    def test_hidden_layers_groups_and_references_are_left_out(self):
        layers = [layer(), layer(HIDDEN), layer(REFERENCE), layer(HIDDEN, GROUP)]
        layers += [layer(kind=GROUP, level=1), layer(level=2)]
        cels = cel(0, RED), cel(1, BLUE), cel(2, BLUE), cel(5, BLUE)
        self.assertEqual(self.pixel(*layers, *cels), RED)
        self.assertEqual(self.pixel(*layers, layer(), *cels, cel(6, BLUE)), BLUE)

    def test_opacity_of_layer_and_cel(self):
        chunks = layer(), layer(opacity=128), cel(0, RED), cel(1, BLUE, opacity=128)
        self.assertEqual(self.pixel(*chunks), bytes([191, 0, 64, 255]))
        self.assertEqual(self.pixel(*chunks, flags=0), bytes([127, 0, 128, 255]))

    def test_a_group_is_blended_as_one_if_the_file_says_so(self):
        layers = layer(kind=GROUP, opacity=128), layer(level=1), layer(level=1)
        self.assertEqual(self.pixel(*layers, cel(1, RED), cel(2, BLUE), flags=3), b"\0\0\xff\x80")
        self.assertEqual(self.pixel(*layers, cel(1, RED), cel(2, BLUE), flags=1), BLUE)

    def test_z_index(self):
        for low_z, high_z, top in (0, 0, BLUE), (1, 0, RED), (0, -1, RED), (5, 5, BLUE):
            cels = cel(0, RED, z=low_z), cel(1, BLUE, z=high_z)
            self.assertEqual(self.pixel(layer(), layer(), *cels), top)

    def test_blend_modes_follow_their_formulas(self):
        under, over = (200, 100, 40), (60, 220, 130)

        def hard(b, s):
            return 2 * b * s if s <= 0.5 else 1 - 2 * (1 - b) * (1 - s)

        def soft(b, s):
            top = ((16 * b - 12) * b + 4) * b if b <= 0.25 else b**0.5
            return b - (1 - 2 * s) * b * (1 - b) if s <= 0.5 else b + (2 * s - 1) * (top - b)

        formulas = {
            1: lambda b, s: b * s,
            2: lambda b, s: b + s - b * s,
            3: lambda b, s: hard(s, b),
            4: min,
            5: max,
            6: lambda b, s: b / (1 - s),
            7: lambda b, s: 1 - (1 - b) / s,
            8: hard,
            9: soft,
            10: lambda b, s: abs(b - s),
            11: lambda b, s: b + s - 2 * b * s,
            16: lambda b, s: b + s,
            17: lambda b, s: b - s,
            18: lambda b, s: b / s,
        }
        expected = {
            mode: [255 * min(max(f(b / 255, s / 255), 0), 1) for b, s in zip(under, over)]
            for mode, f in formulas.items()
        }
        # Both colours have a saturation of 160, and their luminosities are 123.4 and 162.1.
        expected[12] = expected[14] = [part - 38.7 for part in over]
        expected[13] = under
        expected[15] = [part + 38.7 for part in under]
        for mode, parts in expected.items():
            cels = cel(0, bytes([*under, 255])), cel(1, bytes([*over, 255]))
            for found, part in zip(self.pixel(layer(), layer(blend=mode), *cels), parts):
                self.assertAlmostEqual(found, part, delta=1.01, msg=f"mode {mode}")

    def test_saturation_of_grey_takes_the_colour_away(self):
        chunks = layer(), layer(blend=13), cel(0, RED), cel(1, b"\x09\x09\x09\xff")
        self.assertEqual(self.pixel(*chunks), bytes([76, 76, 76, 255]))

    def test_a_blend_mode_over_nothing_is_normal(self):
        self.assertEqual(self.pixel(layer(blend=1), cel(0, RED)), RED)

    def test_linked_cels_and_durations(self):
        frames = frame(layer(), cel(0, RED), milliseconds=30), frame(), frame(link(0, 0, at=(1, 0)))
        found = self.decode(sprite((2, 1), 32, *frames)).frames
        self.assertEqual([each.rgba for each in found], [RED + CLEAR, CLEAR * 2, CLEAR + RED])
        self.assertEqual([each.milliseconds for each in found], [30, 80, 80])

    def test_tilemaps_with_flips(self):
        tiles = tileset((2, 2), 2, bytes(4) + b"\1\2\3\4")
        cells = [1, 1 | X_FLIP, 1 | Y_FLIP, 1 | DIAGONAL, 1 | DIAGONAL | X_FLIP, 0, 99]
        chunks = tiles, layer(kind=TILEMAP), tilemap((1, 7), cells)
        found = self.frame(sprite((2, 14), 8, frame(*chunks))).indices
        self.assertEqual(found, bytes(map(int, "1234" "2143" "3412" "1324" "3142" "00000000")))

    def test_what_cannot_be_seen_leaves_no_index(self):
        chunks = palette(colors(3)), layer(), layer(opacity=0), cel(0, b"\1"), cel(1, b"\2")
        self.assertEqual(self.frame(sprite((1, 1), 8, frame(*chunks))).indices, b"\1")
        chunks = tileset((1, 1), 2, b"\2\1"), layer(kind=TILEMAP), tilemap((2, 1), [0, 1])
        self.assertEqual(self.frame(sprite((2, 1), 8, frame(*chunks))).indices, b"\0\1")

    def test_palettes_old_new_and_changing(self):
        old = chunk(4, b"\1\0\1\1" + colors(1))
        self.assertEqual(self.frame(sprite((1, 1), 8, frame(old))).palette[3:6], colors(1))
        six_bit = chunk(0x11, b"\1\0\0\1\x3f\x20\1")
        found = self.frame(sprite((1, 1), 8, frame(six_bit)))
        self.assertEqual(found.palette[:3], widen(b"\x3f\x20\1"))
        frames = frame(palette(colors(3)), old), frame(palette(b"\1\2\3", first=1))
        picture = self.decode(sprite((1, 1), 8, *frames))
        self.assertEqual(picture.color_count, 3)
        self.assertEqual([each.palette[3:6] for each in picture.frames], [colors(2)[3:], b"\1\2\3"])

    def test_tags_become_animations(self):
        tags = [
            ("walk", 0, 1, 0, 0),
            ("départ", 1, 2, 3, 5),
            ("long", 2, 9, 1, 1),
            ("gone", 7, 8, 0, 0),
        ]
        body = b"".join(struct.pack("<HHBH10x", *rest) + text(name) for name, *rest in tags)
        first = frame(chunk(0x2018, struct.pack("<H8x", len(tags)) + body))
        found = self.decode(sprite((1, 1), 32, first, frame(), frame())).animations
        self.assertEqual(
            found, [["walk", 0, 2, 0, 0], ["départ", 1, 2, 3, 5], ["long", 2, 1, 1, 1]]
        )

    def test_slices_with_centres_and_pivots(self):
        keys = struct.pack("<5i16x2i", 0, -1, 2, 3, 4, 5, -6) + struct.pack("<5i16x2i", 1, *[7] * 6)
        hit = chunk(0x2022, struct.pack("<II4x", 2, 3) + text("hit") + keys)
        found = self.decode(sprite((1, 1), 32, frame(hit), frame())).slices
        self.assertEqual(found, [["hit", 0, -1, 2, 3, 4, 5, -6], ["hit", 1, *[7] * 6]])

    def test_refusals(self):
        def one(*chunks):
            return sprite((4, 4), 32, frame(*chunks))

        self.refuses(sprite((1, 1), 8, frame(), frame())[:-1], "ends after 1 of 2 frames")
        self.refuses(one(cel(0, RED)), "a cel with no layer")
        self.refuses(one(layer(), link(0, 0)), "link")
        self.refuses(one(layer(), cel(0, RED, (2, 2))), "stops early")
        self.refuses(
            one(tileset((1, 1), 1, RED, flags=1), layer(kind=TILEMAP), tilemap((1, 1), [0])),
            "another file",
        )
        self.refuses(one(*[layer(kind=GROUP, level=n) for n in range(40)]), "32 deep")
        self.refuses(one(layer(), cel(0, RED, (65535, 65535))), "512 MiB")
        self.refuses(one(layer(), cel(0, RED, (9000, 9000))), "too few bytes")
        self.refuses(one(tileset((16, 16), 2**32 - 1, RED)), "512 MiB")
        self.refuses(sprite((65535, 65535), 32, frame()), "16384")
        self.refuses(sprite((16000, 16000), 32, frame()), "limit")
        self.refuses(sprite((64, 64), 32, frame(), count=65535), "limit")


if __name__ == "__main__":
    unittest.main()
