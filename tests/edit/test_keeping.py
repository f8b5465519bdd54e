"""Saving keeps all that a file holds beside its pixels. Pillow and the bytes are the judges."""

import struct
import unittest
import zlib

from editing import EditorTest
from PIL import Image

WIDTH, HEIGHT = 11, 9


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def chunks_of(file):
    found, at = [], 8
    while not found or found[-1][0] != b"IEND":
        size = int.from_bytes(file[at : at + 4], "big")
        found.append((file[at + 4 : at + 8], file[at + 8 : at + 8 + size]))
        assert chunk(*found[-1]) == file[at : at + 12 + size]
        at += 12 + size
    return found + [(b"", file[at:])]


def png(bits, colors, interlace=0, more=()):
    """All of index 0, which is the same run of zeros in any layout."""
    passes = [(2, 2), (1, 2), (3, 1), (3, 3), (6, 2), (5, 5), (11, 4)] if interlace else [(11, 9)]
    size = sum((1 + (across * bits + 7) // 8) * down for across, down in passes)
    parts = [
        (b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, bits, 3, 0, 0, interlace)),
        (b"gAMA", struct.pack(">I", 45455)),
        (b"tEXt", b"Author\0Bo"),
        (b"PLTE", bytes(range(3 * colors))),
        (b"bKGD", b"\1"),
        (b"pHYs", struct.pack(">IIB", 5, 6, 0)),
        (b"grAb", bytes(range(8))),
        *more,
        (b"IDAT", zlib.compress(bytes(size))),
        (b"zTXt", b"Licence\0\0" + zlib.compress(b"CC0")),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts) + b"a cartridge"


def bmp(bits, header_size=40, height=HEIGHT, compression=0, profile=b""):
    rows = (
        b"\x0b\0\0\0" * HEIGHT + b"\0\1" if compression else bytes((11 * bits + 31) // 32 * 4 * 9)
    )
    entry = 3 if header_size == 12 else 4
    colors = b"".join(bytes([i, 9, 255 - i, 0])[:entry] for i in range(1 << bits))
    start = 14 + header_size + len(colors)
    header = struct.pack("<IHHHH", 12, WIDTH, HEIGHT, 1, bits)
    if header_size > 12:
        fields = (header_size, WIDTH, height, 1, bits, compression, len(rows), 1111, 2222, 0, 0)
        header = struct.pack("<IiiHHIIiiII", *fields).ljust(header_size, b"\0")
    if profile:
        header = header[:112] + struct.pack("<III", start + len(rows) - 14, len(profile), 0)
    body = header + colors + rows + profile
    return b"BM" + struct.pack("<IHHI", 14 + len(body), 3, 4, start) + body


def pcx(bits, planes):
    stride = (WIDTH * bits + 15) // 16 * 2
    header = struct.pack("<4B6H", 10, 5, 1, bits, 20, 30, 20 + WIDTH - 1, 30 + HEIGHT - 1, 300, 150)
    header += bytes(range(48)) + struct.pack("<BBHH", 0, planes, stride, 1) + b"Bo".ljust(58)
    last = b"\x0c" + bytes(range(256)) * 3 if bits == 8 else b""
    return header + bytes([0xC0 + stride, 0]) * planes * HEIGHT + last


class Keeping(EditorTest):
    def draw(self, name, color=1):
        editor = self.edit(name)
        editor.answer("Shift+C", color)
        editor.keys("L")
        editor.drag((0, 0), (8, 8))
        return editor

    def redrawn(self, name, content, color=1):
        self.write(name, content)
        self.draw(name, color).save()
        with Image.open(self.dir / name) as picture:
            marked = [i for i, index in enumerate(picture.getdata()) if index]
        self.assertEqual(marked, [i * (WIDTH + 1) for i in range(9)])
        self.assertEqual(self.rows(name)[3], "000%x0000000" % color)
        return self.read(name)

    def assert_same_but_pixels(self, before, after):
        self.assertEqual(
            *([part for part in chunks_of(file) if part[0] != b"IDAT"] for file in (before, after))
        )

    def test_png(self):
        for bits, colors in [(1, 2), (2, 3), (4, 16), (8, 20)]:
            for interlace in (0, 1):
                with self.subTest(bits=bits, interlace=interlace):
                    before = png(bits, colors, interlace)
                    self.assert_same_but_pixels(before, self.redrawn("a.png", before))

    def test_a_png_with_more_colours_than_its_pixels_reach(self):
        self.write("a.png", png(4, 40))
        self.draw("a.png").save()
        self.assert_same_but_pixels(png(4, 40), self.read("a.png"))

    def test_what_cannot_be_kept_asks_first_even_after_a_recovery(self):
        for name, before, color, phrase in [
            ("a.png", png(2, 4), 9, "2 bits"),
            ("b.png", png(8, 4, more=[(b"mkBF", b"layers")]), 1, "mkBF"),
            ("c.bmp", bmp(1), 2, "1 bit"),
            ("d.pcx", pcx(1, 4), 16, "4 bits"),
        ]:
            self.write(name, before)
            editor = self.draw(name, color)
            editor.keys("Ctrl+S")
            self.assertIn(phrase, editor.dialog)
            editor.send("wait", 3000)
            editor.kill()
            editor = self.edit(name)
            editor.keys("Enter Ctrl+S")
            self.assertIn(phrase, editor.dialog)
            editor.keys("Enter")
            self.assertEqual(self.read(name), before)
        self.assertIn(b"Author\0Bo", self.read("a-edited.png"))
        self.assertEqual(self.rows("a-edited.png")[0], "90000000000")

    def test_a_recovery_keeps_it_too(self):
        self.write("a.png", png(4, 5))
        editor = self.draw("a.png")
        editor.send("wait", 3000)
        editor.kill()
        editor = self.edit("a.png")
        editor.keys("Enter")
        editor.save()
        self.assert_same_but_pixels(png(4, 5), self.read("a.png"))
        self.assertEqual(self.rows("a.png")[0], "10000000000")

    def test_gif(self):
        frames = [Image.new("P", (WIDTH, HEIGHT), index) for index in (0, 2)]
        for frame in frames:
            frame.putpalette(range(12))
        for options in ({"duration": 70}, {"loop": 3, "duration": 0}, {"loop": 0, "duration": 20}):
            path = self.dir / "a.gif"
            how = {"save_all": True, "append_images": frames[1:], "optimize": False, **options}
            frames[0].save(path, comment=b"Bo" * 200, background=2, **how)
            last = b"!\xff\x0bXMP DataXMP\2hi\0;"
            with Image.open(path) as picture:
                info = picture.info
            after = self.redrawn("a.gif", path.read_bytes()[:-1] + last)
            self.assertTrue(after.endswith(last))
            self.assertEqual(after.count(b"NETSCAPE"), "loop" in options)
            with Image.open(path) as picture:
                for key in ("comment", "loop", "background"):
                    self.assertEqual(picture.info.get(key), info.get(key), key)
                self.assertEqual(
                    (picture.info["duration"], picture.n_frames), (options["duration"], 2)
                )

    def test_an_interlaced_still_gif_that_gains_a_frame_loops(self):
        self.paint("a.gif", ["01" * 10, "23" * 10] * 10, interlace=True, optimize=False)
        editor = self.edit("a.gif")
        editor.keys("N Space")
        editor.save()
        self.assertEqual(self.rows("a.gif"), ["01" * 10, "23" * 10] * 10)
        with Image.open(self.dir / "a.gif") as picture:
            self.assertEqual((picture.info["loop"], picture.tile[0][3][1]), (0, True))

    def test_bmp(self):
        for before in (bmp(1), bmp(4, height=-HEIGHT), bmp(4, 12), bmp(8, 124, profile=b"ICC")):
            after = self.redrawn("a.bmp", before)
            start = int.from_bytes(before[10:14], "little")
            self.assertEqual((after[:start], len(after)), (before[:start], len(before)))
        self.assertTrue(after.endswith(b"ICC"))
        for bits, compression in ((8, 1), (4, 2)):
            before = bmp(bits, compression=compression)
            self.assertEqual(self.redrawn("a.bmp", before, 7)[6:34], before[6:34])

    def test_pcx(self):
        for bits, planes, color in ((1, 1, 1), (1, 4, 13), (8, 1, 9)):
            before = pcx(bits, planes)
            self.assertEqual(self.redrawn("a.pcx", before, color)[:128], before[:128])

    def test_bsave(self):
        before = struct.pack("<BHHHHH", 0xFD, 0x1234, 6, 8, 16, 2) + bytes(4) + b"\x1a"
        self.write("a.put", before)
        editor = self.edit("a.put")
        editor.answer("Shift+C", 5)
        editor.keys("Space")
        editor.save()
        self.assertEqual(self.read("a.put"), before[:11] + b"\5" + before[12:])

    def test_a_palette_that_is_written_over(self):
        gimp = "GIMP Palette\r\nName: Dusk\r\n# by Bo\r\n0 1 2 night\r\n%s\tskin\r\n"
        self.write("a.png", png(1, 2))
        self.write("a.gpl", gimp % "9 9 9")
        self.write("a.pal", bytes(range(256)) * 3)
        self.write("a.hex", "; by Bo\n000000\n111111\n")
        editor = self.edit("a.png")
        for name in ("a.gpl", "a.pal", "a.hex"):
            editor.send("menu", "Write palette...")
            editor.answer("", name)
            self.assertEqual("and lose" in editor.dialog, name == "a.hex", editor.dialog)
            editor.keys("Enter")
        self.assertEqual(self.read("a.gpl").decode(), gimp % "  3   4   5")
        self.assertEqual(self.read("a.pal"), bytes(range(6)).ljust(768, b"\0"))

    def test_convert_within_a_format(self):
        self.write("a.png", png(4, 5, 1))
        self.write("a.gpl", "GIMP Palette\nName: Dusk\n0 1 2 night\n")
        Image.new("RGB", (2, 2)).save(self.dir / "rgb.png", dpi=(254, 254))
        for line in ("a.png b.png", "a.gpl b.gpl", "rgb.png few.png --colors 2"):
            self.run_program("pageflip", "convert", *line.split())
        self.assert_same_but_pixels(self.read("a.png"), self.read("b.png"))
        self.assertEqual(self.read("b.gpl"), self.read("a.gpl"))
        with Image.open(self.dir / "few.png") as picture:
            self.assertEqual((picture.mode, picture.info["dpi"]), ("P", (254, 254)))


unittest.main()
