"""pageflip edit in a real window, by mouse and keys."""

import os
import subprocess
import time

import window
from PIL import Image

GAME = """#include <pageflip.h>
typedef struct { int unused; } Game;
static pf_map level;
static pf_image tile;
static void load(pf_app *app) {
    tile = pf_load_image(app, "tile.png");
    level = pf_load_map(app, "level.tmx");
}
static void draw(pf_canvas *page, const Game *game) {
    pf_draw_map(page, level, NULL);
    pf_draw_image(page, tile, 100, 100 + game->unused);
}
PF_GAME(Game, .load = load, .draw = draw)
"""
BLACK, RED, WHITE, GREEN = (0, 0, 0), (170, 0, 0), (255, 255, 255), (0, 170, 0)


class Editing(window.WindowTest):
    def edit(self, *arguments):
        subprocess.run(
            ["xdotool", "mousemove", "0", "0"], env={**os.environ, **self.env}, check=True
        )
        self.editor = self.open_window("pageflip", "edit", *arguments)
        return self.editor

    def title(self):
        return self.editor.xdotool("getwindowname", self.editor.id)

    def type(self, text):
        self.editor.xdotool("type", "--delay", 0, text)
        self.editor.step(2)

    def drag(self, *points):
        first, *rest = [("mousemove", "--window", self.editor.id, *point) for point in points]
        self.editor.xdotool(*first, "mousedown", 1, *sum(rest, ()), "mouseup", 1)
        self.editor.step(2)

    def find(self, color):
        """The box of all that has this colour, left of the panel."""
        picture = self.editor.grab().convert("RGB")
        picture = picture.crop((30, 20, picture.width - 210, picture.height - 70))
        mask = Image.new("1", picture.size)
        mask.putdata([pixel == color for pixel in picture.getdata()])
        left, top, right, bottom = mask.getbbox()
        return left + 30, top + 20, right + 30, bottom + 20

    def test_a_sprite_and_a_level_reach_a_running_game(self):
        self.write("game/main.c", GAME)
        (self.dir / "game/assets").mkdir()
        editor = self.edit("game/assets/tile.png", "--size", "8x8")
        self.assertEqual(self.title(), "tile.png - Pageflip")
        editor.keys("shift+c 4 Return shift+f")
        left, top, right, bottom = self.find(RED)
        editor.keys("braceright bracketright l")
        self.drag((left + 4, top + 4), (left + 50, top + 90), (right - 4, bottom - 4))
        self.assertEqual(self.title(), "tile.png * - Pageflip")
        editor.keys("ctrl+s")
        editor.close()

        editor = self.edit(
            *"game/assets/level.tmx --size 4x3 --tile 8x8 --tiles game/assets/tile.png".split()
        )
        editor.keys("Down u Return Down Right Right Right Return ctrl+s e")
        left, top, right, bottom = self.find(RED)
        self.drag((right - 4, top + 4))
        editor.keys("ctrl+s")

        game = self.open_window("pageflip", "run", "game", env={"TMPDIR": str(self.dir)})
        game.step(2)
        spots = [(0, 0), (1, 8), (3, 11), (25, 8), (25, 16), (107, 100), (107, 107)]
        seen = [game.screen().getpixel(spot) for spot in spots]
        self.assertEqual(seen, [BLACK, RED, WHITE, BLACK, RED, RED, WHITE])

        editor.focus()
        editor.keys("Left F2 shift+c 2 Return shift+f ctrl+s")
        deadline = time.monotonic() + window.PATIENCE
        game.xdotool("windowraise", game.id)
        while [game.screen().getpixel(spot) for spot in spots[1::4]] != [GREEN, GREEN]:
            self.assertLess(time.monotonic(), deadline)
            game.step()
        game.close()

    def test_a_new_tile_leaves_the_map_as_it_was(self):
        tiles = Image.frombytes("P", (16, 8), (b"\1" * 8 + b"\2" * 8) * 8)
        tiles.putpalette(BLACK + GREEN + RED)
        tiles.save(self.dir / "rock.png", dpi=(254, 254))
        editor = self.edit(*"a.tmx --size 4x3 --tile 8x8 --tiles rock.png".split())
        editor.keys("Return Return bracketright Right Return Down Return Up Left m")
        before = self.find(RED), self.find(GREEN)
        editor.keys("F2 shift+n ctrl+s F2")
        self.assertEqual((self.find(RED), self.find(GREEN)), before)
        with Image.open(self.dir / "rock.png") as saved:
            self.assertEqual((saved.size, saved.info["dpi"]), ((24, 8), (254, 254)))

    def test_work_survives_kill_9_and_closing_asks(self):
        Image.new("P", (4, 4), 1).save(self.dir / "a.bmp")
        original = (self.dir / "a.bmp").read_bytes()
        editor = self.edit("a.bmp")
        editor.keys("shift+c 9 Return Down Return Right Right")
        editor.until(lambda: list(self.dir.glob("user/*.recovery")))
        editor.kill()
        self.assertEqual((self.dir / "a.bmp").read_bytes(), original)

        editor = self.edit("a.bmp")
        editor.keys("Return")
        self.assertEqual(self.title(), "a.bmp * - Pageflip")
        editor.process.terminate()
        editor.step(3)
        editor.xdotool("key", "Return")
        editor.wait_for_exit()
        with Image.open(self.dir / "a.bmp") as picture:
            self.assertEqual(list(picture.getdata())[:9], [1, 1, 1, 1, 9, 9, 9, 1, 1])
        self.assertEqual(list(self.dir.glob("user/*")), [])

    def test_typed_names_the_help_and_a_larger_window(self):
        editor = self.edit("a.png", "--size", "4x4")
        before = editor.grab()
        editor.keys("F1")
        self.assertNotEqual(editor.grab().tobytes(), before.tobytes())
        editor.keys("Escape ctrl+shift+s ctrl+a")
        self.type("B & 'c'.gif")
        editor.keys("Return")
        self.assertEqual(self.title(), "B & 'c'.gif - Pageflip")
        editor.keys("shift+c 4 Return shift+f")
        middle = sum(self.find(RED)[::2]) / 2
        editor.xdotool("windowmove", editor.id, 0, 0, "windowsize", "--sync", editor.id, 800, 600)
        editor.keys("ctrl+0", frames=3)
        self.assertAlmostEqual(
            sum(self.find(RED)[::2]) / 2 - middle, (800 - before.width) / 2, delta=1
        )


window.main()
