"""Every game in the manual runs, as does each step of the tutorial.

A block of Lua is a whole main.lua, unless its first line is a comment that names another file.
PF_UPDATE_PICTURES=1 renews the tutorial's pictures.
"""

import io
import json
import os
import re
import sys
import unittest

import ldtk
from lua_games import need_lua
from PIL import Image, ImageChops
from programs import SOURCE, ProgramTest, sound_levels

sys.path.append(str(SOURCE / "tests/formats"))
from fonts import round_font  # noqa: E402

TUTORIAL = SOURCE / "docs/lua-tutorial.md"
GUIDES = [SOURCE / "README.md", *sorted(set(SOURCE.glob("docs/*.md")) - {TUTORIAL})]


def in_true_color(path):
    """So that it suits any palette."""
    file = io.BytesIO()
    with Image.open(SOURCE / path) as picture:
        picture.convert("RGBA").save(file, "PNG")
    return file.getvalue()


COPIED = {
    "hero.png": "templates/platformer/assets/hero.png",
    "art/ship.png": "examples/assets/ship.png",
    "garden/garden.tmx": "examples/assets/garden/garden.tmx",
    "garden/tiles.png": "examples/assets/garden/tiles.png",
    "tune.xm": "examples/assets/jukebox.s3m",
}
ROOM = ",".join("2" if x in (0, 19) or y in (0, 5) else "0" for y in range(6) for x in range(20))
LEVEL = f"""<map orientation="orthogonal" width="20" height="6" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="12" columns="12">
  <image source="tiles.png" width="192" height="16"/>
  <tile id="1" type="solid"/><tile id="2" type="gem"/>
 </tileset>
 <layer width="20" height="6"><data encoding="csv">{ROOM.replace("0,0,2", "3,0,2")}</data></layer>
 <objectgroup>
  <object id="1" name="start" x="32" y="48" width="16" height="16"/>
  <object id="2" type="bat" x="90" y="20" width="8" height="8"/>
 </objectgroup>
</map>"""
CAVE = [
    ldtk.layer(1, "Things", "Entities", entityInstances=[ldtk.entity("Player", 0, 0)]),
    ldtk.layer(2, "Walls", "IntGrid", intGridCsv=[0, 0, 1, 1]),
]
TOWN = {"version": 1, "maps": ["level.tmx"], "people": {"Hero": {"home": "start", "held": True}}}
MADE = {
    "tiles.png": in_true_color("templates/platformer/assets/tiles.png"),
    "walker.png": in_true_color("templates/platformer/assets/hero.png"),
    "level.tmx": LEVEL,
    "game.ldtk": json.dumps(ldtk.project([ldtk.level("Cave", CAVE)])),
    "town.json": json.dumps(TOWN),
    "rules.json": '{"title": {"greeting": "Hello"}}',
    "teapot.obj": "v 0 0 1\nv -1 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 1 3 4\nf 1 4 2\n",
    "serif.ttf": round_font(),
    "foes/rat.lua": "return {name = 'rat'}",
}


def blocks(text):
    """The file that each is for, whether it continues that file, and its code."""
    for found in re.finditer(r"```lua\n((?:-- (\S+\.lua)(, continued)?\n)?.*?)```", text, re.S):
        yield found[2] or "main.lua", bool(found[3]), found[1]


def continued(old, new):
    for name in re.findall(r"^function (\w+)\(", new, re.M):
        old = re.sub(rf"^function {name}\(.*?^end\n", "", old, flags=re.M | re.S)
    return old + new


class DocsTest(ProgramTest):
    def play(self, folder, *flags):
        """It must not so much as warn."""
        flags = ["--headless", "--screenshot", "shot.png", *flags]
        result = self.run_program("pageflip", "run", folder, *flags)
        self.assertEqual(result.stderr, "")
        return result.stdout


