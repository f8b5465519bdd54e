"""What the runner gives every program, seen in a real window round the examples."""

import json
import re
import subprocess

from PIL import Image
from window import WindowTest, main


class Runner(WindowTest):
    def start(self, name="palette"):
        """The palette example has no black at its edges, so it shows where the page lies."""
        return self.open_window(name, "--record", "r")

    def resize(self, game, width, height):
        game.xdotool("windowmove", game.id, 0, 0, "windowsize", "--sync", game.id, width, height)
        game.step(3)

    def recorded(self, game, pattern):
        game.close()
        return re.findall(pattern, (self.dir / "r").read_text())

    def settings(self):
        return json.loads((self.dir / "user/settings.json").read_text())

    def test_the_window_shows_the_frame_that_f12_saves(self):
        game = self.start()
        shown = game.grab()
        game.keys("F12")
        self.assertIn("palette-0001.png", game.close().stderr)
        with Image.open(self.dir / "user/palette-0001.png") as saved:
            doubled = saved.convert("RGB").resize((640, 400), Image.NEAREST)
        self.assertEqual(shown.tobytes(), doubled.tobytes())

    def test_f9_starts_and_stops_a_gif(self):
        game = self.start("pages")
        game.keys("F9", frames=60)
        game.keys("F9", frames=30)
        game.close()
        with Image.open(self.dir / "user/pages-0001.gif") as gif:
            milliseconds = 0
            for frame in range(gif.n_frames):
                gif.seek(frame)
                milliseconds += gif.info["duration"]
            self.assertGreater(gif.n_frames, 10)
        self.assertAlmostEqual(milliseconds, 1000, delta=50)

    def test_the_page_keeps_its_shape_in_a_resized_window(self):
        game = self.start()
        self.resize(game, 700, 300)
        self.assertEqual(game.grab().getbbox(), (110, 0, 590, 300))
        self.resize(game, 160, 500)
        self.assertEqual(game.grab().getbbox(), (0, 200, 160, 300))

    def test_f10_stops_the_game_and_its_scaling_is_kept(self):
        game = self.start()
        self.resize(game, 700, 450)
        game.keys("F10", frames=100)
        game.keys("Right")
        self.assertEqual(game.grab().getbbox(), (50, 0, 650, 450))
        game.keys("Right Escape")
        self.assertEqual(game.grab().getbbox(), (30, 25, 670, 425))
        self.assertLess(int(self.recorded(game, r"end (\d+)")[0]), 20)

        game = self.start()
        self.resize(game, 700, 450)
        self.assertEqual(game.grab().getbbox(), (30, 25, 670, 425))

    def test_alt_enter_goes_to_the_full_screen_and_back(self):
        self.start_window_manager()
        game = self.start()
        window = game.box()
        game.keys("alt+Return")
        game.until(lambda: game.box() == (0, 0, 800, 600))
        game.until(lambda: game.grab().getbbox() == (0, 50, 800, 550))
        self.assertTrue(self.settings()["fullscreen"])
        game.keys("alt+Return")
        game.until(lambda: game.grab().size == (window[2] - window[0], window[3] - window[1]))
        self.assertEqual(self.recorded(game, "confirm|key:enter"), [])

    def test_the_mouse_is_in_the_pixels_of_the_page(self):
        game = self.start()
        self.resize(game, 800, 400)
        for x, y, button in [(81, 1, 1), (400, 121, 3), (799, 399, 4), (5, 50, 5)]:
            game.xdotool("mousemove", "--window", game.id, x, y, "click", button)
            game.step(2)
        seen = self.recorded(game, r"\+key:mouse\S+|mouse=\S+|wheel=\S+")
        expected = "+key:mouse_left mouse=0,0 +key:mouse_right mouse=160,60"
        expected += " mouse=319,199 wheel=1 mouse=0,25 wheel=-1"
        self.assertEqual(seen[-8:], expected.split())

    def test_text_follows_the_layout_and_keys_their_position(self):
        subprocess.run(["setxkbmap", "de"], env=self.env, check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], env=self.env, check=True)
        game = self.start("tests/probe")  # which asks for text
        game.keys("z odiaeresis BackSpace")
        expected = "+key:y text=z +key:semicolon text=ö +key:backspace text=%08"
        self.assertEqual(self.recorded(game, r"\+key\S+|text=\S+"), expected.split())

    def test_losing_the_focus_releases_the_keys(self):
        game = self.start("ship")
        game.xdotool("keydown", "Right")
        self.addCleanup(game.xdotool, "keyup", "Right")
        game.step(5)
        self.open_window("pages")
        game.step(5)
        self.assertEqual(self.recorded(game, "[+-]right"), ["+right", "-right"])


if __name__ == "__main__":
    main()
