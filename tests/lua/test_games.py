"""The language that a Lua game sees, its errors, its limits and its sandbox."""

import math
import random
import unittest

from lua_games import LuaTest, need_lua
from programs import SOURCE


class Language(LuaTest):
    def test_it_is_lua(self):
        self.assertEqual(self.printed(SOURCE / "tests/lua/language.lua"), ["passed"])

    def test_maths_is_within_an_ulp_of_the_c_library(self):
        rng = random.Random(1)
        cases = []
        for _ in range(400):
            wide = rng.uniform(-1, 1) * 10 ** rng.uniform(-8, 12)
            unit, size = rng.uniform(-1, 1), 10 ** rng.uniform(-20, 20)
            cases += [(name, wide) for name in ("sin", "cos", "tan", "atan")]
            cases += [("asin", unit), ("acos", unit), ("exp", unit * 700), ("log", size)]
            cases += [("atan2", unit, wide), ("pow", size, unit * 15), ("log", 1 + unit / 99)]
            cases += [("pow", unit * 9, rng.randint(-20, 70)), ("log10", size)]
        calls = [f"math.{name}({', '.join(map(repr, numbers))})" for name, *numbers in cases]
        main = "".join(f"print(('%.17g'):format({call}))\n" for call in calls)
        for (name, *numbers), got in zip(cases, self.printed(self.game(main)), strict=True):
            expected = getattr(math, name)(*numbers)
            self.assertLessEqual(abs(float(got) - expected), math.ulp(expected), (name, numbers))

    def test_keys_come_in_one_order(self):
        main = """
            local first, second = {"first"}, {"second"}
            local t = {[second] = 1, b = 1, [first] = 1, 1, 1, [-1.5] = 1, a = 1, [true] = 1}
            for key in pairs(t) do print(type(key) == "table" and key[1] or key) end
            print(second, first, second)"""
        order = ["true", "-1.5", "1", "2", "a", "b", "first", "second"]
        labels = "table: 0x00000001\ttable: 0x00000002\ttable: 0x00000001"
        self.assertEqual(self.printed(self.game(main)), [*order, labels])

    def test_modules_are_found_in_files_folders_and_mods(self):
        main = """
            package.path = package.path .. ";./lib/?.lua"
            print(require "foes.bat", require "maps", (require "extra"))"""
        files = {"foes__bat": "return ...", "maps__init": "return 1", "lib__extra": "x = 1"}
        game = self.game(main, **files)
        self.assertEqual(self.printed(game), ["foes.bat\t1\ttrue"])
        self.write("mod/foes/bat.lua", "return 'modded'")
        self.assertEqual(self.printed(game, "--mod", "mod"), ["modded\t1\ttrue"])

    def test_a_file_may_be_saved_in_any_usual_way(self):
        text = "local t = {1}\nprint(#t) -- é\nerror('here') -- no line end"
        for start, end in ("\ufeff", "\r\n"), ("", "\r"), ("#!/usr/bin/env lua\n", "\n"):
            self.write("game/main.lua", start + text.replace("\n", end))
            result = self.play("game", status=1)
            self.assertEqual(result.stdout, "1\n")
            self.assertIn(f"main.lua:{3 + start.count('#')}: here", result.stderr)
        for encoding, saying in ("latin-1", "UTF-8.*\n.*here"), ("utf-16", "UTF-16"):
            self.write("game/main.lua", text.encode(encoding))
            self.assertRegex(self.play("game", status=1).stderr, f"game/main.lua.*{saying}")

    def test_draw_changes_nothing(self):
        main = """
            local count = 0
            local task = coroutine.wrap(function() for i = 1, 99 do coroutine.yield(i) end end)
            function update() count = count + 1; print(count, task(), math.random(99), {}, seen) end
            """
        wrecker = "function draw() count, seen = -1, tostring({}); task(); math.randomseed(1) end"
        frames = "--screenshot", "shot.png", "--check-state"
        expected = self.printed(self.game(main), *frames)
        self.assertEqual(self.printed(self.game(main + wrecker), *frames), expected)


