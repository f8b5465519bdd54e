"""Ctrl, Alt and the logo key make shortcuts with other keys, and some of those close the game."""

import re
import unittest

from programs import SOURCE

FOLDERS = ("examples", "games", "templates")
MODIFIER = re.compile(r"\b(PF_KEY_)?(left|right)_(ctrl|alt|gui)\b", re.IGNORECASE)


class DefaultKeys(unittest.TestCase):
    def test_no_program_binds_them(self):
        files = [file for folder in FOLDERS for file in (SOURCE / folder).rglob("*.[ch]")]
        self.assertIn(SOURCE / "games/blocks/main.c", files)
        files.append(SOURCE / "src/input/actions.c")
        self.assertEqual([file for file in files if MODIFIER.search(file.read_text())], [])


unittest.main()
