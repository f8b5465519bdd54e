"""The droids. Each is a function of how far it is through its stride, from 0 to 1."""

import math
from typing import Callable

from cel import Cel
from curfew_inks import BLUE, BRASS, CYAN, FIRE, GREEN, RED, ROSE, STEEL, VIOLET
from solids import Paint, Solid, View, around, ball, box, drum, egg, hoop, render, rod
from solids import stripes

WAYS, STRIDE = 16, 4
DARK, METAL, WHITE = (STEEL, 0.25), (STEEL, 0.55), (STEEL, 0.84)
EYE = (ROSE, 0.6)  # the game remaps it for a body that a player has taken
Model = Callable[[float], list[Solid]]


def wave(time: float) -> float:
    return math.sin(math.tau * time)


def tracks(half: float, side: float, time: float) -> list[Solid]:
    belt = box((0, side, 3), (half, 2.6, 3), (STEEL, 0.4), 2.4).marked(
        stripes(0, 4, -0.25, -4 * time)
    )
    return [belt.paired()]


def leg(
    hip: tuple[float, float, float], x: float, y: float, time: float, paint: Paint
) -> list[Solid]:
    foot = (x + 2.6 * wave(time), y, max(0, 1.6 * wave(time + 0.25)))
    knee = (0.75 * foot[0], 0.8 * y, hip[2] + 2)
    return [rod(hip, knee, 1.2, METAL), rod(knee, foot, 1.4, paint), ball(knee, 1.8, paint)]


def wick(time: float) -> list[Solid]:
    """The hero: a lantern that flies."""
    z = 10 + 0.7 * wave(time)
    bars = [rod((x, y, z - 4), (x, y, z + 4), 0.6, (BRASS, 0.55)) for x, y in around(3, 6.4, 0.5)]
    return bars + [
        egg((0, 0, z), (6.2, 6.2, 6.4), (CYAN, 0.72)),
        drum((0, 0, z - 6), 6.8, 2.4, (BRASS, 0.6)),
        egg((0, 0, z + 5.4), (4.8, 4.8, 2.2), (BRASS, 0.66)),
        hoop((0, 0, z + 9.2), 2.3, 0.7, (BRASS, 0.7), 0),
        egg((5.4, 2, z + 0.8), (0.9, 1, 1.8), (STEEL, 0.05)).paired(),
        egg((-1, 8.6, z - 2), (3.4, 1.9, 1.9), WHITE).paired(),
        ball((-4.6, 8.6, z - 2), 1.2 + 0.3 * wave(2 * time + 0.25), (CYAN, 0.7)).paired(),
        rod((5, 0, z - 5), (10.5, 0, z - 5), 1.2, METAL),
    ]


def mop(time: float) -> list[Solid]:
    bristles = [
        rod((8 - x, 7 - y, 1), (8 + x, 7 + y, 1), 0.7, (BRASS, 0.8)).paired()
        for x, y in around(6, 4.4, time)[:3]
    ]
    return bristles + [
        drum((0, 0, 1), 10, 3.5, DARK),
        drum((0, 0, 3), 9.2, 3.5, (GREEN, 0.62), 2),
        egg((0.5, 0, 6.5), (5.6, 5.6, 4.4), WHITE),
        egg((4.2, 0, 8), (2.4, 3.4, 1.7), EYE),
        rod((-6, 0, 6), (-8, 0, 14), 0.6, METAL),
        ball((-8, 0, 14), 1.4, EYE),
    ]


def porter(time: float) -> list[Solid]:
    return tracks(10, 8, time) + [
        box((-1, 0, 8), (8, 7, 4.5), (BRASS, 0.6), 1.6),
        box((-7, 0, 13), (3, 5.5, 2.5), METAL).marked(stripes(1, 3)),
        box((2, 0, 14.5), (3.8, 4.6, 2.8), (BRASS, 0.7), 1.4),
        box((5.2, 0, 15.2), (1.1, 3.4, 1.3), EYE),
        box((10, 5, 5 + 0.6 * wave(time)), (5, 1.2, 1), WHITE, 0.5).paired(),
        rod((5, 0, 9), (12, 0, 9), 2.3, DARK),
    ]


def medic(time: float) -> list[Solid]:
    z = 11 + wave(time)
    shell = egg((0, 0, z), (7.4, 7.4, 7), WHITE)
    pods = [ball((x, y, z - 3), 2, (BLUE, 0.7)) for x, y in around(3, 11, time)]
    return pods + [
        shell,
        hoop((0, 0, z - 3), 9.6, 0.9, METAL),
        box((-1, 0, z + 6.2), (3.8, 1.2, 1), (GREEN, 0.7), 0.3),
        box((-1, 0, z + 6.2), (1.2, 3.8, 1), (GREEN, 0.7), 0.3),
        egg((5, 0, z + 1.5), (2.8, 4.6, 2.8), (STEEL, 0.1)),
        ball((6.7, 0, z + 2), 1.8, EYE),
        rod((5, 0, z - 4), (14, 0, z - 4), 0.8, WHITE),
    ]


