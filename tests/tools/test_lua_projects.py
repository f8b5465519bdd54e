"""pageflip new --lua, test, and run where it runs once; all with no compiler."""

import json
import re
import shlex
import unittest

from matches import MatchTest, need_netplay
from programs import SOURCE

TEMPLATES = ("blank", "platformer", "topdown", "raycaster", "roguelite")
ONCE = ("--headless", "--hash")


class Projects(MatchTest):
    def pageflip(self, *arguments, status=0):
        return self.run_program("pageflip", *arguments, status=status, env={"PATH": ""})

    def test_each_template_passes_its_own_tests(self):
        for template in TEMPLATES:
            with self.subTest(template):
                folder = f"mon jeu à {template}"
                self.pageflip("new", folder, "--lua", "--template", template)
                result = self.pageflip("test", folder, "--monkeys", 2, "--length", 300)
                self.assertEqual((result.stdout.count(": ok\n"), result.stderr), (3, ""))
                in_c = (SOURCE / "templates" / template / "main.c").read_text()
                lines = (self.dir / folder / "main.lua").read_text().count("\n")
                self.assertLessEqual(lines, 12 if template == "blank" else in_c.count("\n"))

    def test_twins_show_what_the_c_does(self):
        """Once their fractions are cut as PF_FIXED cuts them, and a seed has all of its 32 bits."""
        flags = (*ONCE, "--monkey", 4, "--seed", 4, "--ticks", 900)
        for template in TEMPLATES[1:]:
            with self.subTest(template):
                self.pageflip("new", template, "--lua", "--template", template)
                main = self.dir / template / "main.lua"
                code = re.sub(r"\d+\.\d+", r"(\g<0> * 65536 // 1 / 65536)", main.read_text())
                seed = "pf.random(-1 << 31, (1 << 31) - 1) + (1 << 31)"
                main.write_text(code.replace("pf.random(0, 65535)", seed))
                self.pageflip("new", f"c/{template}", "--template", template)
                in_c = self.run_program("pageflip", "run", f"c/{template}", *flags)
                in_lua = self.pageflip("run", template, *flags)
                self.assertEqual(in_lua.stdout.split()[1], in_c.stdout.split()[1])

    def test_the_editor_is_told_of_pf(self):
        self.pageflip("new", "g", "--lua")
        settings = json.loads((self.dir / "g/.luarc.json").read_text())
        (library,) = settings["workspace.library"]
        self.assertIn("function pf.draw_image(", (self.dir / "g" / library / "pf.lua").read_text())

    def test_a_folders_name_stays_text(self):
        name = """-a "b" \\ ??! ]] #'"""
        self.pageflip("new", "--lua", "--", name)
        self.pageflip("run", "--", name, *ONCE, "--ticks", 1, "--record", "r.replay")
        self.assertRegex((self.dir / "r.replay").read_text(), r"game a-b-game-\w+\n")
        self.pageflip("test", "--monkeys", 0, "--", name)

    def test_which_language_a_folder_is_in(self):
        self.write("g/main.lua", "print('Lua')")
        self.write("g/lib/fast.c", "int fast;")
        self.assertEqual(self.pageflip("run", "g", "--headless", "--ticks", 1).stdout, "Lua\n")
        self.write("g/g.c", '#include <pageflip.h>\nPF_GAME(int, .title = "C")')
        self.assertEqual(
            self.run_program("pageflip", "run", "g", *ONCE, "--ticks=1").stdout[0], "s"
        )

    def test_set_mod_record_and_replay(self):
        code = "function init() print(pf.param('word'), pf.load_bytes('a.txt')) end"
        self.write("g/main.lua", code + " n = 0 function update() n = n + pf.axis_x(0) end")
        self.write("g/assets/a.txt", "own")
        self.write("mod/a.txt", "modded")
        flags = ("--set", "word=hi", "--monkey", 1, "--ticks", 99, "--record", "r.replay")
        played = self.pageflip("run", "g", *ONCE, "--mod", "mod", *flags).stdout
        self.assertRegex(played, "^hi\tmodded\nstate=")
        for path in ("g", "g/main.lua"):
            again = self.pageflip("run", path, *ONCE, "--mod", "mod", "--replay", "r.replay")
            self.assertEqual(again.stdout, played)

    def test_two_copies_play_online(self):
        need_netplay()
        code = """pf.game{players = 2} at = {0, 0}
            function update() for i = 1, 2 do at[i] = at[i] * 0.9 + pf.axis_x(i - 1) end end"""
        self.GAME = self.write("play", '#!/bin/sh\nexec "$PF_BIN/pageflip" run ../g.lua "$@"\n')
        self.GAME.chmod(0o755)
        self.write("g.lua", code)
        host = self.host("--monkey", 1, "--ticks", 200)
        self.assert_agree([host, self.join("--monkey", 2, "--ticks", 200)])

    def test_an_error_is_printed_with_its_traceback(self):
        self.write("g/main.lua", "local lib = require 'lib'\nfunction update()\n lib.go() end")
        self.write("g/lib.lua", "return {go = function()\n\n\n return nil + 1 end}")
        said = self.pageflip("run", "g", "--headless", "--ticks", 5, status=1).stderr
        self.assertRegex(said, r"^g: g/lib.lua:4: .*\n  g/lib.lua:4: .*\n  g/main.lua:3: .*\n$")
        self.write("g/main.lua", "\nfunction")
        self.assertIn("g/main.lua:2: ", self.pageflip("run", "g", "--headless", status=1).stderr)
        self.assertIn("--frob", self.pageflip("run", "g", "--frob", status=2).stderr)

    def fails_and_repeats(self, folder, phrase):
        result = self.pageflip("test", folder, "--length", 600, status=1)
        self.assertIn(phrase, result.stderr)
        command = shlex.split(result.stdout.split("To repeat it:")[1].splitlines()[0])
        self.assertIn(phrase, self.pageflip(*command[1:], status=1).stderr)
        self.assertFalse((self.dir / folder / "crash.replay").exists())

    def test_a_monkey_finds_an_error(self):
        self.write("g/main.lua", "function update() if pf.held(0, pf.UP) then jump() end end")
        self.fails_and_repeats("g", "'jump'")

    def test_a_change_fails_a_replay_until_it_is_renewed(self):
        self.pageflip("new", "g", "--lua")
        source = self.dir / "g/main.lua"
        source.write_text(source.read_text().replace("x + 2 *", "x + 3 *"))
        self.fails_and_repeats("g", "first.replay")
        self.pageflip("test", "g", "--renew", "--monkeys", 0)
        self.assertIn("\ncheck 0 ", (self.dir / "g/tests/first.replay").read_text())
        self.pageflip("test", "g", "--monkeys", 0)


unittest.main()
