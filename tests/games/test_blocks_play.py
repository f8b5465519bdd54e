"""Plays Blocks with no window: replays, monkeys, menus and high scores."""

import unittest

from blocks_support import REPLAY, BlocksTest, table
from programs import sound_levels

STOCK_NAMES = ["DIAMOND", "RUBY", "EMERALD", "SAPPHIRE", "TOPAZ", "OPAL", "GARNET", "QUARTZ"]
IDLE_UNTIL_SCORES = ("--ticks", 55 * 60)  # the title gives way to the demo, and that to the table


class Replays(BlocksTest):
    def test_the_committed_replay_clears_lines_and_reaches_game_over(self):
        screen, tally, *_ = self.read_screen("--replay", REPLAY)
        self.assertEqual((screen, tally), ("GAME_OVER", "4354 12 2"))

    def test_a_monkeys_recording_replays_alike_under_every_kernel_set(self):
        played = self.blocks("--monkey", 1, "--ticks", 20000, "--record", "r", "--hash").stdout
        self.assertRegex(played, "state=[0-9a-f]+ frame=[0-9a-f]+")
        for kernels in self.kernel_sets():
            with self.subTest(kernels):
                again = self.blocks("--replay", "r", "--hash", env={"PAGEFLIP_KERNELS": kernels})
                self.assertEqual(again.stdout, played)

    def kernel_sets(self):
        yield "scalar"
        for kernels in ("words", "sse2", "avx2", "avx512", "neon"):
            try:
                self.blocks("--ticks", 0, env={"PAGEFLIP_KERNELS": kernels})
            except AssertionError as refusal:
                self.assertIn(kernels, str(refusal))
            else:
                yield kernels

    def test_a_monkey_spends_most_of_its_time_in_play(self):
        screens = [
            self.read_screen("--monkey", seed, "--ticks", 1500 + 700 * seed)[0]
            for seed in range(12)
        ]
        self.assertGreater(screens.count(""), 6, screens)


class Screens(BlocksTest):
    def test_the_demo_clears_lines_and_any_key_leaves_it(self):
        screen, tally, *_ = self.read_screen("--set", "demo=1", "--ticks", 4000)
        self.assertEqual(screen, "DEMO")
        self.assertGreater(int(tally.split()[1]), 40)
        self.assertEqual(self.read_screen(*self.script("set demo=1\n9 hold\nend 40"))[0], "TITLE 1")

    def test_the_starting_level_comes_from_the_flag_and_the_menu(self):
        script = self.script("set level=4\n1 down\n3 right\n5 up\n7 confirm\nend 40")
        self.assertEqual(self.read_screen(*script)[:2], ["READY", "0 0 5"])
        too_high = ("--headless", "--ticks", 1, "--set", "level=21")
        self.assert_refused("blocks", *too_high, saying=["level", "20"], status=2)

    def test_pause_hides_the_well_and_stops_the_game(self):
        def well(script):
            return self.screenshot(*self.script(script)).crop((110, 10, 210, 190)).tobytes()

        empty = well("1 confirm\n99 pause\nend 120")
        self.assertEqual(well("1 confirm\n60 hard_drop\n99 pause\nend 120"), empty)
        resumed = self.script("1 confirm\n60 pause\n9000 pause\n9050 hard_drop\nend 9070")
        self.assertEqual(self.read_screen(*resumed)[:2], ["", "36 0 1"])


class Ending(BlocksTest):
    def screen_after(self, *words):
        """Chooses END after eight lines of the committed game, and then gives these inputs."""
        lines = REPLAY.read_text().splitlines()
        lines = [line for line in lines if line[:1].isdigit() and int(line.split()[0]) < 700]
        lines += [
            f"{700 + 2 * i} {word}" for i, word in enumerate(("pause", "up", "confirm", *words))
        ]
        return self.read_screen(*self.script("\n".join([*lines, "end 740"])))[0]

    def test_it_asks_and_the_safe_answer_comes_first(self):
        self.assertEqual(self.screen_after(), "PAUSE")
        self.assertEqual(self.screen_after("confirm", "confirm"), "READY")
        self.assertEqual(self.screen_after("down", "cancel", "confirm"), "READY")
        self.assertEqual(self.screen_after("down", "confirm"), "NAME _")


class Sound(BlocksTest):
    def levels(self, *arguments, after=0):
        self.blocks(*arguments, "--wav", "out.wav")
        return sound_levels(self.dir / "out.wav", after)

    def test_play_is_neither_faint_nor_clipped(self):
        peak, rms = self.levels("--replay", REPLAY)
        self.assertLess(peak, -1)
        self.assertAlmostEqual(rms, -20, delta=3)

    def test_each_control_is_heard(self):
        self.write("no-music/layout.json", '{"hide": ["music/"]}')

        def peak(line):
            script = self.script(f"1 confirm\n{line}\nend 80")
            return self.levels("--mod", "no-music", *script, after=60)[0]

        self.assertLess(peak(""), -80)
        for action in ("left", "rotate_right", "hold", "hard_drop", "pause"):
            self.assertGreater(peak(f"60 {action}"), -18, action)


