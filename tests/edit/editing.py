"""Drives the editor with no window, through driver.c."""

import shutil
import subprocess

from PIL import Image
from programs import BIN, SOURCE, ProgramTest

CAVERNS = SOURCE / "games" / "caverns" / "assets"
COLORS = [part for i in range(256) for part in (i, i, 255 - i)]
LEFT, RIGHT = 0, 2
CTRL, ALT, SHIFT = 1, 2, 4


class Editor:
    """After each call, `title`, `dialog` and `message` are what the user would read."""

    def __init__(self, folder, words, **how):
        self.process = subprocess.Popen(
            [BIN / "editor_driver", *words],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            **how,
        )
        self.listen()

    def listen(self):
        line = self.process.stdout.readline()
        assert line, "the editor has ended"
        self.title, self.dialog, self.message = line.rstrip("\n").split("\t")

    def send(self, *words):
        print(*words, file=self.process.stdin, flush=True)
        self.listen()

    def keys(self, names):
        for name in names.split():
            self.send("tap", name)

    def answer(self, keys, *fields):
        """Opens a dialog, types over each field that is not None, and presses Enter."""
        self.keys(keys)
        for i, text in enumerate(fields):
            self.keys("Tab" if i else "")
            if text is not None:
                self.keys("Ctrl+A")
                self.send("type", text)
        self.keys("Enter")

    def drag(self, *cells, button=LEFT, held=0):
        self.send("drag", button, held, *(number for cell in cells for number in cell))

    def click(self, x, y, **how):
        self.drag((x, y), **how)
        self.send("wait", 400)

    def save(self):
        self.keys("Ctrl+S")
        assert self.message.startswith("Saved"), (self.dialog, self.message)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def end(self):
        if self.process.returncode is None:
            self.process.communicate()
            assert self.process.returncode == 0, self.process.returncode


class EditorTest(ProgramTest):
    def edit(
        self, name, size="", tile="", columns="", palette="", tiles="", legend="", assets="", **how
    ):
        words = [name, size, tile, columns, palette, tiles, legend, assets]
        editor = Editor(self.dir, map(str, words), **how)
        self.addCleanup(editor.end)
        return editor

    def read(self, name):
        return (self.dir / name).read_bytes()

    def borrow(self, *names):
        for name in names:
            shutil.copy(CAVERNS / "art" / name, self.dir)

    def paint(self, name, rows, **options):
        """Makes a picture from rows of digits."""
        picture = Image.new("P", (len(rows[0]), len(rows)))
        picture.putdata([int(digit) for row in rows for digit in row])
        picture.putpalette(COLORS)
        picture.save(self.dir / name, **options)

    def rows(self, name, frame=0):
        """A picture's indices as hex digits."""
        self.run_program("pageflip", "convert", name, "indices.raw", "--frame", frame, "--force")
        indices = self.read("indices.raw")
        with Image.open(self.dir / name) as picture:
            starts = range(0, len(indices), picture.width)
            return ["".join("%x" % i for i in indices[at : at + picture.width]) for at in starts]
