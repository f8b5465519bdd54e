"""The sheets of tiles, and the files that tell Tiled and the game what each tile is.

The levels hold tile numbers, so new tiles go at the end of a sheet.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Sequence
from xml.etree.ElementTree import Element

import fittings
import rock
from cel import Cel
from inks import CYAN, WELL, Theme
from props import gem
from tiled import add, add_animation, add_properties, start_tileset, write

COLUMNS = 16
# The inside, then edges open at the top, bottom, left and right.
VARIED = (255, 255, 255, 124, 124, 124, 199, 199, 31, 31, 241, 241)


@dataclass
class Tile:
    cel: Cel
    kind: str = ""
    mask: int | None = None  # for Tiled's terrain brush
    terrain: str = "rock"
    heights: tuple[int, int] | None = None
    frames: int = 0


def _animated(cels: Sequence[Cel], kind: str = "") -> list[Tile]:
    return [Tile(cels[0], kind, frames=len(cels)), *map(Tile, cels[1:])]


def _sides(mask: int) -> int:
    """From four sides to eight sides and corners."""
    return sum((mask >> bit & 1) << 2 * bit for bit in range(4))


def cave_tiles(theme: Theme) -> list[Tile]:
    return [
        *(Tile(rock.block(theme, mask), mask=mask) for mask in rock.MASKS),
        Tile(fittings.ore(rock.block(theme, 255))),
        *(Tile(rock.block(theme, mask, 1 + i % 3), mask=mask) for i, mask in enumerate(VARIED)),
        *_animated([gem(CYAN, frame) for frame in range(4)], "gem"),
        *(Tile(rock.slope(theme, *ends, False), "slope", heights=ends) for ends in rock.SLOPES),
        *(Tile(rock.slope(theme, *ends, True)) for ends in rock.SLOPES),
        *_animated([fittings.torch(frame) for frame in range(4)]),
        *(Tile(fittings.plank(brace), "one_way") for brace in (0, -1, 1)),
        *(Tile(fittings.ladder(top), "ladder") for top in (False, True)),
        Tile(fittings.spikes(), "spikes"),
        *_animated([fittings.lava(frame, True) for frame in range(4)], "lava"),
        *_animated([fittings.lava(frame, False) for frame in range(4)], "lava"),
        *(Tile(fittings.arrow(upright)) for upright in (False, True)),
        *map(Tile, fittings.ornaments(theme)),
        *(
            Tile(rock.back_wall(theme, mask), mask=_sides(mask), terrain="wall")
            for mask in range(16)
        ),
    ]


def well_tiles() -> list[Cel]:
    """In the order of the legend in levels.c."""
    return [
        Cel(),
        rock.masonry(WELL, 0),
        rock.masonry(WELL, 1, mossy=True),
        rock.masonry(WELL, 2, 0.27),
        *(fittings.plank(brace) for brace in (0, -1, 1)),
        *(fittings.ladder(top) for top in (False, True)),
        fittings.spikes(),
        fittings.tuft(WELL, 0),
        fittings.toadstools(CYAN),
        *(fittings.vine(end) for end in (False, True)),
        fittings.chain(),
        *(fittings.torch(frame) for frame in range(4)),
        *(gem(CYAN, frame) for frame in range(4)),
    ]


def _describe(root: Element, number: int, tile: Tile) -> None:
    element = add(root, "tile", id=number, **({"type": tile.kind} if tile.kind else {}))
    if tile.heights:
        add_properties(element, dict(zip(("left", "right"), tile.heights)))
    if tile.frames:
        add_animation(element, number, tile.frames, 133)


def _add_brush(root: Element, tiles: Sequence[Tile]) -> None:
    brushes = add(root, "wangsets")
    for name, kind, color in (("rock", "mixed", "#b89460"), ("wall", "edge", "#2c6068")):
        masks = {number: tile.mask for number, tile in enumerate(tiles) if tile.terrain == name}
        alone = next(number for number, mask in masks.items() if mask == 0)
        brush = add(brushes, "wangset", name=name, type=kind, tile=alone)
        add(brush, "wangcolor", name=name, color=color, tile=alone, probability=1)
        for number, mask in masks.items():
            if mask:
                sides = ",".join(str(mask >> bit & 1) for bit in range(8))
                add(brush, "wangtile", tileid=number, wangid=sides)


def save_tileset(path: Path, tiles: Sequence[Tile], columns: int = COLUMNS) -> None:
    """Writes a .tsx file, and its picture beside it."""
    root = start_tileset(path, [tile.cel for tile in tiles], columns)
    for number, tile in enumerate(tiles):
        if tile.kind or tile.frames:
            _describe(root, number, tile)
    if any(tile.mask for tile in tiles):
        _add_brush(root, tiles)
    write(root, path)
