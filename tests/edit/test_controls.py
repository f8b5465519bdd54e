"""The editors' menus, lists and text fields, on a screen of 640x400."""

import unittest

from editing import CAVERNS, EditorTest


class Controls(EditorTest):
    def test_the_mouse_works_menus_layers_and_files(self):
        editor = self.edit(CAVERNS / "levels" / "1-mouth.tmx")
        editor.send("point", 520, 96)
        editor.keys("F3")
        self.assertIn("[name=secret]", editor.dialog)
        editor.keys("Esc")

        names = ["%02d.png" % i for i in range(15)]
        for name in names:
            self.paint(name, ["1"])
        editor.send("point", 20, 8)
        editor.send("point", 20, 22)
        self.assertTrue(editor.dialog.startswith("Open"), editor.dialog)
        editor.keys("Ctrl+A Del" + " Down" * 12)
        editor.send("point", 200, 140)
        self.assertIn("[File=02.png]", editor.dialog)
        editor.send("point", 200, 140)
        self.assertEqual((editor.title, editor.dialog), ("02.png - Pageflip", ""))

    def test_keys_edit_a_field(self):
        editor = self.edit("a.png", size="4x4")
        editor.keys("C")
        for text, keys, expected in (
            ("one twö/three", "Ctrl+Backspace", "one twö/"),
            ("", "Left Backspace Home Del Right", "ne tw/"),
            ("é", "End Del", "née tw/"),
            ("", "Tab Shift+Tab Backspace", ""),
        ):
            editor.send("type", text)
            editor.keys(keys)
            self.assertIn(f"[Colour={expected}]", editor.dialog)


unittest.main()
