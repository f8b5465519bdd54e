"""A deck's tiles, in the order that tiles.lua gives."""

import math

from cel import Cel, Ink
from curfew_inks import BRASS, CYAN, FIRE, FLOOR, GREEN, LAMP, LIME, STEEL, WALL, recolor
from deck_props import props
from noise import noise, speckle

SIDE = 30
CAP = 13  # rows of a wall's top, above its face
# The colours of the floor, the walls and the lamps.
THEMES = {
    "hold": ("10141c 38485c 7890a0 d0dcdc", "1c1010 684028 c08848 ffe8b0", "885018 ffb848 fffce0"),
    "garden": (
        "101814 405040 909c78 e8e8c0",
        "081c20 285c58 70b098 e8fce0",
        "487820 c0f070 fffff0",
    ),
    "berths": (
        "101430 385088 88a8d0 e8f8ff",
        "181c38 586c9c b0c8e8 ffffff",
        "2060a8 70d0ff f8ffff",
    ),
    "foundry": (
        "140c0c 483434 887068 d8c0a8",
        "180808 602018 b05830 f8c080",
        "902808 ff8020 fff0b0",
    ),
    "armoury": (
        "0c1014 303c40 687c78 c0ccc0",
        "10101c 383850 787890 d8d8e8",
        "801828 ff6060 fff0e0",
    ),
    "bridge": (
        "0c081c 302458 6858a0 c8b8e8",
        "20140c 806038 e0c080 fffff0",
        "906828 ffe080 ffffff",
    ),
}


def use_theme(deck: str) -> None:
    for ink, stops in zip((FLOOR, WALL, LAMP), THEMES[deck]):
        recolor(ink, stops)


def shift(cel: Cel, x: int, y: int, steps: int, ink: Ink = FLOOR) -> None:
    """Lightens or darkens a pixel, if it is of that ink."""
    step = cel.pixels.get((x, y), -1) - ink.first
    if 0 <= step < ink.count:
        cel.plot(x, y, ink[step + steps])


def plate(cel: Cel, left: int, top: int, width: int, height: int, ink: Ink, step: int) -> Cel:
    cel.fill(left, top, width, height, ink[step - 2])
    cel.fill(left, top, width - 1, height - 1, ink[step + 1])
    return cel.fill(left + 1, top + 1, width - 2, height - 2, ink[step])


def hazard(cel: Cel, left: int, top: int, width: int, height: int) -> Cel:
    for y in range(top, top + height):
        for x in range(left, left + width):
            cel.plot(x, y, BRASS[5] if (x + y) % 10 < 5 else STEEL[2])
    return cel


