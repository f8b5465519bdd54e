"""What stands on the decks. Each fills one tile."""

from cel import Cel
from curfew_inks import BLUE, BRASS, CYAN, FIRE, GREEN, LAMP, RED, STEEL, VIOLET, WALL
from droids import DARK, METAL, WHITE
from noise import speckle
from solids import Paint, Solid, View, around, ball, box, drum, egg, hoop, render, rod, stripes

LIGHT = (LAMP, 0.7)


def crate(paint: Paint) -> list[Solid]:
    return [
        box((0, 0, 7), (12.4, 10.4, 7), paint).marked(stripes(0, 4, -0.16)),
        box((11, 9, 7.5), (2.2, 2.2, 7.5), METAL).paired(),
        box((-11, 9, 7.5), (2.2, 2.2, 7.5), METAL).paired(),
        box((0, 10.4, 7), (4, 0.5, 2.4), WHITE),
    ]


def drums() -> list[Solid]:
    places = ((-6.5, -5), (6.5, -5), (0, 6))
    return [drum((x, y, 0), 6.2, 13, (BLUE, 0.6)).marked(stripes(2, 5)) for x, y in places] + [
        hoop((x, y, 13), 5, 0.9, METAL) for x, y in places
    ]


def canister() -> list[Solid]:
    """It explodes."""
    return [
        drum((0, 0, 0), 9.5, 16, (RED, 0.72), 3),
        drum((0, 0, 6), 9.8, 3, (FIRE, 0.65)),
        drum((0, 0, 15), 4, 3, METAL),
        hoop((0, 0, 1), 9.5, 1.3, DARK),
    ]


def bush(seed: int, bloom: Paint) -> list[Solid]:
    leaves = [
        ball((x, y, 9 + 4 * speckle(i, seed)), 4 + speckle(seed, i), (GREEN, 0.6))
        for i, (x, y) in enumerate(around(7, 8, seed / 3))
    ]
    flowers = [ball((x, y, 17), 1.6, bloom) for x, y in around(5, 6.5, seed / 5)]
    return [drum((0, 0, 0), 12.5, 6, WHITE), ball((0, 0, 13), 6, (GREEN, 0.72)), *leaves, *flowers]


def tank(glow: Paint) -> list[Solid]:
    bars = [rod((x, y, 2), (x, y, 15), 1.1, METAL) for x, y in around(6, 10)]
    return bars + [
        drum((0, 0, 0), 12.5, 4, (WALL, 0.5)),
        drum((0, 0, 3), 9, 12, glow),
        drum((0, 0, 14), 10.5, 2.4, (WALL, 0.7)),
        drum((0, 0, 16), 4.5, 1.5, DARK),
    ]


def berth() -> list[Solid]:
    return [
        box((0, 0, 4), (10.5, 14.5, 4.5), WHITE, 3.5),
        egg((0, -1, 8), (7.6, 12, 3), (CYAN, 0.42)),
        ball((0, -6, 10), 3, (BRASS, 0.9)),
        egg((0, 2.5, 10), (4.4, 6.4, 2), (BLUE, 0.75)),
        box((0, 14, 5), (4, 1, 1), LIGHT),
    ]


def console() -> list[Solid]:
    return [
        box((0, 1, 4), (13.5, 10, 4.5), (WALL, 0.55), 2),
        box((0, -6, 12), (12, 2.5, 7), DARK, 1.5),
        box((0, -3.8, 13), (9.6, 0.8, 4.4), (LAMP, 0.6)).marked(stripes(2, 3, -0.4)),
        box((-3, 5, 8.5), (7.5, 3, 0.7), METAL).marked(stripes(0, 3)),
        ball((9, 5, 8.5), 1.8, (RED, 0.8)),
    ]


def furnace() -> list[Solid]:
    lugs = [box((x, y, 6), (2.4, 2.4, 7), METAL) for x, y in around(4, 14, 0.5)]
    pot = drum((0, 0, 0), 12.5, 13, (WALL, 0.5), 2).without(drum((0, 0, 9), 9, 9, DARK))
    return lugs + [pot, egg((0, 0, 10), (9.4, 9.4, 2.4), (FIRE, 0.62))]


def pump() -> list[Solid]:
    return [
        box((0, 0, 2), (13.5, 11, 2), DARK),
        rod((-12, 0, 9), (12, 0, 9), 8, (WALL, 0.65), 3).marked(stripes(0, 4, -0.2)),
        hoop((-6, 0, 9), 8, 1.2, (BRASS, 0.6), 0),
        hoop((4, 0, 18), 4, 1, (RED, 0.75)),
    ]


def rack() -> list[Solid]:
    shells = [drum((x, y, 2), 2.8, 15, (BRASS, 0.66), 2.6) for x in (-8, 0, 8) for y in (-4, 5)]
    return shells + [box((0, 0, 4), (13.5, 10.5, 4.5), (GREEN, 0.35))]


def cabinet() -> list[Solid]:
    lights = [box((x, 8, z), (1.4, 0.6, 0.9), LIGHT) for x in (-8, -3, 7) for z in (5, 10, 15)]
    return lights + [
        box((0, 0, 9), (13, 8, 9.5), (STEEL, 0.36), 1.5),
        box((0, 0, 18), (9, 5, 1), METAL).marked(stripes(0, 3)),
    ]


FURNITURE = {
    "hold": [crate((RED, 0.6)), crate((BRASS, 0.5)), drums()],
    "garden": [bush(1, (RED, 0.95)), bush(2, (VIOLET, 0.95)), tank((LAMP, 0.45))],
    "berths": [berth(), tank((CYAN, 0.5)), console()],
    "foundry": [furnace(), pump(), crate((STEEL, 0.4))],
    "armoury": [rack(), crate((GREEN, 0.4)), cabinet()],
    "bridge": [cabinet(), console(), tank((LAMP, 0.6))],
}


def props(deck: str) -> list[Cel]:
    return [render(model, View(30, 30, 19.5))[0] for model in [*FURNITURE[deck], canister()]]
