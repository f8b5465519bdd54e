"""Generates the tiles and the isometric map of garden.c. It needs Pillow."""

import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image

WIDTH, DEPTH, HEIGHT, SHADES = 32, 16, 48, 12
# From dark to light. Index 0 is see-through, and index 1 is the night round the garden.
RAMPS = {
    "grass": ("14281c", "4c8c38", "b8d868"),
    "leaf": ("0c1c24", "28704c", "98d070"),
    "stone": ("201c34", "8c8494", "f4e8d4"),
    "sand": ("382428", "b08858", "f8e0a8"),
    "water": ("101c48", "2c74b4", "c8f4f8"),
    "rose": ("381434", "d0547c", "ffdce0"),
    "red": ("30101c", "d03830", "ffb868"),
}
PLAN = """
    I####I#########I####I
    #T,..,..*T..,....,.T#
    #.======,..I--.--I..#
    #,=~~~~=*..|=====|,.#
    #.=~~~~=.C.|==I==|..#
    I*=~~~~=======@==..*I
    #.=~~~~=,..|=====|..#
    #.======.T.I--=--I.T#
    #,..=..*....,.=.,...#
    #T..=.,.hhhh..=..~~.#
    #.*.=...h*.h,.=.~~~~#
    I.===========.=.~~~,I
    #.=.,.C.h.*h===..,..#
    #.=.T...hhhh.,=.T.*.#
    #,=...*....T..=..C..#
    I####I#########I####I""".split()
Shader = Callable[[float, float], tuple[str, float]]
dice = random.Random(3)


def put(tile: Image.Image, x: int, y: int, ramp: str, light: float) -> None:
    if 0 <= x < WIDTH and 0 <= y < HEIGHT:
        shade = min(max(round(light * SHADES), 0), SHADES - 1)
        tile.putpixel((x, y), 2 + list(RAMPS).index(ramp) * SHADES + shade)


def flat(shader: Shader, lift: int = 0, size: float = 1) -> Image.Image:
    """A diamond. The shader is given a place on it, from -1 to 1 along each axis of the grid."""
    tile = Image.new("P", (WIDTH, HEIGHT))
    for y in range(DEPTH):
        for x in range(WIDTH):
            across, down = (2 * x + 1) / WIDTH - 1, (2 * y + 1) / DEPTH - 1
            if abs(across) + abs(down) <= size:
                put(tile, x, HEIGHT - DEPTH + y - lift, *shader(down + across, down - across))
    return tile


