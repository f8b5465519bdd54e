"""Plays Caverns with no window: the committed replays, monkeys, sound and bad levels."""

import shutil
import struct
import unittest
import wave

from caverns_support import ASSETS, WELL, CavernsTest, replay, shows_star
from programs import SOURCE, sound_levels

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


def records(*pairs):
    return b"".join(struct.pack("<ii", *pair) for pair in pairs).ljust(48, b"\0").hex()


class Records(CavernsTest):
    def caves(self, *lines, mod=()):
        """The pixels of each row in the list of caves."""
        screen = self.screenshot(*mod, *self.script(*lines, "2 down", "4 confirm", "end 30"))
        return [screen.crop((20, 64 + 12 * i, 300, 74 + 12 * i)).tobytes() for i in LEVELS]

    def test_each_stock_cave_saves_in_the_stock_slot(self):
        """If this fails after a change to a cave, its old records no longer show."""
        for level in LEVELS:
            lines = replay(level).read_text().splitlines()[1:]
            failing = self.screenshot(*self.script("writes 0 records fail", *lines))
            self.assertNotEqual(failing, self.screenshot(*self.script(*lines)), level)

    def test_a_mods_cave_has_no_time_from_the_stock_one_but_opens_the_next(self):
        mod = self.typed_cave("", "@ * X ", "======")
        done = [(600, 1)] * 3
        stock = [f"save records {records(*done, (ticks, 1))}" for ticks in (900, 1500)]
        self.assertNotEqual(self.caves(stock[0]), self.caves(stock[1]))
        self.assertEqual(self.caves(stock[0], mod=mod), self.caves(stock[1], mod=mod))
        unfinished = self.caves(f"save records {records(*done)}", mod=mod)
        self.assertEqual(self.caves(stock[0], mod=mod)[3], unfinished[3])
        self.assertNotEqual(self.caves(stock[0], mod=mod)[4], unfinished[4])

    def test_a_cave_that_is_only_written_differently_keeps_its_record(self):
        mod = self.typed_cave(*(row + "\r" for row in (ASSETS / WELL).read_text().splitlines()))
        stock = f"save records {records(*[(600, 1)] * 4)}"
        self.assertEqual(self.caves(stock, mod=mod), self.caves(stock))

    def test_each_edit_of_a_mods_cave_has_its_own_record_and_the_stock_ones_stay(self):
        user = shutil.copytree(SOURCE / "tests/stored/v1/caverns", self.dir / "user")
        before = (user / "records.sav").read_bytes()
        for row in ("# X@X #", "#X @ X#"):
            run = "--set", "level=4", "--monkey", 1, "--ticks", 900, "--user-dir", user
            self.caverns(*self.typed_cave("#######", "#     #", row, "#######"), *run)
        self.assertEqual(len(list(user.glob("mods/*/cave4-*.sav"))), 2)
        self.assertEqual((user / "records.sav").read_bytes(), before)

    def test_the_list_shows_the_best_of_this_run_and_another(self):
        ours, theirs = records((600, 1), (900, 9)), records((900, 5), (600, 2), (700, 3))
        self.assertEqual(
            self.caves(f"save records {ours}", f"resave 3 records {theirs}"),
            self.caves(f"save records {records((600, 5), (600, 9), (700, 3))}"),
        )


class Questions(CavernsTest):
    def test_with_a_gem_in_hand_leaving_and_starting_again_ask_first(self):
        cave = self.typed_cave("", "@*          X", "=============")

        def gems(*words):
            lines = [f"{40 + 2 * i} {word}" for i, word in enumerate(("-right pause", *words))]
            screen = self.screenshot(
                *cave, *self.script("set level=4", "0 +right", *lines, "end 99")
            )
            return screen.crop((56, 0, 90, 12)).tobytes()

        for item in ("up", "down"):
            self.assertEqual(gems(item, "confirm", "confirm"), gems())
            self.assertEqual(gems(item, "confirm", "down", "cancel"), gems())
            self.assertNotEqual(gems(item, "confirm", "down", "confirm"), gems())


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
