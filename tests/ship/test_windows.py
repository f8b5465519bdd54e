"""export windows, under wine."""

import os
import subprocess
import time

import window
from exports import GAMES, ExportTest, need
from linking import libraries_in
from matches import MatchTest
from PIL import ImageGrab
from programs import SOURCE
from relay import LOOPBACK
from wine import WineTest

RUN = ("--headless", "--monkey", 1, "--ticks", 200, "--hash")


class Windows(ExportTest, WineTest, MatchTest):
    GAME = "blast"

    def test_a_replay_gives_the_same_hashes(self):
        for name in GAMES:
            game, hashes = self.copy_with_replay(name)
            program = self.export("windows", game, f"{name}-out") / f"{name}.exe"
            flags = ("--headless", "--hash", "--replay", f"{name}/assets/run.replay")
            self.assertEqual(self.under_wine(program, *flags).stdout, hashes)
            linked = libraries_in(self, program)
            self.assertEqual("Lua" in linked, name == "village", name)
            self.assertEqual("ENet" in linked, name in ("blast", "blocks"), name)

    def test_fonts_look_the_same(self):
        game, hashes = self.make_letters()
        program = self.export("windows", game, "out") / f"{game}.exe"
        result = self.under_wine(program, "--headless", "--hash", "--ticks", 1)
        self.assertEqual(result.stdout, hashes)

    def test_blast_plays_online_with_linux(self):
        program = self.export("windows", SOURCE / "games/blast", "out") / "blast.exe"
        host = self.host("--players", 2, "--monkey", 1, "--ticks", 600)
        flags = "--join", f"{LOOPBACK}:{self.port}", "--code", self.code, "--ticks", 600
        guest = self.under_wine(program, "--headless", "--hash", "--monkey", 2, *flags)
        self.assertEqual(guest.stdout.splitlines()[-1], host.finish())

    def test_assets_saves_and_accents(self):
        game = self.make_sampler()
        program = self.export("windows", game, "sortie é") / "-b-mon jeu é.exe"
        for _ in range(2):
            hashes = self.native_hashes(game, *RUN, "--user-dir", "here")
            self.assertEqual(self.under_wine(program, *RUN, "--user-dir", "là").stdout, hashes)
        self.assertTrue((self.dir / "là/visits.sav").is_file())
        for song in range(3):
            self.under_wine(program, *RUN, "--set", f"song={song}", "--wav", "heard.wav")
            self.assertGreater(self.loudest(self.dir / "heard.wav"), 1000)

    def test_a_crash_keeps_the_recording_and_saves_follow_their_fields(self):
        code = """#include <pageflip.h>
#include <stdio.h>
typedef struct { %s } Game;
static void update(pf_app *app, Game *game) {
    if (pf_tick(app) == 0 && !pf_read_save(app, "s", game, sizeof *game)) {
        pf_write_save(app, "s", &(Game){.gold = -5, .lit = 1, .tilt = -3}, sizeof *game);
    }
    if (pf_tick(app) == 1) printf("%%ld %%d %%d", game->gold, game->lit, game->tilt);
    fflush(stdout);
    if (pf_tick(app) == 70) *(volatile int *)(size_t)pf_random(app, 0, 0) = 1;
}
PF_GAME(Game, .id = "c", .update = update)
"""
        self.write("c/main.c", code % "long gold; unsigned char lit : 1; int tilt : 4;")
        flags = ("--headless", "--user-dir", "u")
        self.run_program("pageflip", "run", "c", *flags, "--ticks", 1)
        self.write("c/main.c", code % "short tilt : 9; unsigned lit : 2; long gold;")
        program = self.export("windows", "c", "out") / "c.exe"
        self.write("u/.pageflip-7.tmp", "left by a killed run")
        env = {**os.environ, **self.wine, "WINEDLLOVERRIDES": "winedbg.exe=d"}
        command = ["wine", program, *flags, "--ticks", "99", "--record", "r"]
        result = subprocess.run(command, cwd=self.dir, env=env, capture_output=True, timeout=120)
        self.assertEqual(result.stdout, b"-5 1 -3")
        self.assertTrue((self.dir / "r").read_text().endswith("\nend 71\n"))
        self.run_program("pageflip", "run", "c", "--headless", "--replay", "r", "--ticks", 70)
        self.assertEqual(os.listdir(self.dir / "u"), ["s.sav"])

    def test_blocks_plays_in_a_window_and_takes_a_mod(self):
        program = self.export("windows", SOURCE / "games/blocks", "out") / "blocks.exe"
        self.run_program("pageflip", "pack", SOURCE / "games/blocks/mods/neon", "néon.zip")
        modded = self.run_program("blocks", *RUN, "--mod", "néon.zip").stdout
        self.assertEqual(self.under_wine(program, *RUN, "--mod", "néon.zip").stdout, modded)

        env = {**os.environ, **self.wine}
        command = ["wine", program, "--record", "played.replay", "--ticks", "420"]
        with subprocess.Popen(command, cwd=self.dir, env=env) as game:
            find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Blocks$"]
            subprocess.run([*find, "windowfocus", "--sync"], env=env, check=True, timeout=120)
            frames = []
            while game.poll() is None:
                subprocess.run(["xdotool", "key", "Return", "Left"], env=env, check=True)
                frames.append(ImageGrab.grab(xdisplay=env["DISPLAY"]))
                time.sleep(0.3)
        self.assertEqual(game.returncode, 0)
        self.assertGreater(max(len(frame.getcolors(1 << 24)) for frame in frames), 30)
        self.assertIn("+p2:left", (self.dir / "played.replay").read_text())
        self.run_program("blocks", "--headless", "--replay", "played.replay")


need("wine", "x86_64-w64-mingw32-g++")
window.main()
