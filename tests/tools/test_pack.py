"""pageflip pack, checked with Python's zipfile."""

import os
import random
import unittest
import zipfile

from command import CommandTest, pattern

FILES = {"b.txt": b"b" * 999, "art/hero.png": pattern((50, 50)), "caf\u00e9": b""}


class Pack(CommandTest):
    def fill(self, folder, names=FILES):
        for name in names:
            self.write(f"{folder}/{name}", FILES[name])

    def test_an_ordinary_zip_without_junk(self):
        self.fill("mod")
        for name in (".git/config", "art/Thumbs.db", "b.txt~"):
            self.write(f"mod/{name}", "junk")
        self.pageflip("pack", "mod", "mod.zip")
        with zipfile.ZipFile(self.dir / "mod.zip") as pack:
            self.assertEqual({name: pack.read(name) for name in pack.namelist()}, FILES)
        listed = {file["name"]: file["bytes"] for file in self.info("mod.zip")["files"]}
        self.assertEqual(listed, {name: len(content) for name, content in FILES.items()})

    def test_files_of_every_size_come_out_whole(self):
        files = {
            "one.txt": b"1",
            "noise.bin": random.Random(1).randbytes(300_000),
            "whole.txt": b"tile " * 1_000_000,
            "piecemeal.bin": bytes(65 << 20),
        }
        for name, content in files.items():
            self.write(f"mod/{name}", content)
        self.pageflip("pack", "mod", "mod.zip")
        with zipfile.ZipFile(self.dir / "mod.zip") as pack:
            self.assertEqual([name for name in files if pack.read(name) != files[name]], [])
        self.assertLess((self.dir / "mod.zip").stat().st_size, 400_000)

    def test_the_same_files_give_the_same_bytes(self):
        self.fill("one")
        self.fill("two", reversed(FILES))
        os.utime(self.dir / "two/b.txt", (1e9, 1e9))
        os.chmod(self.dir / "two/b.txt", 0o700)
        self.pageflip("pack", "one", "one.zip", env={"TZ": "UTC0"})
        for _ in range(2):
            self.pageflip("pack", "two/", "two/in.zip", env={"TZ": "JST-9"})
            self.assertEqual(self.read("two/in.zip"), self.read("one.zip"))

    def test_a_name_that_a_zip_would_change(self):
        self.write("old/caf\udce9.txt", "")
        self.assert_refused("pageflip", "pack", "old", "old.zip", saying=["not UTF-8"])

    def test_refusals(self):
        self.fill("mod")
        (self.dir / "empty").mkdir()
        self.refused("pack", "empty", "a.zip", saying=["empty", "no files"])
        self.refused("pack", "missing", "a.zip", saying=["missing"])
        self.refused("pack", "mod", "nowhere/a.zip", saying=["nowhere/a.zip"])
        os.symlink("mod/b.txt", self.dir / "link.zip")
        self.refused("pack", "mod", "link.zip", saying=["same file"])
        clash = self.write("mod/B.TXT", "")
        self.refused("pack", "mod", "a.zip", saying=["B.TXT", "letter case"])
        clash.unlink()
        os.symlink(self.write("private.txt", "x"), self.dir / "mod/link")
        self.refused("pack", "mod", "a.zip", saying=["mod/link", "outside"])


unittest.main()
