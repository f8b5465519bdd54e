"""A Lua game gives one hash, however it is run."""

import os
import unittest

from lua_games import RUN_LUA, LuaTest, need_lua
from matches import MatchTest, need_netplay
from random_lua import program

SEEDS = int(os.environ.get("PF_LUA_SEEDS", 8))


class Hashes(LuaTest):
    def test_random_programs_repeat_straight_under_rollbacks_and_from_replays(self):
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                game = self.game(program(seed))
                flags = game, "--hash", "--monkey", seed
                straight = self.printed(*flags, "--record", "run.replay", ticks=200)
                self.assertEqual(len(straight), 11)
                self.assertEqual(self.printed(*flags, ticks=200, ROLLBACKS=seed), straight)
                replay = game, "--hash", "--replay", "run.replay"
                self.assertEqual(self.printed(*replay, "--check-state", ticks=200), straight)

    def state_after(self, change):
        main = f"""
            local hidden, rows = 1, {{{{0}}, {{0}}}}
            function init()
              local own = 1
              function bump() own = own + 1 end
              task = coroutine.wrap(function() for i = 1, 9 do coroutine.yield() end end)
              task()
              set, pair, body = {{[{{1}}] = true}}, {{{{x = 1}}, {{x = 2}}}}, pf.body{{}}
              for i = 1, 500 do chain = {{link = chain}} end
            end
            function update() {change} end"""
        return self.printed(self.game(main), "--hash", ticks=1)[0].split()[0]

    def test_the_hash_sees_every_kind_of_state(self):
        changes = [
            "",
            "hidden = 2",
            "hidden = 1.0",
            "bump()",
            "task()",
            "next(set)[1] = 2",
            "pair[1], pair[2] = pair[2], pair[1]",
            "rows[1][1] = 1",
            "rows[2][1] = 1",
            "body.x = 1",
            "setmetatable(pair, {})",
            "state = init",
            "state = update",
            "local last = chain; while last.link do last = last.link end; last.x = 1",
        ]
        self.assertEqual(len({self.state_after(change) for change in changes}), len(changes))

    def test_a_replay_outlasts_edits_that_leave_play_alone(self):
        main = """
            local COLOR, SPEED = 4, 1
            local Bat = {}
            function init() bat = setmetatable({x = 0}, Bat) end
            function update() bat.x = bat.x + pf.axis_y(0) * SPEED end
            function draw() pf.fill_rect(bat.x, 0, 9, 9, COLOR) end"""
        self.play(self.game(main), "--monkey", 1, "--record", "run.replay", ticks=99)
        harmless = main.replace("= 4,", "= 5,") + "\nlocal MORE = {1}\nfunction Bat.fly() end"
        self.play(self.game("-- new\n" + harmless), "--replay", "run.replay", ticks=99)
        faster = self.game(main.replace("4, 1", "4, 2"))
        said = self.play(faster, "--replay", "run.replay", ticks=99, status=1).stderr
        self.assertIn("diverges", said)

    def test_a_large_state_is_checked_within_sixteen_ticks(self):
        main = """
            function init() big = {} for i = 1, 9000 do big[i] = i end end
            function update() if pf.tick() == 20 then big[9] = %d end end"""
        self.play(self.game(main % 1), "--record", "run.replay", ticks=40)
        said = self.play(self.game(main % 2), "--replay", "run.replay", ticks=40, status=1).stderr
        self.assertIn("at tick 31", said)

    def test_the_state_check_follows_a_state_that_grows(self):
        main = "list = {} function update() list[#list + 1] = ('x'):rep(99999) .. #list end"
        game = self.game(main)
        checked = self.printed(game, "--hash", "--check-state", ticks=99)
        self.assertEqual(checked, self.printed(game, "--hash", ticks=99))


class Online(LuaTest, MatchTest):
    GAME = RUN_LUA

    def start(self, *flags, **options):
        return super().start(*flags, env={"GAME": str(self.dir / "game")}, **options)

    def test_two_copies_stay_in_step_at_150_ms_and_10_percent_loss(self):
        need_netplay()
        both = "\nlocal own = update\nfunction update() own() note(pf.axis_x(1)) end"
        self.game("pf.game{players = 2}\nlocal chance = math.random(999)\n" + program(1) + both)
        host = self.host("--monkey", 1, "--ticks", 600, "--record", "match.replay")
        self.relay(round_trip=0.15, loss=0.1)
        guest = self.join("--monkey", 2)
        agreed = self.assert_agree([host, guest])
        replay = "--headless", "--hash", "--replay", host.folder / "match.replay"
        self.assertEqual(self.run_program(RUN_LUA, "game", *replay).stdout.splitlines()[-1], agreed)


if __name__ == "__main__":
    need_lua()
    unittest.main()
