"""The ship, and the sky that it flies through."""

from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from cel import PALETTE, Cel
from colors import Color, Ramp, lighten, mix, rgb, smooth
from curfew_inks import BLUE, BRASS, CYAN, FIRST_FREE, LAMP, RED, STEEL
from droids import DARK, METAL
from noise import fractal, speckle
from painting import threshold
from solids import Array, Solid, View, ball, box, egg, hoop, render, rod, stripes

WIDTH, HEIGHT = 480, 270


def _plating(p: Array) -> Any:
    row = np.floor(p[2] / 4.5) + 7 * np.floor(p[1] / 6)
    along = p[0] / 11 + row * 0.37
    return 0.07 * np.sin(np.floor(along) * 12.9 + row * 78.2) - 0.14 * (along % 1 < 0.06)


def _windows(x: float, y: float, z: float, half: float) -> Solid:
    """A row of them, as one solid that repeats."""
    pane = box((0, y, z), (0.9, 0.5, 0.55), (LAMP, 0.7), 0.2)

    def distance(p: Array) -> Any:
        nearest = np.clip(np.round((p[0] - x) / 3.6), -half // 3.6, half // 3.6) * 3.6 + x
        return pane.distance(np.stack([p[0] - nearest, p[1], p[2]]))

    return Solid(distance, pane.paint)


def ship() -> list[Solid]:
    hull = (STEEL, 0.62)
    plated = [
        box((0, 0, 0), (66, 16, 17), hull, 5),
        box((-4, 0, -20), (52, 13, 9), (STEEL, 0.5), 4),
        box((-6, 0, 19), (50, 12, 7), hull, 4),
        box((-4, 0, 28), (36, 9, 5), (STEEL, 0.7), 3),
        egg((62, 0, -1), (42, 15.5, 16), (STEEL, 0.7)),
        box((-72, 0, 0), (10, 13, 21), (BLUE, 0.45), 3),
        box((-52, 0, 30), (7, 1.2, 12), (RED, 0.6), 1),
        box((-62, 0, -27), (10, 1.2, 9), (RED, 0.6), 1),
    ]
    engines = []
    for y, z in ((0, 14), (0, -14), (15, 0), (-15, 0)):
        engines += [
            rod((-94, y, z), (-62, y, z), 7, METAL, 2.5).marked(stripes(0, 5, -0.18)),
            hoop((-90, y, z), 7, 1.1, (BRASS, 0.6), 0),
            egg((-96, y, z), (13, 4.6, 4.6), (CYAN, 0.8)),
        ]
    rows = ((0, 16, 9, 54), (0, 16, 0, 54), (0, 16, -9, 54), (-4, 13, -22, 42), (-6, 12, 20, 40))
    return [
        *(part.marked(_plating) for part in plated),
        *engines,
        *(_windows(*row) for row in (*rows, (-4, 9, 29, 28))),
        *(box((x, 0, 0), (1.6, 17.4, 18.4), DARK, 4) for x in (-44, -14, 16, 46)),
        hoop((70, 0, -1), 15, 1.3, (RED, 0.65), 0),
        egg((84, 0, 6), (11, 8, 4), (LAMP, 0.6)),
        egg((14, 0, 33), (11, 7, 5), (LAMP, 0.7)),
        rod((100, 0, -1), (113, 0, -1), 0.6, METAL),
        rod((-22, 0, 32), (-22, 0, 44), 0.5, METAL),
        ball((-22, 0, 44), 1.1, (RED, 0.9)),
    ]


def side_view() -> Cel:
    """The lift's screen lays the decks over this."""
    return render(ship(), View(WIDTH, 190, 104, 2.1, 0.02, 60, (-0.3, 0.6, 0.74)))[0]


def flying_view() -> Cel:
    return render(ship(), View(300, 170, 92, 1.42, 0.36, 125, (0.55, 0.25, 0.8)), [0.55])[0]


NEBULA = Ramp("04040e 0a0c26 1c1648 44206c 8c3078 e0607c")
SEA = Ramp("0c2458 185c98 40a0b8 d8f0f0")
DAWN = Ramp("2038a0 58a0f0 ffc890 fff8e0")
GLARE = Ramp("682878 e84858 ff9838 ffe080 fff8d0")
SUN = (330, 175)


def _sky_color(x: int, y: int) -> Color:
    band = np.exp(-(((y - 150 + 0.28 * x - 40) / 85) ** 2))
    cloud = fractal(x / 110 + 0.5 * fractal(x / 60, y / 60 + 9, 3), y / 80, 5)
    color = NEBULA(0.08 + band * (0.36 + 0.42 * cloud))
    star = speckle(x, y)
    if star > 0.991:
        color = lighten(color, rgb("d8e4ff"), ((star - 0.991) / 0.009) ** 3 + 0.12)
    u, v = (x - 400) / 430, (y - 600) / 430
    height = (float(np.hypot(u, v)) - 1) * 430
    glare = float(np.hypot(x - SUN[0], y - SUN[1]))
    day = float(np.exp(-glare / 150))
    if height < 0:
        z = (1 - u * u - v * v) ** 0.5
        weather = fractal(9 * u / (0.35 + z), 16 * z + 0.6 * fractal(20 * u, 20 * z, 2), 5)
        lit = smooth(0.62, 0, z) * (0.2 + day)
        color = mix(rgb("050616"), SEA(0.4 + 0.8 * weather), lit + 0.08)
    air = np.exp(-abs(height) / (5 if height > 0 else 9))
    color = lighten(color, DAWN(day), float(air) * (0.45 + day))
    streak = np.exp(-abs(y - SUN[1]) / 1.6 - abs(x - SUN[0]) / 70)
    color = mix(color, GLARE(float(np.exp(-glare / 40))), float(1.3 * np.exp(-glare / 46)))
    return lighten(color, rgb("fffcf0"), float(2.2 * np.exp(-glare / 8) + streak))


def save_sky(path: Path) -> None:
    """It takes the indices that the other art leaves free."""
    places = list(Cel(WIDTH, HEIGHT).places())
    colors = np.array([_sky_color(x, y) for x, y in places]).reshape(HEIGHT, WIDTH, 3)
    grain = np.array([threshold(x, y) - 0.5 for x, y in places]).reshape(HEIGHT, WIDTH, 1)
    plain, dithered = (
        Image.fromarray(np.clip(each, 0, 255).astype(np.uint8))
        for each in (colors, colors + grain * (5 + colors / 22))
    )
    count = 256 - FIRST_FREE
    chosen = plain.quantize(count, Image.MAXCOVERAGE, kmeans=4)
    own = (chosen.getpalette() or [])[: 3 * count]
    chosen.putpalette(own)
    indices = dithered.quantize(palette=chosen, dither=Image.NONE).tobytes()
    image = Image.frombytes("P", (WIDTH, HEIGHT), bytes(FIRST_FREE + i for i in indices))
    image.putpalette([part for color in PALETTE for part in color] + own)
    image.save(path)
