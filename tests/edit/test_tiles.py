"""Adding, moving and removing the tiles of a picture leaves every map as it was."""

import json
import unittest
import xml.etree.ElementTree as xml

from editing import EditorTest
from PIL import Image

FLIPPED = 1 << 31
SET = """<tileset name="a" tilewidth="2" tileheight="2" tilecount="6" columns="3">
 <image source="a.png" width="6" height="4"/>
 <tile id="1" type="solid"><animation><frame tileid="1" duration="9"/>
  <frame tileid="2" duration="9"/></animation></tile>
</tileset>"""
MAP = """<map orientation="orthogonal" width="4" height="1" tilewidth="2" tileheight="2">
 <tileset firstgid="1" source="../art/a.tsx"/>
 <tileset firstgid="7" name="b" tilewidth="2" tileheight="2">
  <image source="../art/b.png"/></tileset>
 <layer width="4" height="1"><data encoding="csv">%s</data></layer>
 <objectgroup><object id="1" gid="%d" x="0" y="2" width="2" height="2"/></objectgroup>
</map>"""


class Tiles(EditorTest):
    def setUp(self):
        super().setUp()
        self.write("art/a.tsx", SET)
        self.paint("art/a.png", ["112233"] * 2 + ["445566"] * 2)
        self.paint("art/b.png", ["7898", "7788"])
        self.write("maps/one.tmx", MAP % (f"1,2,{FLIPPED + 8},7", FLIPPED + 8))
        self.write("maps/two.tmx", MAP % ("6,2,7,8", 4))
        self.before = self.looks()

    def looks(self):
        found = []
        for name in ("one", "two"):
            self.run_program("pageflip", "convert", f"maps/{name}.tmx", "map.rgba", "--force")
            found.append(self.read("map.rgba"))
        return found

    def numbers(self):
        root = xml.parse(self.dir / "maps/one.tmx")
        cells = [int(cell) for cell in root.find("layer/data").text.split(",")]
        return (
            cells,
            int(root.find("*/object").get("gid")),
            root.findall("tileset")[1].get("firstgid"),
        )

    def test_new_tiles_go_at_the_end_and_later_tilesets_give_way(self):
        editor = self.edit("maps/one.tmx")
        editor.keys("F2 N Shift+N")
        editor.answer("Shift+C", 9)
        editor.keys("Space")
        editor.save()
        self.assertEqual(self.rows("art/a.png")[2:], ["445566"] * 2 + ["119000", "110000"])
        self.assertEqual(self.looks(), self.before)
        editor.keys("F2")
        editor.save()
        self.assertEqual(self.looks(), self.before)
        self.assertEqual(self.numbers(), ([1, 2, FLIPPED + 11, 10], FLIPPED + 11, "10"))
        grown = SET.replace('count="6"', 'count="9"').replace('height="4"', 'height="6"')
        self.assertEqual(self.read("art/a.tsx").decode(), grown)
        editor.keys("Ctrl+Z")
        editor.save()
        self.assertEqual(self.numbers(), ([1, 2, FLIPPED + 8, 7], FLIPPED + 8, "7"))
        self.assertEqual(self.read("art/a.tsx").decode(), SET)
        editor.send("menu", "Take in new tiles")
        editor.answer("N", 8)
        editor.keys("Space")
        editor.save()
        self.assertEqual(self.numbers()[0], [8, 2, FLIPPED + 11, 10])
        self.assertEqual(self.looks()[0][:4], bytes([9, 9, 246, 255]))

    def test_only_a_tile_that_no_map_uses_is_removed(self):
        editor = self.edit("maps/one.tmx")
        editor.keys("F2")
        for user in ("one.tmx", "one.tmx", "one.tmx", "two.tmx", "stays empty", "two.tmx"):
            editor.keys("Alt+C")
            self.assertIn(user, editor.message)
            editor.keys(".")
        editor.save()
        self.assertEqual(self.rows("art/a.png")[1:3], ["112233", "440066"])
        self.assertEqual(self.looks(), self.before)

    def test_tiles_do_not_move_however_the_picture_is_opened(self):
        editor = self.edit("art/a.png", size="2x2")
        editor.keys(">")
        self.assertIn("would scramble one.tmx", editor.message)
        editor.answer("Ctrl+R", "3x2")
        self.assertIn("would scramble", editor.dialog)
        editor.keys("Esc")
        editor.send("menu", "Let tiles move")
        editor.keys(">")
        editor.save()
        self.assertEqual(self.rows("art/a.png")[0], "221133")
        editor.keys("Ctrl+Z")
        editor.save()
        whole = self.edit("art/a.png")
        whole.answer("Ctrl+R", "8x4")
        self.assertIn("would scramble", whole.dialog)
        whole.answer("Esc Ctrl+R", "6x6")
        whole.keys("Shift+N")
        whole.save()
        self.assertEqual(len(self.rows("art/a.png")), 8)
        self.assertEqual(self.looks(), self.before)

    def test_a_tile_of_a_collection_has_no_frames(self):
        tiles = {"firstgid": 1, "tiles": [{"id": 0, "image": "art/b.png"}]}
        layer = {"type": "tilelayer", "width": 1, "height": 1, "data": [1]}
        sizes = {"width": 1, "height": 1, "tilewidth": 4, "tileheight": 2}
        self.write("c.tmj", json.dumps({**sizes, "tilesets": [tiles], "layers": [layer]}))
        editor = self.edit("c.tmj")
        editor.keys("F2 Shift+N")
        self.assertIn("is one tile of c.tmj", editor.message)
        editor.answer("Ctrl+R", "5x2")
        self.assertEqual(editor.title, "b.png * - Pageflip")

    def test_text_and_raw_maps(self):
        self.write("cave.txt", "ab\n")
        self.paint("rock.png", ["1122"] * 2)
        editor = self.edit("cave.txt", tile="2x2", tiles="rock.png", legend="ab")
        editor.keys("F2 N")
        editor.save()
        self.assertEqual(self.rows("rock.png")[0], "112211")
        self.write("deck.map", bytes(2))
        self.write("bank.raw", bytes([1, 2, 3, 4]))
        editor = self.edit("deck.map", tile="2x2", columns=2, tiles="bank.raw")
        editor.keys("F2 Shift+N , N")
        editor.save()
        self.assertEqual(self.read("bank.raw"), bytes([1, 2, 3, 4, 0, 0, 0, 0, 1, 2, 3, 4]))

    def test_a_picture_that_only_its_name_shows_to_be_tiles(self):
        for name, row in (("Tiles.png", "112200"), ("hero.png", "110022")):
            self.paint(name, ["1122"] * 2)
            editor = self.edit(name, size="2x2")
            editor.keys("Shift+N")
            editor.save()
            with Image.open(self.dir / name) as picture:
                self.assertEqual("".join(map(str, picture.tobytes()[:6])), row)


unittest.main()
