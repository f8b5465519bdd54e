"""Plays Blocks in a real window under Xvfb, by xdotool keys and by a virtual gamepad."""

from blocks_support import REPLAY, BlocksTest
from window import WindowTest, main

ACTIONS = "confirm left right down rotate_right rotate_left hold hard_drop".split()


def committed_game():
    """The ticks and actions of the committed replay, and its length."""
    *lines, end = (line.split() for line in REPLAY.read_text().splitlines() if line)
    return [(int(line[0]), line[1]) for line in lines if line[0].isdigit()], int(end[1])


class Window(WindowTest, BlocksTest):
    DISPLAY_SIZE = "400x300"  # scaling to 4:3 in software is slow in a larger window

    def play(self, tap, controls):
        """Makes the committed game's moves, in its rhythm, and waits for the name screen."""
        control_for = dict(zip(ACTIONS, controls.split()))
        moves, end = committed_game()
        next_ticks = [tick for tick, _ in moves[1:]] + [end + 320]
        for (tick, action), next_tick in zip(moves, next_ticks):
            tap(control_for[action], next_tick - tick)

    def assert_entered(self, game, name):
        """The game quits, its recording plays back to the same end, and the name is saved."""
        state, _frame = game.wait_for_exit().stdout.split()  # whose hints name the last device
        self.assertEqual(self.blocks("--replay", "r", "--hash").stdout.split()[0], state)
        self.assertEqual(self.read_screen("--user-dir", "user", "--ticks", 55 * 60)[7], name)

    def start(self):
        return self.open_window("blocks", "--seed", 1, "--record", "r", "--hash")

    def test_a_game_by_keys_from_the_title_to_a_name_in_the_table(self):
        game = self.start()
        self.play(game.keys, "Return Left Right Down Up z c space")
        game.keys("a d x BackSpace a space p Return")
        game.keys("Return Escape Return")
        self.assert_entered(game, "ADA P")

    def test_the_same_game_by_gamepad(self):
        game = self.start()
        game.plug()
        self.play(
            lambda button, frames: game.buttons(button, frames - 1),
            "a dpleft dpright dpdown a b leftshoulder dpup",
        )
        game.buttons("dpdown dpright a dpright a b dpdown a start")
        game.buttons("a b")
        game.set_pad("a", 1)
        self.assert_entered(game, "AI")

    def test_the_other_keys_in_the_manual_work(self):
        game = self.start()
        keys = {"a": "left", "d": "right", "s": "down", "w": "rotate_right", "x": "rotate_right"}
        keys.update(q="rotate_left", z="rotate_left", e="hold", Shift_L="hold", p="pause")
        game.keys(" ".join(keys))
        game.close()
        presses = [line for line in (self.dir / "r").read_text().splitlines() if "+key" in line]
        self.assertEqual(len(presses), len(keys))
        for press, action in zip(presses, keys.values()):
            self.assertIn(f"+{action}", press.split())

    def test_a_control_rebound_from_the_title_works_and_shows_in_the_hints(self):
        game = self.start()
        hints = (0, 189, 320, 200)
        game.keys("Up Up Return")
        game.keys("Up Up Up Return" + " Down" * 7 + " Return h Escape Escape h")
        game.close()
        self.assertRegex((self.dir / "r").read_text(), r"\+hold \+key:h")
        rebound = self.screenshot("--user-dir", "user", "--ticks", 1).crop(hints)
        self.assertNotEqual(rebound.tobytes(), self.screenshot("--ticks", 1).crop(hints).tobytes())


if __name__ == "__main__":
    main()
