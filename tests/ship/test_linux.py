"""export linux, and what all exports do about their output."""

import os
import re
import select
import shutil
import subprocess
import time

import sounds
import window
from exports import GAMES, ExportTest, noise_share
from linking import libraries_in
from matches import MatchTest
from PIL import ImageGrab
from programs import SOURCE

RUN = ("--headless", "--monkey", 1, "--ticks", 200, "--hash")
SOUNDFONT = "/usr/share/sounds/sf2/default-GM.sf2"


class Linux(ExportTest, MatchTest, window.WindowTest):
    def test_the_blank_template_is_small_and_needs_only_the_c_library(self):
        self.run_program("pageflip", "new", "g")
        folder = self.export("linux", "g", "out")
        self.assertLess(sum(path.stat().st_size for path in folder.rglob("*")), 4_000_000)
        unused = {"ENet", "libsodium", "Lua", "Expat", "FreeType"}
        self.assertEqual(libraries_in(self, folder / "g") & unused, set())
        headers = subprocess.check_output(["objdump", "-p", folder / "g"], text=True)
        for name in re.findall(r"NEEDED +(.*)", headers):
            self.assertRegex(name, r"^(lib(c|m|dl|pthread|rt)\.so|ld-)")

    def test_each_game_links_what_it_uses(self):
        for name in GAMES:
            program = self.export("linux", SOURCE / "games" / name, name) / name
            linked = libraries_in(self, program)
            self.assertEqual("Lua" in linked, name == "village", name)
            self.assertEqual("ENet" in linked, name in ("blast", "blocks"), name)
            self.assertEqual(*(self.run_program(game, *RUN).stdout for game in (program, name)))

    def test_fonts_look_the_same_as_with_the_systems_freetype(self):
        game, hashes = self.make_letters()
        program = self.export("linux", game, "out") / game
        result = self.run_program(program, "--headless", "--hash", "--ticks", 1)
        self.assertEqual(result.stdout, hashes)
        self.assertIn("FreeType", libraries_in(self, program))

    def test_blast_plays_online_with_a_build_on_the_systems_libraries(self):
        self.GAME = self.export("linux", SOURCE / "games/blast", "out") / "blast"
        peers = [self.host("--players", 3, "--monkey", 1, "--ticks", 600)]
        peers.append(self.join("--monkey", 2, "--ticks", 600))
        self.GAME = "blast"
        self.assert_agree([*peers, self.join("--monkey", 3, "--ticks", 600)])

    def test_it_opens_the_players_own_display_and_sound_libraries(self):
        program = self.export("linux", SOURCE / "games/blocks", "out") / "blocks"
        for library in (b"libX11.so.6", b"libwayland-client.so.0", b"libpulse.so.0"):
            self.assertTrue(library in program.read_bytes(), library)
        device = 'type file slave.pcm null file "heard.raw" hint { show on description "File" }'
        self.write(".asoundrc", f"pcm.!default {{ {device} }}")
        env = {**os.environ, **self.env, "HOME": str(self.dir), "SDL_AUDIODRIVER": "alsa"}
        # A pipe, since this device takes sound as fast as it comes.
        os.mkfifo(self.dir / "heard.raw")
        pipe = os.open(self.dir / "heard.raw", os.O_RDWR | os.O_NONBLOCK)
        self.addCleanup(os.close, pipe)
        game = subprocess.Popen([program, "--ticks", "1800"], cwd=self.dir, env=env)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        is_seen = is_heard = False
        for _ in range(600):
            is_seen |= len(ImageGrab.grab(xdisplay=env["DISPLAY"]).getcolors(1 << 24)) > 30
            is_heard |= bool(select.select([pipe], [], [], 0)[0]) and any(os.read(pipe, 1 << 16))
            if is_seen and is_heard:
                break
            time.sleep(0.1)
        self.assertEqual((is_seen, is_heard), (True, True))

    def test_a_zip_holds_the_assets_as_they_are(self):
        game = self.make_sampler("mon jeu é")
        self.export("linux", game, "out.zip")
        hashes = self.native_hashes(game, *RUN)
        game.rename(self.dir / "gone")
        subprocess.run(["unzip", "-q", "out.zip"], cwd=self.dir, check=True)
        program = game / game.name
        self.assertEqual(self.run_program(program, *RUN).stdout, hashes)
        for asset in (self.dir / "gone/assets").rglob("*.*"):
            shipped = game / asset.relative_to(self.dir / "gone")
            self.assertEqual(shipped.read_bytes(), asset.read_bytes())
        self.run_program(program, *RUN, "--set", "song=2", "--wav", "heard.wav")
        self.assertGreater(self.loudest(self.dir / "heard.wav"), 1000)

    def test_midi_with_a_soundfont_is_recorded_with_its_loop(self):
        game = self.make_sampler("g")
        shutil.copy(SOUNDFONT, game / "assets/soundfont.sf2")
        loop = sounds.marker("loopStart"), sounds.note(69), sounds.marker("loopEnd")
        tune = sounds.midi(sounds.program(73), sounds.note(64), *loop, sounds.note(76))
        self.write("g/assets/tune.mid", tune)
        folder = self.export("linux", game, "out")
        self.assertFalse((folder / "assets/soundfont.sf2").exists())
        flags = *RUN, "--set", "song=2", "--wav"
        hashes = self.run_program(folder / "g", *flags, "there.wav").stdout
        self.assertEqual(hashes, self.native_hashes(game, *flags, "here.wav"))
        wanted, found = (sounds.samples_of(self.dir / f"{n}.wav")[::2] for n in ("here", "there"))
        rate = sounds.RATE
        self.assertLess(noise_share(found[: rate * 9 // 10], wanted[: rate * 9 // 10]), 0.1)
        self.assertTrue(found[rate * 3 // 2 : 2 * rate] == found[rate : rate * 3 // 2])
        steps = [abs(a - b) for a, b in zip(found, found[1 : rate + 9])]
        self.assertLessEqual(max(steps[rate - 9 :]), max(steps[: rate - 9]))
        arguments = "export", "linux", "g", "-o", "out", "--soundfont", "g/main.c"
        self.assert_refused("pageflip", *arguments, saying=["tune.mid", "SoundFont"])

    def test_it_takes_mods(self):
        program = self.export("linux", SOURCE / "games/blocks", "out") / "blocks"
        self.run_program("pageflip", "pack", SOURCE / "games/blocks/mods/neon", "neon.zip")
        modded = self.run_program(program, *RUN, "--mod", "neon.zip").stdout
        self.assertEqual(modded, self.run_program("blocks", *RUN, "--mod", "neon.zip").stdout)
        self.assertNotEqual(modded, self.run_program(program, *RUN).stdout)

    def test_only_an_earlier_export_is_replaced(self):
        self.run_program("pageflip", "new", "g")
        self.write("g/assets/old.txt", "old")
        self.export("linux", "g", "out")
        self.write("out/mods/mine.txt", "kept")
        os.remove(self.dir / "g/assets/old.txt")
        self.export("linux", "g", "out")
        self.assertEqual(os.listdir(self.dir / "out/assets"), ["hero.png"])
        self.assertEqual((self.dir / "out/mods/mine.txt").read_text(), "kept")
        self.write("papers/thesis.txt", "precious")
        for output, phrase in [
            ("papers", "neither empty"),
            ("g", "own files"),
            (".", "own files"),
            ("g/assets/new/out.zip", "own files"),
        ]:
            self.assert_refused("pageflip", "export", "linux", "g", "-o", output, saying=[phrase])

    def test_a_missing_toolchain_is_named(self):
        self.run_program("pageflip", "new", "g")
        for target, package in [("web", "emscripten"), ("windows", "g++-"), ("linux", "cmake")]:
            arguments = ("export", target, "g", "-o", "out")
            self.assert_refused(
                "pageflip", *arguments, saying=[f"apt install {package}"], env={"PATH": "/none"}
            )


window.main()
