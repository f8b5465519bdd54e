"""The tiles of the three arenas. The maps hold tile numbers, so new ones go at a sheet's end."""

import math
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from blast_inks import CYAN, GOLD, GRASS, GRAY, ICE, LEAF, PINK, RED, RUST, SNOW, STEEL, STONE, WOOD
from cel import Cel, Ink
from clay import Blob, ball, render
from noise import cells, noise, speckle
from raised import Height, Stencil, dithered, facing
from tiled import add, add_animation, start_tileset, write

SIDE, TOP = 32, 24  # a block's top is this deep, and the rest is its front
BELT_FRAMES = 8


@dataclass
class Tile:
    cel: Cel
    kind: str = ""
    frames: int = 0


def _surface(ink: Ink, level: float, height: Height, rows: int = SIDE, grain: float = 0.04) -> Cel:
    cel = Cel(SIDE, rows)
    for x, y in cel.places():
        cel.plot(x, y, ink(level + 0.38 * facing(height, x, y) + grain * (speckle(x, y) - 0.5)))
    return cel


def _inset(x: float, y: float, width: int = SIDE, height: int = TOP) -> float:
    return min(x + 0.5, y + 0.5, width - 0.5 - x, height - 0.5 - y)


def _block(top: Cel, ink: Ink, level: float, front: Height) -> Cel:
    """A top on a darker front, with the corners off."""
    cel = Cel(SIDE, SIDE).lay(top).lay(_surface(ink, level, front, SIDE - TOP), 0, TOP)
    cel = Cel(SIDE, SIDE).lay(cel.part(1, 1, SIDE - 2, SIDE - 2), 1, 1)
    for corner in ((1, 1), (SIDE - 2, 1), (1, SIDE - 2), (SIDE - 2, SIDE - 2)):
        del cel.pixels[corner]
    return cel.outlined(ink[0])


def _bricks(x: float, y: float, width: int = 16, height: int = 8) -> float:
    shift = width / 2 * (math.floor((y + 0.5) / height) % 2)
    return min(
        1.6, _inset((x + 0.5 + shift) % width - 0.5, (y + 0.5) % height - 0.5, width, height)
    )


def _rivets(cel: Cel, ink: Ink, left: int, top: int, right: int, bottom: int) -> Cel:
    for x, y in ((left, top), (right, top), (left, bottom), (right, bottom)):
        cel.fill(x, y, 2, 2, ink(0.2)).plot(x, y, ink(0.95))
    return cel


def _wall(ink: Ink, level: float, cap: Cel | None = None) -> list[Tile]:
    """One that goes on downwards, and one that shows its front."""
    top = cap or _surface(ink, level, lambda x, y: _bricks(x, y, 32, 16) + noise(x / 4, y / 4) / 2)
    front = _surface(ink, level - 0.27, lambda x, y: _bricks(x, y, 16, 6), 12)
    ended = Cel(SIDE, SIDE).lay(top).lay(front, 0, 20).fill(0, 20, SIDE, 1, ink(level - 0.45))
    return [Tile(top, "solid"), Tile(ended.fill(0, 19, SIDE, 1, ink(level + 0.25)), "solid")]


def _crate(braced: bool) -> Cel:
    def height(x: float, y: float) -> float:
        edge = _inset(x, y)
        on_brace = braced and abs((x - 16) * 0.6 + (y - 12)) < 3.2
        planks = min(0.9, abs((x - 0.5) % 6 - 0.5) * 0.9)
        return min(edge, 2.4) if edge < 5 or on_brace else planks + noise(x, y / 7) / 5

    top = _rivets(_surface(WOOD, 0.68, height, TOP), WOOD, 3, 3, 27, 19)
    return _block(top, WOOD, 0.38, lambda x, y: 1.5 * (_inset(x, y + 1, SIDE, 9) < 2.5))


def _thicket(seed: int, berries: Ink | None) -> Cel:
    chance = random.Random(seed)
    blobs = [Blob((0, 0, 10), (13, 11, 11), LEAF, 0.35, 0)]
    for i in range(60):
        up, around = 1 - i / 45, 2.4 * i + chance.random()
        out = math.sqrt(1 - up * up)
        at = (11.5 * out * math.cos(around), 9.5 * out * math.sin(around), 10 + 11 * up)
        is_berry = berries and i % 7 == 3
        leaves = ball(at, 3.4, LEAF, 0.55 + 0.2 * up - at[0] / 90, 0.12)
        far = (at[0] * 1.2, at[1] * 1.25, at[2] + 1)
        blobs += [leaves, *([ball(far, 1.9, berries, 0.7)] if berries and is_berry else [])]
    return render(blobs, SIDE, SIDE, 25.5)


