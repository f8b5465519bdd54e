"""The id that pageflip new gives a game."""

import re
import unittest

from command import CommandTest


class Ids(CommandTest):
    def id_of(self, folder):
        return re.search(r'\.id = "([^"]*)"', self.read(f"{folder}/main.c").decode())[1]

    def test_each_game_has_its_own(self):
        folders = ["a/rocks", "b/rocks", "Untitled", "\u732b", "long " * 20, '.id = "untitled"']
        kinds = ["blank", "platformer", "topdown", "raycaster", "roguelite"]
        for folder, kind in zip(folders, kinds * 2):
            self.pageflip("new", folder, "--template", kind)
        ids = {self.id_of(folder) for folder in folders}
        (self.dir / "a/rocks").rename(self.dir / "a/old")
        self.pageflip("new", "a/rocks")
        ids.add(self.id_of("a/rocks"))
        self.assertEqual(len(ids), len(folders) + 1)
        for name in ids:
            self.assertRegex(name, r"^[a-z0-9-]{1,23}-[0-9a-f]{8}$")

    def test_it_outlasts_the_title_and_the_folder(self):
        self.pageflip("new", "rocks")
        self.pageflip("run", "rocks", "--headless", "--ticks", 3, "--record", "old.replay")
        self.assertIn(f"game {self.id_of('rocks')}\n", self.read("old.replay").decode())
        self.write("rocks/main.c", self.read("rocks/main.c").replace(b'"rocks"', b'"Stones"'))
        (self.dir / "rocks").rename(self.dir / "stones")
        for replay in ("old.replay", "stones/tests/first.replay"):
            self.pageflip("run", "stones", "--headless", "--replay", replay)


unittest.main()
