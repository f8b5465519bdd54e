import struct
import unittest

from pictures import PictureTest, noise, pack, pieces, planes, widen

VIDEO = 0xA000
SCREEN = noise(64000)


def bsave(data, segment=0x7000, offset=0):
    return struct.pack("<BHHH", 0xFD, segment, offset, len(data)) + data


def get13(width, indices):
    return struct.pack("<HH", width * 8, len(indices) // width) + indices + bytes(len(indices) % 2)


def get_planar(width, indices):
    rows = pieces(indices, width)
    return struct.pack("<HH", width, len(rows)) + b"".join(planes(row, 4) for row in rows)


def sprites(count, area, limit=256):
    return [noise(area, limit, seed) for seed in range(count)]


class Screens(PictureTest):
    def test_a_screen_with_whatever_follows_it(self):
        for data in (
            bsave(SCREEN, VIDEO) + b"\x1a",
            bsave(SCREEN + b"\1", VIDEO),
            bsave(SCREEN + noise(1535, 64), VIDEO),
            bsave(SCREEN + bytes(768), VIDEO),
            bsave(SCREEN),
            bsave(b"\x10\0\2\0" + SCREEN[4:]),
        ):
            picture = self.decode(data)
            self.assertEqual((picture.frames[0].indices, picture.color_count), (data[7:64007], 0))

    def test_a_palette_inside_or_after_the_length(self):
        palette = noise(768, 64)
        for data in bsave(SCREEN + palette, VIDEO), bsave(SCREEN, VIDEO) + palette:
            self.assertEqual(self.frame(data).palette, widen(palette))
        self.assertEqual(self.frame(bsave(SCREEN + noise(768), VIDEO)).palette, noise(768))

    def test_a_strip(self):
        self.assertEqual(self.frame(bsave(SCREEN[:6400], VIDEO, 0x1680)).size, [320, 20])
        self.assertEqual(self.frame(bsave(SCREEN[:640]), screen=13).size, [320, 2])
        self.assertEqual(self.frame(bsave(SCREEN[:639], VIDEO), warning="last 1").size, [320, 2])

    def test_one_plane_is_told_from_a_strip_of_its_length(self):
        def stripes(row_size):
            return b"".join(noise(row_size, seed=y) * 5 for y in range(8000 // row_size // 5))

        self.assertEqual(self.frame(bsave(stripes(320), VIDEO)).size, [320, 25])
        plane = bsave(stripes(40), VIDEO)
        self.assertEqual(self.frame(plane, warning="--screen").size, [320, 200])
        self.assertEqual(self.frame(plane, screen=13).size, [320, 25])
        self.assertEqual(planes(self.frame(plane, screen=7).indices, 1), stripes(40))


class Arrays(PictureTest):
    def test_single_pictures_in_arrays_of_any_size(self):
        for width in 5, 16, 24:
            for spare in 0, 2, 3000:
                with self.subTest(width=width, spare=spare):
                    indices = noise(width * 11, 16)
                    for get in get13, get_planar:
                        data = bsave(get(width, indices) + bytes(spare))
                        self.assertEqual(self.indices(data), [indices])

    def test_a_short_array_warns(self):
        indices = noise(600)
        frame = self.frame(bsave(get13(20, indices)[:-4]), warning="last 4 bytes")
        self.assertEqual(frame.indices, indices[:-4] + bytes(4))

    def test_a_pixelplus_set_of_mixed_sizes(self):
        set_ = [(3, noise(9)), (16, noise(256)), (1, b"\7"), (7, noise(35))]
        data = bsave(b"".join(get13(*each) for each in set_))
        self.assertEqual(self.indices(data), [indices for _, indices in set_])

    def test_sets_with_a_fixed_step(self):
        for get, step in (
            (get13, 262),
            (get13, 514),
            (get13, 1500),
            (get_planar, 132),
            (get_planar, 200),
        ):
            for count in 2, 4, 9:
                with self.subTest(get=get.__name__, step=step, count=count):
                    set_ = sprites(count, 256, 16)
                    data = bsave(b"".join(get(16, each).ljust(step, b"\0") for each in set_))
                    self.assertEqual(self.indices(data), set_)

    def test_a_fixed_step_with_mixed_sizes_and_leftovers(self):
        set_ = [(6, noise(60)), (9, noise(81)), (4, noise(16))]
        data = bsave(b"".join(get13(*each).ljust(100, b"\x77") for each in set_))
        self.assertEqual(self.indices(data), [indices for _, indices in set_])

    def test_pictures_at_any_element(self):
        set_ = sprites(3, 100)
        data = b"".join(bytes(gap) + get13(10, each) for gap, each in zip((2, 90, 14), set_))
        self.assertEqual(self.indices(bsave(data)), set_)

    def test_empty_places_in_a_set_are_reported(self):
        place = get13(4, noise(16)) + bytes(10)
        data = bsave(place * 2 + bytes(30) + place)
        self.assertEqual(len(self.indices(data, warning="empty places")), 3)

    def test_planar_pixels_that_look_like_a_header(self):
        indices = bytearray(noise(256, 16))
        indices[160:176] = b"\0\0\0\3" + bytes(12)
        data = bsave(get_planar(16, indices))
        self.assertEqual(data.count(b"\x10\0\x10\0"), 2)
        self.assertEqual(self.indices(data), [indices])

    def test_an_ambiguous_mode_names_the_flag_that_settles_it(self):
        data = bsave(get13(16, noise(256)) + bytes(768))
        self.assertEqual(self.frame(data, warning="--screen").size, [16, 16])
        self.assertEqual(self.frame(data, screen=13).size, [16, 16])
        self.assertEqual(self.frame(data, screen=12).size, [128, 16])

    def test_arrays_of_two_and_four_colours(self):
        for screen, bits, width in (1, 2, 16), (1, 2, 13), (2, 1, 16), (11, 1, 21):
            frames = sprites(2, width * 16, 1 << bits)
            data = b"".join(
                struct.pack("<HH", width * bits, 16)
                + b"".join(pack(row, bits) for row in pieces(frame, width))
                for frame in frames
            )
            self.assertEqual(self.indices(bsave(data), screen=screen), frames)
            if width == 16:
                self.decode(bsave(data), warning="--screen")

    def test_an_unsure_step_names_the_flag_that_settles_it(self):
        data = bsave(get13(6, noise(36)).ljust(60, b"\x77") + get13(5, noise(25)))
        self.assertEqual(len(self.indices(data, warning="--step")), 1)
        self.assertEqual(self.indices(data, step=60), [noise(36), noise(25)])

    def test_refusals(self):
        self.refuses(bsave(SCREEN, VIDEO)[:4000], "ends after 12 of 200 rows")
        self.refuses(bsave(get13(10, noise(100)))[:57], "ends after 50 of 104 bytes")
        self.refuses(bsave(bytes(4000), 0xB800), "CGA")
        self.refuses(bsave(bytes(768)), "neither a screen nor a GET array")
        self.refuses(bsave(struct.pack("<HH", 2560, 200) + bytes(99)), "too few")
        self.refuses(bsave(b"\xf8\xff\xff\xff" + bytes(99)), "neither")
        self.refuses(bsave(get_planar(5, bytes(25))), "--screen", screen=13)
        self.refuses(bsave(SCREEN), "11, 12 or 13", screen=3)
        self.refuses(bsave(bytes(16384), 0xB800), "CGA", screen=1)


class TileBanks(PictureTest):
    def test_tiles_lie_back_to_back(self):
        self.assertEqual(self.indices(noise(2700), tile=(30, 30)), pieces(noise(2700), 900))
        self.decode(noise(1000), tile=(30, 30), warning="100 bytes left")

    def test_tiles_may_start_like_a_format(self):
        for start in b"\xfd" * 7, b"\xfd\xa0\xa0\0\0\x40\1", b"\x0a\5\1\x08", b"BM":
            data = start + noise(900 - len(start))
            self.assertEqual(self.indices(data, tile=(30, 30)), [data])

    def test_a_real_header_wins(self):
        self.assertEqual(self.frame(bsave(get13(3, noise(9))), tile=(7, 3)).size, [3, 3])

    def test_refusals(self):
        self.refuses(noise(900), "--size")
        self.refuses(b"", "empty")
        self.refuses(noise(899), "one 30x30 tile takes 900", tile=(30, 30))
        self.refuses(noise(900), "no pixels", tile=(30, 0))
        self.refuses(bytes(2 << 20), "more frames than the limit", tile=(1, 1))


if __name__ == "__main__":
    unittest.main()
