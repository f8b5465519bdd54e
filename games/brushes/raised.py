"""Flat shapes and height fields, lit from the top left."""

import math
from typing import Callable, Sequence

from PIL import Image, ImageDraw, ImageFilter

from cel import Cel, Ink
from painting import threshold

Height = Callable[[float, float], float]
Point = tuple[float, float]
FINE = 4  # samples across a pixel


def facing(height: Height, x: float, y: float) -> float:
    """From -1 to 1: how much the surface leans to the light."""
    across = height(x + 0.5, y) - height(x - 0.5, y)
    down = height(x, y + 0.5) - height(x, y - 0.5)
    return (0.55 * across + 0.83 * down) / math.sqrt(1 + across * across + down * down)


def dithered(ink: Ink, level: float, x: int, y: int) -> int:
    return ink(level + 0.7 * (threshold(x, y) - 0.5) / ink.count)


class Stencil:
    """A shape, drawn in units of `scale` pixels."""

    def __init__(self, width: int, height: int, scale: float = 1) -> None:
        self.width, self.height, self.unit = width, height, scale * FINE
        self.image = Image.new("L", (width * FINE, height * FINE))
        self.pen = ImageDraw.Draw(self.image)

    def polygon(self, *corners: Point, solid: bool = True) -> "Stencil":
        self.pen.polygon([(x * self.unit, y * self.unit) for x, y in corners], 255 * solid)
        return self

    def disc(self, x: float, y: float, radius: float, solid: bool = True) -> "Stencil":
        left, top, side = (x - radius) * self.unit, (y - radius) * self.unit, 2 * radius * self.unit
        self.pen.ellipse((left, top, left + side, top + side), 255 * solid)
        return self

    def stroke(self, points: Sequence[Point], radius: float) -> "Stencil":
        for (x1, y1), (x2, y2) in zip(points, points[1:]):
            steps = max(1, round(math.hypot(x2 - x1, y2 - y1) * self.unit / 2))
            for step in range(steps + 1):
                self.disc(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps, radius)
        return self

    def embossed(self, ink: Ink, top: float, bottom: float, bevel: float = 1) -> Cel:
        """Rounded at its edges, and shaded from the level `top` down to `bottom`."""
        size = (self.width, self.height)
        solid = self.image.resize(size, Image.BOX).tobytes()
        soft = self.image.filter(ImageFilter.GaussianBlur(bevel * FINE)).tobytes()

        def height(x: float, y: float) -> float:
            column = min(int((x + 0.5) * FINE), self.width * FINE - 1)
            row = min(int((y + 0.5) * FINE), self.height * FINE - 1)
            return soft[row * self.width * FINE + column] / 255 * 3.5 * bevel

        cel = Cel(*size)
        inside = [(x, y) for x, y in cel.places() if solid[y * self.width + x] > 127]
        first, last = (inside[0][1], inside[-1][1] + 1) if inside else (0, 1)
        for x, y in inside:
            level = top + (bottom - top) * (y - first) / (last - first)
            cel.plot(x, y, dithered(ink, level + 0.36 * facing(height, x, y), x, y))
        return cel


def with_depth(cel: Cel, depth: int, index: int) -> Cel:
    """The same with a thickness beneath it, and an outline."""
    result = Cel(cel.width, cel.height)
    for x, y in cel.pixels:
        result.fill(x, y, 1, depth + 1, index)
    return result.lay(cel).outlined()
