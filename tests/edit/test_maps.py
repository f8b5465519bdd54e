"""The map editor, by what it saves."""

import json
import shutil
import unittest
import xml.etree.ElementTree as xml

from editing import CTRL, RIGHT, EditorTest
from programs import SOURCE

FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29


class MapTest(EditorTest):
    def start(self, size="4x3", tiles="mine.png", name="a.tmx"):
        self.borrow("mine.png", "mine.tsx")
        self.editor = self.edit(name, size=size, tiles=tiles)
        return self.editor

    def saved(self):
        self.editor.save()
        return xml.parse(self.dir / "a.tmx").getroot()

    def cells(self, layer=0):
        text = self.saved().findall("layer/data")[layer].text
        return [[int(cell) for cell in row.split(",") if cell] for row in text.split()]


class Arenas(EditorTest):
    def test_an_edited_arena_of_blast_plays_differently(self):
        shutil.copytree(SOURCE / "games/blast/assets", self.dir / "own")
        for number, arena in enumerate(sorted(self.dir.glob("own/arenas/*")), 1):
            run = ["--headless", "--assets", "own", "--set", f"arena={number}", "--hash"]
            before = self.run_program("blast", *run, "--ticks", 20).stdout
            editor = self.edit(arena)
            editor.keys("E")
            editor.drag((3, 5), (17, 5))
            editor.save()
            self.assertNotEqual(self.run_program("blast", *run, "--ticks", 20).stdout, before)


