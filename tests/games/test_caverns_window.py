"""Plays Caverns in a real window under Xvfb, by xdotool keys and by a virtual gamepad."""

from caverns_support import CavernsTest, shows_star
from window import WindowTest, main

# A gem on the floor, a step that takes a held jump, and the exit.
ROWS = ("", "", "       * X #", "      ======", "@ *   ######", "============")


class Window(WindowTest, CavernsTest):
    DISPLAY_SIZE = "400x300"  # scaling to 4:3 in software is slow in a larger window

    def start(self, *arguments):
        return self.open_window("caverns", *self.typed_cave(*ROWS), *arguments)

    def finish(self, game, hold, dawdle):
        """Runs through the cave, with hold(control, is_down), and gives the saved record."""
        game.step(dawdle)
        hold(0, True)
        game.step(50)
        hold(1, True)
        game.until(lambda: shows_star(game.screen()), every=50, limit=400)
        hold(0, False)
        hold(1, False)
        game.step(2)
        return self.record()

    def by_keys(self, game, keys, dawdle):
        def hold(control, is_down):
            game.xdotool("keydown" if is_down else "keyup", keys.split()[control])

        return self.finish(game, hold, dawdle)

    def test_only_a_better_time_is_saved_and_it_lasts_to_the_next_run(self):
        game = self.start("--set", "level=4")
        first, gems = self.by_keys(game, "Right space", dawdle=30)
        self.assertEqual(gems, 2)
        game.keys("Down Return")  # Try again
        best, _gems = self.by_keys(game, "d z", dawdle=1)
        self.assertAlmostEqual(first - best, 29, delta=4)
        game.close()

        game = self.start()
        game.keys("Down Return Down Down Down Return")  # Caves, and the fourth, which is now open
        self.assertEqual(self.by_keys(game, "Right space", dawdle=30), (best, 2))
        game.keys("Escape Up Return")
        game.wait_for_exit()

    def test_a_slower_time_does_not_replace_what_another_copy_has_saved_since(self):
        slow = self.start("--set", "level=4")
        slow.step(100)
        fast = self.start("--set", "level=4")
        best = self.by_keys(fast, "Right space", dawdle=1)
        fast.close()
        slow.focus()
        slow.keys("Escape")  # it paused when it lost the focus
        self.assertEqual(self.by_keys(slow, "Right space", dawdle=1), best)
        slow.close()

    def test_a_gamepad_plays_and_a_pause_stops_the_clock(self):
        game = self.start("--set", "level=4")
        game.plug()
        game.buttons("start", frames=120)
        game.buttons("start")
        ticks, gems = self.finish(game, lambda i, on: game.set_pad(("dpright", "a")[i], int(on)), 1)
        game.close()
        self.assertEqual(gems, 2)
        self.assertLess(ticks, 120)


if __name__ == "__main__":
    main()
