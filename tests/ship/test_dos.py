"""export dos: what it writes, and that the games in it give the same hashes, under DOSBox."""

import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import window
from dosbox import DosTest
from exports import GAMES, ExportTest, need
from linking import libraries_in
from programs import SOURCE

RUN = "--headless --monkey 1 --ticks 200 --hash"
TEMPLATES = sorted(path.parent.name for path in SOURCE.glob("templates/*/main.c"))
WARNINGS = re.search(r"-Wall.*-Wno-\S+", (SOURCE / "cmake/Compiler.cmake").read_text(), re.S)[0]


class Dos(ExportTest, DosTest):
    def test_a_replay_gives_the_same_hashes(self):
        for name in GAMES:
            game, hashes = self.copy_with_replay(name)
            shutil.move(game / "assets/run.replay", self.dir / "RUN.REP")
            program = self.export("dos", game, "OUT") / f"{name.upper()}.EXE"
            found = self.under_dos(rf"out\{name} --headless --hash --replay run.rep")
            self.assertEqual(found, hashes, name)
            linked = libraries_in(self, program)
            self.assertEqual("Lua" in linked, name == "village", name)
            self.assertEqual("Sonivox" in linked, name == "blast", name)
            shutil.rmtree(program.parent)

    def test_each_template(self):
        self.assertIn("platformer", TEMPLATES)
        for name in TEMPLATES:
            self.run_program("pageflip", "new", name, "--template", name)
            program = self.export("dos", name, f"o{TEMPLATES.index(name)}") / name[:8].upper()
            found = self.under_dos(rf"{program.parent.name}\{program.name} {RUN}")
            self.assertEqual(found, self.native_hashes(name, *RUN.split()), name)

    def test_fonts_look_the_same(self):
        game, hashes = self.make_letters()
        self.export("dos", game, "out")
        self.assertEqual(self.under_dos(r"out\letters --headless --hash --ticks 1"), hashes)

    def test_long_names_every_format_and_saves(self):
        game = self.make_sampler()
        told = self.run_export("dos", game, "out.zip")
        self.assertIn("need a maths coprocessor", told.stderr)
        with zipfile.ZipFile(self.dir / "out.zip") as archive:
            archive.extractall(self.dir)
        for _ in range(2):
            hashes = self.native_hashes(game, *RUN.split(), "--user-dir", "here")
            found = self.under_dos(rf'bmonjeu\bmonjeu {RUN} --user-dir "my saves"')
            self.assertEqual(found, hashes)
        for song in range(3):
            self.under_dos(rf"bmonjeu\bmonjeu {RUN} --set song={song} --wav heard.wav")
            self.assertGreater(self.loudest(self.dir / "HEARD.WAV"), 1000)
        self.assemble(SOURCE / "tests/ship/dos/machine.S")
        self.assemble(SOURCE / "tests/ship/dos/screen.S")
        said = self.under_dos("machine no-fpu", r"bmonjeu\bmonjeu", "screen")
        self.assertIn("BMONJEU.EXE: its sound needs a maths coprocessor", said)

    def test_mods_and_a_recording_made_there(self):
        self.export("dos", SOURCE / "games/blocks", "out")
        self.assemble(SOURCE / "tests/ship/dos/screen.S")
        self.run_program("pageflip", "pack", SOURCE / "games/blocks/mods/neon", "neon.zip")
        flags = f"{RUN} --mod neon.zip"
        modded = self.run_program("blocks", *flags.split()).stdout
        self.assertNotEqual(modded, self.run_program("blocks", *RUN.split()).stdout)
        (self.dir / "d").mkdir()
        run = rf"out\blocks {flags} --record d:run.replay"
        self.assertEqual(self.under_dos("mount d d > NUL", run), modded)
        again = "--headless --hash --mod neon.zip --replay d/RUN.REP".split()
        self.assertEqual(self.run_program("blocks", *again).stdout, modded)

        shutil.copytree(SOURCE / "games/blocks/mods/neon", self.dir / "long")
        said = self.under_dos(rf"out\blocks {RUN} --mod long", "screen")
        self.assertRegex(said, r"DOS has cut a name in it down to \S+~1.*use a\s+zip")

    def test_what_vga_cannot_show_is_named(self):
        code = """#include <pageflip.h>
        static void draw(pf_canvas *page, const int *game) { %s; }
        PF_GAME(int, .draw = draw, .width = %d, .height = 240)"""
        self.write("con/main.c", code % ("", 320))
        self.assertNotIn("VGA cannot", self.run_export("dos", "con", "out").stderr)
        self.assertTrue((self.dir / "out/CONGAME.EXE").is_file())
        self.write("con/main.c", code % ("pf_scanline_palette(page, 9, &page->palette)", 321))
        said = self.run_export("dos", "con", "out").stderr
        self.assertIn("VGA cannot show its page of 321x240", said)
        self.assertIn("pf_scanline_palette shows the nearest colour", said)

    def test_its_own_configuration_starts_the_game(self):
        code = """#include <stdio.h>
        #include <pageflip.h>
        static void update(pf_app *app, int *game) { fopen("RAN", "w"); pf_quit(app); }
        PF_GAME(int, .update = update)"""
        self.write("quits/main.c", code)
        folder = self.export("dos", "quits", "out")
        env = {**os.environ, **self.env, "HOME": self.dir}
        subprocess.run(["dosbox"], cwd=folder, env=env, timeout=300, capture_output=True)
        self.assertTrue((folder / "RAN").exists())

    def test_the_code_is_clean_and_a_386_can_run_it(self):
        self.export("dos", SOURCE / "templates/blank", "out")
        cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
        build = cache / "pageflip/dos/build"
        own = [*SOURCE.glob("src/os/**/*.c"), *SOURCE.glob("src/platform/dos/*.c")]
        command = ["gcc", f"@{build}/compile.flags", "-std=c11", "-O2", "-Werror", "-c"]
        command += [*WARNINGS.split(), "-Wno-missing-prototypes"]  # for the compiler's own calls
        command += [f"-I{SOURCE}/include", f"-I{SOURCE}/src", *own]
        result = subprocess.run(command, cwd=self.dir, capture_output=True, text=True)
        self.assertEqual(result.stderr, "")

        later = r"\t(bswap|cmov\w+|cmpxchg\w*|xadd|cpuid|rdtsc|endbr32|nop[lw]|fu?comip?)\b|%xmm"
        for name in "pageflip", "c", "m", "xmp", "zlib", "zip", "lua", "sonivox", "vorbis":
            code = subprocess.check_output(["objdump", "-d", build / f"lib/lib{name}.a"], text=True)
            self.assertEqual(re.findall(later, code), [], name)


if __name__ == "__main__":
    need("dosbox", "objdump")
    window.main()
