"""Writers of small font files, from the formats' specifications, and a way to draw with them."""

import json
import struct
import subprocess
import zlib

from PIL import Image
from programs import BIN, ProgramTest

LETTERS = {
    "A": [".#.", "#.#", "###", "#.#", "#.#"],
    "V": ["#.#", "#.#", "#.#", "#.#", ".#."],
    "L": ["#..", "#..", "#..", "#..", "###"],
    "Ж": ["#.#.#", ".###.", "..#..", ".###.", "#.#.#"],
}
WHITE, MARGIN = 63, 16


def ink(rows):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]


# ---- TrueType ----


def words(*values):
    return b"".join(struct.pack(">H", value & 0xFFFF) for value in values)


def sfnt(tables, start=0):
    head, body = b"\0\1\0\0" + words(len(tables), 0, 0, 0), b""
    for tag, data in sorted(tables.items()):
        at = start + 12 + 16 * len(tables) + len(body)
        head += struct.pack(">4sIII", tag.encode(), 0, at, len(data))
        body += data + bytes(-len(data) % 4)
    return head + body


def tables_of(font):
    count = struct.unpack_from(">H", font, 4)[0]
    entries = [struct.unpack_from(">4sIII", font, 12 + 16 * i) for i in range(count)]
    return {tag.decode(): font[at : at + size] for tag, _, at, size in entries}


def collection(*fonts):
    head, body = b"ttcf" + struct.pack(">II", 1 << 16, len(fonts)), b""
    for font in fonts:
        start = 12 + 4 * len(fonts) + len(body)
        head += struct.pack(">I", start)
        body += sfnt(tables_of(font), start)
    return head + body


def woff(font):
    tables, entries, body = tables_of(font), b"", b""
    for tag, data in tables.items():
        packed = min(data, zlib.compress(data), key=len)
        at = 44 + 20 * len(tables) + len(body)
        entries += struct.pack(">4sIIII", tag.encode(), at, len(packed), len(data), 0)
        body += packed + bytes(-len(packed) % 4)
    size = 44 + len(entries + body)
    head = struct.pack(">4s4sIH2xI24x", b"wOFF", font[:4], size, len(tables), len(font))
    return head + entries + body


def glyph_bytes(contours):
    """A point is (x, y), or (x, y, 0) off the curve."""
    points = [point for contour in contours for point in contour]
    if not points:
        return b""
    xs, ys = [p[0] for p in points], [p[1] for p in points]
    ends = [sum(map(len, contours[: i + 1])) - 1 for i in range(len(contours))]
    data = words(len(contours), min(xs), min(ys), max(xs), max(ys), *ends, 0)
    data += bytes(len(point) == 2 for point in points)
    for places in xs, ys:
        data += words(*(b - a for a, b in zip([0, *places], places)))
    return data + bytes(len(data) % 2)


def gpos(by_pair, by_class):
    """A lookup of one pair, and an extension to a lookup of one pair of classes."""
    (left, right, amount), (first, second, class_amount) = by_pair, by_class
    pairs = words(2, 0, 1, 8) + words(1, 12, 5, 0, 1, 18) + words(1, 1, left, 1, right, 7, amount)
    classes = words(9, 0, 1, 8, 1, 2, 0, 8) + words(
        2, 24, 4, 0, 34, 42, 2, 2, 0, 0, 0, class_amount
    )
    classes += words(2, 1, first, first, 0) + words(1, first, 1, 1) + words(2, 1, second, second, 1)
    features = words(1) + b"kern" + words(8, 0, 2, 0, 1)
    lookups = words(2, 6, 6 + len(pairs)) + pairs + classes
    return words(1, 0, 10, 12, 12 + len(features), 0) + features + lookups


