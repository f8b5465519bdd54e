"""Plays Curfew with no window: whole games, monkeys and sound."""

import unittest

from curfew_support import REPLAY, bot_replay, copy_with, news
from programs import ProgramTest, sound_levels


class Play(ProgramTest):
    def assert_wins(self, replay):
        result = self.run_program(copy_with(self.dir, "watch"), "--headless", "--replay", replay)
        self.assertEqual(result.stderr, "")
        self.assertEqual(news(result.stdout), news(replay.read_text()))
        self.assertRegex(news(result.stdout)[-1], "result deck=6 .* won")

    def test_the_stored_replay_wins_the_game(self):
        self.assert_wins(REPLAY)

    def test_the_keys_of_two_bots_beat_noon(self):
        self.assert_wins(self.write("r", bot_replay(self.dir, 2, "deck=6", "players=2", "mood=1")))

    def test_monkeys_meet_no_mistake_and_their_recordings_replay_alike(self):
        starts = [[], *(["--set", f"deck={n}", "--set", f"players={n % 2 + 1}"] for n in (1, 4, 6))]
        for monkey, start in enumerate(starts, 1):
            flags = "--monkey", monkey, "--ticks", 1000, "--record", "r", "--gif", "all.gif"
            played = self.run_program("curfew", "--headless", "--hash", *start, *flags)
            self.assertEqual(played.stderr, "")
            again = self.run_program("curfew", "--headless", "--hash", "--replay", "r")
            self.assertEqual(again.stdout, played.stdout)

    def test_it_plays_alike_from_snapshots(self):
        flags = "--set", "deck=3", "--set", "players=2", "--ticks", 500, "--check-state"
        self.assertEqual(
            self.run_program(copy_with(self.dir, "bot"), "--headless", *flags).stderr, ""
        )

    def test_a_fight_is_neither_faint_nor_clipped(self):
        flags = "--set", "deck=5", "--set", "players=2", "--ticks", 2400, "--wav", "out.wav"
        self.run_program(copy_with(self.dir, "bot"), "--headless", *flags)
        peak, rms = sound_levels(self.dir / "out.wav")
        self.assertLess(peak, -0.5)
        self.assertAlmostEqual(rms, -20, delta=4)


if __name__ == "__main__":
    unittest.main()
