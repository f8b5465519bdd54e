"""What convert and pack will replace, and what they will not."""

import os
import shutil
import subprocess
import unittest
import wave
import zipfile
from pathlib import Path

from command import CommandTest, pattern
from programs import BIN


class Converting(CommandTest):
    def draw(self, name, seed=0):
        self.indexed(name, pixels=pattern((6, 4), seed))

    def kept(self, *arguments, why="is there already"):
        self.refused("convert", *arguments, saying=[why, "--force"])

    def test_the_last_of_a_glob_stays(self):
        names = [f"{number:02}.png" for number in range(12)]
        for seed, name in enumerate(names):
            self.draw(name, seed)
        for count in (2, 3, 12):
            self.kept(*names[:count])
        self.convert("00.png", "z.png", "--colors", 4)
        self.kept(*names, "z.png", why="00.png")
        self.convert(*names[:2], "--force")
        self.assertEqual(self.open("01.png").tobytes(), pattern((6, 4)))

    def test_no_kind_of_output_replaces_a_stranger(self):
        self.draw("a.bmp")
        for ending in "png gif pcx put raw rgba pal gpl hex".split():
            self.write(f"a.{ending}", "mine")
            self.kept("a.bmp", f"a.{ending}")
        self.write("f0.png", "mine")
        self.kept("a.bmp", "f%d.png")
        for name, samples in (("a.wav", b"\1\0"), ("b.wav", b"\2\0")):
            with wave.open(str(self.dir / name), "wb") as sound:
                sound.setparams((1, 2, 8000, 0, "NONE", ""))
                sound.writeframes(samples * 99)
        self.kept("a.wav", "b.wav")
        for _ in range(2):
            self.convert("a.wav", "c.wav")
            self.change_machine()

    def test_a_makefile_can_repeat_itself(self):
        jobs = ["a.bmp out.png", "a.bmp out.raw", "a.bmp f%d.pcx --size 2x2", "a.bmp b.bmp"]
        for seed in range(3):
            self.draw("a.bmp", seed)
            for job in jobs:
                self.convert(*job.split())
            self.assertEqual(self.read("out.raw"), pattern((6, 4), seed))
        self.assertEqual([path.name for path in self.dir.glob(".*")], [])

    def test_inputs_may_come_and_go_and_the_project_may_move(self):
        for seed, name in enumerate("abcd"):
            self.draw(f"p/{name}.bmp", seed)
        for names in ("b", "bc", "abcd", "cd"):
            self.convert(*(f"p/{name}.bmp" for name in names), "p/bank.raw")
        (self.dir / "p").rename(self.dir / "q")
        self.convert("q/d.bmp", "q/bank.raw")
        self.kept("q/a.bmp", "q/bank.raw", why="d.bmp")

    def test_an_output_that_was_touched_up_stays(self):
        self.draw("a.bmp")
        self.convert("a.bmp", "a.png")
        self.draw("a.png", 7)
        self.draw("a.bmp", 1)
        self.kept("a.bmp", "a.png", why="changed since")

    def test_outputs_from_another_machine(self):
        self.draw("a.bmp")
        for name in ("bank.raw", "a.png", "other.png"):
            self.convert("a.bmp", name)
            os.utime(self.dir / name, (1e9, 1e9))
        self.change_machine()
        self.convert("a.bmp", "bank.raw")
        self.draw("a.bmp", 1)
        self.convert("a.bmp", "bank.raw")
        self.convert("a.bmp", "a.png")
        self.kept("a.bmp", "other.png")
        self.draw("a.gif", 2)
        os.utime(self.dir / "a.gif", (1e9, 1e9))
        self.kept("a.bmp", "a.gif")

    def test_jobs_side_by_side_and_a_ledger_that_is_full_of_junk(self):
        ledger = Path(os.environ["XDG_DATA_HOME"], "pageflip-outputs-1")
        for seed in range(2):
            self.draw("a.bmp", seed)
            jobs = [[BIN / "pageflip", "convert", "a.bmp", f"{n}.raw"] for n in range(8)]
            running = [subprocess.Popen(job, cwd=self.dir) for job in jobs]
            self.assertEqual([job.wait() for job in running], [0] * 8)
        ledger.write_bytes(b"\0\xff 1 2\n" * 1300000 + ledger.read_bytes())
        for seed in (2, 3):
            self.draw("a.bmp", seed)
            self.convert("a.bmp", f"{seed}.raw")
        self.assertLess(ledger.stat().st_size, 5 << 20)


class Packing(CommandTest):
    def kept(self, folder, output, why):
        self.refused("pack", folder, output, saying=[why, "--force"])

    def test_only_a_pack_of_the_same_folder_is_replaced(self):
        for folder in ("neon", "dusk"):
            self.write(f"{folder}/title.txt", folder)
        shutil.make_archive(self.dir / "backup", "zip", self.dir / "neon")
        self.kept("neon", "backup.zip", "is there already")
        self.pageflip("pack", "neon", "backup.zip", "--force")
        self.pageflip("pack", "neon", "mod.zip")
        self.kept("dusk", "mod.zip", "neon")
        (self.dir / "neon/title.txt").rename(self.dir / "neon/name.txt")
        self.pageflip("pack", "neon", "mod.zip")
        (self.dir / "neon").rename(self.dir / "glow")
        self.pageflip("pack", "glow", "mod.zip")

    def test_a_pack_from_another_machine(self):
        for name in ("neon/a", "neon/b", "neon/c", "dusk/a"):
            self.write(name, name)
        self.pageflip("pack", "neon", "mod.zip")
        self.change_machine()
        self.kept("dusk", "mod.zip", "is there already")
        self.write("neon/a", "edited")
        self.pageflip("pack", "neon", "mod.zip")
        with zipfile.ZipFile(self.dir / "mod.zip", "a") as pack:
            pack.writestr("README", "added by hand")
        self.kept("neon", "mod.zip", "changed since")


unittest.main()
