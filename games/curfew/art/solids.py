"""Models made of simple solids, and a ray marcher that turns them into cels.

x is the way that a model faces, y is towards the viewer, and z is up.
"""

import math
from dataclasses import dataclass
from typing import Any, Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from cel import Cel, Ink
from curfew_inks import FIRE

Array = NDArray[Any]
Vector = tuple[float, float, float]
Field = Callable[[Array], Any]  # from three rows of x, y and z, to a number for each point
Paint = tuple[Ink, float]  # with its level

PITCH = math.radians(50)
TO_LIGHT = (-0.45, 0.35, 0.82)


@dataclass
class Solid:
    distance: Field
    paint: Paint
    pattern: Field | None = None  # is added to the level

    def marked(self, pattern: Field) -> "Solid":
        return Solid(self.distance, self.paint, pattern)

    def without(self, hole: "Solid") -> "Solid":
        return Solid(lambda p: np.maximum(self.distance(p), -hole.distance(p)), self.paint)

    def paired(self) -> "Solid":
        """With its mirror image on the other flank."""
        return Solid(
            lambda p: self.distance(np.stack([p[0], abs(p[1]), p[2]])), self.paint, self.pattern
        )


def _column(vector: Sequence[float]) -> Array:
    return np.array(vector, np.float32)[:, None]


def _length(p: Array) -> Any:
    return np.sqrt((p * p).sum(0))


def _rounded(outside: Array, bevel: float) -> Any:
    return _length(np.maximum(outside + bevel, 0)) + np.minimum(outside.max(0) + bevel, 0) - bevel


def box(at: Vector, half: Vector, paint: Paint, bevel: float = 1) -> Solid:
    middle, reach = _column(at), _column(half)
    return Solid(lambda p: _rounded(abs(p - middle) - reach, min(bevel, *half)), paint)


def egg(at: Vector, radii: Vector, paint: Paint) -> Solid:
    middle, reach = _column(at), _column(radii)
    return Solid(lambda p: (_length((p - middle) / reach) - 1) * min(radii), paint)


def ball(at: Vector, radius: float, paint: Paint) -> Solid:
    return egg(at, (radius, radius, radius), paint)


def rod(start: Vector, end: Vector, radius: float, paint: Paint, bevel: float = 0.7) -> Solid:
    """A cylinder."""
    middle = (_column(start) + _column(end)) / 2
    length = math.dist(start, end)
    axis = (_column(end) - _column(start)) / length

    def distance(p: Array) -> Any:
        along = ((p - middle) * axis).sum(0)
        across = _length(p - middle - along * axis)
        return _rounded(np.stack([across - radius, abs(along) - length / 2]), min(bevel, radius))

    return Solid(distance, paint)


def drum(at: Vector, radius: float, height: float, paint: Paint, bevel: float = 1) -> Solid:
    """A cylinder that stands on a point."""
    return rod(at, (at[0], at[1], at[2] + height), radius, paint, min(bevel, height / 2))


def hoop(at: Vector, radius: float, thickness: float, paint: Paint, axis: int = 2) -> Solid:
    middle = _column(at)

    def distance(p: Array) -> Any:
        q = p - middle
        return np.hypot(np.hypot(q[axis - 1], q[axis - 2]) - radius, q[axis]) - thickness

    return Solid(distance, paint)


def around(count: int, radius: float, turn: float = 0) -> list[tuple[float, float]]:
    angles = [math.tau * (i + turn) / count for i in range(count)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def stripes(axis: int, period: float, depth: float = -0.25, shift: float = 0) -> Field:
    return lambda p: depth * ((p[axis] + shift) % period < period * 0.4)


@dataclass
class View:
    width: int
    height: int
    floor: float  # the row of the model's origin
    scale: float = 1
    pitch: float = PITCH
    reach: float = 45  # no part of the model is further from its origin
    light: Vector = TO_LIGHT


def _nearest(solids: Sequence[Solid], p: Array) -> Array:
    result: Array = solids[0].distance(p)
    for solid in solids[1:]:
        result = np.minimum(result, solid.distance(p))
    return result


def _march(solids: Sequence[Solid], start: Array, way: Array, limit: float, fine: float) -> Array:
    """How far each ray goes: `limit` or more if it meets nothing."""
    gone = np.zeros(start.shape[1], np.float32)
    live = np.arange(start.shape[1])
    for _ in range(70):
        gap = _nearest(solids, start[:, live] + way[:, live] * gone[live])
        gone[live] += gap
        live = live[(gap > fine) & (gone[live] < limit)]
        if not live.size:
            break
    return gone


def _turned(vector: Sequence[Any], yaw: Array) -> Array:
    x, y, z = vector
    cos, sin = np.cos(yaw), np.sin(yaw)
    return np.array([x * cos + y * sin, y * cos - x * sin, z + 0 * yaw], np.float32)


def _shade(solids: Sequence[Solid], p: Array, eye: Array, light: Array, fine: float) -> Array:
    """Three rows: the change of level from the light, the gleam, and how squarely it is seen."""
    here = _nearest(solids, p)
    normal = np.stack([_nearest(solids, p + _column(step)) - here for step in np.eye(3) * fine])
    normal /= _length(normal) + 1e-9
    lit = np.maximum((normal * light).sum(0), 0)
    lit *= 0.4 + 0.6 * (_march(solids, p + normal * 0.6, light, 25, 0.05) >= 25)
    open_air = np.clip(_nearest(solids, p + normal * 2) / 2, 0, 1)
    halfway = (light + eye) / _length(light + eye)
    gleam = np.maximum((normal * halfway).sum(0), 0) ** 50
    return np.stack([0.5 * (lit - 0.62) - 0.2 * (1 - open_air), gleam, (normal * eye).sum(0)])


def render(solids: Sequence[Solid], view: View, yaws: Sequence[float] = (0,)) -> list[Cel]:
    """A cel for each angle, clockwise from facing right."""
    shape = (len(yaws), view.height, view.width)
    which, row, column = np.indices(shape).reshape(3, -1)
    yaw = np.array(yaws)[which]
    sin, cos = math.sin(view.pitch), math.cos(view.pitch)
    u, v = (column + 0.5 - view.width / 2) / view.scale, (row + 0.5 - view.floor) / view.scale
    eye = _turned((0, cos, sin), yaw)
    start = _turned((u, v * sin, -v * cos), yaw) + eye * view.reach
    depth = _march(solids, start, -eye, 2 * view.reach, 0.08 / view.scale)
    hit = np.flatnonzero(depth < 2 * view.reach)
    p = (start - eye * depth)[:, hit]
    light = _turned(view.light, yaw[hit])
    lit, gleam, facing = _shade(solids, p, eye[:, hit], light, 0.2 / view.scale)

    # A dark line where one part passes behind another keeps small models readable.
    grid = depth.reshape(shape)
    nearer = np.minimum.reduce([np.roll(grid, way, axis) for way in (-1, 1) for axis in (1, 2)])
    lit -= 0.22 * (grid - nearer > 3.5).ravel()[hit]

    owner = np.argmin([solid.distance(p) for solid in solids], 0)
    cels = [Cel(view.width, view.height) for _ in yaws]
    for number, solid in enumerate(solids):
        ink, level = solid.paint
        levels = level + (0.7 * (facing - 0.8) if ink.first >= FIRE.first else lit + 0.3 * gleam)
        if solid.pattern:
            levels = levels + solid.pattern(p)
        for i in np.flatnonzero(owner == number):
            at = hit[i]
            cels[which[at]].pixels[int(column[at]), int(row[at])] = ink(float(levels[i]))
    return [cel.outlined() for cel in cels]
