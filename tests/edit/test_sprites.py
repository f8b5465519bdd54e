"""The sprite editor's tools, frames and formats, by what it saves."""

import json
import unittest

from editing import ALT, COLORS, CTRL, RIGHT, SHIFT, EditorTest
from PIL import Image
from programs import SAMPLES


class Tools(EditorTest):
    def start(self, *rows, color=1):
        self.paint("a.png", rows, transparency=0)
        self.editor = self.edit("a.png")
        self.editor.answer("Shift+C", color)
        return self.editor

    def expect(self, *rows):
        self.editor.save()
        self.assertEqual(self.rows("a.png"), list(rows))

    def test_pencil_eraser_and_second_button(self):
        editor = self.start("0000", "0000", "2222")
        editor.drag((0, 0), (3, 0), (3, 1))
        editor.keys("E")
        editor.click(1, 2)
        editor.keys("B X ] ] ] X")
        editor.click(0, 1, button=RIGHT)
        self.expect("1111", "3001", "2022")

    def test_shapes(self):
        for key, rows in {
            "L": ["10000", "01000", "00100", "00010", "00001"],
            "U": ["11111", "10001", "10001", "10001", "11111"],
            "Shift+U": ["11111"] * 5,
            "O": ["01110", "10001", "10001", "10001", "01110"],
            "Shift+O": ["01110", "11111", "11111", "11111", "01110"],
        }.items():
            with self.subTest(key):
                editor = self.start(*["00000"] * 5)
                editor.keys(key)
                editor.drag((0, 0), (1, 3), (4, 4))
                self.expect(*rows)

    def test_shift_straightens_a_line(self):
        editor = self.start("00000", "00000")
        editor.keys("L")
        editor.drag((0, 0), (4, 1), held=SHIFT)
        self.expect("11111", "00000")

    def test_fill_stops_at_corners_and_the_picker_picks(self):
        editor = self.start("0020", "0200", "2005")
        editor.keys("G")
        editor.click(3, 2, held=ALT)
        editor.click(0, 0)
        self.expect("5520", "5200", "2005")

    def test_shading_steps_once_a_stroke_and_keeps_to_its_ramp(self):
        editor = self.start("0123459")
        editor.answer("Shift+D", 2, 5)
        editor.keys("D")
        editor.drag((0, 0), (6, 0), (0, 0))
        self.expect("0134559")
        editor.drag((0, 0), (6, 0), button=RIGHT)
        self.expect("0123449")

    def test_move_copy_and_paste(self):
        editor = self.start("12000", "30000", "00004")
        editor.keys("M")
        editor.drag((0, 0), (1, 1))
        editor.drag((0, 0), (3, 1))
        self.expect("00000", "00012", "00034")
        editor.drag((3, 1), (2, 0), held=CTRL)
        editor.keys("Ctrl+Z")
        editor.keys("Ctrl+C Ctrl+V Left Left Left Up Enter")
        self.expect("12000", "34012", "00034")

    def test_flips_turns_clearing_and_cropping(self):
        editor = self.start("123", "456")
        for keys, rows in {
            "Shift+H": ["321", "654"],
            "Shift+V": ["456", "123"],
            "R": ["41", "52", "63"],
            "Shift+R": ["36", "25", "14"],
            "Shift+F": ["111", "111"],
        }.items():
            editor.keys(keys)
            self.expect(*rows)
            editor.keys("Ctrl+Z")
        editor.answer("Ctrl+R", "3x3", -1, 1)
        self.expect("000", "230", "560")

    def test_by_keys_alone(self):
        editor = self.start("0000", "0000", "0000")
        editor.keys(
            "Space Right Enter Right Right Enter } [ [ [ [ [ [ U Down Enter Down Left Enter"
        )
        self.expect("1111", "0055", "0055")

    def test_a_tiled_picture_takes_paint_over_its_edges(self):
        editor = self.start("0000", "0000")
        editor.keys("T")
        editor.drag((3, 0), (5, 0))
        self.expect("1101", "0000")

    def test_colours_and_ramps(self):
        editor = self.start("1234")
        editor.answer("C", "255 0 0")
        editor.answer("] ] C", "#0000FF")
        editor.answer("C", "green")
        self.assertIn("ff8000", editor.dialog)
        editor.keys("Esc Shift+D")
        editor.send("type", "1")
        editor.keys("Tab")
        editor.send("type", "3")
        editor.keys("Tab Tab Enter")
        self.expect("1234")
        with Image.open(self.dir / "a.png") as picture:
            red, middle, blue, rest = picture.convert("RGB").getdata()
        self.assertEqual((red, blue, rest), ((255, 0, 0), (0, 0, 255), (4, 4, 251)))
        self.assertTrue(120 < middle[0] < 135 and 120 < middle[2] < 135, middle)


