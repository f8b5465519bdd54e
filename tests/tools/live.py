"""What pageflip run does in a window in either language.

On row 100, the GAME of each shows two bytes of each of the values below, as shades of red.
"""

import time

import window
from PIL import Image

TICK, RIGHT, DOWN, MARK, DOT = range(5)
ALARM = (104, 20, 32)


class Live:
    def setUp(self):
        super().setUp()
        self.source = self.write(f"mon jeu é/{self.MAIN}", self.GAME)
        self.picture = self.write("mon jeu é/assets/dot.png", "")
        self.paint(50)
        self.env = {**self.env, "TMPDIR": str(self.dir)}  # a killed run leaves its scratch folder

    def start(self, path="mon jeu é"):
        self.game = self.open_window("pageflip", "run", path)
        self.game.keys("Right Right Right Down")

    def paint(self, index):
        picture = Image.new("P", (10, 10), index)
        picture.putpalette([part for red in range(256) for part in (red, 0, 0)])
        picture.save(self.picture)

    def edit(self, old, new):
        self.assertIn(old, self.source.read_text())
        self.source.write_text(self.source.read_text().replace(old, new))

    def shown(self, *which):
        screen = self.game.screen()
        red = [screen.getpixel((10 * i + 5, 100))[0] for i in range(10)]
        values = [red[2 * i] + 256 * red[2 * i + 1] for i in which]
        return values if len(which) > 1 else values[0]

    def shows_trouble(self):
        return self.game.screen().getpixel((0, 199)) == ALARM

    def wait(self, condition):
        deadline = time.monotonic() + window.PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)
            self.game.step()

    def test_a_key_restarts_from_init(self):
        self.start()
        self.wait(lambda: self.shown(TICK) > 30)
        self.game.keys("F8")
        self.wait(lambda: self.shown(RIGHT) == 0)
        self.assertLess(self.shown(TICK), 30)
        self.game.keys("Right")
        self.assertEqual(self.shown(RIGHT, DOWN), [1, 0])

    def test_pause_step_slow_and_rewind(self):
        self.start()
        self.game.step(3700)
        self.game.keys("F5")
        tick = self.shown(TICK)
        self.game.step(10)
        self.game.keys("F7 F7 F7 F6")
        self.assertEqual(self.shown(TICK), tick + 2)
        self.game.xdotool("keydown", "F6")
        self.game.until(lambda: self.shown(TICK) == 0, every=200)
        self.game.xdotool("keyup", "F6")
        self.assertEqual(self.shown(RIGHT, DOWN), [0, 0])
        self.game.xdotool("keydown", "F7")
        self.game.step(60)
        self.game.xdotool("keyup", "F7")
        self.assertEqual(self.shown(RIGHT, DOWN), [3, 1])
        self.game.keys("F3 F5")
        tick = self.shown(TICK)
        self.game.step(50)
        self.assertEqual(self.shown(TICK), tick + 10)

    def test_a_loop_repeats_its_input_through_new_code(self):
        self.start()
        self.game.keys("F4 Right Right F4", frames=5)

        def seen():
            return {self.game.step() or self.shown(RIGHT) for _ in range(40)}

        self.assertEqual(seen(), {3, 4, 5})
        self.edit("STEP = 1", "STEP = 10")
        self.wait(lambda: self.shown(RIGHT) == 23)
        self.assertEqual(seen(), {3, 13, 23})

    def test_a_reload_waits_for_the_options_to_close(self):
        self.start()
        self.game.keys("F10")
        options = self.game.screen()
        self.paint(99)
        for _ in range(10):
            time.sleep(0.05)
            self.game.step()
        self.assertEqual(self.game.screen(), options)
        self.game.keys("Escape")
        self.wait(lambda: self.game.screen().getpixel((85, 100))[0] == 99)

    def test_the_overlay_shows_the_palette_and_boxes(self):
        self.run_program("pageflip", "new", "p", "--template", "platformer", *self.NEW)
        self.game = self.open_window("pageflip", "run", "p")
        self.game.step(20)
        self.game.keys("F2")
        screen = self.game.grab()
        swatches = [screen.getpixel((i % 64 * 10 + 5, 375 + i // 64 * 7)) for i in range(256)]
        palette = Image.open(self.dir / "p/assets/tiles.png").getpalette()
        self.assertEqual([part for color in swatches for part in color], palette)
        yellow = [x for x in range(640) if screen.getpixel((x, 290)) == (255, 255, 85)]
        self.assertEqual(yellow, [70, 89])  # the sides of the hero's box
