"""Plays Caverns with no window: the committed replays, monkeys, sound and bad levels."""

import unittest
import wave

from caverns_support import ASSETS, WELL, CavernsTest, replay, shows_star
from programs import sound_levels

LEVELS = range(1, 7)


class Replays(CavernsTest):
    def test_a_replay_finishes_each_cave_with_every_gem(self):
        self.assertEqual(len(list((ASSETS / "levels").iterdir())), len(LEVELS))
        for level in LEVELS:
            with self.subTest(level):
                self.assertTrue(shows_star(self.screenshot("--replay", replay(level))))

    def test_the_grotto_mod_can_be_finished_with_every_gem(self):
        mod = ASSETS.parent / "mods" / "grotto"
        self.assertTrue(shows_star(self.screenshot("--mod", mod, "--replay", replay("grotto"))))

    def test_leaving_a_gem_earns_no_star(self):
        run = self.script("set level=4", "0 +right", "end 200")
        for row, earned in (("@ * X ", True), ("@   X*", False)):
            screen = self.screenshot(*self.typed_cave("", row, "======"), *run)
            self.assertEqual(shows_star(screen), earned)

    def test_the_last_cave_leads_to_the_ending_and_that_to_the_title(self):
        *lines, _end = replay(6).read_text().splitlines()[1:]
        lines.append("5000 confirm")
        red, _green, blue = self.screenshot(*self.script(*lines, "end 5400")).getpixel((236, 118))
        self.assertGreater(min(red, blue), 200, "the sun")
        logo = (130, 20, 134, 40)
        title = self.screenshot(*self.script(*lines, "5400 confirm", "end 5500"))
        self.assertEqual(title.crop(logo), self.screenshot("--ticks", 5500).crop(logo))

    def test_a_monkeys_recording_of_each_cave_replays_alike(self):
        for level in LEVELS:
            run = ("--set", f"level={level}", "--monkey", level, "--ticks", 2000)
            played = self.caverns(*run, "--record", "r", "--hash").stdout
            self.assertRegex(played, "state=[0-9a-f]+ frame=[0-9a-f]+")
            again = self.caverns("--replay", "r", "--hash", env={"PAGEFLIP_KERNELS": "scalar"})
            self.assertEqual(again.stdout, played)


class Sound(CavernsTest):
    def levels(self, *arguments):
        self.caverns(*arguments, "--wav", "out.wav")
        return sound_levels(self.dir / "out.wav")

    def test_play_to_each_song_is_neither_faint_nor_clipped(self):
        for level in (1, 5, 6):
            peak, rms = self.levels("--replay", replay(level))
            self.assertLess(peak, -1)
            self.assertAlmostEqual(rms, -20, delta=4)

    def test_a_jump_and_a_gem_are_heard(self):
        cave = self.typed_cave("", "@ *     X", "=========")
        (self.dir / "typed/music").mkdir()
        with wave.open(str(self.dir / "typed/music/flood.s3m"), "wb") as silence:
            silence.setparams((1, 2, 44100, 0, "NONE", ""))
            silence.writeframes(bytes(88200))

        def peak(line):
            return self.levels(*cave, *self.script("set level=4", line, "end 40"))[0]

        self.assertLess(peak(""), -80)
        self.assertGreater(peak("5 jump"), -30)
        self.assertGreater(peak("5 +right"), -30)


class Levels(CavernsTest):
    def test_the_well_is_33_by_81(self):
        self.assertEqual([len(row) for row in (ASSETS / WELL).read_text().splitlines()], [33] * 81)

    def test_a_cave_that_cannot_be_played_is_refused_by_name(self):
        faults = {"X": "no start", "@": "no exit", "@X" + "b" * 33: "32 foes", "@X$": "column 3"}
        for row, fault in faults.items():
            arguments = ("--headless", "--ticks", 1, *self.typed_cave(row))
            self.assert_refused("caverns", *arguments, saying=[WELL, fault])


if __name__ == "__main__":
    unittest.main()