class Files(EditorTest):
    def info(self, name):
        return json.loads(self.run_program("pageflip", "info", name, "--json").stdout)

    def test_frames_of_an_animation(self):
        editor = self.edit("a.gif", size="2x1")
        editor.keys("Space N Right Space Shift+N Space <")
        editor.answer("Shift+P", 250)
        editor.save()
        self.assertEqual([self.rows("a.gif", i) for i in range(3)], [["f0"], ["0f"], ["ff"]])
        with Image.open(self.dir / "a.gif") as animation:
            animation.seek(1)
            self.assertEqual(animation.info["duration"], 250)
        editor.keys("P")
        editor.send("wait", 260)
        editor.keys("P Alt+C")
        editor.save()
        self.assertEqual([self.rows("a.gif", i) for i in range(2)], [["f0"], ["0f"]])

    def test_frames_of_a_sheet(self):
        self.paint("a.pcx", ["1122", "1122"])
        editor = self.edit("a.pcx", size="2x2")
        editor.keys("N Shift+H . [ Shift+F")
        editor.answer("Shift+C", 7)
        editor.keys("Shift+F")
        editor.save()
        self.assertEqual(self.rows("a.pcx"), ["111177", "111177"])

    def test_saving_keeps_the_format_the_indices_and_the_colours(self):
        for extension in ("png", "gif", "pcx", "bmp"):
            with self.subTest(extension):
                self.paint(f"a.{extension}", ["0909", "3131"], optimize=False)
                before = self.info(f"a.{extension}")["format"]
                (self.dir / f"a.{extension}").rename(self.dir / "odd.name")
                editor = self.edit("odd.name")
                editor.answer("Shift+C", 5)
                editor.keys("Space")
                editor.save()
                self.assertEqual(self.info("odd.name")["format"], before)
                self.assertEqual(self.rows("odd.name"), ["5909", "3131"])
                with Image.open(self.dir / "odd.name") as picture:
                    self.assertEqual(picture.getpalette(), COLORS)

    def test_true_colour_is_saved_under_another_name(self):
        Image.new("RGB", (2, 2), (1, 2, 3)).save(self.dir / "a.png")
        before = self.read("a.png")
        editor = self.edit("a.png")
        editor.keys("Space Ctrl+S")
        self.assertIn("true colour", editor.dialog)
        editor.keys("Enter")
        self.assertEqual(editor.title, "a-indexed.png - Pageflip")
        self.assertEqual(self.read("a.png"), before)

    def test_every_sample_opens_and_is_saved_whole_or_not_at_all(self):
        extensions = ".png .gif .pcx .bmp .ase .aseprite .lbm .bsv .flc .fli .tga".split()
        samples = [path for path in sorted(SAMPLES.rglob("*")) if path.suffix.lower() in extensions]
        if not samples:
            self.skipTest("there are no samples")
        seen = set()
        for path in samples:
            if (path.parent, path.suffix) not in seen and path.stat().st_size < 100_000:
                seen.add((path.parent, path.suffix))
                with self.subTest(path.name):
                    self.check_sample(self.write(path.name, path.read_bytes()).name)

    def check_sample(self, name):
        try:
            self.run_program("pageflip", "convert", name, "before.rgba")
        except AssertionError:
            return
        before = self.read(name)
        editor = self.edit(name)
        editor.keys("Ctrl+S")
        if editor.dialog:
            self.assertIn("Choose another name", editor.dialog)
            self.assertEqual(self.read(name), before)
        self.run_program("pageflip", "convert", name, "after.rgba")
        self.assertEqual(self.read("after.rgba"), self.read("before.rgba"))
        editor.end()


unittest.main()