class Guides(DocsTest):
    def test_every_sample_plays(self):
        for name, content in MADE.items():
            self.write(f"game/assets/{name}", content)
        for name, path in COPIED.items():
            self.write(f"game/assets/{name}", (SOURCE / path).read_bytes())
        samples = [
            (page.name, file, code)
            for page in GUIDES
            for file, _, code in blocks(page.read_text())
            if not file.startswith("scripts/")  # an event, for a game in C
        ]
        self.assertGreater(len(samples), 28)
        for page, file, code in samples:
            with self.subTest(page=page):
                self.write(f"game/{file}", code)
                if file == "main.lua":
                    self.play("game", "--monkey", 1, "--ticks", 400)

    def test_each_name_exists(self):
        known = set(re.findall(r"\bpf\.\w+", (SOURCE / "src/lua/kit/pf.d.lua").read_text()))
        known |= {"pf.clera", "pf.fill_rct", "pf.lua", "pf.d"}  # slips that are meant, and files
        for page in [*GUIDES, TUTORIAL]:
            self.assertEqual(set(re.findall(r"\bpf\.\w+", page.read_text())) - known, set(), page)


class Tutorial(DocsTest):
    # For a step: its picture's name, the monkey that plays it, and for how many ticks.
    PICTURES = {
        2: ("jewels-2", 1, 1),
        3: ("jewels-3", 1, 1),
        5: ("jewels-5", 19, 1200),
        8: ("jewels", 19, 2454),
    }

    def steps(self):
        """Does what each step says to the folder, and yields its number."""
        for number, step in re.findall(
            r"^## (\d+)\. (.*?)(?=^## )", TUTORIAL.read_text(), re.M | re.S
        ):
            for file, continues, code in blocks(step):
                path = self.dir / "jewels" / file
                self.write(path, continued(path.read_text(), code) if continues else code)
            if "```lua" in step:
                yield int(number)

    def check_picture(self, name):
        path = SOURCE / f"docs/images/{name}.png"
        with Image.open(self.dir / "shot.png") as shot:
            picture = shot.resize((640, 480), Image.NEAREST)
        if name == "jewels-2":
            picture = picture.crop((0, 170, 640, 310))
        if os.environ.get("PF_UPDATE_PICTURES"):
            picture.save(path, optimize=True)
        with Image.open(path) as saved:
            self.assertIsNone(
                ImageChops.difference(picture.convert("RGB"), saved.convert("RGB")).getbbox()
            )

    def test_each_step_plays_and_looks_as_shown(self):
        played = []
        for step in self.steps():
            with self.subTest(step=step):
                name, monkey, ticks = self.PICTURES.get(step, (None, 1, 1500))
                self.play("jewels", "--monkey", monkey, "--ticks", ticks)
                if name:
                    self.check_picture(name)
            played.append(step)
        self.assertEqual(played, [1, 2, 3, 4, 5, 6, 7, 8])

    def test_the_finished_game(self):
        list(self.steps())
        replay = re.search(r"```replay\n(.*?)```", TUTORIAL.read_text(), re.S)[1]
        path = self.write("jewels/tests/chain.replay", replay)
        self.run_program("pageflip", "test", "jewels", "--monkeys", 1, "--length", 600)

        watcher = "local step = update\nfunction update() step(); print(score, best, is_over) end"
        self.write("jewels/main.lua", (self.dir / "jewels/main.lua").read_text() + watcher)

        def watch(*flags):
            lines = self.play("jewels", "--user-dir", "user", *flags).splitlines()
            return [line.split() for line in lines]

        ticks = watch("--replay", path, "--wav", "sound.wav")
        self.assertEqual(sorted({int(score) for score, _, _ in ticks}), [0, 30, 90])
        self.assertTrue(-20 < sound_levels(self.dir / "sound.wav")[0] < -1)

        ticks = watch("--monkey", 1, "--ticks", 4000)
        self.assertRegex(" ".join(is_over for _, _, is_over in ticks), "true false")
        best = max(int(score) for score, _, _ in ticks)
        self.assertGreater(best, 0)
        self.assertEqual(watch("--ticks", 1)[0][:2], ["0", str(best)])


if __name__ == "__main__":
    need_lua()
    unittest.main()
