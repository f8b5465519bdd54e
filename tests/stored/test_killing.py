"""Kills each kind of save at each of its system calls: the old file or the new one is whole."""

import fcntl
import os
import shutil
import signal
import subprocess
import unittest

from PIL import Image
from programs import BIN, ProgramTest, skip_all

CALLS = "write pwrite64 fsync fchmod rename renameat unlink".split()
KEEPER = [BIN / "tests/keeper", "--headless", "--ticks", "30"]
# LeakSanitizer cannot work in a process that is being traced.
ENV = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}


class Killing(ProgramTest):
    def attempt(self, command, names, old, tracer=(), typed=None):
        for name, content in zip(names, old):
            self.write(name, content)
        result = subprocess.run(
            [*tracer, *command], cwd=self.dir, env=ENV, input=typed, capture_output=True
        )
        self.assertIn(result.returncode, (0, -signal.SIGKILL), result.stderr)
        return result.returncode != 0, [(self.dir / name).read_bytes() for name in names]

    def check(self, command, *names, typed=None):
        old = [
            (self.dir / name).read_bytes() if (self.dir / name).exists() else b"old"
            for name in names
        ]
        _, new = self.attempt(command, names, old, typed=typed)
        self.assertFalse(set(old) & set(new))
        kills = 0
        for call in CALLS:
            for count in range(1, 200):
                inject = f"inject=?{call}:signal=KILL:when={count}"
                tracer = ["strace", "-o", os.devnull, "-e", f"trace=?{call}", "-e", inject]
                killed, found = self.attempt(command, names, old, tracer, typed)
                for name, content, *versions in zip(names, found, old, new):
                    self.assertTrue(content in versions, f"{name} after {call} number {count}")
                if not killed:
                    break
                kills += 1
        self.assertGreaterEqual(kills, 2 * len(names))
        self.attempt(command, names, old, typed=typed)
        self.assertEqual(list(self.dir.rglob(".pageflip-*.tmp")), [])

    def test_saves_and_settings(self):
        command = [*KEEPER, "--user-dir", "user", "--set"]
        self.run_program(*command, "music=10")
        self.check([*command, "music=20"], "user/runs.sav", "user/slot.sav", "user/settings.json")

    def test_what_a_killed_save_left_is_cleared_but_not_one_under_way(self):
        self.write("user/.pageflip-9.tmp", "left")
        self.write("user/mine.tmp", "the player's")
        with self.write("user/.pageflip-1.tmp", "busy").open() as busy:
            fcntl.flock(busy, fcntl.LOCK_EX)
            self.run_program(*KEEPER, "--user-dir", "user")
        names = sorted(path.name for path in (self.dir / "user").glob("*.tmp"))
        self.assertEqual(names, [".pageflip-1.tmp", "mine.tmp"])
        self.assertEqual((self.dir / "user/.pageflip-1.tmp").read_text(), "busy")

    def test_recordings(self):
        flags = "--ticks 25 --record a.replay --screenshot a.png --gif a.gif --wav a.wav".split()
        self.check([*KEEPER[:2], *flags], "a.replay", "a.png", "a.gif", "a.wav")

    def test_the_command(self):
        (self.dir / "mod").mkdir()
        Image.effect_noise((128, 128), 50).convert("P").save(self.dir / "mod/a.png")
        self.check([BIN / "pageflip", "convert", "mod/a.png", "a.pcx", "--force"], "a.pcx")
        self.run_program("pageflip", "pack", "mod", "a.zip")
        self.write("mod/b.txt", "more")
        self.check([BIN / "pageflip", "pack", "mod", "a.zip"], "a.zip")

    def test_the_editors(self):
        Image.new("P", (100, 100)).save(self.dir / "a.png")
        self.write("a.txt", "..\n.#\n")
        for name, keys in ("a.png", "Space Ctrl+S"), ("a.txt", "Space Ctrl+S"):
            typed = "".join(f"tap {key}\n" for key in keys.split()).encode()
            self.check([BIN / "editor_driver", name, *[""] * 7], name, typed=typed)


if __name__ == "__main__":
    tracer = ["strace", "-o", os.devnull, "true"]
    if not shutil.which("strace") or subprocess.run(tracer).returncode != 0:
        skip_all("needs strace, and leave to trace")
    unittest.main()
