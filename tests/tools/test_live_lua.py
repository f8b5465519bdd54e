"""pageflip run of Lua in a window, with no compiler: reloading, and surviving errors."""

import os
import shutil

import window
from live import DOT, DOWN, MARK, RIGHT, Live

GAME = """local tuning = require "lib.tuning"
local STEP = 1
local place = {right = 0, down = 0}
pf.palette_ramp(0, 256, "#000", "#f00")
local dot = pf.load_image("dot.png")
local function count(action) return pf.pressed(0, action) and 1 or 0 end
function update()
  place.right = place.right + STEP * count(pf.RIGHT)
  place.down = place.down + count(pf.DOWN)
  -- more
end
function draw()
  for i, value in ipairs{pf.tick(), place.right, place.down, tuning.mark()} do
    pf.fill_rect(20 * i - 20, 95, 10, 10, value % 256)
    pf.fill_rect(20 * i - 10, 95, 10, 10, value // 256)
  end
  pf.draw_image(dot, 80, 95)
end
"""


class InLua(Live, window.WindowTest):
    MAIN, GAME, NEW = "main.lua", GAME, ("--lua",)

    def setUp(self):
        super().setUp()
        self.tune(1)
        (self.dir / "bin").mkdir()
        os.symlink(shutil.which("xdotool"), self.dir / "bin/xdotool")
        self.env["PATH"] = str(self.dir / "bin")

    def tune(self, mark):
        self.write("mon jeu é/lib/tuning.lua", f"return {{mark = function() return {mark} end}}")

    def test_code_a_module_and_a_sprite_change_and_the_data_stays(self):
        self.start()
        self.edit("STEP = 1", "STEP = 100")
        self.edit("mark()}", "mark() + 1}")
        self.wait(lambda: self.shown(MARK) == 2)
        self.game.keys("Right")
        self.assertEqual(self.shown(RIGHT, DOWN, DOT), [103, 1, 50])
        self.paint(77)
        self.wait(lambda: self.shown(DOT) == 77)
        self.tune(8)
        self.wait(lambda: self.shown(MARK) == 9)
        self.assertEqual(self.shown(RIGHT, DOWN), [103, 1])
        while self.shown(DOWN):
            self.game.keys("F6")
        self.assertEqual(self.shown(MARK), 9)

    def test_the_last_good_version_plays_on(self):
        self.start()
        for fault in (GAME.replace("-- more", "oops"), "", GAME + "require 'lib.later'"):
            self.source.write_text(fault)
            self.wait(self.shows_trouble)
            self.game.keys("Right")
            self.source.write_text(GAME)
            self.wait(lambda: not self.shows_trouble())
        self.assertEqual(self.shown(RIGHT, DOWN), [6, 1])
        self.source.write_text(GAME + "require 'lib.later'")
        self.wait(self.shows_trouble)
        self.write("mon jeu é/lib/later.lua", "")
        self.wait(lambda: not self.shows_trouble())
        self.assertRegex(self.game.close().stderr, r"(?s)é/main\.lua:11: .*is empty.*lib\.later")

    def test_an_error_in_play_waits_to_be_fixed(self):
        for mistake, words in [
            ("count({})", r"main\.lua:6: .*\n(.*\n)*  mon jeu é/main\.lua:10: "),
            ("while true do end", r"main\.lua:10: "),
            ("local all = {} for i = 1, 1e9 do all[i] = ('x'):rep(1e6) .. i end", "memory"),
        ]:
            with self.subTest(mistake):
                self.source.write_text(GAME)
                self.edit("-- more", f"if place.right == 4 then {mistake} end")
                self.start()
                self.game.keys("Right")
                self.assertTrue(self.shows_trouble())
                replay = (self.dir / "mon jeu é/crash.replay").read_text()
                self.assertEqual(replay.count("+right"), 4)
                self.edit(mistake, "")
                self.wait(lambda: not self.shows_trouble())
                self.game.keys("Down")
                self.assertEqual(self.shown(DOWN), 2)
                said = self.game.close().stderr
                self.assertEqual(said.count("failed at tick"), 1)
                self.assertRegex(said, words)

    def test_an_error_at_the_start_waits_to_be_fixed(self):
        for fault in ("end", "function init() error 'no' end", "pf.load_image 'lost.png'"):
            with self.subTest(fault):
                self.source.write_text(GAME + fault)
                self.start()
                self.assertTrue(self.shows_trouble())
                self.source.write_text(GAME)
                self.wait(lambda: not self.shows_trouble())
                self.game.keys("Down")
                self.assertEqual(self.shown(RIGHT, DOWN, DOT), [0, 1, 50])
                self.assertIn("main.lua:19: ", self.game.close().stderr)

    def test_one_file_among_others_and_what_it_loads_late(self):
        self.picture = self.picture.rename(self.dir / "mon jeu é/dot.png")
        (self.dir / "mon jeu é/assets").rmdir()
        self.edit('pf.load_image("dot.png")', '"dot.png"')
        self.source = self.source.rename(self.dir / "mon jeu é/one.lua")
        self.start("mon jeu é/one.lua")
        self.paint(77)
        self.wait(lambda: self.shown(DOT) == 77)
        self.tune(5)
        self.wait(lambda: self.shown(MARK) == 5)
        self.assertEqual(self.game.close().stderr.count(": reloaded"), 2)


window.main()
