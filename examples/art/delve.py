#!/usr/bin/env python3
"""Makes ../assets/delve.png: the tiles in the order of delve.c, and then the miner."""

import random

from relief import ASSETS, BLUE, BRASS, CYAN, FIRE, GRAY, GREEN, RED, STEEL
from relief import Relief, box, disc, polygon, sheet

SIDE = 16
WHOLE = box(0, 0, SIDE, SIDE)


def rock() -> Relief:
    tile, rng = Relief(SIDE, SIDE), random.Random(2)
    tile.paint(WHOLE, STEEL, 2)
    for x, y in sorted(box(0, 0, 3, 3)):
        lump = box(5 * x + rng.randrange(2), 5 * y + rng.randrange(2), 4, rng.randint(2, 4), 1)
        tile.slab(lump, STEEL, rng.uniform(2, 3), 0.4)
    return tile


def wall() -> Relief:
    tile, rng = Relief(SIDE, SIDE), random.Random(5)
    tile.paint(WHOLE, STEEL, 4)
    tile.slab(box(-4, 0, 24, 3), STEEL, 11, 0.8)
    for course in range(3):
        tones = [rng.uniform(7.6, 9.4) - course for _ in range(2)]
        for brick in range(-1, 2):
            shape = box(8 * brick + 4 * (course % 2), 4 + 4 * course, 7, 3)
            tile.slab(shape, STEEL, tones[brick % 2], 0.6)
    return tile


def torch(frame: int) -> Relief:
    tile = wall()
    tile.slab(box(7, 9, 2, 5) | box(6, 8, 4, 2), BRASS, 5, 1)
    lean = (0, 1, 0, -1)[frame]
    tile.paint(polygon((5, 6), (8 + lean, frame % 2), (10, 6), (9, 7), (6, 7)), FIRE, 7, glow=True)
    tile.lamp(8, 6, 2.2, FIRE, 15)
    return tile


def floor(style: int = 0) -> Relief:
    tile, rng = Relief(SIDE, SIDE), random.Random(style)
    tile.paint(WHOLE, BRASS, 3)
    stones = [box(8 * x, 8 * y, 7, 7, 1) for x in range(2) for y in range(2)]
    for stone in [box(0, 0, 15, 15, 1)] if style == 1 else stones:
        tile.slab(stone, BRASS, rng.uniform(4.6, 6), 0.5)
    for _ in range(5):
        tile.paint([(rng.randrange(SIDE), rng.randrange(SIDE))], BRASS, 4)
    for _ in range(14 if style == 2 else 0):
        tile.paint([(rng.randint(4, 11), rng.randint(5, 9))], GREEN, rng.randint(2, 4), glow=True)
    return tile


def gem() -> Relief:
    tile = floor(1)
    outline = polygon((3, 6), (5, 3), (10, 3), (12, 6), (8, 12), (7, 12))
    tile.slab(outline, CYAN, 7, 2.4, 2)
    tile.paint(box(6, 4, 2, 1) | {(5, 5)}, CYAN, 15, glow=True)
    return tile


def stairs() -> Relief:
    tile = Relief(SIDE, SIDE)
    tile.slab(WHOLE, GRAY, 9, 1)
    tile.paint(box(2, 1, 12, 14), BLUE, 0, glow=True)
    for step in range(4):
        left, width, y = 2 + step // 2, 12 - step // 2 * 2, 13 - 3 * step
        tile.paint(box(left, y, width, 2), GRAY, 9 - 2.2 * step, glow=True)
        tile.paint(box(left, y, width, 1), GRAY, 12 - 2.6 * step, glow=True)
    return tile


def miner(step: int) -> Relief:
    figure = Relief(SIDE, SIDE)
    figure.paint(box(5, 13, 2, 2 - step) | box(9, 13, 2, 1 + step), BRASS, 3, glow=True)
    figure.slab(box(4, 8, 8, 5, 1), RED, 7, 1)
    figure.paint(box(5, 5, 6, 3), BRASS, 12, glow=True)
    figure.paint(box(5, 8, 6, 2, 1) | box(6, 8, 4, 3), GRAY, 14, glow=True)
    figure.paint([(6, 6), (9, 6)], BLUE, 1, glow=True)
    figure.slab(disc(8, 5, 4) & box(0, 0, SIDE, 5) | box(3, 4, 10, 1), FIRE, 9, 0.6)
    figure.paint(box(7, 2, 2, 2), FIRE, 15, glow=True)
    figure.outline()
    return figure


if __name__ == "__main__":
    frames = [rock(), wall(), *map(torch, range(4)), *map(floor, range(3)), gem(), stairs()]
    sheet([*frames, miner(0), miner(1)], 13).save(ASSETS / "delve.png", transparency=0)
