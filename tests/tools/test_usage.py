"""Help, exit statuses, and what keeps files safe."""

import os
import pty
import resource
import signal
import subprocess
import time
import unittest

from command import CommandTest, hex_lines, pattern
from programs import BIN, SOURCE


class Usage(CommandTest):
    def test_each_command_has_help_with_examples(self):
        overview = self.pageflip("--help").stdout
        for verb in ("new", "run", "test", "export", "info", "convert", "pack", "edit"):
            self.assertIn(f"\n  {verb} ", overview)
            text = self.pageflip(verb, "--help").stdout
            self.assertIn(f"Examples:\n  pageflip {verb} ", text)
            self.assertEqual(self.pageflip("help", verb).stdout, text)
            self.assertLessEqual(max(map(len, text.splitlines())), 100)

    def test_wrong_usage_is_status_2(self):
        self.indexed("a.bmp")
        self.write("p.hex", "000000\n")
        for line, phrase in {
            "": "name a command",
            "frob": "'frob'",
            "conevrt": "did you mean 'convert'?",
            "info": "one file",
            "info a.bmp --frob": "--frob",
            "info a.bmp --json=1": "no value",
            "info a.bmp --remap": "info has no option --remap; see pageflip info --help",
            "convert a.bmp b.raw --colours 4": "did you mean '--colors'?",
            "convert a.bmp b.raw --palette --dither": "--palette needs a value",
            "convert a.bmp": "one to write",
            "convert a.bmp b.jpg": ".png",
            "convert a.bmp b.raw --frame": "needs a value",
            "convert a.bmp b.raw --frame 3-1": "'3-1'",
            "convert a.bmp b.raw --size 0x4": "'0x4'",
            "convert a.bmp b.raw --screen 3": "'3'",
            "convert a.bmp b.raw --remap": "--palette",
            "convert a.bmp b.raw --palette p.hex --colors 4": "either",
            "convert a.bmp b%d.raw --sheet": "one file",
            "pack . out.tar": ".zip",
            "new": "one folder",
            "new a --template rpg": "'rpg'",
            "run a.bmp": "neither a folder nor a C or Lua file",
            "export mac . -o x": "web, linux, windows or dos",
            "export web .": "-o OUT",
        }.items():
            with self.subTest(line):
                self.refused(*line.split(), saying=[phrase], status=2)

    def test_completion_follows_the_help(self):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _pageflip "$1"'
        command = ["bash", "-c", script + '; echo "${COMPREPLY[*]}"']
        command += [SOURCE / "tools/cli/completion.bash", BIN / "pageflip"]
        for line, completed in {
            "help co": "convert",
            "convert --co": "--colors --columns",
            "convert a.bmp --bits ": "6 8",
            "convert a.bmp --palette ": "",
            "new rocks --template p": "platformer",
        }.items():
            said = subprocess.check_output(command + line.split(" "), text=True)
            self.assertEqual(said.strip(), completed)

    def test_a_failure_names_the_file_and_leaves_the_old_output(self):
        self.indexed("a.bmp", (40, 40))
        self.write("cut.bmp", self.read("a.bmp")[:-300])
        self.write("empty.png", b"")
        self.write("notes.txt", "Dear diary\n")
        self.write("out.raw", b"old")
        for name in ("cut.bmp", "empty.png", "notes.txt", "missing.png"):
            self.refused("info", name, saying=[name])
            self.refused("convert", "a.bmp", name, "out.raw", saying=[name])
        self.refused("convert", "a.bmp", "nowhere/out.raw", saying=["nowhere/out.raw"])
        self.refused("convert", "a.bmp", "out.raw", "--frame", 1, saying=["a.bmp", "no frame 1"])

    def test_output_never_replaces_an_input(self):
        self.indexed("a0.bmp")
        self.indexed("b.bmp")
        self.write("p.hex", hex_lines([(1, 2, 3)]))
        self.write("list.raw", "b.bmp\n")
        os.symlink("a0.bmp", self.dir / "soft.bmp")
        os.link(self.dir / "a0.bmp", self.dir / "hard.bmp")
        os.symlink(".", self.dir / "here")
        for line in (
            "a0.bmp ./a0.bmp",
            "a0.bmp soft.bmp",
            "soft.bmp a0.bmp",
            "a0.bmp hard.bmp",
            "a0.bmp here/a0.bmp",
            "b.bmp a0.bmp a0.bmp",
            "a0.bmp a%d.bmp",
            "a0.bmp p.hex --palette p.hex",
            "--list list.raw list.raw",
            "--list list.raw b.bmp",
        ):
            with self.subTest(line):
                self.refused("convert", *line.split(), saying=["same file"])

    def test_a_write_that_fails_half_way_leaves_nothing(self):
        self.write("a.dat", pattern((200, 200)))
        before = self.contents()
        result = subprocess.run(
            [BIN / "pageflip", "convert", "a.dat", "out.raw", "--size", "200x200"],
            cwd=self.dir,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
        )
        # The limit also stops a coverage build from writing its counts.
        said = [line for line in result.stderr.splitlines() if not line.startswith("libgcov")]
        self.assertEqual(result.returncode, 1)
        self.assertEqual(said, ["pageflip: out.raw: cannot be written: File too large"])
        self.assertEqual(self.contents(), before)

    def test_numbered_files_are_all_written_or_none(self):
        self.write("a.dat", pattern((4, 12)))
        (self.dir / "f2.bmp").mkdir()
        self.refused("convert", "a.dat", "f%d.bmp", "--size", "4x4", saying=["f2.bmp"])

    def test_a_slow_job_shows_progress_only_on_a_terminal(self):
        self.indexed("a.bmp")
        os.mkfifo(self.dir / "slow")
        for open_ends, shows in ((pty.openpty, True), (os.pipe, False)):
            reader, writer = open_ends()
            command = [BIN / "pageflip", "convert", "slow", "a.bmp", "out.raw"]
            with subprocess.Popen(command, cwd=self.dir, stdout=writer, stderr=writer) as job:
                with open(self.dir / "slow", "wb") as slow:
                    time.sleep(0.4)
                    slow.write(self.read("a.bmp"))
            os.close(writer)
            text = b""
            while b"\n" not in text:
                text += os.read(reader, 4096)
            os.close(reader)
            self.assertEqual((job.returncode, b" 50% reading" in text), (0, shows), text)

    def test_an_interrupt_leaves_nothing(self):
        self.write("a.dat", bytes(50000))
        command = [BIN / "pageflip", "convert", "a.dat", "f%d.raw", "--size", "1x1"]
        with subprocess.Popen(command, cwd=self.dir, stderr=subprocess.DEVNULL) as job:
            while not (self.dir / "f0.raw").exists() and job.poll() is None:
                time.sleep(0.005)
            job.terminate()
        self.assertEqual(job.returncode, -signal.SIGTERM)
        self.assertEqual(os.listdir(self.dir), ["a.dat"])


unittest.main()
