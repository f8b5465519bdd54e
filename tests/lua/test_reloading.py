"""What a reload swaps, and what it keeps."""

import re
import unittest

from lua_games import LuaTest, need_lua
from random_lua import program


def version(text, number):
    """In a text, <<a|b|c>> is a in the first version, b in the second and c in the third."""
    return re.sub(
        r"<<(.*?)>>", lambda found: found[1].split("|")[: number + 1][-1], text, flags=re.S
    )


class Reloading(LuaTest):
    def after(self, main, edits="2:v1", ticks=3, status=0, **modules):
        """What the last tick prints."""
        for number in range(3):
            files = {name: version(text, number) for name, text in modules.items()}
            self.game(version(main, number), f"v{number}", **files)
        result = self.play("v0", ticks=ticks, status=status, EDITS=edits)
        return result.stderr if status else result.stdout.splitlines()[-1].replace("\t", " ")

    def test_data_stays_and_functions_change(self):
        main = """
            local own, hero = 0, {x = 0}
            total = 0
            function init() made = {count = <<0|1000>>} end
            function update()
              own, total, hero.x, made.count = own + <<1|10>>, total + 1, hero.x + 1, made.count + 1
              print(own, total, hero.x, made.count)
            end"""
        self.assertEqual(self.after(main), "12 3 3 3")

    def test_what_the_game_has_not_changed_follows_the_file(self):
        main = """
            local SPEED <const>, lives = <<1|2|3>>, <<5|50>>
            KINDS = {bat = {hp = <<1|2|3>>, <<gone = 1|wings = 2>>}, <<|rat = {hp = 9}>>}
            function init() foe = {kind = KINDS.bat} end
            function update()
              lives = lives - 1
              local kind = foe.kind
              print(SPEED, lives, kind.hp, kind.gone, kind.wings, KINDS.rat and KINDS.rat.hp)
            end"""
        self.assertEqual(self.after(main), "2 2 2 nil 2 9")
        self.assertEqual(self.after(main, "1:v1 2:v2"), "3 2 3 nil 2 9")

    def test_new_variables_get_what_init_gives_and_cleared_ones_stay_cleared(self):
        main = """
            local intro = {}
            <<|local timer>>
            function init()
              hero, boss = {x = 0, <<|lives = 3>>}, {}
              <<|timer, target = 7, hero>>
            end
            function update()
              print(timer, hero.lives, hero.x, target == hero, boss, intro)
              hero.x, boss, intro = hero.x + 1, nil, nil
              collectgarbage()
            end"""
        self.assertEqual(self.after(main), "7 3 2 true nil nil")

    def test_objects_get_new_methods_in_modules_too(self):
        bat = """
            local Bat, made = {}, 0
            Bat.__index = Bat
            function Bat.new() made = made + 1; return setmetatable({}, Bat) end
            function Bat:say() return <<"old"|self:more()|"third">> .. made end
            <<|function Bat:more() return "new" end>>
            return Bat"""
        for place in (
            "local Bat = require 'bat'; function update()",
            "function update() Bat = require 'bat'",
        ):
            main = (
                place
                + """
                  first = first or Bat.new()
                  say = say or first.say
                  Bat.new()
                  print(first:say(), say(first), getmetatable(first) == Bat)
                end"""
            )
            self.assertEqual(self.after(main, bat=bat), "new4 new4 true")
            self.assertEqual(self.after(main, "1:v1 2:v2", bat=bat), "third4 third4 true")

    def test_closures_made_in_play_get_new_text_on_their_own_variables(self):
        main = """
            <<|local BONUS = 100
            >>
            local function from(n) return function() n = n + <<1|BONUS|BONUS * 2>> return n end end
            local function pair()
              local shared = 0
              return function()
                shared = shared + <<1|10>>
              end, function()
                return shared
              end
            end
            function update()
              if not a then a, b = from(0), from(50); bump, look = pair(); set = {[a] = 1} end
              bump()
              print(a(), b(), look(), set[a])
            end"""
        self.assertEqual(self.after(main), "102 152 12 1")
        self.assertEqual(self.after(main, "1:v1 2:v2"), "301 351 21 1")

    def test_a_closure_that_would_need_a_lost_variable_keeps_its_text(self):
        main = """
            local function make(a, b)
              return function()
                return <<a|a + b>>
              end
            end
            function update() old = old or make(1, 2); print(old(), make(1, 2)()) end"""
        self.assertEqual(self.after(main), "1 3")

    def test_a_paused_coroutine_goes_on_and_calls_the_new_functions(self):
        main = """
            local function word() return <<"old"|"new">> end
            local task = coroutine.wrap(function(held)
              for i = 1, 9 do coroutine.yield(i .. word() .. held() .. <<"a"|"b">>) end
            end)
            function update() print(task(word)) end"""
        self.assertEqual(self.after(main), "3newnewa")

    def test_a_state_machine_stays_in_its_state(self):
        main = """
            menu = {name = "menu"}
            play = {name = <<"play"|"PLAY">>, score = 0}
            local screen, first = menu, <<menu|play>>
            local function idle() return "idle" end
            local function run() return <<"run"|"RUN">> end
            local act = idle
            function update()
              play.score = play.score + 1
              print(screen.name, screen.score, act(), first == play, menu.name)
              screen, act = play, run
            end"""
        self.assertEqual(self.after(main), "PLAY 3 RUN true menu")

    def test_kit_objects_stay_if_play_has_changed_them(self):
        main = """
            local moving, still = pf.body{x = <<1|50>>}, pf.body{x = <<1|50>>}
            function update() moving.x = moving.x + 1; print(moving.x, still.x) end"""
        self.assertEqual(self.after(main), "4 50")

    def test_additions_to_libraries_are_renewed_and_not_stacked(self):
        main = """
            local upper, calls = string.upper, 0
            function string.upper(text) calls = calls + 1; return upper(text) .. <<1|2|3>> end
            function update() print(("a"):upper(), calls) end"""
        self.assertEqual(self.after(main, "1:v1 2:v2"), "A3 3")

    def test_a_save_that_is_read_at_the_top_does_not_come_back(self):
        main = """
            local bag = pf.read_save("bag") or {}
            function update()
              bag.key = pf.tick() == 0 or nil
              if bag.key then pf.write_save("bag", bag) end
              print(<<|"new",>> kept)
            end
            kept = bag.key"""
        self.assertEqual(self.after(main), "new nil")

    def test_going_back_past_a_reload_keeps_the_new_code(self):
        main = "local x = 0\nfunction update() x = x + <<1|100>>; print(x) end"
        self.assertRegex(self.after(main, "50:v1 60:-60", ticks=70), "^7000$")

    def test_errors_in_new_code_name_the_new_line(self):
        main = "<<|\n\n>>function update() <<|error('new')>> end"
        self.assertIn("v1/main.lua:3: new\nv1/main.lua:3: in function", self.after(main, status=1))

    def test_play_goes_on_from_the_same_tick_once_an_error_is_fixed(self):
        main = """
            local x = 0
            function update() x = x + <<1|7|100>>; <<|error("slip")|>> print(x) end"""
        self.assertEqual(self.after(main, "53:v1 53:v2", ticks=55), "253")

    def test_random_programs_play_on_alike_after_a_comment_is_added(self):
        for seed in range(6):
            with self.subTest(seed=seed):
                self.game(program(seed), "v0")
                self.game("-- moved down\n" + program(seed), "v1")
                edited = self.printed("v0", "--hash", ticks=101, EDITS="30:v1 70:v0")
                self.assertEqual(edited, self.printed("v0", "--hash", ticks=101))


if __name__ == "__main__":
    need_lua()
    unittest.main()
