"""Exports of games in Lua. Each target's player is built once, on the other tests' libraries."""

import json
import os
import re
import shutil
import zipfile
from pathlib import Path

import random_lua
import window
from browser import BrowserTest
from dosbox import DosTest
from exports import need
from linking import libraries_in
from programs import BIN, SOURCE
from wine import WineTest

HASH = ("--headless", "--hash")
TARGETS = ("linux", "windows", "web")
NO_TOOLS = {"PATH": ""}
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "pageflip"


class Lua(BrowserTest, WineTest, DosTest):
    def export_all(self, game):
        """Gives the programs for Linux and Windows, and the page."""
        linux, windows, web = (self.export(target, game, f"{game}-{target}") for target in TARGETS)
        return linux / game, windows / f"{game}.exe", web / "index.html"

    def printed_by_page(self, page, flags):
        self.said = ""
        self.browser.get(f"{page.as_uri()}?{'&'.join(flag[2:] for flag in flags)}")
        self.wait(lambda: self.script("return document.getElementById('end').open"))
        lines = re.findall(r'^\S+ \d+:\d+ (".*")$', self.console(), re.MULTILINE)
        return "".join(json.loads(line) + "\n" for line in lines)

    def assert_all_print(self, programs, wanted, *flags):
        linux, windows, page = programs
        flags = (*HASH, *flags)
        self.assertEqual(self.run_program(linux, *flags).stdout, wanted, "linux")
        self.assertEqual(self.under_wine(windows, *flags).stdout, wanted, "windows")
        self.assertEqual(self.printed_by_page(page, flags), wanted, "web")

    def test_a_replay_of_curfew_gives_the_same_hashes(self):
        game = shutil.copytree(SOURCE / "games/curfew", self.dir / "curfew")
        replay = shutil.copy(SOURCE / "tests/games/curfew.replay", game / "assets/run.replay")
        hashes = self.native_hashes(game, "--replay", replay)
        (self.dir / "assets").symlink_to(game / "assets")
        self.assert_all_print(self.export_all("curfew"), hashes, "--replay=assets/run.replay")

    def test_random_programs_give_the_same_hashes(self):
        seeds = range(6)
        self.write("g/main.lua", 'require("random.p" .. pf.param("program", "0"))')
        for seed in seeds:
            self.write(f"g/random/p{seed}.lua", random_lua.program(seed))
        programs = self.export_all("g")
        self.export("dos", "g", "dos")
        for seed in seeds:
            with self.subTest(seed):
                flags = (f"--set=program={seed}", f"--monkey={seed}", "--seed=1", "--ticks=100")
                wanted = self.native_hashes("g", *flags)
                self.assert_all_print(programs, wanted, *flags)
        self.assertEqual(self.under_dos(rf"dos\G {' '.join(HASH + flags)}"), wanted)

    def test_the_language_is_whole_and_a_stored_replay_plays(self):
        stored = SOURCE / "tests/stored/lua"
        self.write("keeper/assets/v1.replay", (stored / "v1.replay").read_bytes())
        shutil.copy(stored / "keeper.lua", self.dir / "keeper/main.lua")
        (self.dir / "assets").symlink_to("keeper/assets")
        flag = "--replay=assets/v1.replay"
        self.assert_all_print(self.export_all("keeper"), self.native_hashes("keeper", flag), flag)
        self.write("language/main.lua", (SOURCE / "tests/lua/language.lua").read_bytes())
        wanted = self.native_hashes("language", "--ticks=1")
        self.assertIn("passed", wanted)
        self.assert_all_print(self.export_all("language"), wanted, "--ticks=1")

    def test_a_player_needs_no_tools_and_may_be_installed(self):
        self.run_program("pageflip", "new", "mon jeu é", "--lua", "--template", "roguelite")
        self.export_all("mon jeu é")
        # An installation that has players, on a machine with no cache.
        kit = self.dir / "usr/share/pageflip/kit"
        shutil.copytree(BIN.parent / "share/pageflip/kit", kit)
        (self.dir / "usr/bin").mkdir()
        installed = shutil.copy(BIN / "pageflip", self.dir / "usr/bin")
        env = {**NO_TOOLS, "XDG_CACHE_HOME": str(self.dir / "cache")}
        for target in TARGETS:
            command = ("export", target, "mon jeu é", "-o", f"{target}.zip")
            self.assertIn(": ready", self.run_program("pageflip", *command, env=NO_TOOLS).stdout)
            self.assert_refused(installed, *command, env=env, saying=["apt install"])
            shutil.copytree(CACHE / target / "player", kit.parent / "players" / target)
            self.assertIn(": ready", self.run_program(installed, *command, env=env).stdout)
        with zipfile.ZipFile(self.dir / "windows.zip") as archive:
            names = {name.split("/", 1)[1] for name in archive.namelist()}
        art = {"assets/figures.png", "assets/tiles.png"}
        self.assertEqual(names, {"mon jeu é.exe", "NOTICES.txt", "game-code/main.lua", *art})
        (kit / "src/newer.c").touch()
        self.assert_refused(installed, *command, env=env, saying=["apt install"])

    def test_mods_saves_and_errors(self):
        code = """local rules = require "rules"
            function init()
              local visits = (pf.read_save("visits") or 0) + 1
              pf.write_save("visits", visits)
              print(rules.word, pf.load_bytes("a.txt"), visits)
            end
            function update() if pf.param("fail") then rules.go() end end"""
        self.write("g/main.lua", code)
        self.write("g/rules.lua", "return {word = 'own',\ngo = function() error 'no' end}")
        self.write("g/assets/a.txt", "plain")
        self.write("mod/rules.lua", "return {word = 'new'}")
        self.write("mod/a.txt", "modded")
        self.run_program("pageflip", "pack", "mod", "mod.zip")
        linux, windows, page = self.export_all("g")
        self.assertLessEqual({"Lua", "ENet", "libxmp"}, libraries_in(self, linux))
        for play, program in ((self.run_program, linux), (self.under_wine, windows)):
            flags = (program, "--headless", "--ticks=1", f"--user-dir=of-{program.name}")
            self.assertEqual(play(*flags).stdout, "own\tplain\t1\n")
            self.assertEqual(play(*flags, "--mod=mod.zip").stdout, "new\tmodded\t2\n")
            said = play(*flags, "--set=fail=1", status=1).stderr
            self.assertRegex(said, r"rules\.lua:2: no\n(.*\n)*.*main\.lua:7: ")
        for visits in (1, 2):
            self.assertEqual(self.printed_by_page(page, ["--ticks=9"]), f"own\tplain\t{visits}\n")
        self.printed_by_page(page, ["--set=fail=1"])
        self.assertIn("rules.lua:2: no", self.script("return document.body.innerText"))

    def test_which_files_are_taken(self):
        def taken(game, output):
            folder = self.export("linux", game, output) / "game-code"
            return sorted(str(path.relative_to(folder)) for path in folder.rglob("*.lua"))

        self.write("g/main.lua", "require 'tools.shared' -- require 'tools.other'")
        self.write("g/one.lua", "require('lib')")
        for name in ("lib/init", "tools/shared", "tools/other", "mods/a/main", ".luals/pf"):
            self.write(f"g/{name}.lua", "")
        for _ in range(2):
            wanted = ["lib/init.lua", "main.lua", "one.lua", "tools/shared.lua"]
            self.write("g/assets/a.txt", "")
            self.assertEqual(taken("g", "g/out"), wanted)
        self.assertEqual(taken("g/one.lua", "one"), ["lib/init.lua", "main.lua"])
        self.write("g/main.lua", "\nfunction init() oops() end")
        for target in TARGETS:
            command = ("pageflip", "export", target, "g", "-o", "bad")
            self.assert_refused(*command, saying=["would not start: g/main.lua:2: ", "oops"])
            self.assertFalse((self.dir / "bad").exists())


need("wine", "x86_64-w64-mingw32-g++", "dosbox")
window.main()
