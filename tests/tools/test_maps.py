"""The command on Tiled's maps. Random ones are compared with Tiled, where it is installed."""

import base64
import gzip
import json
import os
import random
import shutil
import struct
import subprocess
import unittest
import xml.etree.ElementTree as ET
import zlib

from PIL import Image
from programs import ProgramTest

ONE_TILE = """<map width="1" height="1" tilewidth="1" tileheight="1">
<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="art.png"/></tileset>
<layer name="Sea" opacity="%s"><data encoding="csv">1</data></layer>
<objectgroup><object id="4" name="&quot;" x="2"/></objectgroup></map>"""

HEXAGONS = """<map orientation="hexagonal" staggeraxis="x" hexsidelength="30" width="4" height="4"
tilewidth="60" tileheight="60"><tileset firstgid="1" tilewidth="60" tileheight="60">
<image source="art.png"/></tileset>
<layer width="4" height="4"><data encoding="csv">%s</data></layer></map>"""


class RandomMap:
    """Writes map.tmx and its pictures."""

    def __init__(self, folder, seed, orientation="orthogonal"):
        self.folder, self.rng, self.gids = folder, random.Random(seed), []
        roll = self.rng.randint
        self.size, self.cell = (roll(1, 9), roll(1, 9)), (roll(1, 8) * 2, roll(1, 8) * 2)
        self.infinite = roll(0, 2) == 0
        self.flags, self.lowest_offset = range(8), 5
        root = self.add(None, "map", orientation=orientation, infinite=int(self.infinite))
        if orientation != "orthogonal":
            self.slant(root, orientation)
        root.attrib |= {
            "renderorder": self.rng.choice(["right-down", "right-up", "left-down", "left-up"]),
            **dict(zip(["width", "height"], map(str, self.size))),
            **dict(zip(["tilewidth", "tileheight"], map(str, self.cell))),
        }
        for number in range(roll(1, 3)):
            self.add_tileset(root, f"set{number}")
        self.add_layers(root, 0)
        if root.find(".//layer") is None:  # an infinite map then has one row
            root.attrib.pop("staggerindex", None)
        ET.ElementTree(root).write(folder / "map.tmx")

    def slant(self, root, orientation):
        roll = self.rng.randint
        axis = roll(0, 1)
        root.attrib |= {"staggeraxis": "xy"[axis], "staggerindex": self.rng.choice(["odd", "even"])}
        # Tiled 1.8 crops a map that has one row or column, or that is infinite and isometric.
        self.size = roll(2, 9), roll(2, 9)
        if orientation == "isometric":
            self.infinite = False
            root.set("infinite", "0")
            if roll(0, 2) == 0:  # Tiled rounds halves otherwise for flips and low tiles
                self.cell = self.cell[0], self.cell[1] + 1
                self.flags, self.lowest_offset = [0], 0
        elif orientation == "staggered":
            self.cell = roll(2, 16), roll(2, 16)
        else:
            root.set("hexsidelength", str(roll(0, self.cell[axis] // 2) * 2))
            self.flags = range(0, 8, 2)  # turned tiles are sampled differently

    def add(self, parent, tag, **attributes):
        attributes = {name: str(value) for name, value in attributes.items()}
        return (
            ET.Element(tag, attributes)
            if parent is None
            else ET.SubElement(parent, tag, attributes)
        )

    def add_picture(self, parent, name, size):
        colors = [(0, 0, 0, 0), (255, 0, 255, 255), *[(i * 8, 90, i, 255) for i in range(12)]]
        picture = Image.new("RGBA", size)
        picture.putdata(self.rng.choices(colors, k=size[0] * size[1]))
        picture.save(self.folder / f"{name}.png")
        return self.add(parent, "image", source=f"{name}.png")

    def add_tileset(self, root, name):
        roll = self.rng.randint
        first = max(self.gids, default=0) + roll(1, 3)
        width, height = self.cell if roll(0, 1) else (roll(1, 12) * 2, roll(1, 12) * 2)
        margin, spacing = roll(0, 2), roll(0, 2)
        tileset = self.add(
            root,
            "tileset",
            firstgid=first,
            name=name,
            margin=margin,
            spacing=spacing,
            tilewidth=width,
            tileheight=height,
        )
        if roll(0, 2) == 0:
            self.add(tileset, "tileoffset", x=roll(-5, 5), y=roll(-5, self.lowest_offset))
        if roll(0, 2) == 0:
            for id in (0, 2, 5):
                tile = self.add(tileset, "tile", id=id)
                self.add_picture(tile, f"{name}-{id}", (roll(1, 12) * 2, roll(1, 12) * 2))
                self.gids.append(first + id)
            return
        size = (margin + 3 * (width + spacing) + 1, margin + 2 * height + spacing)
        image = self.add_picture(tileset, name, size)
        if roll(0, 1):
            image.set("trans", "ff00ff")
        self.gids += range(first, first + 6)

    def add_layers(self, parent, depth):
        roll = self.rng.randint
        for _ in range(roll(1, 3)):
            kind = self.rng.choice(["layer"] * 4 + ["imagelayer"] + ["group"] * (depth < 2))
            layer = self.add(parent, kind, name=kind, visible=int(roll(0, 9) > 0))
            if roll(0, 2) == 0:
                layer.attrib |= {"offsetx": str(roll(-9, 9)), "offsety": str(roll(-9, 9))}
            if kind == "group":
                self.add_layers(layer, depth + 1)
            elif kind == "imagelayer":
                self.add_picture(layer, f"picture{roll(0, 10**9)}", (roll(1, 20), roll(1, 20)))
            else:
                layer.attrib |= {"width": str(self.size[0]), "height": str(self.size[1])}
                self.add_data(self.add(layer, "data"))

    def add_data(self, data):
        form = self.rng.choice(["xml", "csv", "base64", "zlib", "gzip"])
        if form != "xml":
            data.set("encoding", "csv" if form == "csv" else "base64")
        if form in ("zlib", "gzip"):
            data.set("compression", form)
        if not self.infinite:
            return self.fill(data, form, self.size[0] * self.size[1])
        for x in self.rng.sample(range(-32, 32, 8), 2):
            y = self.rng.randint(-2, 1) * 16
            self.fill(self.add(data, "chunk", x=x, y=y, width=8, height=4), form, 32)

    def fill(self, element, form, count):
        roll = self.rng.randint
        choice = self.rng.choice
        gids = [roll(0, 1) * (choice(self.gids) | choice(self.flags) << 29) for _ in range(count)]
        raw = struct.pack(f"<{count}I", *gids)
        if form == "xml":
            for gid in gids:
                self.add(element, "tile", gid=gid)
        elif form == "csv":
            element.text = ",".join(map(str, gids))
        else:
            pack = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[form]
            element.text = base64.b64encode(pack(raw)).decode()


class Maps(ProgramTest):
    def pixels(self, name):
        with Image.open(self.dir / name) as picture:
            rgba = picture.convert("RGBA")
        return rgba.size, [pixel if pixel[3] else None for pixel in rgba.getdata()]

    def one_tile(self, opacity=1):
        Image.new("RGB", (1, 1), (250, 90, 80)).save(self.dir / "art.png")
        return self.write("sea.tmx", ONE_TILE % opacity)

    def draw_both_ways(self):
        subprocess.run(
            ["tmxrasterizer", "--no-smoothing", "map.tmx", "tiled.png"],
            cwd=self.dir,
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
            capture_output=True,
            check=True,
        )
        self.run_program("pageflip", "convert", "map.tmx", "ours.png")
        return self.pixels("ours.png"), self.pixels("tiled.png")

    @unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")
    def test_random_maps_are_drawn_as_tiled_draws_them(self):
        for seed in range(int(os.environ.get("MAPS", 25))):
            for orientation in ("orthogonal", "isometric", "staggered", "hexagonal"):
                with self.subTest(orientation, seed=seed):
                    RandomMap(self.dir, seed, orientation)
                    ours, tiled = self.draw_both_ways()
                    self.assertTrue(ours == tiled)

    @unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")
    def test_hexagons_are_turned_as_tiled_turns_them(self):
        art = Image.new("RGB", (60, 60))
        art.putdata([(x // 30 * 200, y // 20 * 100, 0) for y in range(60) for x in range(60)])
        art.save(self.dir / "art.png")
        cells = ",".join(str(1 | flags << 28) for flags in range(16))
        self.write("map.tmx", HEXAGONS % cells)
        ours, tiled = self.draw_both_ways()
        self.assertEqual(ours[0], tiled[0])
        self.assertLess(sum(a != b for a, b in zip(ours[1], tiled[1])), len(ours[1]) / 200)

    def test_info_gives_the_layout(self):
        Image.new("RGB", (60, 60)).save(self.dir / "art.png")
        path = self.write("map.tmx", HEXAGONS % ",".join("1" * 16))
        facts = json.loads(self.run_program("pageflip", "info", path, "--json").stdout)
        keys = "orientation", "stagger_axis", "stagger_index", "hex_side_length"
        self.assertEqual([facts[key] for key in keys], ["hexagonal", "x", "odd", 30])

    def test_info_lists_layers_and_objects(self):
        facts = json.loads(self.run_program("pageflip", "info", self.one_tile(), "--json").stdout)
        self.assertEqual(facts["layers"][0], {"name": "Sea", "kind": "tiles", "visible": True})
        self.assertEqual([(o["id"], o["name"], o["x"]) for o in facts["objects"]], [(4, '"', 2)])
        self.write("all.world", '{"maps": [{"fileName": "sea.tmx", "x": 5}]}')
        facts = json.loads(self.run_program("pageflip", "info", "all.world", "--json").stdout)
        self.assertEqual([(room["name"], room["x"]) for room in facts["rooms"]], [("sea.tmx", 5)])

    def test_a_translucent_layer_over_nothing_keeps_its_alpha(self):
        self.run_program("pageflip", "convert", self.one_tile(0.4), "sea.png")
        self.assertEqual(self.pixels("sea.png")[1], [(250, 90, 80, 102)])

    def test_a_palette_is_matched_and_other_endings_are_written(self):
        self.write("two.hex", "000000\nfb5b51\n")
        self.run_program("pageflip", "convert", self.one_tile(), "sea.pcx", "--palette", "two.hex")
        self.assertEqual(self.pixels("sea.pcx")[1], [(251, 91, 81, 255)])

    def test_a_tileset_s_picture_is_never_overwritten(self):
        path = self.one_tile(0.4)
        before = (self.dir / "art.png").read_bytes()
        self.assert_refused("pageflip", "convert", path, "art.png", saying=["art.png"])
        self.assertEqual((self.dir / "art.png").read_bytes(), before)


unittest.main()