def welder(time: float) -> list[Solid]:
    legs = [
        part
        for i, (x, y) in enumerate(around(4, 14, 0.5))
        for part in leg((x / 4, y / 4, 6), x, y, time + i / 2, DARK)
    ]
    return legs + [
        egg((1, 0, 9), (7, 6, 4.6), (RED, 0.68)),
        rod((-10, 3, 12), (-1, 3, 13), 2.8, (BRASS, 0.62), 2).paired(),
        box((5.4, 0, 11.6), (1.8, 3, 1.3), EYE),
        rod((6, 0, 7.5), (13, 0, 7.5), 1.8, METAL).marked(stripes(0, 2.5)),
        ball((14, 0, 7.5), 1.5 + 0.4 * wave(2 * time + 0.25), (FIRE, 0.7)),
    ]


def sentry(time: float) -> list[Solid]:
    z = 12 + 0.6 * wave(2 * time + 0.25)
    parts = []
    for side, step in ((4.5, wave(time)), (-4.5, -wave(time))):
        parts += [
            box((1 + 4 * step, side, 1.5), (3.6, 2.1, 1.5), METAL),
            rod((4 * step, side, 2), (-1, side, z - 2), 1.6, DARK),
        ]
    return parts + [
        box((0, 0, z), (4.4, 6, 4.2), (BLUE, 0.55), 2.2),
        egg((0, 8, z + 2), (4, 3.2, 3.2), (BLUE, 0.7)).paired(),
        box((-5.5, 0, z + 1), (2, 4, 3.6), DARK),
        egg((1, 0, z + 6.4), (4, 3.8, 3.2), WHITE),
        box((3.9, 0, z + 6.8), (1.4, 2.8, 1), EYE),
        rod((1, 7.5, z - 2), (13, 6, z - 2), 1.4, METAL).paired(),
    ]


def lancer(time: float) -> list[Solid]:
    legs = [
        part
        for i, (x, y) in enumerate(around(3, 12, 0.5))
        for part in leg((0, 0, 8), x, y, time + i / 3, (VIOLET, 0.45))
    ]
    coils = [hoop((x, 0, 12), 1.7, 0.7, EYE, 0) for x in (8, 12)]
    return [
        *legs,
        *coils,
        egg((-2, 0, 13), (8, 4.6, 4), (VIOLET, 0.68)),
        box((-7, 0, 17), (3.4, 0.7, 3), WHITE),
        rod((2, 0, 12), (18, 0, 12), 1.1, WHITE),
        ball((2.5, 0, 16), 2.1, EYE),
    ]


def bulwark(time: float) -> list[Solid]:
    shield = drum((0, 0, 2), 15, 9, WHITE).without(drum((-3.5, 0, -5), 16, 30, WHITE))
    return tracks(11, 9.5, time) + [
        shield,
        box((-1, 0, 8), (9.5, 8.5, 4.5), (STEEL, 0.38), 2.5),
        egg((0, 0, 13), (6, 5.4, 4.6), (RED, 0.55)),
        box((4.4, 0, 15), (1.5, 3, 1), EYE),
        box((-2, 9, 15), (6, 3.2, 3), (RED, 0.62)).marked(stripes(0, 9)).paired(),
        egg((4.2, 9, 15), (2.6, 2, 2), (BRASS, 0.8)).paired(),
    ]


def noon(time: float) -> list[Solid]:
    """The ship's mind: a sun in a cage."""
    rays = []
    for (x, y), (far_x, far_y) in zip(around(8, 22, time), around(8, 35, time)):
        rays += [
            rod((x, y, 12), (far_x, far_y, 12), 2.6, (BRASS, 0.66), 2),
            ball((far_x, far_y, 12), 2.4, (FIRE, 0.7)),
        ]
    return rays + [
        ball((0, 0, 16), 16, (FIRE, 0.8)),
        hoop((0, 0, 12), 22, 3.4, WHITE),
        hoop((0, 0, 11), 28, 1.2, (BRASS, 0.5)),
        hoop((0, 0, 16), 16.5, 1.4, DARK, 0),
        egg((9.6, 0, 23), (5.6, 7.4, 6.4), (STEEL, 0.1)),
        ball((12.4, 0, 24.6), 3.8, EYE),
    ]


MODELS: dict[str, Model] = {
    model.__name__: model for model in (wick, mop, porter, medic, welder, sentry, lancer, bulwark)
}


def frames(model: Model, view: View = View(44, 44, 29, 1.14, 0.72)) -> list[Cel]:
    """A row of directions for each step. They are evenly spaced as seen, not on the ground."""
    yaws = [math.atan2(y / math.sin(view.pitch), x) for x, y in around(WAYS, 1)]
    return [cel for step in range(STRIDE) for cel in render(model(step / STRIDE), view, yaws)]


def portrait(model: Model, side: int) -> Cel:
    return render(model(0.1), View(side, side, side * 0.74, side / 36, 0.45), [0.9])[0]


def wreck(model: Model) -> Cel:
    """What is left: the same parts, charred and sunk into the floor."""
    parts = [Solid(part.distance, (STEEL, 0.24)) for part in model(0)]
    floor = box((0, 0, -20), (60, 60, 24), DARK)
    bite = ball((3, 3, 17), 9, DARK)
    return render([part.without(floor).without(bite) for part in parts], View(44, 44, 30), [2.2])[0]