def block(ramp: str, height: int, size: float = 1, grain: float = 0.04) -> Image.Image:
    def top(u: float, v: float) -> tuple[str, float]:
        is_rim = max(u, v) > size - 0.15
        return ramp, 0.74 + 0.14 * is_rim + dice.uniform(-grain, grain)

    tile = flat(top, height, size)
    for x in range(WIDTH):
        reach = (size * WIDTH / 2 - abs(x + 0.5 - WIDTH / 2)) / 2
        for up in range(height if reach > 0.25 else 0):
            is_joint = ramp == "stone" and (up % 5 == 4 or (x + up // 5 * 4) % 8 == 3)
            light = (0.56 if x < WIDTH / 2 else 0.34) - 0.13 * is_joint - 0.08 * (up < 2)
            y = HEIGHT - DEPTH // 2 + round(reach) - 1 - up
            put(tile, x, y, ramp, light + dice.uniform(-grain, grain))
    return tile


def ball(tile: Image.Image, x: float, y: float, radius: float, ramp: str, bright: float) -> None:
    for row in range(HEIGHT):
        for column in range(WIDTH):
            dx, dy = (column + 0.5 - x) / radius, (row + 0.5 - y) / radius
            if (edge := math.hypot(dx, dy)) <= 1:
                light = bright - 0.14 * dx - 0.2 * dy - 0.1 * (edge > 0.85)
                put(tile, column, row, ramp, light + dice.uniform(-0.04, 0.04))


def tree(ramp: str) -> Image.Image:
    tile = flat(lambda u, v: ("grass", 0.3), size=0.62)
    for y in range(22, 42):
        for x in range(14, 18):
            put(tile, x, y, "sand", 0.4 - (x - 14) * 0.09)
    for x, y, radius in (16, 17, 11), (8, 20, 7), (24, 20, 7), (22, 12, 7), (11, 11, 7), (16, 8, 6):
        ball(tile, x, y, radius, ramp, 0.74 - y * 0.012 - (x - 16) * 0.008)
    ball(tile, 15, 20, 6, ramp, 0.5)
    return tile


def grass(tufts: int, ramp: str = "grass") -> Image.Image:
    tile = flat(lambda u, v: ("grass", 0.52 + dice.uniform(-0.06, 0.06)))
    for _ in range(tufts):
        x, y = dice.randint(9, 22), dice.randint(37, 43)
        put(tile, x, y, "grass", 0.3)
        put(tile, x, y - 1, ramp, dice.uniform(0.65, 0.95))
    return tile


def paving(u: float, v: float) -> tuple[str, float]:
    is_joint = u % 1 > 0.87 or v % 1 > 0.87
    return "sand", 0.5 if is_joint else 0.68 + 0.07 * (u * v > 0) + dice.uniform(-0.03, 0.03)


def water(phase: float) -> Image.Image:
    def ripple(u: float, v: float) -> tuple[str, float]:
        wave = math.sin(math.pi * (2 * (u + v) + phase) + 2 * math.sin(math.pi * (u - v)))
        return "water", 0.48 + 0.05 * wave + 0.14 * (wave > 0.95)

    return flat(ripple)


def gardener(step: int) -> Image.Image:
    tile = Image.new("P", (WIDTH, HEIGHT))
    for side in (0, 1):
        ball(tile, 14 + 4 * side, 46 - (step == side + 1) * 2, 2, "stone", 0.15)
    ball(tile, 16, 40, 4.6, "red", 0.5)
    ball(tile, 16, 33, 4, "sand", 0.85)
    for y in range(22, 32):
        for x in range(16 - (y - 20) // 2, 16 + (y - 20) // 2):
            put(tile, x, y, "red", 0.55 - (x - 16) * 0.05)
    put(tile, 16, 33, "stone", 0)
    put(tile, 18, 33, "stone", 0)
    return tile


def goose(step: int) -> Image.Image:
    tile = Image.new("P", (WIDTH, HEIGHT))
    for row in range(45, 48):
        put(tile, 14 + 2 * step, row, "red", 0.85)
    for x, y, radius in (12, 41.5, 2), (15, 43, 3.4), (18, 40, 1.6), (18.5, 37, 2.2):
        ball(tile, x, y, radius, "stone", 0.9)
    put(tile, 19, 36, "stone", 0)
    put(tile, 21, 37, "red", 0.85)
    put(tile, 22, 37, "red", 0.75)
    return tile


# garden.c takes the first five by their places.
TILES = [
    *[("", gardener(step)) for step in range(3)],
    *[("", goose(step)) for step in range(2)],
    *[(mark, water(step / 2)) for step, mark in enumerate(["~", "", "", ""])],
    (".", grass(0)),
    (",", grass(6)),
    ("*", grass(9, "rose")),
    ("=", flat(paving)),
    ("#", block("stone", 15)),
    ("I", block("stone", 25)),
    ("-", block("stone", 5)),
    ("h", block("leaf", 9, 0.94, 0.14)),
    ("T", tree("leaf")),
    ("C", tree("rose")),
]
NUMBERS = {mark: number + 1 for number, (mark, _) in enumerate(TILES)}
NUMBERS |= {"@": NUMBERS["="], "|": NUMBERS["-"]}


def save_tiles(path: Path) -> None:
    sheet = Image.new("P", (WIDTH * len(TILES), HEIGHT))
    for number, (_, tile) in enumerate(TILES):
        sheet.paste(tile, (WIDTH * number, 0))
    palette = [0, 0, 0, 14, 14, 30]
    for ramp in RAMPS.values():
        dark, middle, light = map(bytes.fromhex, ramp)
        for shade in range(SHADES):
            part = 2 * shade / (SHADES - 1)
            start, end, part = (dark, middle, part) if part < 1 else (middle, light, part - 1)
            palette += [round(a + (b - a) * part) for a, b in zip(start, end)]
    sheet.putpalette(palette)
    sheet.save(path, transparency=0)


def layer(name: str, properties: str, number_of: Callable[[str], int]) -> str:
    data = ",\n".join(",".join(str(number_of(mark)) for mark in line) for line in PLAN)
    return (
        f' <layer name="{name}" width="{len(PLAN[0])}" height="{len(PLAN)}">{properties}\n'
        f'  <data encoding="csv">\n{data}\n</data>\n </layer>\n'
    )


def flags(**values: str) -> str:
    each = [f'<property name="{name}" type="bool" value="{on}"/>' for name, on in values.items()]
    return f'<properties>{"".join(each)}</properties>'


def save_map(path: Path) -> None:
    ground, pond = "~.,*=@", NUMBERS["~"] - 1
    frames = "".join(f'<frame tileid="{pond + step}" duration="250"/>' for step in range(4))
    low = "".join(
        f'  <tile id="{NUMBERS[mark] - 1}">{flags(opaque="false")}</tile>\n' for mark in "-hTC"
    )
    row, column = divmod("".join(PLAN).index("@"), len(PLAN[0]))
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="isometric" width="{len(PLAN[0])}" height="{len(PLAN)}" '
        f'tilewidth="{WIDTH}" tileheight="{DEPTH}">\n'
        f' <tileset firstgid="1" name="tiles" tilewidth="{WIDTH}" tileheight="{HEIGHT}" '
        f'tilecount="{len(TILES)}">\n'
        f'  <image source="tiles.png" width="{WIDTH * len(TILES)}" height="{HEIGHT}"/>\n'
        f'  <tile id="{pond}" type="solid">{flags(opaque="false")}'
        f"<animation>{frames}</animation></tile>\n{low} </tileset>\n"
        + layer("ground", "", lambda mark: NUMBERS[mark if mark in ground else "."])
        + layer(
            "things",
            flags(solid="true", sorted="true"),
            lambda mark: 0 if mark in ground else NUMBERS[mark],
        )
        + f' <objectgroup name="places">\n  <object id="1" name="start" x="{column * DEPTH}" '
        f'y="{row * DEPTH}" width="{DEPTH}" height="{DEPTH}"/>\n </objectgroup>\n</map>\n'
    )


if __name__ == "__main__":
    folder = Path(__file__).parents[1] / "assets" / "garden"
    save_tiles(folder / "tiles.png")
    save_map(folder / "garden.tmx")
