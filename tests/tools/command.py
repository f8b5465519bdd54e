"""What the tests of the pageflip command share."""

import json
import os
import tempfile

from PIL import Image
from programs import ProgramTest

COLORS = [(i, 255 - i, i * 7 % 256) for i in range(256)]


def hex_lines(colors):
    return "".join("%02x%02x%02x\n" % color for color in colors)


def pattern(size, seed=0):
    return bytes((i * 5 + seed) % 251 for i in range(size[0] * size[1]))


class CommandTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.change_machine()

    def change_machine(self):
        """From here on, the ledger knows nothing of what has been written."""
        folder = tempfile.TemporaryDirectory(prefix="pageflip-data-")
        self.addCleanup(folder.cleanup)
        os.environ["XDG_DATA_HOME"] = folder.name

    def pageflip(self, *arguments, status=0, env=None):
        return self.run_program("pageflip", *arguments, status=status, env=env)

    def convert(self, *arguments, warning=None):
        """Converts, with that one warning or with none."""
        message = self.pageflip("convert", *arguments).stderr
        self.assertEqual(len(message.splitlines()), 1 if warning else 0, message)
        self.assertIn(warning or "", message)

    def info(self, *arguments):
        return json.loads(self.pageflip("info", *arguments, "--json").stdout)

    def contents(self):
        return {path: path.read_bytes() for path in self.dir.rglob("*") if path.is_file()}

    def refused(self, *arguments, saying, status=1, env=None):
        """Fails in one line, and leaves every file as it was."""
        before = self.contents()
        self.assert_refused("pageflip", *arguments, saying=saying, status=status, env=env)
        self.assertEqual(self.contents(), before)

    def read(self, name):
        return (self.dir / name).read_bytes()

    def open(self, name):
        image = Image.open(self.dir / name)
        self.addCleanup(image.close)
        return image

    def indexed(self, name, size=(6, 4), pixels=None, colors=COLORS, **options):
        image = Image.frombytes("P", size, pixels or pattern(size))
        image.putpalette([part for color in colors for part in color])
        image.save(self.write(name, b""), **options)
        return image

    def true_color(self, name, size, pixels):
        image = Image.new("RGBA" if len(pixels[0]) == 4 else "RGB", size)
        image.putdata(pixels)
        image.save(self.write(name, b""))
        return image
