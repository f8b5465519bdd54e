"""The logo and the fonts."""

import math

from blast_inks import FIRE, GOLD, GRAY, RED
from cel import Cel, sheet
from fonts import doubled, shapes
from glyphs import GLYPHS
from raised import Point, Stencil, with_depth
from robots import bomb


def text_font() -> Cel:
    cels = [Cel(10, 14) for _ in GLYPHS]
    for cel, shape in zip(cels, shapes()):
        cel.pixels = dict.fromkeys(doubled(shape), GRAY(1))
    return sheet(cels, 16)


def banner_font() -> Cel:
    cels = []
    for shape in shapes():
        stencil = Stencil(36, 48, 5.6)
        for x, y in shape:
            joins = [(dx, dy) for dx, dy in ((0, 0), (1, 0), (0, 1)) if (x + dx, y + dy) in shape]
            for dx in (-1, 1):
                if (x + dx, y + 1) in shape and not {(x + dx, y), (x, y + 1)} & shape:
                    joins.append((dx, 1))
            for dx, dy in joins:
                stencil.stroke([(x + 1.1, y + 1), (x + dx + 1.1, y + dy + 1)], 0.76)
        cels.append(with_depth(stencil.embossed(GOLD, 0.92, 0.5, 1.3), 3, RED(0.2)))
    return sheet(cels, 16)


def _arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    angles = [math.radians(start + (end - start) * i / 16) for i in range(17)]
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


# Strokes, on a grid 6 high, and where each letter starts.
LOGO: tuple[tuple[float, list[list[Point]]], ...] = (
    (0, [[(0, 6), (0, 0), *_arc(1.7, 1.4, 1.5, 1.4, -90, 90), (0, 2.8)]]),
    (0, [[(0, 2.8), *_arc(2, 4.4, 1.7, 1.6, -90, 90), (0, 6)]]),
    (6, [[(0, 0), (0, 6), (2.8, 6)]]),
    (11, [[(0, 6), (2.1, 0), (4.2, 6)], [(0.7, 4.5), (3.5, 4.5)]]),
    (17.3, [_arc(1.8, 1.5, 1.7, 1.5, -35, -270) + _arc(1.7, 4.5, 1.8, 1.5, -90, 150)]),
    (22.6, [[(0, 0), (4.2, 0)], [(2.1, 0), (2.1, 6)]]),
)


def logo() -> Cel:
    width, height = 500, 150
    letters, rim = Stencil(width, height, 12), Stencil(width, height, 12)
    for left, strokes in LOGO:
        for points in strokes:
            slanted = [(2.2 + left + x + (6 - y) * 0.16, y + 3.6) for x, y in points]
            letters.stroke(slanted, 0.95)
            rim.stroke(slanted, 1.35)
    cel = with_depth(rim.embossed(RED, 0.4, 0.25, 2), 8, RED(0.05))
    cel.lay(letters.embossed(FIRE, 0.88, 0.42, 3.5))
    return cel.lay(bomb(1, 0, 3.7), 378, 0)