class Tiles(MapTest):
    def test_stamps_boxes_fill_and_eraser(self):
        editor = self.start("5x3")
        editor.answer("N", 3, "2x2")
        editor.click(1, 1)
        editor.answer("N", 9)
        editor.keys("U")
        editor.drag((3, 0), (4, 1))
        editor.keys("} F")
        editor.click(2, 2)
        editor.keys("E")
        editor.click(4, 0)
        self.assertEqual(self.cells(), [[3, 4, 19, 9, 0], [19, 20, 19, 9, 9], [19] * 5])

    def test_picking_up_flipping_and_repeating(self):
        editor = self.start()
        editor.keys("Space ] Right Space")
        editor.drag((0, 0), (1, 0), button=RIGHT)
        editor.keys("X U")
        editor.drag((0, 1), (3, 1))
        editor.keys("X Z B")
        editor.click(3, 3)
        editor.click(3, 2)
        turned = FLIP_X | DIAGONAL
        self.assertEqual(self.cells()[1], [2 | FLIP_X, 1 | FLIP_X, 2 | FLIP_X, 1 | turned])
        self.assertEqual(self.cells()[2], [0, 0, 0, 2 | turned])

    def test_layers(self):
        editor = self.start()
        editor.keys("Space Shift+N ] Space")
        editor.answer("F3", "a <b> & c")
        editor.keys("< H Space")
        self.assertIn("hidden", editor.message)
        layers = self.saved().findall("layer")
        self.assertEqual([layer.get("name") for layer in layers], ["a <b> & c", "ground"])
        self.assertEqual(layers[0].get("visible"), "0")
        self.assertEqual([self.cells(i)[0][0] for i in range(2)], [2, 1])

    def test_resizing_takes_the_objects_along(self):
        editor = self.start()
        editor.keys("Space 1 Space")
        editor.answer("Ctrl+R", "3x2", 2, 1)
        self.assertEqual(self.cells(), [[0, 0, 0], [0, 0, 1]])
        start = self.saved().find("objectgroup/object")
        self.assertEqual((start.get("x"), start.get("y")), ("32", "16"))

    def test_a_terrain_of_whole_cells_joins_up(self):
        editor = self.start("6x5", "mine.tsx")
        editor.keys("T U")
        editor.drag((1, 1), (4, 3))
        editor.keys("E")
        editor.click(4, 3)
        tiles = xml.parse(self.dir / "mine.tsx").iter("wangtile")
        rims = {int(tile.get("tileid")) + 1: tile.get("wangid")[::2] for tile in tiles}
        self.assertEqual(
            [[rims.get(cell) for cell in row[1:5]] for row in self.cells()[1:4]],
            [
                ["00111000", "00111110", "00111110", "00001110"],
                ["11111000", "11111111", "11101111", "10000011"],
                ["11100000", "11100011", "10000011", None],
            ],
        )

    def test_terrains_that_meet_inside_tiles_join_up(self):
        self.borrow("mine.png")
        rims = [
            [0, 1 + (i & 1), 0, 1 + (i >> 1 & 1), 0, 1 + (i >> 2 & 1), 0, 1 + (i >> 3)]
            for i in range(16)
        ]
        tileset = {"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "mine.png"}
        tiles = [{"tileid": i, "wangid": rim} for i, rim in enumerate(rims)]
        self.write("two.tsj", json.dumps({**tileset, "wangsets": [{"wangtiles": tiles}]}, indent=1))
        editor = self.start("3x3", "two.tsj")
        editor.keys("F Space T B")
        editor.answer("N", 16)
        editor.click(1, 1)
        corners = [[cell - 1 for cell in row] for row in self.cells()]
        self.assertEqual(corners, [[2, 6, 4], [3, 15, 12], [1, 9, 8]])

    def test_the_tile_under_the_cursor_opens_in_the_sprite_editor(self):
        editor = self.start()
        before = self.rows("mine.png")
        editor.answer("N", 18)
        editor.keys("Space ] F2")
        self.assertEqual(editor.title, "mine.png - Pageflip")
        editor.answer("Shift+C", 1)
        editor.keys("Shift+F Ctrl+S F2")
        self.assertEqual(editor.title, "a.tmx * - Pageflip")
        self.run_program("pageflip", "convert", "mine.png", "mine.raw")
        pixels = self.read("mine.raw")
        self.assertEqual({pixels[y * 256 + x] for x in range(16, 32) for y in range(16, 32)}, {1})
        self.assertEqual(self.rows("mine.png")[:16], before[:16])


class Shapes(MapTest):
    def feet(self, *keys):
        for key in keys:
            self.editor.send("hold", key)
        self.editor.send("wait", 1500)
        for key in keys:
            self.editor.send("release", key)
        self.editor.send("figure", "")
        return int(self.editor.message.split()[1])

    def test_the_figure_meets_the_shapes_that_are_marked(self):
        editor = self.start("6x6", "mine.tsx")
        editor.keys("Shift+S U")
        editor.drag((0, 5), (5, 5))
        editor.keys("] Shift+O")
        editor.drag((0, 3), (1, 3))
        editor.answer("] /", 0, 8)
        editor.click(5, 4)
        editor.send("cursor", 0, 4)
        editor.keys("P")
        self.assertEqual(self.feet(), 80)
        self.assertEqual(self.feet("Space"), 48)
        self.assertIn(self.feet("Right"), range(72, 76))
        editor.keys("Esc")
        editor.save()
        tiles = xml.parse(self.dir / "mine.tsx").findall("tile")[:3]
        marks = [[each.get("value") for each in tile.iter("property")] for tile in tiles]
        self.assertEqual(marks, [["solid"], ["one_way"], ["slope", "0", "8"]])


class Objects(MapTest):
    def objects(self):
        names = "type x y width height".split()
        return [tuple(map(each.get, names)) for each in self.saved().iter("object")]

    def test_placing_dragging_copying_and_removing(self):
        editor = self.start("8x6")
        for x, key in enumerate("123"):
            editor.keys(key)
            editor.click(2 * x, 0)
        editor.keys("4")
        editor.drag((0, 3), (2, 4))
        editor.drag((2, 0), (2, 1))
        editor.keys("Alt+Right Ctrl+C")
        editor.send("cursor", 7, 5)
        editor.keys("Ctrl+V")
        editor.click(4, 0)
        editor.keys("Del")
        self.assertEqual(
            self.objects(),
            [
                ("start", "0", "0", "16", "16"),
                ("exit", "33", "16", "16", "16"),
                ("trigger", "0", "48", "48", "32"),
                ("exit", "112", "80", "16", "16"),
            ],
        )
        editor.drag((2, 1), (3, 1), held=CTRL)
        self.assertEqual(self.objects()[1][1], "49")
        editor.drag((3, 1), (4, 1))
        self.assertEqual(self.objects()[1][1], "64")

    def test_properties_stay_text_in_both_formats(self):
        words = 'é "<&>\\ ]]>'
        for name in ("a.tmx", "a.tmj"):
            editor = self.start(name=name)
            editor.keys("3 Space")
            editor.answer("F4", words, *[None] * 6, f"says={words}", "age = 7")
            editor.save()
            editor.end()
            editor = self.edit(name)
            editor.keys("J F4")
            for field in (f"[name={words}]", "[class=person]", f"[says={words}]", "[age=7]"):
                self.assertIn(field, editor.dialog)
        listed = json.loads(self.read("a.tmj"))["layers"][1]["objects"][0]["properties"]
        self.assertIn({"name": "age", "type": "int", "value": 7}, listed)


class Keeping(MapTest):
    ODD = (
        "\ufeff<?xml version='1.0'?>\r\n<!-- mine -->\r\n"
        "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>\r\n"
        "\t<editorsettings><export target='t'/></editorsettings>\r\n"
        "\t<tileset firstgid='1' source='mine.tsx'/>\r\n"
        "\t<layer name='a' width='2' height='1' new='>'><data encoding='csv'>%s</data></layer>\r\n"
        "\t<unheard-of><![CDATA[<layer>]]></unheard-of>\r\n</map>"
    )

    def test_what_it_does_not_understand_stays_to_the_byte(self):
        self.write("a.tmx", self.ODD % " 5 , 6 ")
        editor = self.start()
        editor.save()
        self.assertEqual(self.read("a.tmx").decode(), self.ODD % " 5 , 6 ")
        editor.keys("Space")
        editor.save()
        expected = (self.ODD % "\r\n1,6\r\n").replace("'csv'", '"csv"')
        self.assertEqual(self.read("a.tmx").decode(), expected)

    def test_a_layer_keeps_what_lies_past_the_maps_edge(self):
        for place, before, after in [
            ("width='3' height='2'", "5,6,7,8,9,4", [[1, 6, 7], [8, 9, 4]]),
            ("x='-1' width='2' height='1'", "7,5", [[7, 1, 0]]),
        ]:
            for is_killed in (False, True):
                text = (self.ODD % before).replace("width='2' height='1' new", place + " new")
                self.write("a.tmx", text)
                self.start().keys("Space")
                if is_killed:
                    self.editor.send("wait", 3000)
                    self.editor.kill()
                    self.start().keys("Enter")
                self.assertEqual(self.cells(), after)
                layer = self.saved().find("layer")
                self.assertEqual(int(layer.get("width")), 3)
                self.assertEqual(layer.get("x"), "-1" if "x=" in place else None)

    def test_a_smaller_layer_grows_to_the_map(self):
        self.write(
            "a.tmx", (self.ODD % "5").replace("width='2' height='1' new", "x='1' width='1' new")
        )
        self.start().keys("Space")
        self.assertEqual(self.cells(), [[1, 5]])

    def test_saving_in_another_folder_keeps_the_way_to_its_tiles(self):
        (self.dir / "sub").mkdir()
        editor = self.start(tiles="mine.tsx")
        editor.answer("Space Ctrl+Shift+S", "sub/b.tmx")
        self.assertIn('source="../mine.tsx"', self.read("sub/b.tmx").decode())

    def test_a_mods_map_finds_what_it_lacks_in_the_games_assets(self):
        self.write("game/levels/first.tmx", "")
        for folder in ("game/art", "mod/levels"):
            (self.dir / folder).mkdir(parents=True)
        self.borrow("mine.png", "mine.tsx")
        for name in ("mine.png", "mine.tsx"):
            (self.dir / name).rename(self.dir / "game/art" / name)
        editor = self.edit("mod/levels/a.tmx", size="2x2", tiles="game/art/mine.tsx", assets="game")
        editor.send("menu", "New picture layer...")
        editor.answer("", "game/art/mine.png")
        editor.answer("F3", *[None] * 7, "true")
        editor.keys("Shift+O")
        editor.save()
        root = xml.parse(self.dir / "mod/levels/a.tmx")
        self.assertEqual(root.find("tileset").get("source"), "../art/mine.tsx")
        self.assertEqual(
            root.find("imagelayer[@repeatx='1']/image").get("source"), "../art/mine.png"
        )
        self.assertIn(b'value="one_way"', self.read("game/art/mine.tsx"))
        self.assert_refused(
            "pageflip",
            "edit",
            "mod/levels/a.tmx",
            "--user-dir",
            "user",
            saying=["mine.png", "--assets"],
        )

    def test_a_text_map_keeps_its_line_ends_and_remembers_its_legend(self):
        self.borrow("mine.png")
        for end in ("\n", "\r\n", "\r"):
            self.write("a.txt", f"\ufeff####{end}#@{end}{end}####{end}{end}")
            editor = self.edit(
                "a.txt", **({"tiles": "mine.png", "legend": " #é"} if end == "\n" else {})
            )
            editor.answer("N", 2)
            editor.click(3, 1)
            editor.save()
            self.assertEqual(
                self.read("a.txt").decode(), f"\ufeff####{end}#@ é{end}{end}####{end}{end}"
            )

    def test_new_text_and_raw_maps(self):
        for name, expected in (("a.txt", b" A \n\n   \n"), ("a.map", b"\0A" + bytes(7))):
            editor = self.edit(name, size="3x3")
            editor.answer("N", ord("A") - (32 if name == "a.txt" else 0))
            editor.keys("Right Space")
            editor.save()
            self.assertEqual(self.read(name), expected)
        self.assertEqual(self.edit("a.map").title, "a.map - Pageflip")

    def test_a_text_map_loads_at_the_size_it_was_drawn_or_the_editor_says_otherwise(self):
        self.write(
            "g.c",
            """#include <pageflip.h>
            #include <stdio.h>
            static void load(pf_app *app) {
                pf_rect box = pf_describe_map(pf_app_gfx(app), pf_load_map(app, "a.txt")).cells;
                printf("%dx%d", box.width, box.height);
            }
            PF_GAME(int, .load = load)""",
        )
        run = "run g.c --headless --ticks 1 --assets .".split()
        editor = self.edit("a.txt", size="5x4")
        editor.answer("N", ord("A") - 32)
        for column, size, caution in (2, "3x4", "3 wide, unless .min_columns = 5"), (4, "5x4", ""):
            editor.click(column, 1)
            editor.save()
            self.assertEqual(self.run_program("pageflip", *run).stdout, size)
            self.assertIn(caution or "Saved a.txt", editor.message)

    def test_a_tilesets_name_matches_loosely_and_a_missing_one_is_not_listed(self):
        self.borrow("mine.png", "mine.tsx")
        (self.dir / "mine.tsx").rename(self.dir / "cafe\u0301.tsx")
        self.write(
            "a.tmx",
            """<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="1" source="gone.tsx"/><tileset firstgid="9" source="caf\u00e9.tsx"/>
            <layer width="1" height="1"><data encoding="csv">10</data></layer></map>""",
        )
        editor = self.edit("a.tmx")
        editor.click(0, 0)
        editor.save()
        self.assertEqual(xml.parse(self.dir / "a.tmx").find("layer/data").text.strip(), "9")

    def test_what_cannot_be_opened_is_refused_with_the_cause(self):
        self.write(
            "iso.tmx",
            '<map orientation="isometric" width="1" height="1" tilewidth="16" tileheight="8"/>',
        )
        self.write("odd.map", bytes(7))
        self.write("tab.txt", "#\t#\n")
        for line, phrase in {
            "iso.tmx": "isometric",
            "odd.map": "--columns",
            "odd.map --columns 3": "7 bytes",
            "tab.txt": "column 2",
            "new.png": "--size",
            "new.jpg --size 2x2": ".png",
            "new.tmx --size 5000x1": "4096",
            "no/new.png --size 2x2": "folder",
        }.items():
            words = [*line.split(), "--user-dir", "user"]
            self.assert_refused("pageflip", "edit", *words, saying=[words[0], phrase])


unittest.main()
