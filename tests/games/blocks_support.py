"""What the tests of Blocks share. They learn the game's state as a player does, from the screen:
a mod prints it in a colour of its own, and read_screen turns those pixels back into text."""

import json
import struct

from PIL import Image
from programs import SOURCE, ProgramTest

GAME = SOURCE / "games" / "blocks"
REPLAY = SOURCE / "tests" / "games" / "blocks_game.replay"
CHARACTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'-+=/_<>()"
INK = (1, 2, 3)


def _label(x, y, text):
    return {"labels": {"probe": {"x": x, "y": y, "color": "flash", "text": text}}}


PROBE = {
    "colors": {"flash": "#010203", "accent": "#010203"},
    "fonts": {"small": {"proportional": False}},
    "title": _label(0, 0, "TITLE {start_level}"),
    "name": _label(0, 0, "NAME {name}"),
    "play": {"well": {"shake": False}, **_label(0, 10, "{score} {lines} {level}")},
    "scores": {
        "table": {"step_y": 10, "name": {"x": 0, "y": 10, "font": "small", "color": "flash"}},
        "unsaved": {"x": 42, "y": 0, "align": "left", "text": "UNSAVED"},
        **_label(0, 0, "SCORES"),
    },
    **{name: _label(-160, -100, name) for name in ("ready", "pause", "game_over", "demo")},
}
PROBE["play"]["labels"]["hold_title"] = {"show": False}


def table(*rows):
    """The hex of a saved table that has these names and points, and then the lowest of rows."""
    rows += (("LAST", 1),) * (8 - len(rows))
    return b"".join(struct.pack("<12siii", name.encode(), n, 1, 1) for name, n in rows).hex()


def _shape(image, left, top, is_ink):
    return tuple(is_ink(pixel) for pixel in image.crop((left, top, left + 5, top + 7)).getdata())


class BlocksTest(ProgramTest):
    def blocks(self, *arguments, **options):
        return self.run_program("blocks", "--headless", *arguments, **options)

    def screenshot(self, *arguments):
        self.assertEqual(self.blocks(*arguments, "--screenshot", "shot.png").stderr, "")
        with Image.open(self.dir / "shot.png") as image:
            return image.convert("RGB")

    def script(self, text):
        """The arguments that play a replay with these tick lines."""
        return "--replay", self.write("script", f"pageflip-replay 1\ngame blocks\nseed 1\n{text}\n")

    def read_screen(self, *arguments):
        """The screen's name, which is "" in play, and then "score lines level" or a name a row."""
        self.write("probe/layout.json", json.dumps(PROBE))
        screen = self.screenshot("--mod", "probe", *arguments)
        with Image.open(GAME / "assets" / "fonts" / "small.png") as font:
            glyphs = {
                _shape(font, i % 16 * 5, i // 16 * 7, bool): character
                for i, character in enumerate(CHARACTERS)
            }
        return [
            "".join(
                glyphs.get(_shape(screen, x, y, INK.__eq__), "~") for x in range(0, 96, 6)
            ).strip()
            for y in range(0, 90, 10)
        ]
