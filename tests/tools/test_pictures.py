"""Pictures through info and convert, checked with Pillow."""

import struct
import unittest

from command import COLORS, CommandTest, hex_lines, pattern
from PIL import ImageSequence, ImageStat

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def aseprite(frame_count, tags):
    """An indexed sprite of one pixel, whose index is one more than the frame's number."""

    def chunk(kind, data):
        return struct.pack("<IH", len(data) + 6, kind) + data

    tag_list = struct.pack("<H8x", len(tags))
    for name, (first, last, direction) in tags.items():
        tag_list += struct.pack("<HHB12xH", first, last, direction, len(name)) + name.encode()
    layer = struct.pack("<6HB3xH", 1, 0, 0, 0, 0, 0, 255, 0)
    body = b""
    for number in range(frame_count):
        chunks = [] if number else [chunk(0x2004, layer), chunk(0x2018, tag_list)]
        chunks.append(chunk(0x2005, struct.pack("<HhhBH7xHHB", 0, 0, 0, 255, 0, 1, 1, number + 1)))
        data = b"".join(chunks)
        body += struct.pack("<IHHH6x", len(data) + 16, 0xF1FA, len(chunks), 100) + data
    header = struct.pack("<I5HI", len(body) + 128, 0xA5E0, frame_count, 1, 1, 8, 1)
    return header.ljust(128, b"\0") + body


class Formats(CommandTest):
    def test_every_picture_ending_keeps_indices_and_colours(self):
        image = self.indexed("in.png")
        for name in ("a.png", "a.gif", "a.pcx", "A.BMP"):
            self.convert("in.png", name)
            self.assertEqual(self.open(name).tobytes(), image.tobytes())
            self.assertEqual(self.open(name).getpalette(), image.getpalette())
        self.convert("in.png", "a.rgba")
        self.assertEqual(self.read("a.rgba"), image.convert("RGBA").tobytes())
        for name in ("a.png", "a.bsv", "a.put"):
            self.convert("in.png", name)
            self.convert(name, "a.raw")
            self.assertEqual(self.read("a.raw"), image.tobytes())

    def test_every_palette_ending(self):
        self.indexed("in.png")
        for line in ("a.pal", "a.gpl", "a.hex", "b.pal --bits 8"):
            self.convert("in.png", *line.split())
            self.convert(line.split()[0], "back.hex")
            self.assertEqual(self.read("back.hex").decode(), hex_lines(COLORS))
        self.convert("in.png", "six.pal", "--bits", 6)
        self.assertEqual(self.read("six.pal"), bytes(p >> 2 for c in COLORS for p in c))
        facts = self.info("six.pal")
        self.assertEqual((facts["kind"], facts["bits"], facts["color_count"]), ("palette", 6, 256))

    def test_a_palette_becomes_a_chart(self):
        self.write("p.hex", hex_lines([RED, GREEN]))
        self.convert("p.hex", "chart.png")
        chart = self.open("chart.png").convert("RGB")
        self.assertEqual([chart.getpixel((x, 4)) for x in (4, 12)], [RED, GREEN])

    def test_info_goes_by_content_and_escapes_names(self):
        name = 'a "b"\\\x1b\u00e9.wav'
        self.indexed(name, format="PNG", transparency=5)
        facts = self.info(name)
        self.assertEqual((facts["file"], facts["format"], facts["width"]), (name, "PNG", 6))
        self.assertEqual(facts["frames"], [{"width": 6, "height": 4, "milliseconds": 0, "key": 5}])
        self.assertEqual(facts["colors"], hex_lines(COLORS).split())
        text = self.pageflip("info", name).stdout
        self.assertIn("format: PNG\n", text)
        self.assertNotIn("\x1b", text)

    def test_info_on_a_font(self):
        self.write(
            "f.bdf",
            "STARTFONT 2.1\nFONT tiny\nSIZE 1 75 75\nFONTBOUNDINGBOX 2 1 0 0\nCHARS 1\n"
            "STARTCHAR A\nENCODING 65\nDWIDTH 3 0\nBBX 2 1 0 0\nBITMAP\nC0\nENDCHAR\nENDFONT\n",
        )
        facts = self.info("f.bdf")
        self.assertEqual((facts["kind"], facts["glyph_count"], facts["widest"]), ("font", 1, 3))


