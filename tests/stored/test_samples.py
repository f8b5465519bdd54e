"""Files that a release wrote must open in every later one. Never change those in v1/ to v3/:
for a new version of a format, add a folder beside it."""

import json
import shutil
import sys
import unittest

from PIL import Image
from programs import SOURCE, ProgramTest

sys.path += [str(SOURCE / "tests/games"), str(SOURCE / "tests/edit")]

from blocks_support import BlocksTest  # noqa: E402
from editing import EditorTest  # noqa: E402
from village_support import VillageTest, shows_title  # noqa: E402

V1 = SOURCE / "tests/stored/v1"
V2 = SOURCE / "tests/stored/v2"
V3 = SOURCE / "tests/stored/v3"
KEPT = "runs=2 day=10 label=Day 10 y=8 camera=340 tile=% rope=3 bag=2 sparks=2"


class Library(ProgramTest):
    def keeper(self, *flags):
        result = self.run_program("tests/keeper", "--headless", *flags)
        self.assertEqual(result.stderr, "")
        return result.stdout.splitlines()

    def test_a_save_a_world_and_settings(self):
        shutil.copytree(V1 / "keeper", self.dir / "user")
        self.assertEqual(self.keeper("--ticks", 1, "--user-dir", "user"), [KEPT, "music=70 jump=X"])

    def test_a_replay_with_its_saves_and_checks(self):
        found, _, hashes = self.keeper("--replay", V1 / "keeper.replay", "--hash")
        self.assertEqual((found, hashes), (KEPT, "state=bf47b1a73a0849c7 frame=382b8bf6a1495a08"))

    def test_saves_and_a_replay_with_their_fields(self):
        kept = KEPT.replace("runs=2", "runs=3").replace("10", "15")
        shutil.copytree(V2 / "keeper", self.dir / "user")
        self.assertEqual(self.keeper("--ticks", 1, "--user-dir", "user")[0], kept)
        found, _, hashes = self.keeper("--replay", V2 / "keeper.replay", "--hash")
        self.assertEqual((found, hashes), (kept, "state=16e8352a2884dfb0 frame=1258fd306da1532f"))

    def test_replays_with_two_sticks_a_trigger_and_a_finger(self):
        """Each has checks, so it plays to its end only if it plays the same."""
        for program in "twin", "caverns":
            result = self.run_program(program, "--headless", "--replay", V3 / f"{program}.replay")
            self.assertEqual(result.stderr, "")

    def test_a_pack(self):
        facts = json.loads(self.run_program("pageflip", "info", V1 / "pack.zip", "--json").stdout)
        self.assertTrue(facts["made_by_pack"])
        self.assertEqual(
            self.keeper("--ticks", 1, "--mod", V1 / "pack.zip")[2], '{"well": {"x": 3}}'
        )


class Editor(EditorTest):
    def test_the_notes_beside_a_text_map(self):
        shutil.copytree(V1 / "editor", self.dir, dirs_exist_ok=True)
        editor = self.edit("cave.txt")
        editor.keys("Down Space")
        editor.save()
        self.assertEqual(
            self.read(".cave.txt.pageflip"), (V1 / "editor/.cave.txt.pageflip").read_bytes()
        )

    def test_a_recovery_file(self):
        # It belongs to a whole path, so the sample's is one that every machine can name.
        shutil.copytree(V1 / "recovery", self.dir / "user")
        editor = self.edit("/never-saved.bmp")
        editor.answer("Ctrl+Shift+S", self.dir / "kept.bmp")
        self.assertEqual(self.rows("kept.bmp"), ["070", "000"])


class Games(BlocksTest, VillageTest):
    def test_a_replay_of_each_with_none_of_the_later_questions(self):
        """Each gives up a game from its pause menu. Village's first saves over a used slot."""
        for game in ("blast", "blocks", "caverns", "village"):
            with self.subTest(game):
                old = V1 / f"{game}.replay"

                def play(*flags):
                    result = self.run_program(game, "--headless", "--hash", "--replay", *flags)
                    self.assertEqual(result.stderr, "")
                    return result.stdout

                played = play(old, "--record", "copy")
                renewed = self.write("renewed", old.read_text() + "unchecked\n")
                self.assertEqual(play(renewed, "--record", renewed), played)
                self.assertEqual((play("copy"), play(renewed)), (played, played))
                today = self.write("today", old.read_text().replace("\nseed", "\nversion 2\nseed"))
                self.assert_refused(game, "--headless", "--replay", today, saying=["diverges"])

    def test_the_scores_of_blocks(self):
        shutil.copytree(V1 / "blocks", self.dir / "user")
        self.assertIn("1 FJL7G9", self.read_screen("--user-dir", "user", "--ticks", 55 * 60))

    def test_the_records_of_caverns(self):
        shutil.copytree(V1 / "caverns", self.dir / "user")
        flags = "caverns", "--headless", "--ticks", 60, "--hash"
        kept, fresh = self.run_program(*flags, "--user-dir", "user"), self.run_program(*flags)
        self.assertEqual(kept.stderr, "")
        self.assertNotEqual(kept.stdout.split()[1], fresh.stdout.split()[1])  # Continue, not Play

    def test_a_slot_of_village(self):
        world = (V1 / "village/slot1.sav").read_bytes()[20:].hex()
        loading = f"save slot1 {world}", "60 down", "70 confirm", "80 confirm", "end 600"
        flags = *VillageTest.script(self, *loading), "--screenshot", "shot.png"
        self.assertEqual(self.village(*flags).stderr, "")
        with Image.open(self.dir / "shot.png") as screen:
            self.assertFalse(shows_title(screen))


if __name__ == "__main__":
    unittest.main()