class Errors(LuaTest):
    def test_an_error_has_its_file_line_and_callers(self):
        bat = "local Bat = {}\nfunction Bat:fly()\n  return self.wing.span\nend\nreturn Bat"
        main = "local Bat = require 'foes.bat'\nfunction update()\n  Bat:fly()\nend"
        lines = self.play(self.game(main, foes__bat=bat), status=1).stderr.splitlines()
        self.assertIn("game/foes/bat.lua:3: attempt to index a nil value (field 'wing')", lines[0])
        calls = [
            "game/foes/bat.lua:3: in function 'Bat:fly'",
            "game/main.lua:3: in function 'update'",
        ]
        self.assertEqual([line.strip() for line in lines[1:]], calls)

    def test_the_traceback_goes_into_coroutines(self):
        start = "local function walk()\n error('fell')\nend\nfunction update()\n"
        for call in "coroutine.wrap(walk)()", "assert(coroutine.resume(coroutine.create(walk)))":
            said = self.failure(f"{start}{call}\nend")
            self.assertRegex(said, r"2: fell\n.*:2: in function 'walk'\n.*:5: in function 'update'")

    def test_each_kind_of_error_is_placed_and_explained(self):
        for code, saying in [
            ("x = = 1", "unexpected symbol near '='"),
            ("error({})", "an error that is a table value"),
            ("error(setmetatable({}, {__tostring = function() return 'own' end}))", "own"),
            ("error('bare', 0)", "bare"),
            ("x = #enemies", "attempt to get length of a nil value ('enemies')"),
            ("math.randomseed(os.time())", "math.random needs no seed"),
            ("function update(dt) x = 3 * dt end", "update is given no dt"),
            ("require 'bat.lua'", "leave out the .lua"),
            ("require 'main'", "requires itself"),
            ("setmetatable({}, {__gc = print})", "cannot use __gc"),
            ("local function f() return 1 + f() end f()", "stack overflow"),
            ("function draw() pf.write_save('a', 1) end", "draw cannot save"),
        ]:
            with self.subTest(code):
                said = self.failure(f"\n{code}", "--hash").splitlines()[0]
                self.assertIn(": game/main.lua:2: ", said)
                self.assertIn(saying, said)
        self.assertIn("'update' must be a function", self.failure("update = 3"))

    def test_a_callback_that_would_never_be_called_is_pointed_out(self):
        for main, saying in [
            ("local function update() end function draw() end", "the local 'update' is not what"),
            ("function _draw() end", "'_draw' is not what the game calls; write `function draw()`"),
        ]:
            self.assertIn(saying, self.play(self.game(main)).stderr)
        fine = "local function draw() end _G.draw = draw function _update() end"
        self.assertEqual(self.play(self.game(fine)).stderr, "")

    def test_an_endless_loop_stops_the_game(self):
        for loop in [
            "while true do end",
            "while true do pcall(function() while true do end end) end",
            "while 1 do coroutine.resume(coroutine.create(function() repeat until nil end)) end",
            "xpcall(error, function() ::again:: goto again end)",
            "local function f() return f() end f()",
            "(('a'):rep(99)):find(('a*'):rep(30) .. 'b')",
            "table.move({}, 1, 1 << 60, 1)",
        ]:
            with self.subTest(loop):
                said = self.failure(f"function update()\n{loop}\nend", LIMIT_MS=100)
                self.assertIn("game/main.lua:2: stopped: it has run for 0.1 seconds", said)

    def test_runaway_memory_stops_the_game(self):
        for loop in [
            "local t = {} while true do t[#t + 1] = ('x'):rep(999) .. #t end",
            "local s = 'x' while true do pcall(function() s = s .. s end) end",
            "pcall(string.rep, 'x', 1 << 30)",
            "for i = 1, 9 do kept[#kept + 1] = ('x'):rep(1 << 20) end",
        ]:
            with self.subTest(loop):
                said = self.failure(f"kept = {{}} function update()\n{loop}\nend", ticks=99)
                self.assertIn("game/main.lua:2: stopped: a game may keep 64 MiB", said)

    def test_garbage_is_no_runaway(self):
        main = "function update() for i = 1, 300 do local s = ('x'):rep(1 << 20) end end"
        self.play(self.game(main), ticks=1)


class Sandbox(LuaTest):
    def test_there_is_no_way_out(self):
        self.write("secret.lua", "print 'escaped'")
        main = f"""
            print(io, os, debug, dofile, loadfile, string.dump, package.loadlib, package.searchers)
            print(load("\\27Lua", "x", "b"))
            for _, place in ipairs {{"../", "{self.dir}/", "a/../../", "..\\\\"}} do
              package.path = place .. "?.lua"
              assert(not pcall(require, "secret"))
            end"""
        lines = self.printed(self.game(main))
        self.assertEqual(lines[0].split(), ["nil"] * 8)
        self.assertRegex(lines[1], "^nil.*binary chunk")
        self.assertEqual(len(lines), 2)
        self.assertIn("is bytecode", self.failure("\x1bLuaT"))


if __name__ == "__main__":
    need_lua()
    unittest.main()