class Frames(CommandTest):
    def tiles(self, *names):
        tiles = [pattern((6, 4), seed) for seed in range(len(names))]
        for name, tile in zip(names, tiles):
            self.indexed(name, pixels=tile)
        return tiles

    def test_bank_to_sheet_to_animation_and_back(self):
        tiles = [pattern((6, 4), seed) for seed in range(6)]
        self.write("bank.dat", b"".join(tiles))
        self.convert("bank.dat", "sheet.png", "--size", "6x4", "--columns", 3)
        self.assertEqual(self.open("sheet.png").size, (18, 8))
        self.assertEqual(self.open("sheet.png").crop((6, 4, 12, 8)).tobytes(), tiles[4])
        self.convert("sheet.png", "run.gif", "--size", "6x4", "--delay", 70)
        times = [frame.info["duration"] for frame in ImageSequence.Iterator(self.open("run.gif"))]
        self.assertEqual(times, [70] * 6)
        self.convert("run.gif", "row.png")
        self.convert("row.png", "back.raw", "--size", "6x4")
        self.assertEqual(self.read("back.raw"), self.read("bank.dat"))
        self.convert("run.gif", "f%02d.pcx", "--frame", "2-3")
        self.assertEqual(sorted(p.name for p in self.dir.glob("f*")), ["f02.pcx", "f03.pcx"])
        self.assertEqual(self.open("f03.pcx").tobytes(), tiles[3])

    def test_a_tag_gives_its_frames_as_they_play(self):
        self.write("a.ase", aseprite(4, {"Go": (1, 3, 0), "back": (0, 1, 1), "swing": (1, 3, 2)}))
        for name, indices in {"go": b"\2\3\4", "back": b"\2\1", "swing": b"\2\3\4\3"}.items():
            self.convert("a.ase", "a.raw", "--animation", name)
            self.assertEqual(self.read("a.raw"), indices)
        self.assertEqual(self.info("a.ase")["animations"][2]["direction"], "ping-pong")
        self.refused("convert", "a.ase", "b.raw", "--animation", "fly", saying=["a.ase", "'fly'"])

    def test_a_long_sheet_has_no_empty_cells(self):
        self.write("bank.dat", pattern((100, 35)))
        self.convert("bank.dat", "sheet.png", "--size", "100x1")
        self.assertEqual(self.open("sheet.png").size, (700, 5))

    def test_a_sheet_keeps_what_each_frame_shows(self):
        first = self.indexed("a.png", transparency=5)
        second = self.indexed("b.png", colors=COLORS[::-1])
        self.convert("a.png", "b.png", "sheet.png", warning="palettes differ")
        sheet = self.open("sheet.png").convert("RGBA")
        self.assertEqual(sheet.getpixel((1, 0))[3], 0)
        self.assertEqual(sheet.getpixel((2, 0))[:3], COLORS[first.getpixel((2, 0))])
        self.assertEqual(sheet.crop((6, 0, 12, 4)).tobytes(), second.convert("RGBA").tobytes())

    def test_a_size_that_does_not_fit(self):
        self.indexed("a.png")
        self.convert("a.png", "a.raw", "--size", "4x4", warning="left out")
        self.refused("convert", "a.png", "b.raw", "--size", "8x8", saying=["a.png", "8x8"])

    def test_a_bank_from_names_or_a_folder(self):
        tiles = self.tiles("art/t1.png", "art/t2.pcx", "art/t10.bmp")
        self.convert("art/t10.bmp", "art/t1.png", "art/t10.bmp", "bank.raw")
        self.assertEqual(self.read("bank.raw"), tiles[2] + tiles[0] + tiles[2])
        self.convert("art", "bank.raw")
        self.assertEqual(self.read("bank.raw"), b"".join(tiles))
        self.indexed("big.png", (8, 8))
        self.refused("convert", "art", "big.png", "bank.raw", saying=["big.png", "8x8", "6x4"])

    def test_a_list_as_people_save_it(self):
        tiles = self.tiles("art/old/wall.bmp", "art/deep water.png")
        plain = "deep water.png\nold/wall.bmp\n"
        for text in (
            plain,
            plain.replace("\n", "\r\n") + "\x1a",
            "\ufeff" + plain.strip(),
            plain.upper().replace("/", "\\"),
            '# tiles\n\n\t"deep water.png"  \r\r./old/wall.bmp\n',
        ):
            with self.subTest(text):
                self.write("art/tiles.txt", text)
                self.convert("--list", "art/tiles.txt", "bank.raw")
                self.assertEqual(self.read("bank.raw"), tiles[1] + tiles[0])
        self.write("art/tiles.txt", plain + "lava.png\n")
        self.refused("convert", "--list", "art/tiles.txt", "b.raw", saying=["tiles.txt:3", "lava"])


