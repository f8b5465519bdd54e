"""Fonts that FreeType reads."""

import hashlib
import os
import unittest
from pathlib import Path

import fonts
from fonts import KERNED, LETTERS, MARGIN, WHITE, FontTest, pixel_font, round_font
from PIL import Image, ImageChops, ImageDraw, ImageFont
from programs import SOURCE

DEJAVU = next(Path("/usr/share/fonts").rglob("DejaVuSans.ttf"), None)


def enlarged(rows, times):
    return ["".join(mark * times for mark in row) for row in rows for _ in range(times)]


class TrueType(FontTest):
    def setUp(self):
        super().setUp()
        self.write("pixel.ttf", pixel_font(kern={"AV": -1}))
        self.write("round.ttf", round_font())
        self.drawn("pixel.ttf", "")

    def test_a_pixel_font_is_crisp_at_its_own_size(self):
        grids = [
            (128, 1024, 0),
            (64, 1024, 0),
            (1000 / 12, 1000, 0),
            (100, 1024, 0),
            (125, 2048, 62),
        ]
        for (unit, em, shift), size in zip(grids, [8, 16, 12, 10, 16]):
            with self.subTest((unit, em)):
                self.write("a.ttf", pixel_font(unit, em, shift, kern={"AV": -1}))
                self.assertEqual(self.rows("a.ttf", "AVL Ж"), KERNED)
                self.assertEqual(self.rows("a.ttf", "AVL Ж", size=size, smooth=True), KERNED)
                self.assertEqual(self.rows("a.ttf", "AVL Ж", size=3 * size), enlarged(KERNED, 3))
                facts = self.info("a.ttf")
                self.assertEqual([facts["size"], facts["glyphs"]], [size, "pixel outlines"])

    def test_any_other_font_gets_16(self):
        facts = self.info("round.ttf")
        keys = "kind format name glyphs size height kerning glyph_count".split()
        self.assertEqual(
            [facts[key] for key in keys], ["font", "TrueType", "Tiny", "outlines", 16, 16, True, 6]
        )

    def test_strokes_are_even_and_none_is_lost(self):
        for size in range(8, 33):
            rows = [row.strip(".") for row in self.rows("round.ttf", "H", size=size) if "#" in row]
            stems = rows[0].replace(".", " ").split()
            self.assertEqual(stems, [stems[0]] * 2, size)
            self.assertIn("#" * len(rows[0]), rows, size)

    def test_two_sizes_of_one_file_are_two_fonts(self):
        self.assertEqual(self.rows("pixel.ttf", "AVL Ж", also=24), KERNED)

    def test_containers(self):
        font = pixel_font(kern={"AV": -1})
        self.write("a.woff", fonts.woff(font))
        self.assertEqual(self.rows("a.woff", "AVL Ж"), KERNED)
        self.write("a.ttc", fonts.collection(round_font(), font))
        self.assertEqual(self.rows("a.ttc", "AVL Ж", face=1), KERNED)
        self.assertEqual(self.info("a.ttc")["face_count"], 2)
        self.assert_not_loaded("a.ttc", "has faces 0 to 1, not 2", face=2)
        self.write("symbol.ttf", pixel_font(symbol=True, kern={"AV": -1}))
        self.assertEqual(self.rows("symbol.ttf", "AVL"), [row[:11] for row in KERNED])
        self.write("a.fnt", fonts.windows_font())
        self.assertEqual(self.rows("a.fnt", "a"), [row + "." for row in LETTERS["A"]])

    def test_kerning_from_gpos(self):
        for positions in {"AV": -1, "LA": 2}, {"LA": 2, "AV": -1}:
            self.write("a.ttf", pixel_font(positions=positions))
            self.assertEqual(self.rows("a.ttf", "AVL Ж"), KERNED)
            self.assertEqual(len(self.rows("a.ttf", "LA")[0]), 10)

    def test_kerning_counts_in_layout(self):
        self.assertEqual(self.rows("pixel.ttf", "AV AV", wrap=7), [r[:7] for r in KERNED] * 2)
        self.assertEqual(len(self.rows("pixel.ttf", "AV AVL", wrap=17)[0]), 11)
        self.assertEqual(len(self.rows("pixel.ttf", "A\tV")[0]), 12)
        self.assertEqual(self.rows("pixel.ttf", "AVL Ж", scale=2), enlarged(KERNED, 2))

    def test_a_large_font_draws_glyphs_as_they_are_asked_for(self):
        many = {
            chr(0x4E00 + 7 * i): ["#.#"] + [f"{i:03b}"[-3:].replace("1", "#")] * 4
            for i in range(1500)
        }
        many["\U0001F332"] = ["#"] * 19
        text = "A\U0001F332ж?" + "".join(list(many)[::50])
        self.write("large.ttf", pixel_font(letters=LETTERS | many))
        few = LETTERS | {character: many[character] for character in text if character in many}
        self.write("small.ttf", pixel_font(letters=few))
        large, small = (
            self.drawn(n, text, wrap=50, outline=True) for n in ("large.ttf", "small.ttf")
        )
        self.assertEqual(large.tobytes(), small.tobytes())
        self.assertEqual(self.info("large.ttf")["glyph_count"], 1506)

    def test_clipping_changes_no_pixel(self):
        for keys in {}, {"ramp": 16}, {"smooth": True, "scale": 3}, {"ramp": 4, "outline": True}:
            whole = self.drawn("round.ttf", "AVO H\néAV", paper=20, **keys)
            parts = self.drawn("round.ttf", "AVO H\néAV", paper=20, squares=5, **keys)
            self.assertEqual(whole.tobytes(), parts.tobytes(), keys)

    def test_smoothing(self):
        ramp = self.drawn("round.ttf", "O", size=40, ramp=8)
        self.assertEqual(set(ramp.tobytes()), {0, *range(WHITE - 7, WHITE + 1)})
        mixed = self.drawn("round.ttf", "O", size=40, smooth=True, paper=15, color=47)
        levels = sorted({level for level, _, _ in mixed.convert("RGB").getdata()})
        self.assertEqual(len(levels), 5)
        for level, expected in zip(levels, (15, 23, 31, 39, 47)):
            self.assertAlmostEqual(level, expected * 255 / WHITE, delta=4)

    def test_where_smooth_glyphs_overlap_the_stronger_stays(self):
        alone = self.drawn("round.ttf", "O", ramp=WHITE)
        both = self.drawn("round.ttf", "OO", ramp=WHITE, spacing=-9)
        alone = Image.frombytes("L", alone.size, alone.tobytes()).crop((0, 0, *both.size))
        expected = ImageChops.lighter(alone, ImageChops.offset(alone, 3, 0))
        self.assertEqual(both.tobytes(), expected.tobytes())

    def test_the_pixels_never_change(self):
        # Users' frames and their hashes rest on these, with any FreeType.
        sums = hashlib.sha256()
        for size in 7, 16, 41:
            for ramp in 0, 16:
                sums.update(self.drawn("round.ttf", "AVO Hé", size=size, ramp=ramp).tobytes())
        self.assertEqual(sums.hexdigest()[:16], "16f41efcd01a1671")

    @unittest.skipUnless(DEJAVU, "needs DejaVu Sans")
    def test_a_real_font_beside_freetypes_own_picture(self):
        self.write("a.ttf", DEJAVU.read_bytes())
        theirs = ImageFont.truetype(str(DEJAVU), 96)
        for letter in "Sg@ЖÅ":
            ours = self.drawn("a.ttf", letter, size=96, ramp=WHITE).convert("L")
            other = Image.new("L", ours.size)
            baseline = MARGIN + round(96 * 1901 / 2048)
            ImageDraw.Draw(other).text((MARGIN, baseline), letter, 255, theirs, anchor="ls")
            difference = sum(ImageChops.difference(ours, other).tobytes())
            self.assertLess(difference / sum(other.tobytes()), 0.2, letter)
        kerned = self.drawn("a.ttf", "AV", size=96).width - 2 * MARGIN
        self.assertEqual(kerned, round((2 * 1401 - 131) * 96 / 2048) + 1)

    @unittest.skipUnless(DEJAVU, "needs DejaVu Sans")
    def test_the_manuals_picture_is_what_is_drawn(self):
        self.write("a.ttf", DEJAVU.read_bytes())
        picture = Image.new("RGB", (320, 100))
        for y, text, keys in [
            (2, "No options: crisp, at 16. AVATAR", {}),
            (22, ".size = 11: the quick brown fox jumps over the lazy dog", {"size": 11}),
            (38, ".ramp = 63: Ærø, Ελλάδα, Москва", {"ramp": 63}),
            (62, ".smooth = true", {"smooth": True, "size": 30, "paper": 52, "color": 8}),
        ]:
            line = self.drawn("a.ttf", text, **keys).convert("RGB")
            picture.paste(line.getpixel((0, 0)), (0, y - 2, 320, 100))
            picture.paste(line.crop((MARGIN, MARGIN, line.width, line.height - MARGIN)), (6, y))
        picture = picture.convert("L").resize((960, 300), Image.NEAREST)
        path = SOURCE / "docs/images/truetype.png"
        if os.environ.get("PF_UPDATE_PICTURES"):
            picture.save(path, optimize=True)
        with Image.open(path) as saved:
            self.assertIsNone(ImageChops.difference(picture, saved).getbbox())

    def test_damage(self):
        font = round_font()
        tables = fonts.tables_of(font)
        for content, saying in [
            (font[:-40], "is cut off"),
            (fonts.woff(font)[:-40], "is cut off"),
            (fonts.sfnt(tables | {"head": bytes(54)}), "is damaged"),
            (fonts.sfnt(tables | {"glyf": b"\x7f" * len(tables["glyf"])}), "U.0041, a glyph is"),
            (fonts.sfnt(tables | {"cmap": bytes(4)}), "no glyph has a Unicode code"),
            (bytes(12) + font[12:], "its start is damaged"),
        ]:
            with self.subTest(saying):
                self.write("a.ttf", content)
                self.assert_not_loaded("a.ttf", saying)
        self.assert_not_loaded("round.ttf", "size is from 1 to 256, not 257", size=257)
        self.assert_not_loaded("round.ttf", "ramp has up to 64 indices", ramp=65)


if __name__ == "__main__":
    unittest.main()
