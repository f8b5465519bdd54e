"""Generates the pictures of the templates. Run it by `scripts/make_art templates`."""

import math
from pathlib import Path
from typing import Callable

import crypt_art
from noise import speckle
from PIL import Image

HERE = Path(__file__).resolve().parent
# The VGA's first 16 colours, so that PF_WHITE and its kin hold; then 16 shades through each trio.
RAMPS = """08080c 686878 f0f0f8, 100c0c 786c64 e8dcc8, 140404 98402c f8c090, 04140c 489838 e0f890,
           100804 805028 f0c888, 281004 d89018 fff8b0, 200410 d83038 ffc0a8, 040820 3060d0 b8e8ff,
           14041c 9840b8 ffc8f8, 301010 d88860 fff0d8, 041418 20a0a8 d0fff0, 3060c0 80b8f0 e8f4f8,
           203858 588898 b8d8d8, 101828 485878 b0c0d8, 382818 c0a068 f8f0c8"""
(
    GRAY,
    STONE,
    BRICK,
    GRASS,
    WOOD,
    GOLD,
    RED,
    BLUE,
    VIOLET,
    SKIN,
    JADE,
    SKY,
    HAZE,
    SLATE,
    SAND,
) = range(1, 16)
Painter = Callable[[int, int], int]


def palette(ramps: str = RAMPS, shades: int = 16) -> list[int]:
    parts = [170 * (i >> bit & 1) + 85 * (i >> 3) for i in range(16) for bit in (2, 1, 0)]
    parts[6 * 3 + 1] = 85  # brown, not dark yellow
    half = shades // 2
    for trio in ramps.split(","):
        dark, middle, light = map(bytes.fromhex, trio.split())
        for shade in range(shades):
            low, high = (dark, middle) if shade < half else (middle, light)
            along = shade / half if shade < half else (shade - half) / (half - 1)
            parts += [round(a + (b - a) * along) for a, b in zip(low, high)]
    return parts


def ink(ramp: int, shade: float) -> int:
    return 16 * ramp + max(0, min(15, round(shade)))


INKS = {".": 0, "k": ink(SLATE, 0), "W": ink(GRAY, 15), "m": ink(GRAY, 12), "d": ink(SLATE, 6)}
INKS |= {"h": ink(WOOD, 6), "g": ink(GRASS, 7), "e": ink(JADE, 5)}
for letter, own_ramp in zip("RBYSVC", (RED, BLUE, GOLD, SKIN, VIOLET, JADE)):
    bright = 12 if letter in "YSC" else 9
    INKS |= {letter: ink(own_ramp, bright), letter.lower(): ink(own_ramp, bright - 3)}


def read_sprites(file: str) -> dict[str, list[str]]:
    blocks = (HERE / file).read_text().split("\n\n")[1:]
    return {name: rows for name, *rows in map(str.split, blocks)}


SPRITES = read_sprites("sprites.txt")


def sprite(name: str) -> Painter:
    return lambda x, y: INKS[SPRITES[name][y][x]]


def mirrored(painter: Painter) -> Painter:
    return lambda x, y: painter(15 - x, y)


def over(top: Painter, bottom: Painter) -> Painter:
    return lambda x, y: top(x, y) or bottom(x, y)


def wave(x: float, period: float, phase: float = 0) -> float:
    return math.sin(x * math.tau / period + phase)


# ---- Seen from the side ----


def earth(x: int, y: int) -> int:
    for left, top in ((2, 3), (10, 6), (5, 11), (13, 13)):
        if 0 <= x - left < 3 and 0 <= y - top < 2:
            return ink(WOOD, 10 - 2 * (y - top))
        if 0 <= x - left < 3 and y - top == 2:
            return ink(WOOD, 5)
    return ink(WOOD, 7 - (speckle(x, y) > 0.85))


def turf(x: int, y: int) -> int:
    depth = 4.5 + wave(x, 8) + 0.6 * wave(x, 16 / 3)
    if y < depth:
        return ink(GRASS, 13 if y == 0 else 11 - y)
    return ink(WOOD, 4) if y < depth + 1.5 else earth(x, y)