class Colours(CommandTest):
    def test_true_colour_is_mapped_to_a_palette_but_rgba_is_not(self):
        self.write("p.hex", hex_lines([BLUE, GREEN, RED]))
        image = self.true_color("in.png", (3, 1), [(250, 9, 0), (0, 0, 200), (0, 255, 0)])
        self.convert("in.png", "a.raw", "--palette", "p.hex")
        self.assertEqual(self.read("a.raw"), b"\2\0\1")
        self.convert("in.png", "a.rgba", "--palette", "p.hex")
        self.assertEqual(self.read("a.rgba"), image.convert("RGBA").tobytes())

    def test_dithering_keeps_the_mean(self):
        self.write("p.hex", hex_lines([BLACK, WHITE]))
        self.true_color("in.png", (32, 32), [(64, 64, 64)] * 1024)
        for options, mean in (([], 0), (["--dither"], 64)):
            self.convert("in.png", "a.png", "--palette", "p.hex", *options)
            shown = ImageStat.Stat(self.open("a.png").convert("L")).mean[0]
            self.assertAlmostEqual(shown, mean, delta=8)
        self.convert("in.png", "a.png", "--dither", warning="stays true colour")

    def test_indices_change_only_on_request(self):
        self.write("p.hex", hex_lines([GREEN, RED]))
        self.indexed("in.png", (2, 1), b"\0\1", [RED, GREEN])
        self.convert("in.png", "in.png", "a.raw", "--palette", "p.hex", warning="--remap")
        self.assertEqual(self.read("a.raw"), b"\0\1\0\1")
        self.convert("in.png", "a.raw", "--palette", "p.hex", "--remap")
        self.assertEqual(self.read("a.raw"), b"\1\0")

    def test_see_through_pixels_get_an_index_of_their_own(self):
        self.write("p.hex", hex_lines([BLACK, (9, 9, 9), RED]))
        pixels = [(0, 0, 0, 0), (0, 0, 0, 255), (255, 0, 0, 255)]
        self.true_color("in.png", (3, 1), pixels)
        self.convert("in.png", "a.raw", "--palette", "p.hex")
        self.assertEqual(self.read("a.raw"), b"\0\1\2")
        self.convert("in.png", "a.raw", "--palette", "p.hex", "--key", 255)
        self.assertEqual(self.read("a.raw"), b"\xff\0\2")
        for line in ("a.png --palette p.hex", "a.gif", "b.gif --key 9"):
            self.convert("in.png", *line.split())
            shown = list(self.open(line.split()[0]).convert("RGBA").getdata())
            self.assertEqual((shown[0][3], shown[1:]), (0, pixels[1:]))

    def test_few_colours_come_out_exactly_with_their_palette(self):
        image = self.true_color("in.png", (16, 16), COLORS)
        self.convert("in.png", "a.raw", warning=".pal")
        self.convert("in.png", "a.pal")
        self.convert("a.raw", "a.png", "--size", "16x16", "--palette", "a.pal")
        self.assertEqual(self.open("a.png").convert("RGB").tobytes(), image.tobytes())

    def test_one_palette_for_many_pictures(self):
        self.true_color("a.png", (2, 1), [RED, GREEN])
        self.indexed("b.png", (2, 1), b"\0\1", [BLUE, RED])
        self.convert("a.png", "b.png", "p.hex")
        self.assertEqual(self.read("p.hex").decode(), hex_lines([RED, GREEN, BLUE]))
        self.refused("convert", "a.png", "b.png", "bank.raw", saying=["a.png", "--palette"])

        self.true_color("reds.png", (200, 1), [(55 + i, 0, 0) for i in range(200)])
        self.true_color("blues.png", (200, 1), [(0, 0, 55 + i) for i in range(200)])
        self.convert("reds.png", "blues.png", "p.hex", "--colors", 16, "--force")
        self.assertEqual(self.info("p.hex")["color_count"], 16)
        for name in ("reds.png", "blues.png"):
            self.convert(name, "out.png", "--palette", "p.hex", "--force")
            pairs = zip(self.open(name).tobytes(), self.open("out.png").convert("RGB").tobytes())
            self.assertLess(max(abs(a - b) for a, b in pairs), 24)


unittest.main()
