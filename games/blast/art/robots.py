"""The robots and their bombs. A robot is red; the game recolours it for the other seats."""

import math
from dataclasses import dataclass, replace

from blast_inks import CYAN, FIRE, GOLD, GRAY, NIGHT, RED, WOOD
from cel import Cel
from clay import Blob, Vector, ball, render

WIDTH, HEIGHT, FLOOR = 40, 48, 41
YAWS = (-1.15, 1.15, math.pi, 0.0)  # left, right, up and down
STRIDE = 8


@dataclass
class Pose:
    swing: float = 0  # of the limbs, from -1 to 1
    hop: float = 0
    arms: float = 0  # 1 is raised
    eyes: str = "open"
    squash: float = 1


def _eye(across: float, up: float, kind: str) -> bool:
    if kind == "glad":
        return abs(across) < 0.19 and abs(up - 0.12 + 1.1 * abs(across)) < 0.085
    if kind == "out":
        return abs(across) < 0.2 and abs(abs(up) - abs(across)) < 0.075
    return (across / 0.125) ** 2 + (up / (0.06 if kind == "shut" else 0.25)) ** 2 < 1


def _face(spot: Vector, eyes: str) -> int:
    x, y, z = spot
    edge = abs(x / 0.76) ** 3 + abs((z - 0.16) / 0.46) ** 3
    if y < 0 or edge > 1.35:
        return 0
    if edge > 1:
        return GRAY(0.75 + 0.25 * z - 0.15 * x)
    if _eye(abs(x) - 0.31, z - 0.16, eyes):
        return CYAN(0.95 if z > 0.14 else 0.68)
    return NIGHT(0.12 + 0.45 * max(0.0, z - x / 3))


def _model(pose: Pose) -> list[Blob]:
    lift = pose.hop + 1.0 * abs(pose.swing)
    blobs = [
        Blob((0, 0, 22 + lift), (11, 10, 9.5), RED, decal=lambda spot: _face(spot, pose.eyes)),
        Blob((0, 0, 9 + lift), (7.5, 6.5, 6.5), GRAY, 0.8, 0.2),
        ball((0, 5.2, 9.5 + lift), 2.2, GOLD, 0.7),
        Blob((0, -6, 10 + lift), (5, 3.5, 4.5), RED, 0.45),
        Blob((0, 0, 32 + lift), (1, 1, 3), GRAY),
        ball((-pose.swing, 0, 35.5 + lift), 2.3, GOLD, 0.75),
    ]
    for side in (-1, 1):
        step = side * pose.swing
        hand = (side * (9.5 + 5 * pose.arms), 1 - 5 * step, 9 + lift + 17 * pose.arms)
        foot = (side * 4.5, 1.5 + 5 * step, 2.2 + pose.hop + 2 * max(0.0, step))
        blobs += [
            Blob((side * 10.5, 0, 22 + lift), (2.2, 4, 4), GRAY, 0.7),
            ball(hand, 3.2, RED, 0.6),
            Blob(foot, (3.6, 4.8, 2.8), RED, 0.42),
        ]
    wide = 1 / math.sqrt(pose.squash)

    def squashed(vector: Vector) -> Vector:
        return (vector[0] * wide, vector[1] * wide, vector[2] * pose.squash)

    return [replace(blob, at=squashed(blob.at), radii=squashed(blob.radii)) for blob in blobs]


def _draw(pose: Pose, yaw: float = 0, scale: int = 1) -> Cel:
    return render(_model(pose), WIDTH * scale, HEIGHT * scale, FLOOR * scale, yaw, scale)


def _cheer(frame: int) -> Pose:
    wave = math.sin(math.pi * frame / STRIDE)
    return Pose(hop=2.5 * wave, arms=0.45 + 0.55 * wave, eyes="glad", squash=0.93 + 0.07 * wave)


def robot_frames() -> list[Cel]:
    """A row of walking for each direction, one of cheering, and one of breaking down."""
    cycle = [math.tau * frame / STRIDE for frame in range(STRIDE)]
    return [
        *(_draw(Pose(math.sin(angle)), yaw) for yaw in YAWS for angle in cycle),
        *(_draw(_cheer(frame)) for frame in range(STRIDE)),
        *(_draw(Pose(arms=0.8, eyes="out"), angle) for angle in cycle[::2]),
        *(_draw(Pose(eyes="out", squash=squash)) for squash in (1, 0.85, 0.7, 0.6)),
    ]


def portraits() -> list[Cel]:
    """Standing, blinking, beaten, and then cheering."""
    poses = [Pose(), Pose(eyes="shut"), Pose(eyes="out", squash=0.85), *map(_cheer, range(5))]
    return [_draw(pose, 0.2, 3) for pose in poses]


def heads() -> list[Cel]:
    return [_draw(Pose(eyes=eyes)).part(4, 3, 32, 27) for eyes in ("open", "out")]


def bomb(swell: float, spark: int, scale: float = 1, hot: bool = False) -> Cel:
    radius = 11 + swell
    top = 2 * radius
    blobs = [
        ball((0, 0, radius), radius, RED if hot else NIGHT, 0.5, 0.5),
        Blob((2.5, 0, top - 0.5), (4, 4, 2.4), GRAY, 0.6),
        *(ball((3 + i * i / 5, 0, top + 1 + i), 1.2, WOOD, 0.8, 0) for i in range(5)),
        ball((7.5, 0, top + 6), 2.6 - 0.6 * spark, FIRE, 0.75 + 0.15 * spark),
    ]
    cel = render(blobs, round(32 * scale), round(40 * scale), 35 * scale, scale=scale)
    gleam = Cel(cel.width, cel.height)
    gleam.ball(11 * scale, (35 - 1.4 * radius) * scale, 2.4 * scale, 2 * scale, GRAY)
    return cel.lay(_whitened(gleam))


def _whitened(cel: Cel) -> Cel:
    cel.pixels = {place: GRAY[index - GRAY.first + 7] for place, index in cel.pixels.items()}
    return cel


def bomb_frames() -> list[Cel]:
    swells = (0, 0.6, 1.2, 0.6)
    return [bomb(swell, i % 2, hot=hot) for hot in (False, True) for i, swell in enumerate(swells)]
