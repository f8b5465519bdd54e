"""Lua values in save slots."""

import shutil
import unittest

from lua_games import LuaTest, need_lua
from programs import SOURCE

STORED = SOURCE / "tests/stored/lua"


class Saves(LuaTest):
    def run_once(self, main, **modules):
        return self.play(self.game(main, **modules), "--user-dir", "user")

    def files(self):
        return sorted(path.name for path in (self.dir / "user").iterdir())

    def test_the_stored_sample_opens_whole_and_is_what_is_written_today(self):
        (self.dir / "user").mkdir()
        shutil.copy(STORED / "v1.sav", self.dir / "user/old.sav")
        self.assertEqual(self.printed(STORED / "keeper.lua", "--user-dir", "user")[-1], "whole")
        self.assertEqual((self.dir / "user/new.sav").read_bytes(), (STORED / "v1.sav").read_bytes())

    def test_the_stored_replay_plays(self):
        self.play(STORED / "keeper.lua", "--replay", STORED / "v1.replay", ticks=100)

    def test_a_long_chain_and_a_plain_number_are_saved(self):
        self.run_once("for i = 1, 50000 do t = {t} end pf.write_save('a', t) pf.write_save('b', 7)")
        main = """
            local t, depth = pf.read_save("a"), 0
            while t do t, depth = t[1], depth + 1 end
            print(depth, pf.read_save("b"), pf.read_save("c"))
            print(pf.describe_slot("c").status == pf.SLOT_EMPTY)
            pf.write_save("b", 8)"""
        self.assertEqual(self.run_once(main).stdout, "50000\t7\tnil\ntrue\n")
        self.assertEqual(self.files(), ["a.sav", "b.sav"])

    def test_what_cannot_be_saved_is_named(self):
        for value, saying in [
            ("{foes = {{}, {think = function() end}}}", "value.foes[2].think is a function"),
            ("{task = coroutine.create(print)}", "value.task is a coroutine"),
            ("('x'):rep(17 << 20)", "a save may take 16 MiB"),
        ]:
            self.assertIn(saying, self.failure(f"function init() pf.write_save('a', {value}) end"))
        self.assertIn("main.lua:1: save slot '../a'", self.failure("pf.write_save('../a', 1)"))

    def test_a_save_with_a_lost_class_loads_with_a_warning_and_is_kept(self):
        self.run_once("Bat = {} function init() pf.write_save('a', setmetatable({x = 1}, Bat)) end")
        result = self.run_once("print(pf.read_save('a').x) pf.write_save('a', 2)")
        self.assertEqual(result.stdout, "1\n")
        self.assertIn("the game has no 'Bat' now", result.stderr)
        self.assertRegex(" ".join(self.files()), r"^a.sav a.sav.kept-\w+$")

    def test_the_save_of_a_c_game_is_refused_and_kept(self):
        (self.dir / "user").mkdir()
        shutil.copy(next((SOURCE / "tests/stored/v2").rglob("*.sav")), self.dir / "user/a.sav")
        main = "print(pf.describe_slot('a').status == pf.SLOT_REFUSED) pf.write_save('a', 1)"
        result = self.run_once(main)
        self.assertEqual(result.stdout, "true\n")
        self.assertIn("a.sav: is not the save of a Lua game", result.stderr)
        self.assertEqual(len(self.files()), 2)


if __name__ == "__main__":
    need_lua()
    unittest.main()
