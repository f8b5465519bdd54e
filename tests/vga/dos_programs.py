"""Runs DOS programs that a test writes, through `pageflip run`."""

from PIL import Image
from programs import ProgramTest

SET_MODE = """#include <dos.h>
void set_mode(int mode) { union REGS r; r.x.ax = mode; int86(0x10, &r, &r); }
"""


class DosProgramTest(ProgramTest):
    def run_path(self, path, *flags, status=0):
        flags = ["--headless", "--ticks", 400, "--screenshot", "shot.png", *flags]
        return self.run_program("pageflip", "run", path, *flags, status=status)

    def output(self, text, *flags, status=0):
        """The words that it prints, with one space between them."""
        self.write("OLD.C", text)
        result = self.run_path("OLD.C", *flags, status=status)
        self.assertEqual(result.stderr, "")
        return " ".join(result.stdout.split())

    def pixels(self, text):
        """The colour of each pixel that is not 0, by its place."""
        self.output(text)
        with Image.open(self.dir / "shot.png") as shot:
            width = shot.width
            return {(i % width, i // width): ink for i, ink in enumerate(shot.tobytes()) if ink}

    def refusal(self, text, name="OLD.C"):
        self.write(name, text)
        return self.run_path(name, status=1).stderr