def _lawn(level: float, seed: int, flower: Ink | None = None) -> Cel:
    cel = _surface(GRASS, level, lambda x, y: noise(x / 3 + seed, y / 2) / 5, grain=0.05)
    chance = random.Random(seed)
    for _ in range(6):
        x, y = chance.randrange(2, 29), chance.randrange(3, 30)
        for dx, tall in ((-2, 1), (0, 2), (2, 1)):
            cel.line(x + dx // 2, y, x + dx, y - tall, GRASS(level + 0.14))
        cel.fill(x - 1, y + 1, 3, 1, GRASS(level - 0.1))
    for _ in range(3 if flower else 0):
        x, y = chance.randrange(4, 27), chance.randrange(4, 27)
        petal = (flower or GRAY)(0.85)
        cel.fill(x - 1, y, 3, 1, petal).fill(x, y - 1, 1, 3, petal).plot(x, y, GOLD(0.7))
    return cel


def garden() -> list[Tile]:
    def carved(x: float, y: float) -> float:
        groove = abs(_inset(x, y) - 7.5) < 1
        return min(_inset(x, y), 4) - 1.1 * groove + noise(x / 4, y / 4) / 3

    pillar = _block(_surface(STONE, 0.66, carved, TOP), STONE, 0.34, _bricks)
    floors = [_lawn(0.52, 1), _lawn(0.46, 2), _lawn(0.52, 3, GRAY), _lawn(0.46, 4, PINK)]
    return [
        *map(Tile, floors),
        *_wall(STONE, 0.56),
        Tile(pillar, "solid"),
        Tile(_thicket(5, None), "solid"),
        Tile(_crate(True)),
        Tile(_crate(False)),
        Tile(_thicket(6, RED), "solid"),
    ]


def _plate(level: float, grating: bool) -> Cel:
    def height(x: float, y: float) -> float:
        edge = _inset(x, y, SIDE, SIDE)
        slot = grating and edge > 7 and y % 4 < 2
        return 0.5 * min(edge, 1.5) - 0.6 * slot + noise(x / 9, y) / 14

    return _rivets(_surface(STEEL, level, height), STEEL, 3, 3, 27, 27)


def _stripes(cel: Cel, top: int, rows: int, level: float) -> Cel:
    for x, y in cel.places():
        if top <= y < top + rows and cel.pixels.get((x, y), STEEL[0]) != STEEL[0]:
            cel.plot(x, y, GOLD(level) if (x + y) % 16 < 8 else GRAY(0.14))
    return cel


def _barrel(ink: Ink) -> Cel:
    cel = Cel(SIDE, SIDE)
    for x, y in cel.places():
        u = (x - 15.5) / 13.5
        sag = 7 * math.sqrt(max(0.0, 1 - u * u))
        lid = math.hypot(u, (y - 8) / 7)
        if lid < 1:
            rim = 0.85 - 0.1 * u if lid > 0.82 else 0.4 if lid > 0.68 and y < 9 else 0.62
            cel.plot(x, y, ink(0.2 if math.hypot(x - 20, 1.6 * (y - 9)) < 2.3 else rim))
        elif abs(u) < 1 and 8 < y < 24 + sag:
            hoop = {4: 0.2, 5: -0.18, 10: 0.2, 11: -0.18}.get(round(y - 8 - sag), 0)
            cel.plot(x, y, dithered(ink, 0.3 + 0.36 * math.exp(-3 * (u + 0.4) ** 2) + hoop, x, y))
    return cel.outlined()


def _belt(way: int, frame: int) -> Cel:
    """`way` counts left, right, up and down."""
    cel = Cel(SIDE, SIDE)
    for x, y in cel.places():
        along, across = ((31 - x, y), (x, y), (31 - y, x), (y, x))[way]
        moved, off = along - 2 * frame, abs(across - 15.5)
        if off > 13:
            cel.plot(x, y, STEEL(0.15 if off > 15 else 0.75 if across < 16 else 0.55))
        elif off < 7 and (moved + int(off)) % 16 < 3:
            cel.plot(x, y, GOLD(0.45))
        else:
            cel.plot(x, y, GRAY(0.2 - 0.08 * (moved % 4 == 0) - 0.08 * (off > 12)))
    return cel


def _machine() -> Cel:
    def domed(x: float, y: float) -> float:
        ring = math.hypot(x - 15.5, 1.2 * (y - 11.5))
        return min(_inset(x, y), 3.5) - 1.2 * (abs(ring - 6.5) < 1.2)

    top = _rivets(_surface(STEEL, 0.74, domed, TOP), STEEL, 5, 5, 25, 17)
    return _stripes(_block(top.ball(16, 12, 4, 3.4, CYAN), STEEL, 0.3, _bricks), 25, 5, 0.55)


def _pipes() -> Cel:
    cel = Cel(SIDE, SIDE)
    for x, y in cel.places():
        ink, u = (RUST if x // 16 else STEEL), (x % 16 - 7.5) / (8 if 12 < y < 18 else 6.5)
        lit = 0.1 + 0.42 * math.exp(-3 * (u + 0.3) ** 2) + {13: 0.2, 18: -0.2}.get(y, 0)
        cel.plot(x, y, ink(lit) if abs(u) < 1 else GRAY[0])
    return cel


def works() -> list[Tile]:
    cap = _surface(STEEL, 0.6, lambda x, y: min(2, _inset(x, y, SIDE, SIDE)) + (y % 8 < 2) / 2)
    onward, ended = _wall(STEEL, 0.6, cap)
    tiles = [
        *(Tile(_plate(level, grating)) for grating in (False, True) for level in (0.42, 0.37)),
        onward,
        Tile(_stripes(ended.cel, 22, 8, 0.45), "solid"),
        Tile(_machine(), "solid"),
        Tile(_pipes(), "solid"),
        Tile(_barrel(RUST)),
        Tile(_crate(True)),
    ]
    tiles += [Tile(Cel(SIDE, SIDE))] * (-len(tiles) % BELT_FRAMES)
    for way, name in enumerate(("left", "right", "up", "down")):
        tiles.append(Tile(_belt(way, 0), f"belt_{name}", BELT_FRAMES))
        tiles += [Tile(_belt(way, frame)) for frame in range(1, BELT_FRAMES)]
    return tiles


def _snow(level: float, seed: int) -> Cel:
    cel = _surface(SNOW, level, lambda x, y: noise(x / 9 + 7 * seed, y / 4) / 2, grain=0.03)
    for i in range(3):
        cel.plot(30 * speckle(seed, i), 30 * speckle(i, seed + 9), SNOW(1))
    return cel


def _ice_block(seed: int) -> Cel:
    def height(x: float, y: float) -> float:
        return min(_inset(x, y), 4) + min(0.7, cells(x / 15 + seed, y / 13)[2] * 7)

    top = _surface(ICE, 0.68, height, TOP, 0)
    top.line(6, 12, 12, 6, ICE(1)).line(7, 15, 16, 6, ICE(0.9))
    return _block(top, ICE, 0.4, lambda x, y: 1.2 * noise(x / 2.5 + seed, y / 9))


def _boulder() -> Cel:
    def height(x: float, y: float) -> float:
        return min(_inset(x, y), 3) + min(1, cells(x / 9, y / 8)[2] * 4)

    cel = _block(_surface(STONE, 0.42, height, TOP), STONE, 0.24, _bricks)
    drift = Stencil(SIDE, SIDE).stroke([(6, 6), (26, 6), (26, 11), (18, 10), (11, 15), (6, 12)], 5)
    return cel.lay(drift.disc(13, 9, 5).embossed(SNOW, 0.98, 0.8, 1.6).outlined(SNOW(0.15)))


def _fir() -> Cel:
    cel = Cel(SIDE, SIDE).fill(14, 26, 4, 5, WOOD(0.25)).outlined()
    for top, half in ((13, 14.5), (7, 11.5), (1, 8)):
        tier = Stencil(SIDE, SIDE).polygon((16, top), (16 + half, top + 14), (16 - half, top + 14))
        cap = Stencil(SIDE, SIDE)
        cap.polygon(
            (16, top), (16 + half * 0.6, top + 8), (17, top + 7), (16 - half * 0.8, top + 11)
        )
        cel.lay(tier.embossed(LEAF, 0.5, 0.3).lay(cap.embossed(SNOW, 0.9, 0.8)).outlined(LEAF[0]))
    return cel


def frost() -> list[Tile]:
    return [
        *(Tile(_snow(level, seed)) for seed, level in enumerate((0.72, 0.66, 0.72, 0.66))),
        *_wall(SNOW, 0.42),
        Tile(_boulder(), "solid"),
        Tile(_fir(), "solid"),
        Tile(_ice_block(0)),
        Tile(_ice_block(5)),
    ]


def falling_block() -> Cel:
    top = _surface(GRAY, 0.34, lambda x, y: min(_inset(x, y), 4), TOP)
    cross = Stencil(SIDE, TOP).stroke([(11, 8), (21, 16)], 1.7).stroke([(21, 8), (11, 16)], 1.7)
    top.lay(cross.embossed(RED, 0.6, 0.45))
    return _block(_rivets(top, GRAY, 5, 5, 25, 17), GRAY, 0.17, lambda x, y: min(2, x, 31 - x))


THEMES: dict[str, Callable[[], list[Tile]]] = {"garden": garden, "works": works, "frost": frost}


def save_tileset(path: Path, tiles: list[Tile]) -> None:
    root = start_tileset(path, [tile.cel for tile in tiles], BELT_FRAMES)
    for number, tile in enumerate(tiles):
        if tile.kind:
            element = add(root, "tile", id=number, type=tile.kind)
            if tile.frames:
                add_animation(element, number, tile.frames, 44)
    write(root, path)