def truetype(glyphs, em, ascent, descent, kern=None, positions=None, symbol=False):
    """`glyphs` gives each character's advance and contours."""
    order = sorted(glyphs)
    index = {character: i + 1 for i, character in enumerate(order)}
    shapes = [(em // 2, [])] + [glyphs[character] for character in order]
    glyf, loca, hmtx = b"", b"", b""
    for advance, contours in shapes:
        loca += struct.pack(">I", len(glyf))
        glyf += glyph_bytes(contours)
        hmtx += words(advance, min((p[0] for contour in contours for p in contour), default=0))
    codes = [(ord(c) + 0xF000 * symbol, index[c]) for c in order]
    cmap = words(0, 1, 3, 0 if symbol else 10, 0, 12, 12, 0)
    cmap += struct.pack(">III", 16 + 12 * len(codes), 0, len(codes))
    cmap += b"".join(struct.pack(">III", code, code, glyph) for code, glyph in codes)
    tables = {
        "head": words(1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, em, *[0] * 15, 1, 0),
        "hhea": words(1, 0, ascent, -descent, *[0] * 13, len(shapes)),
        "maxp": words(1, 0, len(shapes), 999, 99, *[0] * 11),
        "name": words(0, 1, 18, 3, 1, 0x409, 1, 8, 0) + "Tiny".encode("utf-16-be"),
        "loca": loca + struct.pack(">I", len(glyf)),
        **dict(cmap=cmap, glyf=glyf, hmtx=hmtx),
    }
    if kern:
        pairs = sorted((index[a], index[b], amount) for (a, b), amount in kern.items())
        tables["kern"] = words(
            0, 1, 0, 14 + 6 * len(pairs), 1, len(pairs), 0, 0, 0, *sum(pairs, ())
        )
    if positions:
        tables["GPOS"] = gpos(*((index[a], index[b], by) for (a, b), by in positions.items()))
    return sfnt(tables)


def box(left, bottom, right, top):
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def pixel_font(unit=128, em=1024, shift=0, letters=LETTERS, **options):
    """A square for each pixel, on a line from 6 above the baseline to 1 below. Kerns in pixels."""
    glyphs = {" ": (round(2 * unit), [])}
    for character, rows in letters.items():
        corners = [(x, len(rows) - y - 1, x + 1, len(rows) - y) for x, y in ink(rows)]
        squares = [box(*(round(side * unit) + shift for side in each)) for each in corners]
        glyphs[character] = round((len(rows[0]) + 1) * unit), squares
    for table in options.keys() & {"kern", "positions"}:
        options[table] = {pair: round(by * unit) for pair, by in options[table].items()}
    return truetype(glyphs, em, round(6 * unit), round(unit), **options)


def round_font():
    def ring(left, bottom, right, top):
        return [(*corner, 0) for corner in box(left, bottom, right, top)]

    glyphs = {
        "O": (780, [ring(50, -10, 730, 710), ring(140, 70, 640, 630)[::-1]]),
        "A": (650, [[(0, 0), (280, 700), (370, 700), (650, 0), (550, 0), (325, 590), (100, 0)]]),
        "V": (650, [[(0, 700), (100, 700), (325, 110), (550, 700), (650, 700), (325, -20)]]),
        "H": (700, [box(70, 0, 160, 700), box(540, 0, 630, 700), box(100, 320, 600, 350)]),
        "é": (560, [ring(40, -10, 520, 530), ring(200, 1300, 400, 1500)]),
        " ": (280, []),
    }
    return truetype(glyphs, 1000, 800, 200, positions={"AV": -250, "VO": -60})


def windows_font():
    """A Windows raster font of version 2, with only an A."""
    head = bytearray(118)
    struct.pack_into("<HI", head, 0, 0x200, 160)
    struct.pack_into("<HHHHH", head, 66, 0, 5, 72, 72, 5)
    struct.pack_into("<HH", head, 86, 0, 5)
    struct.pack_into("<HHBB", head, 91, 4, 4, 65, 65)
    struct.pack_into("<I", head, 105, 131)
    rows = bytes(int(row.replace(".", "0").replace("#", "1"), 2) << 5 for row in LETTERS["A"])
    return bytes(head) + struct.pack("<4H", 4, 126, 0, 0) + rows + b"Tiny" + bytes(25)


# ---- BMFont ----

FORMS = ["text", "xml", "json", "binary", "builder"]
CHAR_KEYS = "id x y width height xoffset yoffset xadvance page chnl".split()
# Each letter has a pixel of padding, in a cell of 8.
CHARS = [(32, 0, 0, 0, 0, 0, 0, 2, 0, 15)] + [
    (ord(letter), 8 * i, 0, len(rows[0]) + 2, 7, -1, 0, len(rows[0]) + 1, 0, 15)
    for i, (letter, rows) in enumerate(LETTERS.items())
]


def page(mode, paper, color):
    """`color` is one, or a function of the letter's number and the pixel's row."""
    picture = Image.new(mode, (32, 8), paper)
    for i, rows in enumerate(LETTERS.values()):
        for x, y in ink(rows):
            picture.putpixel((8 * i + x + 1, y + 1), color(i, y) if callable(color) else color)
    return picture


def binary_bmfont(common, pages, chars):
    blocks = [
        struct.pack("<h12x", -8) + b"Tiny\0",
        struct.pack("<5HB4x", 7, 6, 32, 8, len(pages), common["packed"] << 7),
        b"".join(name.encode() + b"\0" for name in pages),
        b"".join(struct.pack("<I4H3h2B", *char) for char in chars),
        struct.pack("<IIh", 65, 86, -1),
    ]
    return b"BMF\3" + b"".join(struct.pack("<BI", i + 1, len(b)) + b for i, b in enumerate(blocks))


def font_builder(chars):
    text = '<?xml version="1.0"?>\n<Font size="8" family="Tiny" height="7" style="Regular">\n'
    for code, x, y, width, height, left, top, advance, *_ in chars:
        text += f'<Char width="{advance}" offset="{left} {top}" rect="{x} {y} {width} {height}" '
        text += f'code="{chr(code)}">' + '<Kerning advance="-1" id="&#86;"/>' * (code == 65)
        text += "</Char>\n"
    return (text + "</Font>\n").encode()


def bmfont(form, pages=("tiny.png",), chars=CHARS, field=None, **common):
    common = {"lineHeight": 7, "base": 6, "pages": len(pages), "packed": 0, **common}
    if form in ("binary", "builder"):
        return binary_bmfont(common, pages, chars) if form == "binary" else font_builder(chars)
    head = {"info": {"face": "Tiny", "size": -8, "charset": ""}, "common": common}
    head |= {"distanceField": {"fieldType": field, "distanceRange": 4}} if field else {}
    chars = [dict(zip(CHAR_KEYS, char)) for char in chars]
    pair = {"first": 65, "second": 86, "amount": -1}
    if form == "json":
        return json.dumps({"pages": pages, "chars": chars, **head, "kernings": [pair]}).encode()
    tags = [*head.items(), *(("page", {"id": i, "file": name}) for i, name in enumerate(pages))]
    tags += [("chars", {"count": len(chars)}), *(("char", c) for c in chars), ("kerning", pair)]

    def line(tag, keys):
        quote = {key: '"' * (form == "xml" or isinstance(keys[key], str)) for key in keys}
        text = " ".join([tag] + [f"{key}={quote[key]}{keys[key]}{quote[key]}" for key in keys])
        return f"<{text}/>\n" if form == "xml" else text + "\n"

    text = "".join(line(*tag) for tag in tags)
    return (f'<?xml version="1.0"?>\n<font>\n{text}</font>\n' if form == "xml" else text).encode()


# ---- Drawing ----


class FontTest(ProgramTest):
    def probe(self, name, text, **keys):
        options = [f"{key}={int(value)}" for key, value in keys.items()]
        command = [BIN.parent / "tests/font_probe", self.dir, name, text, *options]
        return subprocess.run(command, capture_output=True)

    def drawn(self, name, text, **keys):
        """The text, with a margin round the size that it is measured to have."""
        result = self.probe(name, text, **keys)
        if b"this build reads no" in result.stderr:
            self.skipTest(result.stderr.decode())
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        head, body = result.stdout.split(b"\n", 1)
        size = tuple(int(side) + 2 * MARGIN for side in head.split())
        picture = Image.frombytes("P", size, body[768:])
        picture.putpalette(body[:768])
        return picture

    def rows(self, name, text, **keys):
        picture = self.drawn(name, text, **keys)
        return [
            "".join(
                {0: ".", WHITE: "#"}.get(picture.getpixel((x, y)), "?")
                for x in range(MARGIN, picture.width - MARGIN)
            )
            for y in range(MARGIN, picture.height - MARGIN)
        ]

    def assert_not_loaded(self, name, saying, **keys):
        """A game and `info` say the same, in one line that names the file."""
        result = self.probe(name, "A", **keys)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr.decode(), f"^[^\n]*{name}[^\n]*{saying}[^\n]*\n$")
        if not keys:
            self.assertRegex(self.run_program("pageflip", "info", name, status=1).stderr, saying)

    def info(self, name):
        return json.loads(self.run_program("pageflip", "info", name, "--json").stdout)


# "AVL Ж" on a line of 7, with the first two kerned by a pixel.
KERNED = [
    "...................",
    ".#.#.#.#.....#.#.#.",
    "#.##.#.#......###..",
    "####.#.#.......#...",
    "#.##.#.#......###..",
    "#.#.#..###...#.#.#.",
    "...................",
]
