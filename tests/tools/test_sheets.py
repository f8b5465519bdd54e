"""Sprite sheets and atlases, packed here from frames that the command must give back."""

import base64
import json
import unittest

from command import COLORS, CommandTest
from PIL import Image

CLOCKWISE, HALF, ANTICLOCKWISE = Image.ROTATE_270, Image.ROTATE_180, Image.ROTATE_90
SIZE, TRIM = (7, 6), (1, 2, 6, 5)


def sprite(number):
    """No two pixels are alike, and the margins differ on each side that has one."""
    art = Image.new("RGBA", (5, 3))
    art.putdata([(10 * number + 5, 16 * i, 200, 255) for i in range(15)])
    whole = Image.new("RGBA", SIZE)
    whole.paste(art, TRIM[:2])
    return whole


def box(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


def entry(place, rotated=False, **more):
    return {
        "frame": box(1 + 8 * place, 1, 5, 3),
        "rotated": rotated,
        "trimmed": True,
        "spriteSourceSize": box(1, 2, 5, 3),
        "sourceSize": {"w": 7, "h": 6},
        **more,
    }


def tag(name, first, last, **more):
    return {"name": name, "from": first, "to": last, "direction": "forward", **more}


def runs(facts):
    return [(run["name"], run["first"], run["count"]) for run in facts["animations"]]


class Sheets(CommandTest):
    def page(self, name, numbers, turns=None):
        page = Image.new("RGBA", (8 * len(numbers), 8))
        for place, number in enumerate(numbers):
            art = sprite(number).crop(TRIM)
            turn = (turns or {}).get(place)
            page.paste(art if turn is None else art.transpose(turn), (1 + 8 * place, 1))
        page.save(self.write(name, b""))

    def sheet(self, frames, name="s.json", image="s.png", top=None, **meta):
        self.write(
            name, json.dumps({"frames": frames, "meta": {"image": image, **meta}, **(top or {})})
        )
        return name

    def aseprite(self, names, **meta):
        self.page("s.png", range(len(names)))
        frames = {name: entry(i, duration=50 + i) for i, name in enumerate(names)}
        return self.sheet(frames, app="https://www.aseprite.org/", **meta)

    def assert_frames(self, name, wanted, warning=None):
        (self.dir / "out.rgba").unlink(missing_ok=True)
        self.convert(name, "out.rgba", warning=warning)
        images = [sprite(one) if isinstance(one, int) else one for one in wanted]
        self.assertEqual(self.read("out.rgba"), b"".join(image.tobytes() for image in images))

    def test_trimmed_and_rotated_frames_in_both_forms(self):
        self.page("s.png", [0, 1], {1: CLOCKWISE})
        frames = {"a.png": entry(0), "b.png": entry(1, True)}
        for form in frames, [{"filename": name, **frame} for name, frame in frames.items()]:
            self.assert_frames(self.sheet(form), [0, 1])
            self.assertEqual([frame["name"] for frame in self.info("s.json")["frames"]], ["a", "b"])

    def test_any_encoding(self):
        self.page("é😀.png", [3])
        text = json.dumps({"frames": [entry(0)], "meta": {"image": "é😀.png"}}, ensure_ascii=False)
        for encoding in "utf-8", "utf-16-le", "utf-16-be":
            self.write("s.txt", ("\ufeff" + text).encode(encoding))
            self.assert_frames("s.txt", [3])

    def test_tags_times_and_slices(self):
        keys = [{"frame": 1, "bounds": box(-1, 2, 3, 4), "pivot": {"x": 5, "y": 6}}]
        tags = [tag("go", 0, 1), tag("sway", 1, 2, direction="pingpong_reverse", repeat="3")]
        names = [f"hero {i}.aseprite" for i in range(3)]
        facts = self.info(
            self.aseprite(names, frameTags=tags, slices=[{"name": "a", "keys": keys}])
        )
        self.assertEqual([frame["milliseconds"] for frame in facts["frames"]], [50, 51, 52])
        self.assertEqual(runs(facts), [("go", 0, 2), ("sway", 1, 2)])
        sway = facts["animations"][1]
        self.assertEqual((sway["direction"], sway["repeats"]), ("ping-pong reverse", 3))
        self.assertEqual(list(facts["slices"][0].values()), ["a", 1, -1, 2, 3, 4, 5, 6])
        self.assertEqual(runs(self.info(self.aseprite(names))), [])
        self.aseprite(names, frameTags=[tag("old", 1, 9)])
        self.assert_frames("s.json", [0, 1, 2], warning="tag 'old' has frames 1 to 9")

    def test_frames_that_were_left_out_as_empty_keep_their_places(self):
        self.aseprite(["a 0.ase", "a 2.ase"], frameTags=[tag("last", 2, 2)])
        self.assert_frames("s.json", [0, Image.new("RGBA", SIZE), 1])

    def test_keys_that_another_tool_has_sorted(self):
        self.aseprite([f"a {i}.ase" for i in range(12)], frameTags=[])
        self.write("s.json", json.dumps(json.loads(self.read("s.json")), sort_keys=True))
        self.assert_frames("s.json", range(12))

    def test_split_layers_are_joined(self):
        self.page("s.png", [0, 1, 2])
        hat = entry(2, spriteSourceSize=box(0, 0, 5, 3))
        frames = {"a (body) 0.ase": entry(0), "a (body) 1.ase": entry(1), "a (hat) 1.ase": hat}
        both = sprite(1)
        both.paste(sprite(2).crop(TRIM))
        self.sheet(frames, frameTags=[], layers=[{"name": "body"}, {"name": "hat"}])
        self.assert_frames("s.json", [0, both])

    def test_tags_of_several_sprites_and_of_a_sheet_split_by_tags(self):
        names = ["bat 0.ase", "bat 1.ase", "cat 0.ase", "cat 1.ase", "cat 2.ase"]
        tags = [tag("fly", 0, 1), tag("sit", 0, 0), tag("run", 1, 2)]
        found = runs(self.info(self.aseprite(names, frameTags=tags)))
        self.assertEqual(found, [("fly", 0, 2), ("sit", 2, 1), ("run", 3, 2)])
        names = ["a #sit 0.ase", "a #run 0.ase", "a #run 1.ase"]
        found = runs(
            self.info(self.aseprite(names, frameTags=[tag("sit", 2, 2), tag("run", 5, 6)]))
        )
        self.assertEqual(found, [("sit", 0, 1), ("run", 1, 2)])

    def test_inner_padding(self):
        self.page("s.png", [4])
        self.sheet({"a.ase": entry(0, frame=box(0, 0, 7, 5))}, frameTags=[])
        self.assert_frames("s.json", [4])

    def test_numbered_names_are_put_in_order_and_animated(self):
        self.page("s.png", [3, 0, 1, 2, 4])
        names = ["walk_10.png", "coin.png", "walk_1.png", "walk_2.png", "die/0001.png"]
        self.sheet({name: entry(i) for i, name in enumerate(names)})
        self.assert_frames("s.json", [1, 2, 3, 0, 4])
        self.assertEqual(runs(self.info("s.json")), [("walk", 0, 3), ("die", 4, 1)])

    def test_lists_of_names_and_anchors(self):
        self.page("s.png", [0, 1])
        frames = {f"f{i}.png": entry(i, anchor={"x": 0.3, "y": 1}) for i in range(2)}
        lists = {"on": ["f0.png", "f1.png"], "back": ["f1.png", "f0.png"]}
        facts = self.info(self.sheet(frames, top={"animations": lists}))
        self.assertEqual(runs(facts), [("on", 0, 2), ("back", 2, 2)])
        self.assertEqual(
            [list(s.values()) for s in facts["slices"]], [["pivot", 0, 0, 0, 7, 6, 2, 6]]
        )
        self.assert_frames("s.json", [0, 1, 1, 0])

    def test_several_textures_and_one_inside_the_file(self):
        self.page("a.png", [1])
        self.page("b.png", [0])
        inside = "data:image/png;base64," + base64.b64encode(self.read("b.png")).decode()
        textures = [
            {"image": image, "frames": [entry(0, filename=name)]}
            for image, name in (("a.png", "go2"), (inside, "go1"))
        ]
        self.assert_frames(self.write("m.json", json.dumps({"textures": textures})), [0, 1])

    def test_an_indexed_picture_keeps_its_indices_and_key(self):
        self.indexed("s.png", (8, 8), bytes(range(64)), transparency=200)
        self.convert(self.sheet([entry(0)]), "out.png")
        out = self.open("out.png")
        self.assertEqual((out.getpixel((0, 0)), out.getpixel((1, 2))), (200, 9))
        self.assertEqual(out.getpalette()[27:30], list(COLORS[9]))

    def test_pixelorama(self):
        page = Image.new("RGBA", (14, 12))
        for i in range(3):
            page.paste(sprite(i), (i % 2 * 7, i // 2 * 6))
        page.save(self.dir / "p.png")
        project = {"pixelorama_version": "v1", "size_x": 7, "size_y": 6, "fps": 8}
        project.update(frames=[{"duration": d} for d in (1, 2, 1)], tags=[tag("go", 2, 3)])
        facts = self.info(self.write("p.json", json.dumps(project)))
        self.assertEqual([frame["milliseconds"] for frame in facts["frames"]], [125, 250, 125])
        self.assertEqual(runs(facts), [("go", 1, 2)])
        self.assert_frames("p.json", [0, 1, 2])

    def test_atlases_old_and_new(self):
        self.page("a.png", [1, 2], {1: ANTICLOCKWISE})
        self.page("b.png", [0, 3, 4], {1: HALF, 2: CLOCKWISE})
        pages = {"a.png": [(1, "false"), (2, "true")], "b.png": [(0, "0"), (3, "180"), (4, "270")]}
        old = "go\n  rotate: {2}\n  xy: {0}, 1\n  size: 5, 3\n"
        old += "  orig: 7, 6\n  offset: 1, 1\n  index: {1}\n"
        new = "go\nindex:{1}\nbounds:{0},1,5,3\noffsets:1,1,7,6\nrotate:{2}\n"
        for name, region, end in ("a.pack", old, "\r\n"), ("a.atlas.txt", new, "\n"):
            text = ""
            for page, regions in pages.items():
                text += f"\n{page}\nsize: {8 * len(regions)},8\nfilter: Nearest,Nearest\n"
                text += "".join(region.format(1 + 8 * i, *one) for i, one in enumerate(regions))
            self.assert_frames(self.write(name, text.replace("\n", end).encode()), range(5))
            self.assertEqual(runs(self.info(name)), [("go", 0, 5)])

    def test_xml(self):
        self.page("k.png", [0, 1], {1: CLOCKWISE})
        starling = 'y="1" frameX="-1" frameY="-2" frameWidth="7" frameHeight="6"'
        generic = 'y="1" oX="1" oY="2" oW="7" oH="6"'
        for body in (
            f'<SubTexture name="a0" x="1" width="5" height="3" {starling}/>'
            f'<SubTexture name="a1" x="9" width="3" height="5" rotated="true" {starling}/>',
            f'<sprite n="a0" x="1" w="5" h="3" {generic}/>'
            f'<sprite n="a1" x="9" w="3" h="5" r="y" {generic}/>',
        ):
            text = f'<!-- > --><TextureAtlas imagePath="sheet.png">{body}</TextureAtlas>'
            self.assert_frames(self.write("k.xml", text), [0, 1])
            self.assertEqual(runs(self.info("k.xml")), [("a", 0, 2)])

    def test_names_in_xml(self):
        self.page("k.png", [0])
        tag = """<SubTexture name = 'a&amp;b &#233;&#xE9; c&d>' x="1" y="1" width="5" height="3">"""
        text = f"<TextureAtlas><!-- {tag} -->{tag}</SubTexture></TextureAtlas>"
        frames = self.info(self.write("k.xml", text.encode("utf-16")))["frames"]
        self.assertEqual([frame["name"] for frame in frames], ["a&b éé c&d>"])

    def test_where_the_picture_is_looked_for(self):
        for number, name in enumerate(["art/s.png", "art/Old.PNG", "pics/old.png"]):
            self.page(name, [number])
        self.page("art/wide.png", [5, 6])
        for written, number in [
            ("..\\pics\\old.png", 2),
            ("C:\\Users\\me\\old.png", 1),
            (str(self.dir / "pics/old.png"), 1),
            ("old.webp", 1),
            ("gone.png", 0),
            ("", 0),
            ("wide.png", 0),
        ]:
            self.sheet([entry(0)], "art/s.json", written, size={"w": 8, "h": 8})
            self.assert_frames("art/s.json", [number])
        self.sheet([entry(0)], "t.json", str(self.dir / "pics/old.png"))
        self.assert_frames("t.json", [2], warning="a game will not find its picture")
        self.sheet([entry(0)], "t.json", "art/wide.png", size={"w": 8, "h": 8})
        self.assert_frames("t.json", [5], warning="made for a picture of 8x8, but wide.png is 16x8")
        self.refused("convert", "art/s.json", "art/s.png", saying="is the same file as the input")

    def test_a_frame_that_overhangs_a_little_is_clipped(self):
        sprite(1).crop((0, 1, 5, 6)).save(self.dir / "s.png")
        clipped = sprite(1)
        clipped.paste((0, 0, 0, 0), (5, 0, 7, 6))
        self.assert_frames(self.sheet([entry(0)]), [clipped], warning="overhangs s.png")

    def test_damage(self):
        self.page("s.png", [0])
        self.write("cut.png", self.read("s.png")[:50])
        whole = json.dumps({"frames": {"a": entry(0)}}, indent=1)
        vast = entry(0, sourceSize={"w": 16000, "h": 16000})
        for name, text, saying in [
            ("s.json", whole[:12], "ends before its last bracket"),
            ("s.json", whole[:90], "ends before its last bracket"),
            ("s.json", whole.replace('"x": 1', '"x": []', 1), 's.json:5: "x" must be a number'),
            ("s.json", whole.replace('"x": 1,', "", 1), "s.json:3: frame 'a' needs"),
            ("s.json", whole.replace('"x": 1', '"x": 9', 1), "not inside s.png, which is 8x8"),
            ("s.json", json.dumps({"frames": [vast]}), "past the limit"),
            ("s.json", '{"frames": [], "meta": {"image": "s.png"}}', "has no frames"),
            ("lost.json", whole, "its picture is not found"),
            ("cut.json", whole, "cut.json: cut.png: "),
            ("s.atlas", "s.png\nsize: 8,8\na\nxy: 1\n", "s.atlas:4: 'xy' needs 2 numbers"),
            ("s.atlas", "s.png\nsize: 8,8\na\nxy: 1,1\n", "s.atlas:3: region 'a' needs"),
            ("s.xml", '<TextureAtlas><SubTexture x="a"/></TextureAtlas>', "a number for 'x'"),
            ("s.xml", '<TextureAtlas>\r<sprite x="1', "s.xml:2: <sprite> is cut off"),
            ("s.xml", "<TextureAtlas>\n", "ends before its <TextureAtlas> is closed"),
        ]:
            with self.subTest(text):
                self.refused("info", self.write(name, text).name, saying=saying)

    def test_other_tools_files_are_called_by_name(self):
        for name, text, saying in [
            ("a.plist", '<?xml version="1.0"?>\n<!DOCTYPE plist>\n<plist/>', "property list"),
            ("a.tres", '[gd_resource type="SpriteFrames"]', "a Godot resource"),
            ("a.tpsheet", "#\n# Sprite sheet data\n:format=40300\n", "sheet for Unity"),
            ("b.tpsheet", '{"textures": [{"sprites": [{"region": {}}]}], "meta": {}}', "Godot"),
            ("a.tps", "<data><key>fileFormatVersion</key></data>", "TexturePacker project"),
            ("a.json", '{"skeleton": {}, "bones": []}', "a Spine skeleton"),
            ("a.skel", "\0\1\2", "a Spine skeleton"),
            ("a.png.meta", "fileFormatVersion: 2\nguid: 1\n", "Unity's .meta"),
            ("a.piskel", '{"modelVersion": 2, "piskel": {}}', "a Piskel project"),
        ]:
            with self.subTest(name):
                self.refused("info", self.write(name, text).name, saying=saying)

    def test_maps_and_plain_data_are_not_sheets(self):
        tiled = {"type": "map", "orientation": "orthogonal", "width": 1, "height": 1}
        tiled.update(tilewidth=8, tileheight=8, tilesets=[], layers=[], more={"frames": [entry(0)]})
        self.assertEqual(self.info(self.write("m.json", json.dumps(tiled)))["kind"], "map")
        self.write("d.json", '{"frames": [{"frame": 1}], "speed": 2}')
        self.assertNotIn("picture", self.pageflip("info", "d.json", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
