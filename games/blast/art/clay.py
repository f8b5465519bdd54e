"""Models made of ellipsoids, seen from above and in front. x is right, y forward and z up."""

import math
from dataclasses import dataclass
from typing import Callable, Sequence

from cel import Cel, Ink

Vector = tuple[float, float, float]
# Gives a palette index for a direction from the blob's middle, or 0 to leave it to the light.
Decal = Callable[[Vector], int]

TILT = math.radians(24)
RIGHT, DOWN = (1.0, 0.0, 0.0), (0.0, math.sin(TILT), -math.cos(TILT))
TO_EYE = (0.0, math.cos(TILT), math.sin(TILT))
TO_LIGHT = (-0.45, 0.45, 0.77)


@dataclass
class Blob:
    at: Vector
    radii: Vector
    ink: Ink
    level: float = 0.55
    shine: float = 0.4
    decal: Decal | None = None


def ball(at: Vector, radius: float, ink: Ink, level: float = 0.55, shine: float = 0.4) -> Blob:
    return Blob(at, (radius, radius, radius), ink, level, shine)


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _turned(vector: Vector, angle: float) -> Vector:
    x, y, z = vector
    return (x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle), z)


def _over(a: Vector, b: Vector) -> Vector:
    return (a[0] / b[0], a[1] / b[1], a[2] / b[2])


def _hit(blob: Blob, start: Vector, eye: Vector) -> tuple[float, Vector] | None:
    """How near to the eye a ray meets a blob, and where on it."""
    x, y, z = blob.at
    origin = _over((start[0] - x, start[1] - y, start[2] - z), blob.radii)
    ray = _over(eye, blob.radii)
    a, b = _dot(ray, ray), _dot(origin, ray)
    reach = b * b - a * (_dot(origin, origin) - 1)
    if reach < 0:
        return None
    t = (math.sqrt(reach) - b) / a
    return t, (origin[0] + t * ray[0], origin[1] + t * ray[1], origin[2] + t * ray[2])


def _level(blob: Blob, spot: Vector, light: Vector) -> float:
    normal = _over(spot, blob.radii)
    lit = _dot(normal, light) / math.sqrt(_dot(normal, normal))
    return blob.level + 0.3 * (lit - 0.55) + blob.shine * max(0.0, lit) ** 28


def render(
    blobs: Sequence[Blob], width: int, height: int, floor: float, yaw: float = 0, scale: float = 1
) -> Cel:
    """The model's origin falls in the middle of the row `floor`. A `yaw` above 0 looks right."""
    right, down, eye, light = (_turned(axis, yaw) for axis in (RIGHT, DOWN, TO_EYE, TO_LIGHT))
    cel = Cel(width, height)
    seen: dict[tuple[int, int], tuple[float, Vector, Blob]] = {}
    for x, y in cel.places():
        u, v = (x + 0.5 - width / 2) / scale, (y + 0.5 - floor) / scale
        start = (u * right[0] + v * down[0], u * right[1] + v * down[1], v * down[2])
        hits = [(*hit, blob) for blob in blobs if (hit := _hit(blob, start, eye))]
        if hits:
            seen[x, y] = max(hits, key=lambda hit: hit[0])
    for (x, y), (near, spot, blob) in seen.items():
        beside = [seen.get(place) for place in ((x, y - 1), (x - 1, y), (x + 1, y))]
        shaded = any(other and other[2] is not blob and other[0] > near + 1 for other in beside)
        index = blob.ink(_level(blob, spot, light) - 0.25 * shaded)
        cel.plot(x, y, (blob.decal and blob.decal(spot)) or index)
    return cel.outlined()