class HighScores(BlocksTest):
    def names_after(self, *words):
        """The table after the committed game, with these inputs on the screen for its name."""
        *lines, end = REPLAY.read_text().splitlines()
        start = int(end.split()[1]) + 300
        lines += [f"{start + 2 * i} {word}" for i, word in enumerate(words)]
        path = self.write("named", "\n".join(lines + [f"end {start + 200}\n"]))
        screen, *names = self.read_screen("--replay", path)
        self.assertEqual(screen, "SCORES")
        return [name for name in names if name not in STOCK_NAMES]

    def test_a_typed_name_is_tidied(self):
        typing = ["text=%20Zo%C3%AB", "text=%20", "text=p"]
        names = self.names_after(*typing, "text=x%08%25qrstuv", "key:enter confirm")
        self.assertEqual(names, ["ZOE PQRS"])

    def test_a_name_can_be_picked_with_a_gamepad(self):
        words = "down right confirm right confirm cancel down confirm pause".split()
        self.assertEqual(self.names_after(*words), ["AI"])

    def test_scores_persist_and_a_damaged_file_is_kept_aside(self):
        def names():
            return self.read_screen("--user-dir", "user", *IDLE_UNTIL_SCORES)[1:]

        self.assertEqual(names(), STOCK_NAMES)
        self.blocks("--user-dir", "user", "--set", "level=15", "--monkey", 1, "--ticks", 100000)
        self.assertNotEqual(names(), STOCK_NAMES)

        damaged = (self.dir / "user/scores.sav").read_bytes()[:-9]
        self.write("user/scores.sav", damaged)
        self.assertIn("scores.sav", self.blocks("--user-dir", "user", "--ticks", 1).stderr)
        self.assertIn(damaged, [path.read_bytes() for path in (self.dir / "user").iterdir()])
        self.assertEqual(names(), STOCK_NAMES)

    def test_nonsense_in_a_sound_save_is_cleaned(self):
        row = b"\xffab\x01cdefghij".hex() + "ffffff7f" * 3
        names = self.read_screen(*self.script(f"save scores {row}\nend 3300"))[1:]
        self.assertEqual(names, ["ABCDEFGH"] + [""] * 7)


class SharedScores(BlocksTest):
    FIRST = f"save scores {table(('ANN', 9))}"
    # One piece earns 36 points.
    GAME = (
        "1 confirm",
        "60 hard_drop",
        "70 pause",
        "72 up",
        "74 confirm",
        "100 text=me",
        "110 pause",
    )

    def play(self, *lines, then=()):
        return self.script("\n".join([self.FIRST, *lines, *self.GAME, *then, "end 200"]))

    def test_a_score_saved_while_a_name_is_typed_is_kept_and_the_right_row_marked(self):
        others = table(("BOB", 900), ("ANN", 9))
        late = self.screenshot(*self.play(f"resave 105 scores {others}"))
        self.assertEqual(late, self.screenshot(*self.play(f"save scores {others}")))
        names = self.read_screen(*self.play(f"resave 105 scores {others}"))
        self.assertEqual(names[:5], ["SCORES", "BOB", "ME", "ANN", "LAST"])

    def test_a_score_can_be_pushed_out_while_its_name_is_typed(self):
        full = self.play(f"resave 105 scores {table(*[('BOB', 900)] * 8)}")
        self.assertEqual(self.read_screen(*full), ["SCORES"] + ["BOB"] * 8)

    def test_a_score_that_cannot_be_saved_says_so_and_stays_in_the_table(self):
        reopen = "120 confirm", "122 down", "124 down", "126 down", "130 confirm"
        others = f"resave 125 scores {table(('BOB', 900), ('ANN', 9))}"
        names = self.read_screen(*self.play("writes 0 scores fail", others, then=reopen))
        self.assertEqual(names[:5], ["SCORES UNSAVED", "BOB", "ME", "ANN", "LAST"])

    def test_a_mod_keeps_its_scores_with_the_games(self):
        self.write("mod/layout.json", "{}")
        run = "--set", "level=15", "--monkey", 1, "--ticks", 20000
        self.blocks("--mod", "mod", "--user-dir", "user", *run)
        self.assertTrue((self.dir / "user/scores.sav").exists())


if __name__ == "__main__":
    unittest.main()