def masonry(ramp: int, width: int, height: int, side: int) -> Painter:
    def paint(x: int, y: int) -> int:
        along = (x + y // height % 2 * width // 2) % side
        u, v = along % width, y % height
        if u == width - 1 or v == height - 1:
            return ink(ramp, 3)
        bevel = 2 * (min(u, v) == 0) - 1.5 * (u == width - 2 or v == height - 2)
        grain = speckle(x // 2, y // 2) * side / 48
        return ink(ramp, 6.5 + 2 * speckle(along // width, y // height) + bevel + grain)

    return paint


def ledge(x: int, y: int) -> int:
    if y < 5:
        return ink(WOOD, 3 if y == 4 or x == 15 else 13 - 1.4 * y - 4 * (y == 2 and x in (2, 12)))
    return ink(WOOD, 5) if y < 8 and abs(x - 7.5) < 9 - y else 0


def spikes(x: int, y: int) -> int:
    across = x % 8 - 3.5
    inside = (y - 6) * 0.42 - abs(across) + 0.3
    return 0 if inside < 0 else ink(SLATE, 2 if inside < 0.6 else 15 if across < 0 else 9)


def coin(width: float) -> Painter:
    def paint(x: int, y: int) -> int:
        out = math.hypot((x - 7.5) / width, (y - 7.5) / 6)
        if out > 1:
            return 0
        is_rim = math.hypot((x - 7.5) / max(width - 1.1, 0.6), (y - 7.5) / 4.9) > 1
        is_mark = x == 8 and 5 <= y <= 10
        return ink(GOLD, 4 if is_rim else 7 if is_mark else 12 - (x + y - 15) * 0.5)

    return paint


def hills(x: int, y: int) -> int:
    near = 150 + 10 * wave(x, 160, 1) + 4 * wave(x, 64)
    far = 112 + 18 * wave(x, 320, 2) - 16 * abs(wave(x, 160)) + 3 * wave(x, 40)
    checker = (x + y) % 2 / 2
    if y > near:
        return ink(HAZE, (8 if y < near + 2 else 7) - (y - 140) / 24 + checker)
    if y > far:
        return ink(HAZE, 10 + (y < far + 2) + (y - 90) / 30 + checker)
    for left, base in ((40, 48), (150, 28), (236, 66)):
        puffs = ((0, 7), (12, 12), (27, 9), (38, 5))
        if y < base and any(math.hypot(x - left - at, y - base + 2) < size for at, size in puffs):
            return ink(SKY, 15 if y < base - 3 else 13)
    return ink(SKY, 3 + y / 13 + checker)


# ---- Seen from above ----


def lawn(x: int, y: int) -> int:
    is_blade = (x, y) in ((2, 3), (3, 4), (4, 3), (10, 11), (11, 12), (12, 11))
    return ink(GRASS, 7 if is_blade else 9 + (speckle(x, y) > 0.93))


def path(x: int, y: int) -> int:
    return ink(SAND, 10 + (speckle(x, y) > 0.9) - 2 * (speckle(y, x + 9) > 0.94))


def tree(x: int, y: int) -> int:
    for across, down, size in ((7.5, 4.5, 4.6), (4.5, 8, 4.4), (10.5, 8, 4.4)):
        if math.hypot(x - across, y - down) < size:
            light = (across - x + down - y) * 0.55 + 1.5 * speckle(x, y)
            return ink(GRASS, 5.5 + light - y / 8)
    if y > 9 and 6 <= x <= 9 and y < 15:
        return ink(WOOD, 7 - (x - 6) - 2 * (y < 13))
    return ink(GRASS, 6) if math.hypot((x - 8) / 7, (y - 13.5) / 2.6) < 1 else lawn(x, y)


def bridge(x: int, y: int) -> int:
    return ink(WOOD, 4 if x % 4 == 3 else 10 + (x % 4 == 0) - 4 * (y in (1, 14) and x % 4 == 1))


def water(step: int) -> Painter:
    def paint(x: int, y: int) -> int:
        crest = wave(x + y // 8 * 8, 16, step * math.tau / 4)
        return ink(BLUE, 12 if y % 8 == round(3 + crest) and crest < 0.2 else 9)

    return paint


# ---- Seen from inside ----


def panels(x: int, y: int) -> int:
    grain = speckle(x, y // 12 + x % 5) + speckle(x // 16, 0)
    return ink(WOOD, 3 if x % 16 == 15 else 6 + grain + 2 * (x % 16 == 0))


def door(x: int, y: int) -> int:
    if 3 < math.hypot(x - 49, y - 33) < 5.5:
        return ink(GOLD, 10 - (y - 33) / 2)
    if y % 36 in range(11, 17) or min(x, y, 63 - x) < 2:
        is_stud = y % 36 in (13, 14) and x % 8 in (3, 4)
        return ink(SLATE, 7 + 6 * is_stud + 3 * (y % 36 == 11) - 4 * (y % 36 == 16))
    return panels(x * 2, y) + 1


def beams(x: int, y: int) -> int:
    return panels(y, x) - 2 if x > 9 else ink(WOOD, 7 - abs(x - 3) * 0.8)


def save(name: str, frames: list[Painter], size: tuple[int, int] = (16, 16)) -> None:
    width, height = size
    pixels = bytes(frame(x, y) for y in range(height) for frame in frames for x in range(width))
    picture = Image.frombytes("P", (width * len(frames), height), pixels)
    template, file = name.split("/")
    picture.putpalette(palette(crypt_art.RAMPS, 8) if template == "roguelite" else palette())
    (HERE.parent / template / "assets").mkdir(exist_ok=True)
    picture.save(HERE.parent / template / "assets" / f"{file}.png", transparency=0)


def main() -> None:
    save("blank/hero", [sprite("stand")])

    save("platformer/hero", [sprite(name) for name in ("stand", "run1", "run2", "jump")])
    ground = [lambda x, y: 0, turf, earth, masonry(BRICK, 8, 8, 16), ledge, spikes]
    things = [sprite("flowers"), sprite("flag"), *map(coin, (5.6, 4, 2, 4))]
    save("platformer/tiles", [*ground, *things])
    save("platformer/hills", [hills], (320, 200))

    front, back = sprite("front"), sprite("back")
    others = map(sprite, ("run2", "run1", "slime1", "slime2"))
    save("topdown/figures", [front, mirrored(front), back, mirrored(back), *others])
    land = [lawn, over(sprite("flowers"), lawn), path, tree, masonry(STONE, 8, 8, 16), bridge]
    save("topdown/tiles", [*land, over(sprite("gem"), lawn), *map(water, range(4))])

    walls = [masonry(STONE, 32, 16, 64), masonry(BRICK, 16, 8, 64), panels]
    save("raycaster/tiles", [masonry(SLATE, 32, 32, 64), *walls, door], (64, 64))
    save("raycaster/ceiling", [beams], (64, 64))
    save("raycaster/gem", [sprite("gem")])

    save("roguelite/tiles", crypt_art.tiles())
    save("roguelite/figures", crypt_art.figures(read_sprites("crypt.txt")))


if __name__ == "__main__":
    main()
