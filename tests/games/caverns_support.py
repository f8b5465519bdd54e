"""What the tests of Caverns share."""

import struct

from PIL import Image
from programs import SOURCE, ProgramTest

ASSETS = SOURCE / "games" / "caverns" / "assets"
WELL = "levels/4-well.txt"


def replay(level):
    return SOURCE / "tests" / "games" / f"caverns_{level}.replay"


def shows_star(screen):
    """Whether this is the tally of a cave that was finished with every gem."""
    with Image.open(ASSETS / "art" / "icons.png") as icons:
        star = icons.convert("RGBA").crop((36, 0, 48, 12))
    place = screen.convert("RGB").crop((242, 73, 254, 85))
    return all(a[:3] == b for a, b in zip(star.getdata(), place.getdata()) if a[3])


class CavernsTest(ProgramTest):
    def caverns(self, *arguments, **options):
        return self.run_program("caverns", "--headless", *arguments, **options)

    def screenshot(self, *arguments):
        self.assertEqual(self.caverns(*arguments, "--screenshot", "shot.png").stderr, "")
        with Image.open(self.dir / "shot.png") as image:
            return image.convert("RGB")

    def script(self, *lines):
        """The arguments that play a replay with these lines."""
        return "--replay", self.write("script", "\n".join(["pageflip-replay 1", *lines, ""]))

    def typed_cave(self, *rows):
        """The arguments that put these rows in the place of the fourth cave."""
        self.write(f"typed/{WELL}", "\n".join(rows))
        return "--mod", "typed"

    def record(self):
        """The saved ticks and gems of the typed cave."""
        (path,) = self.dir.glob("user/mods/*/cave4-*.sav")
        return struct.unpack_from("<ii", path.read_bytes(), 20)
