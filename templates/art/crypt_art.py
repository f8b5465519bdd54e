"""The pictures of the roguelite. Its palette is short, to leave room for the light's shades."""

import math
from typing import Callable

from noise import noise, speckle

Painter = Callable[[int, int], int]
Sprites = dict[str, list[str]]

# Eight shades through each trio, after the VGA's 16. The first three glow in the dark.
RAMPS = """a02008 ff9820 fff8c0, 105880 40d8e8 f0ffff, 580820 f83048 ffd0d8,
           0c0c12 74747c dcdcdc, 201814 988470 f0e8d0, 0c2418 509848 d8f090,
           1c1040 6858d0 c8c0ff, 301408 c88830 ffe8b0, 280c20 a04068 f8b8a0"""
FIRE, MAGIC, BLOOD, SLATE, STONE, MOSS, VIOLET, GOLD, FLESH = range(2, 11)
FACE = 11  # the rows of a wall that are seen from the front


def ink(ramp: int, shade: float) -> int:
    return 8 * ramp + max(0, min(7, round(shade)))


INKS = {".": 0, "k": ink(SLATE, 0), "S": ink(FLESH, 7), "h": ink(GOLD, 2)}
for letters, own_ramp, shades in (
    ("OFf", FIRE, (7, 5, 3)),
    ("ICc", MAGIC, (7, 4, 2)),
    ("PEe", BLOOD, (7, 4, 2)),
    ("Mm", SLATE, (7, 4)),
    ("Ww", STONE, (7, 5)),
    ("LGg", MOSS, (7, 5, 3)),
    ("Vvu", VIOLET, (5, 3, 2)),
    ("Yy", GOLD, (6, 4)),
    ("Rr", FLESH, (6, 4)),
):
    INKS |= {letter: ink(own_ramp, shade) for letter, shade in zip(letters, shades)}


def flagstones(joints: tuple[int, ...], seed: int) -> Painter:
    """A course of stones for each joint."""
    height = 16 // len(joints)

    def paint(x: int, y: int) -> int:
        course, v = divmod(y, height)
        u = (x - joints[course]) % 16
        if u == 15 or v == height - 1:
            return ink(SLATE, 2.6 + speckle(x + seed, y) * 0.7)
        wear = 0.75 * noise(x / 5 + seed * 9, y / 4) + 0.5 * speckle(x, y + seed)
        return ink(SLATE, 3.8 + wear + 0.8 * (u == 0 or v == 0))

    return paint


def marked(base: Painter, marks: str, ramp: int) -> Painter:
    """`marks` is x, y and a shade for each pixel, in hex."""
    found = {(int(mark[0], 16), int(mark[1], 16)): int(mark[2]) for mark in marks.split()}
    return lambda x, y: ink(ramp, found[x, y]) if (x, y) in found else base(x, y)


def mossy(base: Painter, seed: int) -> Painter:
    def paint(x: int, y: int) -> int:
        growth = noise(x / 4 + seed, y / 3 + seed) + 0.5 * speckle(x + seed, y)
        growth += 0.5 * (base(x, y) < ink(SLATE, 4)) - math.hypot(x - 7.5, y - 7.5) / 14
        return ink(MOSS, 2.4 + 2.4 * growth) if growth > 0.05 else base(x, y)

    return paint


def stairs(x: int, y: int) -> int:
    if min(x, y, 15 - x, 15 - y) < 2:
        return ink(STONE, 2 if min(x, y, 15 - x, 15 - y) == 0 else 6)
    step, v = divmod(y - 2, 3)
    return ink(SLATE, 0) if v == 0 or x - 2 < step else ink(MAGIC, 0.4 + 1.5 * step + (v == 1))


def wall(mask: int) -> Painter:
    """The mask has a bit for each neighbour that is a wall too, clockwise from above."""
    ways = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
    walls = {(0, 0)} | {way for bit, way in enumerate(ways) if mask >> bit & 1}

    def is_top(x: int, y: int) -> bool:
        return (x // 16, y // 16) in walls and (x // 16, (y + FACE) // 16) in walls

    def paint(x: int, y: int) -> int:
        if not is_top(x, y):
            course, v = divmod(y - (16 - FACE), 4)
            brick, u = divmod((x + 4 * (course % 2)) % 16, 8)
            is_end = (x == 0 and (-1, 0) not in walls) or (x == 15 and (1, 0) not in walls)
            if u == 7 or v == 3 or is_end or y == 16 - FACE:
                return ink(STONE, 1.4)
            shade = 3.2 + 1.6 * speckle(brick, course + 3) + (v == 0) + 0.6 * speckle(x, y)
            return ink(STONE, shade - 1.2 * (y == 15))
        near = range(-4, 5)
        gaps = [max(abs(i), abs(j)) for i in near for j in near if not is_top(x + i, y + j)]
        depth = min(gaps, default=5)
        if depth > 4:
            return ink(SLATE, 0.2 + 0.4 * speckle(x // 2, y // 2))
        is_joint = (x % 8 == 3 and y % 8 == 1) or speckle(x, y) > 0.93
        return ink(STONE, (6, 5, 4.6, 1)[depth - 1] - 1.5 * is_joint)

    return paint


def tiles() -> list[Painter]:
    plain = [flagstones(joints, i) for i, joints in enumerate(((0, 8), (5, 11), (0,), (0, 6)))]
    plain[2] = marked(plain[2], "422 532 542 652 762 872 882 a72 972 792 7a2", SLATE)
    remains = "497 5a6 6a7 7b6 8b7 9c7 3a6 9b6 a37 b37 c36 a46 b41 c45 b56"
    plain[3] = marked(plain[3], remains, STONE)
    corners_between = [mask << 1 & (mask >> 1 | mask << 7) for mask in range(256)]
    blob = [mask for mask in range(256) if not mask & 0xAA & ~corners_between[mask]]
    return [*plain, mossy(plain[0], 3), mossy(plain[1], 8), stairs, *map(wall, blob)]


def brazier(bowl: Painter, phase: float) -> Painter:
    def paint(x: int, y: int) -> int:
        sway = (8 - y) * 0.2 * math.sin(y * 0.8 + phase)
        heat = 1 - abs(x - 7.5 + sway) / (0.6 + y * 0.5) - (8 - y) * (0.1 + 0.03 * math.cos(phase))
        return bowl(x, y) or (ink(FIRE, 2 + 7 * heat) if heat > 0 and y < 8 else 0)

    return paint


def bolt(x: int, y: int) -> int:
    out = math.hypot(x - 7.5, y - 7.5)
    return ink(MAGIC, 9 - 2 * out) if out < 3 else 0


def figures(sprites: Sprites) -> list[Painter]:
    def sprite(name: str) -> Painter:
        return lambda x, y: INKS[sprites[name][y][x]]

    walkers = [sprite(name + step) for name in ("wizard", "slime", "bat", "bones") for step in "12"]
    fires = [brazier(sprite("bowl"), i * math.tau / 4) for i in range(4)]
    return [*walkers, *fires, sprite("crystal"), sprite("heart"), bolt]
