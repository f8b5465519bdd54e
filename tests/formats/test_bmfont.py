"""BMFont files, in each form and with each kind of page."""

import json
import re
import struct
import unittest

from fonts import CHARS, FORMS, KERNED, MARGIN, WHITE, FontTest, bmfont, page
from PIL import Image

CLEAR, SOLID = (255, 255, 255, 0), (255, 255, 255, 255)


class BmFont(FontTest):
    def setUp(self):
        super().setUp()
        self.save("tiny.png", page("RGBA", CLEAR, SOLID))
        self.write("tiny.fnt", bmfont("text"))

    def save(self, name, picture, **options):
        picture.save(self.write(name, b""), **options)

    def assert_draws(self, content=None, name="tiny.fnt", **keys):
        if content:
            self.write(name, content)
        self.assertEqual(self.rows(name, "AVL Ж", **keys), KERNED)

    def test_every_form_gives_the_same_font(self):
        for form in FORMS:
            with self.subTest(form):
                self.assert_draws(bmfont(form))
                facts = self.info("tiny.fnt")
                keys = "kind name size glyph_count height kerning page_count".split()
                self.assertEqual([facts[key] for key in keys], ["font", "Tiny", 8, 5, 7, True, 1])

    def test_files_as_tools_and_editors_leave_them(self):
        text, xml = bmfont("text"), bmfont("xml")
        listed = json.loads(bmfont("json"))
        wrapped = {"info": listed["info"], "common": listed["common"]}
        wrapped["chars"] = {"char": [{f"_{k}": str(c[k]) for k in c} for c in listed["chars"]]}
        wrapped["kernings"] = {"kerning": listed["kernings"][0]}
        for content in [
            b"\xef\xbb\xbf" + text.replace(b"\n", b" \r\n\r\n"),
            text.replace(b"\n", b"\r").replace(b" ", b"  \t"),
            text.replace(b'charset=""', b"charset= unicode= bold=0").replace(
                b"count=5", b"count=9"
            ),
            text.replace(b"xadvance=4", b"xadvance=3.75").replace(
                b"char id", b'char letter=""" id'
            ),
            text + b"char id=-1 x=0 y=0 width=3 height=3\nchar id=65 x=8 y=0 width=3 height=3\n",
            xml.replace(b"<char ", b'<char letter="<" other=""" third="&"\n'),
            xml.replace(b'"', b"'").replace(b"<char ", b"<!-- <char id='65'/> --><char "),
            text.replace(b"count=5", b"count=95") + b"kerning first=1 second=2 amount=0",
            text.replace(b"yoffset=0", b"yoffset=-6"),
            json.dumps({"font": wrapped}).encode(),
        ]:
            with self.subTest(content[:150]):
                self.assert_draws(content)

    def test_plain_pages_take_the_styles_colour(self):
        for mode, paper, color in [
            ("RGBA", (0, 0, 0, 0), (0, 0, 0, 255)),
            ("RGBA", (0, 0, 0, 150), SOLID),  # a soft shadow
            ("LA", (255, 0), (255, 255)),
            ("L", 0, 255),
            ("L", 255, 0),
            ("RGB", (255, 0, 255), (255, 255, 255)),
        ]:
            with self.subTest((mode, paper)):
                self.save("tiny.png", page(mode, paper, color))
                self.assert_draws()

    def test_targa_pages(self):
        self.write("tiny.fnt", bmfont("text", ["a.tga"]))
        (self.dir / "tiny.png").unlink()
        for picture in page("L", 0, 255), page("RGB", 0, SOLID[:3]), page("RGBA", CLEAR, SOLID):
            for options in {"orientation": 1}, {"compression": "tga_rle"}:
                self.save("a.tga", picture, **options)
                self.assert_draws()
        self.write("a.tga", (self.dir / "a.tga").read_bytes()[:60])
        self.assert_not_loaded("tiny.fnt", "a.tga: is cut off")

    def test_coloured_pages_keep_their_colours(self):
        colors = [(200, 0, 0, 255), (0, 0, 0, 255), (0, 90, 250, 255)]
        self.save("tiny.png", page("RGBA", CLEAR, lambda _, y: colors[y % 3]))
        picture = self.drawn("tiny.fnt", "L", paper=9, ramp=4).convert("RGBA")
        column = [picture.getpixel((MARGIN, MARGIN + y)) for y in range(4)]
        self.assertEqual(column, [picture.getpixel((0, 0)), *colors])
        self.save("tiny.png", page("RGBA", CLEAR, SOLID))
        picture = self.drawn("tiny.fnt", "L", color=5, colored=True).convert("RGBA")
        self.assertEqual(picture.getpixel((MARGIN, MARGIN + 1)), SOLID)

    def test_several_pages(self):
        whole = page("RGBA", CLEAR, SOLID)
        self.save("p0.png", whole.crop((0, 0, 16, 8)))
        self.save("p1.png", whole.crop((16, 0, 32, 8)))
        chars = [(c[0], c[1] % 16, *c[2:8], c[1] // 16, 15) for c in CHARS]
        for form in FORMS[:4]:
            self.assert_draws(bmfont(form, ["p0.png", "p1.png"], chars))

    def test_glyphs_packed_into_channels(self):
        chars = [(c[0], 0, *c[2:9], [4, 2, 1, 8][c[1] // 8]) for c in CHARS]
        for paper, common in (127, {"alphaChnl": 2}), (0, {}):
            cells = [page("L", paper, 255).crop((8 * i, 0, 8 * i + 8, 8)) for i in range(4)]
            self.save("tiny.png", Image.merge("RGBA", cells))
            self.assert_draws(bmfont("xml", chars=chars, packed=1, **common))
        self.assert_draws(bmfont("binary", chars=chars, packed=1))

    def test_distance_fields(self):
        self.save("tiny.png", page("RGBA", (255, 255, 255, 90), (255, 255, 255, 170)))
        self.assert_draws(bmfont("text", field="sdf"), ramp=8)
        self.save("tiny.png", page("RGB", (255, 90, 0), (170, 0, 255)))
        self.assert_draws(bmfont("xml", field="msdf"))
        self.save("tiny.png", page("RGB", (170, 0, 255), (255, 90, 0)))
        self.assert_draws(bmfont("json"))

    def test_soft_edges_and_thin_strokes(self):
        self.save("tiny.png", page("L", 0, 100))
        self.assertEqual([row[0] for row in self.rows("tiny.fnt", "L")[1:5]], ["#"] * 4)
        for keys, index in ({"ramp": 5}, WHITE - 3), ({"ramp": -5, "color": 10}, 13):
            self.assertEqual(set(self.drawn("tiny.fnt", "L", **keys).tobytes()), {0, index})

    def test_stale_paths(self):
        self.save("art/a&b.png", page("RGBA", CLEAR, SOLID))
        self.write("art/a&b.dds", b"DDS |" + bytes(200))
        for path in "C:\\Me\\a&amp;b.png", "/home/me/a&b.png", "../../old/A&B.PNG", "a&b.dds":
            self.assert_draws(bmfont("xml", [path]), "art/x.fnt")
        self.assert_draws(bmfont("text", ["..\\tiny.png"]), "art/x.fnt")
        self.assert_draws(bmfont("text", ["renamed.png"]))
        self.save("font.png", Image.new("RGBA", (32, 8), CLEAR))
        self.assert_draws(bmfont("xml", ["font.png"]))

    def test_damage(self):
        text = bmfont("text")
        for content, saying in [
            (bmfont("text", ["gone.png"]), "its page 'gone.png' is missing"),
            (text.replace(b"x=8", b"x=eight"), ":7: x is 'eight', not a number"),
            (text.replace(b"x=8", b"x=80"), ":7: character 86 lies outside its page"),
            (text.replace(b"width=5", b"width=99999"), "width is not a number from"),
            (text.replace(b"page=0", b"page=1"), "names no picture for page 1"),
            (text[: text.index(b"id=65") + 9], "is cut off"),
            (re.sub(b"char .*", b"", text), "has no characters"),
            (bmfont("xml")[:-30], "is cut off|not a number"),
            (bmfont("json")[:-30], "JSON"),
            (bmfont("binary")[:-30], "is cut off in block 4"),
            (b"BMF\2" + bmfont("binary")[4:], "version 2"),
            (text.decode().encode("utf-16"), "UTF-16"),
            (b"", "is empty"),
        ]:
            with self.subTest(saying):
                self.write("a.fnt", content)
                self.assert_not_loaded("a.fnt", saying)

    def test_other_fonts_are_called_by_name(self):
        gem = bytes(76) + struct.pack(">IHH4x", 88, 4, 8) + bytes(32)
        for content, saying in [
            (gem, "a GEM raster font"),
            (b"RSRC" + bytes(40), "Godot"),
            (b"wOF2" + bytes(60), "WOFF2"),
            (b"%!PS-AdobeFont-1.0: Tiny\n", "Type 1"),
            (b"\1fcp" + bytes(40), "PCF"),
            (b"\x36\x04\0\x08" + bytes(2048), "PSF"),
            (b"tracking=1\nA 5\n", "Playdate"),
            (b"# AngelCode Bitmap Font Generator configuration file\n", "settings"),
            (b"<html>Not found</html>", "is not a TrueType"),
        ]:
            self.write("a.fnt", content)
            self.assert_not_loaded("a.fnt", saying)


if __name__ == "__main__":
    unittest.main()
