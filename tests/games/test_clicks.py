"""The menus of all four games take a real pointer, and their hand-made ones take taps."""

from blocks_support import REPLAY, BlocksTest
from village_support import VillageTest
from window import WindowTest, main


def tap(tick, x, y):
    return f"{tick} +menu:finger +key:mouse_left mouse={x},{y} pointer={x},{y}\n" + (
        f"{tick + 1} -menu:finger -key:mouse_left\n"
    )


def click(tick, x, y):
    return f"{tick + 1} mouse={x},{y} key:mouse_left\n"


class Window(WindowTest):
    DISPLAY_SIZE = "700x520"

    def test_each_title_opens_the_options_and_quits(self):
        places = {"blocks": (186, 154, 171), "caverns": (150, 139, 152), "blast": (150, 130, 140)}
        for name, (x, options, leave) in {**places, "village": (150, 153, 164)}.items():
            with self.subTest(name):
                game = self.open_window(name, "--ticks", 1000, "--record", "r")
                game.step(30)
                game.click(x, options)
                game.click(x, leave, button=3)  # back from the options
                game.click(x, leave, frames=1)
                game.wait_for_exit()
                recording = (self.dir / "r").read_text()
                self.assertNotIn("mouse_right", recording)  # so the options had it
                self.assertLess(int(recording.split()[-1]), 100)


class HandMade(BlocksTest, VillageTest):
    def play(self, game, lines, *flags):
        replay = self.write("script", f"pageflip-replay 3\nseed 1\n{lines}\n")
        result = self.run_program(game, "--headless", "--hash", "--replay", replay, *flags)
        self.assertEqual(result.stderr, "")
        return result.stdout

    def assert_alike(self, game, by_keys, places, end, *flags, before=""):
        """Clicks and taps every ten ticks from the 100th do as those actions do. In a replay of the
        game's second version, clicks do not."""
        wanted = self.play(game, f"{before}{by_keys}\nend {end}", *flags)
        for press in click, tap:
            lines = before + "".join(press(100 + 10 * i, *at) for i, at in enumerate(places))
            self.assertEqual(self.play(game, f"{lines}end {end}", *flags), wanted)
            self.assertNotEqual(self.play(game, f"version 2\n{lines}end {end}", *flags), wanted)

    def test_the_title_and_pause_of_blocks(self):
        self.assert_alike("blocks", "101 right\n111 confirm", [(186, 120), (186, 86)], 200)
        ending = "99 up\n101 confirm"
        self.assert_alike("blocks", ending, [(160, 99)], 200, before="5 confirm\n70 pause\n")
        for x in 57, 217:
            flags = "--set", "versus=1"
            self.assert_alike("blocks", ending, [(x, 99)], 200, *flags, before="70 pause\n")

    def test_a_name_in_blocks(self):
        *game, end = REPLAY.read_text().splitlines()
        game = [line for line in game if not line.startswith(("check", "fields", "layout"))]
        tick = int(end.split()[1]) + 320
        keys = [(82, 78), (108, 95), (134, 78), (212, 163), (238, 163)]  # A, I, C, erase, done
        lines = "".join(tap(tick + 10 * i, *at) for i, at in enumerate(keys))
        replay = self.write("named", "\n".join(game) + f"\n{lines}end {tick + 60}\n")
        self.assertIn("AI", self.read_screen("--replay", replay))

    def test_the_arrows_of_blast(self):
        keys = "95 down\n97 down\n101 left\n111 left\n121 right"
        places = [(463, 369), (463, 369), (496, 369)]
        self.assert_alike("blast", keys, places, 200, before="5 confirm\n")

    def test_a_target_in_village(self):
        flags = self.scene('put("Wren", "shop mat") battle("strays")')
        self.assert_alike("village", "101 cancel", [(160, 40)], 200, *flags, before="90 confirm\n")
        keys = "99 down\n101 confirm"
        self.assert_alike("village", keys, [(232, 88)], 400, *flags, before="90 confirm\n")


if __name__ == "__main__":
    main()
