"""Each limit is refused by name, in less memory than going past it would take."""

import json
import resource
import struct
import subprocess
import unittest
import zipfile
import zlib

from programs import BIN, SOURCE, ProgramTest

MEBIBYTE = 1 << 20
IS_SANITIZED = b"__asan_init" in (BIN / "pageflip").read_bytes()


def confine():
    """As `ulimit -v` does. Half of it goes to shared libraries; a sanitizer needs terabytes."""
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (200 * MEBIBYTE,) * 2)


def png(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes(100))
    chunks = (
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c))
        for c in (header, pixels, b"IEND")
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def tmx(side, inside=""):
    return f'<map width="{side}" height="{side}" tilewidth="8" tileheight="8">{inside}</map>'


class Limits(ProgramTest):
    def refused(self, command, *saying):
        result = subprocess.run(
            command, cwd=self.dir, preexec_fn=confine, capture_output=True, text=True
        )
        self.assertEqual((result.returncode, result.stderr.count("\n")), (1, 1), result.stderr)
        for phrase in ("limit", *saying):
            self.assertIn(phrase, result.stderr)

    def file_refused(self, name, content, *saying):
        self.refused(
            [BIN / "pageflip", "convert", self.write(name, content), "out.png"], name, *saying
        )

    def test_the_side_of_a_picture(self):
        self.file_refused("a.png", png(16385, 16384), "16384")
        self.file_refused(
            "a.gif",
            b"GIF89a"
            + struct.pack("<HH3x", 16385, 9000)
            + b",\0\0\0\0\1\0\1\0\x80"
            + bytes(6)
            + b"\2\2\x44\1\0;",
            "16384",
        )
        self.file_refused(
            "a.bmp", b"BM" + struct.pack("<I4xIIiiHH24x", 54, 54, 40, 9000, 16385, 1, 24), "16384"
        )

    def test_the_pixels_of_all_frames(self):
        header = struct.pack("<I6HI", 128, 0xAF12, 17, 4096, 4096, 8, 3, 50).ljust(128, b"\0")
        self.file_refused("a.flc", header + struct.pack("<IH10x", 16, 0xF1FA) * 17, "256 Mi")

    def test_maps(self):
        self.file_refused("a.tmx", tmx(4097, "<layer/>"), "4096")
        self.file_refused("a.tmx", tmx(4096, "<layer/>" * 5), "67108864")
        self.file_refused("a.tmx", tmx(500, "<layer/>" * 257), "256")
        self.file_refused(
            "a.tmx", tmx(4096, "<group>" * 33 + "<layer/>" + "</group>" * 33), "32 deep"
        )
        whole = {
            "width": 4097,
            "height": 4096,
            "tilewidth": 8,
            "tileheight": 8,
            "layers": [{"type": "tilelayer"}],
        }
        self.file_refused("a.tmj", json.dumps(whole), "4096")

    def test_one_asset(self):
        with open(self.dir / "a.png", "wb") as file:
            file.truncate(512 * MEBIBYTE + 1)
        probe = [BIN / "tests/probe", "--headless", "--ticks", "1", "--set", "art=a.png", "--mod"]
        self.refused([*probe, "."], "a.png", "512 MiB")
        with zipfile.ZipFile(self.dir / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a.png", bytes(100))
            archive.filelist[0].file_size = 512 * MEBIBYTE + 1
        self.refused([*probe, "a.zip"], "a.png", "512 MiB")

    def test_the_screen_and_the_state(self):
        for fields, state, saying in (
            (".width = 1921", 1, "1920"),
            (".height = 1201", 1, "1200"),
            ("0", 16 * MEBIBYTE + 1, "16777216"),
        ):
            source = f"#include <pageflip.h>\ntypedef struct {{ char a[{state}]; }} Game;\n"
            source += f"PF_GAME(Game, {fields})"
            libraries = [f"-L{BIN.parent}/lib", f"-Wl,-rpath,{BIN.parent}/lib", "-lpageflip"]
            flags = ["-fsanitize=address,undefined"] if IS_SANITIZED else []
            command = ["cc", *flags, f"-I{SOURCE}/include", self.write("a.c", source), *libraries]
            subprocess.run(command, cwd=self.dir, check=True)
            self.refused(["./a.out", "--headless", "--ticks", "1"], saying)


if __name__ == "__main__":
    unittest.main()
