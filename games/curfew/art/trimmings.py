"""The logo, the fonts, the frame of menus, and fire."""

import math

from cel import Cel, Ink, sheet
from curfew_inks import BRASS, CYAN, FIRE, LIME, ROSE, STEEL
from fonts import doubled, shapes
from noise import fractal
from raised import Point, Stencil, with_depth

# Strokes on a grid 4 wide and 6 high.
LETTERS: tuple[list[list[Point]], ...] = (
    [[(4, 0), (1, 0), (0, 1), (0, 5), (1, 6), (4, 6)]],
    [[(0, 0), (0, 5), (1, 6), (3, 6), (4, 5), (4, 0)]],
    [[(0, 6), (0, 0), (3, 0), (4, 1), (4, 2.3), (3, 3.3), (0, 3.3)], [(2.2, 3.3), (4, 6)]],
    [[(0, 6), (0, 1), (1, 0), (4, 0)], [(0, 3.2), (3, 3.2)]],
    [[(4, 0), (1, 0), (0, 1), (0, 5), (1, 6), (4, 6)], [(0, 3), (3, 3)]],
    [[(0, 0), (0, 5), (1, 6), (2.7, 4.6), (4.4, 6), (5.4, 5), (5.4, 0)], [(2.7, 4.6), (2.7, 2)]],
)


def logo() -> Cel:
    face, rim, tube = (Stencil(270, 66, 6.8) for _ in range(3))
    for place, strokes in enumerate(LETTERS):
        for points in strokes:
            moved = [(1.6 + 6.2 * place + x, 1.5 + y) for x, y in points]
            rim.stroke(moved, 1.02)
            face.stroke(moved, 0.72)
            tube.stroke(moved, 0.24)
    cel = with_depth(rim.embossed(STEEL, 0.5, 0.2, 1), 4, STEEL[2])
    return cel.lay(face.embossed(BRASS, 0.85, 0.35, 1.5)).lay(tube.embossed(FIRE, 1.1, 0.7, 0.3))


def small_font() -> Cel:
    cels = [Cel(5, 7) for _ in shapes()]
    for cel, shape in zip(cels, shapes()):
        cel.pixels = dict.fromkeys(shape, STEEL(1))
    return sheet(cels, 16)


def large_font() -> Cel:
    cels = [Cel(13, 17) for _ in shapes()]
    for cel, shape in zip(cels, shapes()):
        for x, y in doubled(shape):
            cel.fill(x + 1, y + 1, 2, 1, BRASS(1 - y / 30 - 0.12 * (y > 6)))
    return sheet([with_depth(cel, 1, BRASS[1]) for cel in cels], 16)


def frame() -> Cel:
    cel = Cel(18, 18)
    for x, y in cel.places():
        across, down = min(x, 17 - x), min(y, 17 - y)
        edge = min(across, down, across + down - 3)
        if 0 <= edge < 3:
            ink = BRASS if max(across, down) < 6 else STEEL
            cel.plot(x, y, (STEEL[0], ink(0.6), ink(0.25))[edge])
    return cel


def explosion(side: int, count: int = 12) -> list[Cel]:
    """A ball of fire that swells, and burns away from the inside."""
    cels = [Cel(side, side) for _ in range(count)]
    for number, cel in enumerate(cels):
        age = (number + 0.6) / count
        for x, y in cel.places():
            u, v = 2 * (x + 0.5) / side - 1, 2 * (y + 0.5) / side - 1
            billow = fractal(3 * u / (0.6 + age) + side, 3 * v / (0.6 + age) + age, 3)
            out = math.hypot(u, v) / (0.86 * age**0.4) + 0.2 * billow
            heat = 1.45 - 1.35 * age - 0.55 * out**2 + 0.4 * billow - age * (1 - out) * 0.7
            if out < 1 and heat > -0.16:
                cel.plot(x, y, FIRE(heat) if heat > 0.04 else STEEL[3 + (billow > 0)])
    return cels


def bolt(ink: Ink, length: float, width: float, angle: float) -> Cel:
    cel = Cel(20, 20)
    for x, y in cel.places():
        along = (x - 9.5) * math.cos(angle) + (y - 9.5) * math.sin(angle)
        across = (y - 9.5) * math.cos(angle) - (x - 9.5) * math.sin(angle)
        out = math.hypot(along / length, across / width)
        if out < 1:
            cel.plot(x, y, ink(1.3 - 1.05 * out))
    return cel


def bolts() -> list[Cel]:
    """For the foes and for each player: 16 directions of a dart, then of a pellet and a shell."""
    return [
        bolt(ink, length, width, math.tau * way / 16)
        for ink in (ROSE, CYAN, LIME)
        for length, width in ((8, 2.3), (3.8, 3.2), (7, 4.4))
        for way in range(16)
    ]
