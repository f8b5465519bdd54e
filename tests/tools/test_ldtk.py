"""The command on LDtk's projects, and on the map files of tools that it does not read."""

import json
import random
import unittest

import ldtk
from PIL import Image
from programs import ProgramTest


class Projects(ProgramTest):
    def save(self, project, name="game.ldtk"):
        return self.write(name, json.dumps(project, indent=1))

    def render(self, name):
        self.run_program("pageflip", "convert", name, "out.png", "--force")
        return Image.open(self.dir / "out.png").convert("RGBA")

    def simple(self, path="art.png"):
        Image.new("RGB", (8, 8), "#ff8000").save(self.dir / "art.png")
        layers = [ldtk.layer(1, "Walls", "IntGrid", 9, autoLayerTiles=[ldtk.tile(8, 0, 0, 0)])]
        levels = [ldtk.level("Yard", layers), ldtk.level("Cave", layers, worldX=16, pxWid=24)]
        return ldtk.project(levels, [ldtk.tileset(9, path, (8, 8))])

    def random_layer(self, rng, uid, wanted):
        """Paints its tiles in order, as LDtk does."""
        size, grid = rng.choice([(8, 8), (8, 8), (4, 4), (16, 8), (6, 6)])
        padding, spacing = rng.randint(0, 2), rng.randint(0, 2)
        side = padding * 2 + 3 * (size + spacing) - rng.choice([0, spacing + 3])
        colors = [bytes([uid * 60, i * 40, 9, 255]) for i in range(5)] + [bytes(4)] * 3
        art = Image.frombytes("RGBA", (side, side), b"".join(rng.choices(colors, k=side * side)))
        art.save(self.dir / f"{uid}.png")
        offset = rng.choice([(0, 0), (0, 0), (-8, 16), (3, -5)])
        tiles = []
        for _ in range(60):
            place = [rng.randrange(5) * grid + rng.choice([0] * 8 + [-3, 2]) for _ in "xy"]
            x, y = (padding + rng.randrange(3) * (size + spacing) for _ in "xy")
            flips = rng.randrange(4)
            tiles.append(ldtk.tile(*place, x, y, f=flips))
            cut = art.crop((x, y, x + size, y + size))
            for axis in (0, 1):
                place[axis] += offset[axis] + (flips >> axis & 1) * (grid - size)
                cut = cut.transpose(axis) if flips >> axis & 1 else cut
            wanted.paste(cut, place, cut)
        layer = ldtk.layer(uid, f"L{uid}", "AutoLayer", uid, grid, autoLayerTiles=tiles)
        layer |= {"__pxTotalOffsetX": offset[0], "__pxTotalOffsetY": offset[1]}
        return layer, ldtk.tileset(
            uid, f"{uid}.png", art.size, size, padding=padding, spacing=spacing
        )

    def test_random_levels_look_as_if_their_tiles_were_painted_in_order(self):
        for seed in range(25):
            rng = random.Random(seed)
            wanted = Image.new("RGBA", (rng.randint(20, 45), rng.randint(20, 45)))
            layers, sets = zip(*(self.random_layer(rng, uid, wanted) for uid in (1, 2, 3)))
            level = ldtk.level("A", layers[::-1], pxWid=wanted.width, pxHei=wanted.height)
            self.save(ldtk.project([level], sets))
            found = Image.new("RGBA", wanted.size)
            found.alpha_composite(self.render("game.ldtk"))
            self.assertEqual(found.tobytes(), wanted.tobytes(), seed)

    def test_info_lists_levels_and_the_shapes_of_values(self):
        for name in ("game.ldtk", "game.json"):
            self.write(name, "\ufeff" + json.dumps(self.simple(), indent=1).replace("\n", "\r\n"))
            facts = json.loads(self.run_program("pageflip", "info", name, "--json").stdout)
            self.assertEqual((facts["kind"], facts["format"]), ("world", "LDtk"))
            rooms = [(room["name"], room["x"], room["width"]) for room in facts["rooms"]]
            self.assertEqual(rooms, [(f"{name}#Yard", 0, 16), (f"{name}#Cave", 16, 24)])
            shapes = [(value["class"], value["shape"]) for value in facts["int_grid_values"]]
            self.assertEqual(shapes, [("walls", "solid"), ("ladder", "ladder")])
            self.assertEqual(self.render(name).size, (16, 16))
            self.assertEqual(self.render(f"{name}#Cave").size, (24, 16))

    def test_a_picture_is_found_close_by_with_a_warning(self):
        for path in ("C:\\Users\\me\\art.png", "/home/me/jam/art.png", "../../old/art.png"):
            self.save(self.simple(path), "maps/game.ldtk")
            result = self.run_program("pageflip", "info", "maps/game.ldtk")
            self.assertIn("so ../art.png is used", result.stderr)
            self.assertEqual(self.render("maps/game.ldtk").getpixel((8, 0)), (255, 128, 0, 255))

    def test_damage_is_told_with_its_line(self):
        text = json.dumps(self.simple(), indent=1)
        for old, new, saying in [
            ('"pxWid": 24', '"pxWid": "24"', "pxWid is not a number"),
            ('"a": 1', '"a": one', "autoLayerTiles is damaged at"),
            ('"art.png"', '"gone.png"', "gone.png"),
            ('"pxWid": 24', '"pxWid": 24 24', "is not valid JSON"),
        ]:
            self.write("game.ldtk", text.replace(old, new))
            line = text[: text.index(old)].count("\n") + 1
            self.assert_refused("pageflip", "info", "game.ldtk", saying=[saying, f".ldtk:{line}:"])
        self.write("game.ldtk", text[: text.index('"src"')])
        self.assert_refused("pageflip", "info", "game.ldtk", saying=["ends before"])

    def test_a_picture_that_git_has_not_fetched_is_named(self):
        self.write(
            "tiles.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"
        )
        self.assert_refused("pageflip", "info", "tiles.png", saying=["Git LFS"])

    def test_the_editor_leaves_a_project_alone(self):
        for name in ("game.ldtk", "game.json", "level.ldtkl"):
            before = self.save(self.simple(), name).read_bytes()
            self.assert_refused("pageflip", "edit", name, saying=[name, "open it in LDtk"])
            self.assertEqual((self.dir / name).read_bytes(), before)

    def test_other_tools_are_called_by_name(self):
        for name, text, tool in [
            ("a.json", '{"ogmoVersion": "3.4.0", "width": 8, "layers": []}', "Ogmo Editor level"),
            ("a.ogmo", '{"name": "jam"}', "Ogmo Editor project"),
            ("a.tscn", "[gd_scene format=3]\n", "Godot scene"),
            ("a.xml", '<tilemap tileswide="1" tileshigh="1"/>', "Pyxel Edit"),
            ("a.pyxel", "PK\3\4\0", "Pyxel Edit"),
            ("b.json", '{"tileSize": 8, "mapWidth": 1, "layers": []}', "Sprite Fusion"),
        ]:
            self.write(name, text)
            for words in (["info", name], ["convert", name, "a.png"], ["edit", name]):
                self.assert_refused("pageflip", *words, saying=[name, tool, "does not read"])


if __name__ == "__main__":
    unittest.main()
