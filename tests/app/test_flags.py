"""The flags that every game has."""

import unittest

from PIL import Image
from probing import PROBE, ProbeTest
from programs import SOURCE


class Flags(ProbeTest):
    def test_help_lists_every_flag(self):
        text = self.run_program(PROBE, "--help").stdout
        flags = "headless ticks seed set monkey record replay hash screenshot gif wav mod user-dir"
        for flag in flags.split():
            self.assertIn(f"--{flag} ", text)

    def test_a_headless_run_repeats_and_follows_its_seed(self):
        first = self.hashes("--ticks", 50)
        self.assertRegex(first, "^state=[0-9a-f]{16} frame=[0-9a-f]{16}$")
        self.assertEqual(self.hashes("--ticks=50"), first)
        self.assertNotEqual(self.hashes("--ticks", 50, "--seed", 2), first)
        self.assertNotEqual(self.hashes("--ticks", 50, "--monkey", 2), first)

    def test_stats_count_from_the_first_tick_and_leave_the_hashes_last(self):
        stats, hashes = self.probe("--ticks", 50, "--stats", "--hash").stdout.splitlines()[-2:]
        self.assertRegex(stats, r"^start_ms=\d+ run_ms=\d+ ticks=49 frames=0 longest_frame_ms=0$")
        self.assertEqual(hashes, self.hashes("--ticks", 50))

    def test_a_game_can_quit_but_not_under_a_monkey(self):
        for flags, ticks in ([], 6), (["--monkey", 1], 30):
            self.probe("--ticks", 30, "--set", "quit_at=5", "--screenshot", "s.png", *flags)
            with Image.open(self.dir / "s.png") as picture:
                self.assertEqual((picture.mode, picture.getpixel((0, 0))), ("P", ticks))

    def test_a_gif_lasts_as_long_as_the_run(self):
        self.probe("--ticks", 120, "--gif", "run.gif")
        with Image.open(self.dir / "run.gif") as gif:
            times = [gif.seek(i) or gif.info["duration"] for i in range(gif.n_frames)]
        self.assertEqual(sum(times), 2000)
        self.assertGreaterEqual(min(times), 20)

    def test_wrong_usage(self):
        for flags, cause in [
            (["--tick", 5], "no flag --tick"),
            (["--ticks"], "needs a value"),
            (["--ticks", "-1"], "whole number"),
            (["--set", "level"], "NAME=VALUE"),
            (["--set", "quit_at=soon"], "from 0 to 1000"),
            (["level1"], "not a flag"),
            (["--monkey", 1, "--replay", "r"], "cannot both"),
            (["--replay", "r", "--gif", "r"], "would replace"),
        ]:
            with self.subTest(flags):
                self.refused("--ticks", 1, *flags, status=2, saying=[cause, "--help"])

    def test_failures_name_the_file_and_leave_nothing(self):
        for flag in "--screenshot", "--gif", "--record", "--wav", "--mod", "--replay":
            with self.subTest(flag):
                self.refused("--ticks", 1, flag, "absent/x.png", saying=["absent/x.png"])
        self.refused("--ticks", 1, "--set", "art=hero.png", "--gif", "g.gif", saying=["hero.png"])
        self.assertEqual(list(self.dir.iterdir()), [])

    def test_an_unknown_kernel_set_is_refused_by_name(self):
        self.refused("--ticks", 1, env={"PAGEFLIP_KERNELS": "mmx"}, saying=["mmx"])

    def test_no_display_points_to_headless(self):
        env = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "x11"}
        self.assert_refused(PROBE, "--user-dir", "u", env=env, saying=["--headless"])

    def test_a_misspelt_value_is_warned_of(self):
        self.assertIn("--set nmae", self.probe("--ticks", 1, "--set", "nmae=x").stderr)

    def test_each_foreign_palette_is_warned_of(self):
        picture = Image.new("P", (1, 1), 1)
        picture.putpalette([0, 0, 0, 200, 100, 50])
        for name in "a.png", "b.png":
            picture.save(self.dir / name)
        flags = "--ticks", 1, "--mod", ".", "--set", "art=a.png", "--set", "more_art=b.png"
        first, second = self.probe(*flags).stderr.splitlines()
        self.assertIn("a.png: its palette is not the game's", first)
        self.assertIn("b.png: its palette is not the game's", second)

    def test_a_mod_that_changes_nothing_gets_a_warning(self):
        ship = (SOURCE / "examples/assets/ship.png").read_bytes()
        self.write("wrapped/neon/ship.png", ship)
        self.write("right/ship.png", ship)
        flags = "--headless", "--ticks", 1, "--mod", "wrapped", "--mod", "right"
        (warning,) = self.run_program("ship", *flags).stderr.splitlines()
        self.assertIn("--mod wrapped: nothing in it was used", warning)


unittest.main()
