"""export windows, under wine."""

import os
import subprocess
import time

import window
from exports import ExportTest, need
from PIL import ImageGrab
from programs import SOURCE
from wine import WineTest

RUN = ("--headless", "--monkey", 1, "--ticks", 200, "--hash")


class Windows(ExportTest, WineTest):
    def test_a_replay_gives_the_same_hashes(self):
        for name in ("blocks", "village"):
            game, hashes = self.copy_with_replay(name)
            program = self.export("windows", game, f"{name}-out") / f"{name}.exe"
            flags = ("--headless", "--hash", "--replay", f"{name}/assets/run.replay")
            self.assertEqual(self.under_wine(program, *flags).stdout, hashes)

    def test_converted_assets_saves_and_accents(self):
        game = self.make_sampler()
        program = self.export("windows", game, "sortie é") / "-b-mon jeu é.exe"
        for _ in range(2):
            hashes = self.native_hashes(game, *RUN, "--user-dir", "here")
            self.assertEqual(self.under_wine(program, *RUN, "--user-dir", "là").stdout, hashes)
        self.assertTrue((self.dir / "là/visits.sav").is_file())
        for song in range(3):
            self.under_wine(program, *RUN, "--set", f"song={song}", "--wav", "heard.wav")
            self.assertGreater(self.loudest(self.dir / "heard.wav"), 1000)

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
