"""Flames, power-ups, and the small signs of the status bar."""

import math

from blast_inks import BLUE, CYAN, FIRE, GOLD, GRAY, GREEN, NIGHT, PINK, RED, RUST, WOOD
from cel import Cel, Ink
from noise import noise
from raised import Stencil, dithered, with_depth

SIDE = 32
# How wide and how hot a flame is, from first to last.
STAGES = ((7, 1.1), (13, 1.05), (14, 0.95), (13, 0.92), (13.5, 0.85), (11, 0.7), (8, 0.5), (5, 0.3))


def _tiling_noise(x: float, y: float, stage: int) -> float:
    """Repeats from cell to cell, so that flames join."""
    u, v = x / SIDE, y / SIDE
    corners = (((1 - u) * (1 - v), 0, 0), (u * (1 - v), 1, 0), ((1 - u) * v, 0, 1), (u * v, 1, 1))
    total = sum(w * noise((u - i) * 5 + 9 * stage, (v - j) * 5 + 0.3) for w, i, j in corners)
    return total / math.sqrt(sum(w * w for w, _, _ in corners))


def _flame(arms: int, stage: int) -> Cel:
    """`arms` has a bit each for left, right, up and down."""
    cel, (width, heat) = Cel(SIDE, SIDE), STAGES[stage]
    is_crossing = arms & 3 and arms & 12
    for x, y in cel.places():
        u, v = x - 15.5, y - 15.5
        reaches = (arms & 1 and u < 0, arms & 2 and u > 0, arms & 4 and v < 0, arms & 8 and v > 0)
        gaps = [abs(v if way < 2 else u) for way in range(4) if reaches[way]]
        gap = min([*gaps, math.hypot(u, v) * (0.8 if is_crossing else 1)])
        ripple = _tiling_noise(x, y, stage)
        depth = 1 - gap / width + (0.2 + 0.07 * stage) * ripple
        if depth > 0:
            cel.plot(x, y, dithered(FIRE, 0.14 + heat * 0.85 * depth**0.85, x, y))
    return cel


def flames() -> list[Cel]:
    return [_flame(arms, stage) for stage in range(len(STAGES)) for arms in range(16)]


def _emblem(kind: str, side: int, scale: float) -> Cel:
    """Drawn on a grid of 20."""

    def shape() -> Stencil:
        return Stencil(side, side, scale)

    cel, bevel = Cel(side, side), 0.9 * scale
    if kind == "bomb":
        cel.lay(shape().stroke([(11, 7), (14, 3.5), (16, 3.5)], 1).embossed(WOOD, 0.9, 0.8))
        cel.lay(shape().disc(9, 12, 6.8).embossed(GRAY, 0.36, 0.08, 2.5 * scale))
        cel.lay(shape().disc(6.5, 9.5, 1.5).embossed(GRAY, 1, 1))
        cel.lay(shape().disc(16.5, 3.5, 2).embossed(FIRE, 0.8, 0.7))
    elif kind == "range":
        tongues = ((3.7, 12), (4, 5), (7, 8), (10.5, 0.5), (13.5, 7.5), (16, 4.5), (16.3, 12))
        cel.lay(shape().disc(10, 12.5, 6.4).polygon(*tongues).embossed(FIRE, 0.35, 0.55, bevel))
        core = shape().disc(10, 14, 3.4).polygon((7, 13), (10.3, 7), (13, 13))
        cel.lay(core.embossed(FIRE, 0.7, 0.95))
    elif kind == "boots":
        bolt = ((9, 1), (16, 1), (11.5, 7.5), (17, 7.5), (5.5, 19.5), (8.5, 11), (3.5, 11))
        cel.lay(shape().polygon(*bolt).embossed(GOLD, 0.9, 0.65, bevel))
    elif kind == "kick":
        boot = shape().polygon((3, 2), (11, 2), (11, 10), (15, 11), (15, 17), (3, 17))
        cel.lay(boot.disc(15, 14, 3.4).embossed(RUST, 0.8, 0.6, bevel))
        cel.lay(shape().stroke([(3.5, 17), (17, 17)], 1.3).embossed(GRAY, 0.9, 0.8))
        cel.lay(shape().stroke([(3, 3), (11, 3)], 1.5).embossed(GRAY, 0.95, 0.85))
    elif kind == "shield":
        edge = ((10, 1), (17.5, 4), (16.5, 13), (10, 19), (3.5, 13), (2.5, 4))
        cel.lay(shape().polygon(*edge).embossed(GRAY, 0.9, 0.7, bevel))
        inner = [(10 + (x - 10) * 0.66, 10 + (y - 10) * 0.68) for x, y in edge]
        cel.lay(shape().polygon(*inner).embossed(CYAN, 0.7, 0.3, bevel))
    else:
        angles = [(math.tau * i / 10, 4.3 if i % 2 else 9.5) for i in range(10)]
        star = [(10 + r * math.sin(angle), 10.7 - r * math.cos(angle)) for angle, r in angles]
        ink, level = (GOLD, 0.85) if kind == "star" else (NIGHT, 0.35)
        cel.lay(shape().polygon(*star).embossed(ink, level, level - 0.25, bevel))
    return cel


def _framed(kind: str, side: int) -> Cel:
    inner = _emblem(kind, side - 2, (side - 2) / 20)
    return Cel(side, side).lay(inner, 1, 1).outlined()


PLATES: dict[str, Ink] = {"bomb": GOLD, "range": BLUE, "boots": PINK, "kick": GREEN, "shield": RED}


def power_ups() -> list[Cel]:
    cels = []
    for kind, ink in PLATES.items():
        plate = Stencil(SIDE, SIDE).polygon((7, 7), (25, 7), (25, 24), (7, 24))
        plate.stroke([(7, 7), (25, 7), (25, 23), (7, 23), (7, 7)], 5)
        face = with_depth(plate.embossed(ink, 0.72, 0.5, 1.2), 2, ink(0.2))
        cels.append(face.lay(_framed(kind, 24), 4, 3))
    return cels


def signs(side: int) -> list[Cel]:
    return [_framed(kind, side) for kind in (*PLATES, "star", "no star")]


def panel_frame() -> Cel:
    ring = Stencil(36, 36).stroke([(3, 8), (8, 3), (28, 3), (33, 8)], 2)
    ring.stroke([(33, 8), (33, 28), (28, 33), (8, 33), (3, 28), (3, 8)], 2)
    corners = Stencil(36, 36)
    for x, y in ((5, 5), (31, 5), (5, 31), (31, 31)):
        corners.disc(x, y, 4.3)
    return ring.embossed(GRAY, 0.62, 0.62).lay(corners.embossed(GOLD, 0.65, 0.65, 1.5)).outlined()