def floor(deck: str, seed: int = 0) -> Cel:
    cel = Cel(SIDE, SIDE)
    if deck in ("berths", "garden"):
        for i, (x, y) in enumerate(((0, 0), (15, 0), (15, 15), (0, 15))):
            plate(cel, x, y, 15, 15, FLOOR, 6 + (i % 2 if deck == "berths" else i == seed))
    elif deck == "bridge":
        for x, y in cel.places():
            edge = abs(x - 14.5) + abs(y - 14.5) - 15
            cel.plot(x, y, FLOOR[3 if edge == 0 else 7 if edge == -1 else 6 if edge < 0 else 5])
    elif deck == "armoury":
        for x, y in ((0, 0), (-15, 15), (15, 15)):
            plate(cel, x, y, 30, 15, FLOOR, 6).fill(x + 3, y + 3, 4, 1, FLOOR[4])
    else:
        plate(cel, 0, 0, SIDE, SIDE, FLOOR, 6)
        for x, y in cel.places():
            if deck == "foundry" and 2 < x < 27 and 2 < y < 27 and (x + y // 4 * 3) % 6 < 2:
                shift(cel, x, y, (1, -1, 0, 0)[y % 4])
            if x in (3, 25) and y in (3, 25):
                cel.fill(x, y, 2, 2, FLOOR[3]).plot(x, y, FLOOR[9])
    for x, y in cel.places():
        wear = noise(x / 7 + 9 * seed, y / 5 + 3) + 0.7 * speckle(x + 30 * seed, y)
        shift(cel, x, y, -(wear > 0.92))
    return cel


def vent(deck: str) -> Cel:
    cel = plate(floor(deck), 5, 6, 20, 18, FLOOR, 7)
    for y in range(9, 21, 3):
        cel.fill(8, y, 14, 2, FLOOR[3]).fill(8, y, 14, 1, FLOOR[0])
    return cel


def shadowed(cel: Cel, north: bool, west: bool) -> Cel:
    for x, y in cel.places():
        near = min(y if north else 99, x * 1.5 if west else 99)
        shift(cel, x, y, -3 if near < 2 else -2 if near < 5 else -(near < 8))
    return cel


def _inlay_pixel(deck: str, x: int, y: int) -> int:
    if deck == "garden":
        blade = speckle(x % 30, y % 30 // 2)
        return GREEN[2 + (blade > 0.3) + (blade > 0.88)] if blade < 0.992 else BRASS[7]
    if deck == "foundry":
        heat = 1.6 + 1.5 * math.sin(x * math.tau / 30) * math.sin(y * math.tau / 30)
        return FIRE[round(heat)] if x % 6 > 2 and y % 6 > 2 else FLOOR[4 if y % 6 == 0 else 2]
    if deck == "berths":
        return FLOOR[9 if (x + y) % 30 in (0, 1, 4) else 8]
    if deck == "bridge":
        return WALL[5] if x % 15 == 7 and y % 15 == 7 else FLOOR[3 + (x % 15 == 7 or y % 15 == 7)]
    return FLOOR[(6, 4, 2)[max(x % 3 and y % 3 and 2, y % 3 > 0)]]


def inlay(deck: str) -> list[Cel]:
    """Three by three tiles of a patch in the floor, whose middle ones repeat."""
    whole = Cel(90, 90)
    for x, y in whole.places():
        edge = min(x, y, 89 - x, 89 - y)
        if edge > 5:
            whole.plot(x, y, _inlay_pixel(deck, x, y))
        elif edge in (0, 5):
            whole.plot(x, y, FLOOR[2])
        elif deck in ("hold", "foundry"):
            hazard(whole, x, y, 1, 1)
        elif edge == 3 and deck != "garden" and (x if edge in (y, 89 - y) else y) % 15 > 3:
            whole.plot(x, y, LAMP[1])
        else:
            whole.plot(x, y, WALL[8 if edge == 1 else 6])
    return [whole.part(x, y, SIDE, SIDE) for y in (0, 30, 60) for x in (0, 30, 60)]


def wall(joins: int) -> Cel:
    """`joins` has 1 if the wall goes on upwards, 2 to the right, 4 down and 8 left."""
    up, right, down, left = (bool(joins & bit) for bit in (1, 2, 4, 8))
    bottom = SIDE if down else CAP
    cel = Cel(SIDE, SIDE).fill(0, 0, SIDE, bottom, WALL[5])

    def is_top(x: int, y: int) -> bool:
        if 0 <= x < SIDE:
            return up if y < 0 else y < CAP or down
        return 0 <= y < CAP and (left if x < 0 else right)

    for x, y in list(cel.pixels):
        for reach, lit, dark in ((5, 3, 3), (4, 7, 7), (3, 7, 7), (2, 10, 5), (1, 2, 2)):
            if not all(is_top(x + dx, y + dy) for dx, dy in ((-reach, 0), (0, -reach))):
                cel.plot(x, y, WALL[lit])
            elif not all(is_top(x + dx, y + dy) for dx in (0, reach) for dy in (0, reach)):
                cel.plot(x, y, WALL[dark])
    if down:
        for x in (9, 17) if up else ():
            for dx, step in enumerate((6, 10, 7, 3)):
                cel.fill(x + dx, 0, 1, SIDE, STEEL[step])
        return plate(cel, 7, 5, 16, 6, WALL, 7)
    cel.fill(0, CAP - 1, SIDE, 1, WALL[11])
    for x in (0, 15):
        plate(cel, x, CAP, 15, 13, WALL, 7).fill(x + 3, CAP + 9, 9, 1, WALL[5])
    cel.fill(0, CAP, SIDE, 2, WALL[3]).fill(0, 26, SIDE, 4, STEEL[3])
    return cel.fill(0, 26, SIDE, 1, STEEL[7]).fill(0, 29, SIDE, 1, STEEL[1])


def fittings() -> list[Cel]:
    """Walls that run across: with a lamp, a screen, pipes and a grille."""
    lamp = plate(wall(10), 3, 16, 24, 8, STEEL, 4).fill(5, 17, 20, 5, LAMP[2])
    lamp.fill(6, 18, 18, 3, LAMP[4]).fill(8, 19, 14, 1, LAMP[5])
    screen = plate(wall(10), 5, 15, 20, 11, STEEL, 5).fill(7, 17, 16, 7, STEEL[1])
    for x in range(8, 22, 2):
        height = 1 + int(5 * speckle(x, 4))
        screen.fill(x, 23 - height, 1, height, LAMP[1 + x % 3])
    pipes = wall(10)
    for y in (16, 21):
        for dy, step in enumerate((8, 12, 7, 3)):
            pipes.fill(2, y + dy, 26, 1, STEEL[step])
        plate(plate(pipes, 1, y - 1, 4, 5, BRASS, 4), 25, y - 1, 4, 5, BRASS, 4)
    grille = plate(wall(10), 6, 16, 18, 9, WALL, 5)
    for x in range(8, 22, 2):
        grille.fill(x, 18, 1, 5, WALL[1])
    return [lamp, screen, pipes, grille]


def door(stage: int, is_across: bool) -> Cel:
    cel = plate(Cel(SIDE, SIDE), 0, 0, SIDE, SIDE, FLOOR, 4).fill(0, 13, SIDE, 4, FLOOR[1])
    leaf = plate(Cel(15, SIDE), 0, 5, 15, 20, STEEL, 8).fill(0, 25, 15, 2, STEEL[1])
    hazard(leaf, 9, 6, 5, 18).fill(2, 13, 5, 3, LAMP[3]).fill(0, 4, 15, 1, STEEL[1])
    gap = (0, 5, 9, 13)[stage]
    cel.lay(leaf, -gap).lay(leaf.mirrored(), 15 + gap)
    if not is_across:
        cel.pixels = {(y, x): index for (x, y), index in cel.pixels.items()}
    return cel


def pad(glow: Ink, sign: str, frame: int) -> Cel:
    """A lift or a repair bay, with a light that runs round it."""
    cel = plate(Cel(SIDE, SIDE), 0, 0, SIDE, SIDE, STEEL, 6)
    for x, y in cel.places():
        radius, angle = math.hypot(x - 14.5, y - 14.5), math.atan2(y - 14.5, x - 14.5)
        if radius < 13.6:
            chase = (angle / math.pi * 2 - frame / 4) % 1
            cel.plot(x, y, glow(0.1 + 0.8 * chase) if 10 < radius < 12.4 else STEEL[2])
    return cel.stamp(10, 10, sign, {"#": glow[4]})


ARROWS = (
    "....##.... ...####... ..######.. .########. . . .########. ..######.. ...####... ....##...."
)
CROSS = " ".join(["...####..."] * 3 + ["##########"] * 4 + ["...####..."] * 3)


def standing(deck: str, prop: Cel) -> Cel:
    cel = floor(deck)
    for x, y in {(x + dx, y + 3) for x, y in prop.pixels for dx in (0, 3)}:
        shift(cel, x, y, -3)
    return cel.lay(prop)


def scorched(deck: str) -> Cel:
    cel = floor(deck)
    for x, y in cel.places():
        burn = 1 - math.hypot(x - 14.5, y - 14.5) / 14 + 0.3 * noise(x / 3, y / 3)
        shift(cel, x, y, -round(7 * max(0, burn)))
    return cel


def tiles(deck: str) -> list[Cel]:
    return [
        *(wall(joins) for joins in range(16)),
        *fittings(),
        *(standing(deck, prop) for prop in props(deck)),
        *(door(stage, is_across) for is_across in (True, False) for stage in range(4)),
        *(pad(CYAN, ARROWS, frame) for frame in range(4)),
        *(pad(LIME, CROSS, frame) for frame in range(4)),
        *(floor(deck, seed) for seed in range(3)),
        vent(deck),
        scorched(deck),
        *(shadowed(floor(deck), *sides) for sides in ((True, False), (False, True), (True, True))),
        *inlay(deck),
    ]
