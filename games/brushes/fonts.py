"""Font sheets: the small one as it is, and large ones doubled, smoothed and shaded."""

from pathlib import Path
from typing import Callable

from colors import Color, Ramp, rgb
from export import save_sprite
from glyphs import GLYPHS
from painting import Painting

Shape = set[tuple[int, int]]
Styler = Callable[[Shape], dict[tuple[int, int], Color]]

PER_ROW = 16
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def shapes() -> list[Shape]:
    return [
        {(x, y) for y, row in enumerate(rows.split()) for x, mark in enumerate(row) if mark == "#"}
        for rows in GLYPHS.values()
    ]


def _save(path: Path, width: int, height: int, limit: int, style: Styler) -> None:
    sheet = Painting()
    for index, shape in enumerate(shapes()):
        for (x, y), color in style(shape).items():
            sheet.plot(index % PER_ROW * width + x, index // PER_ROW * height + y, color)
    save_sprite(path, sheet, PER_ROW * width, -(-len(GLYPHS) // PER_ROW) * height, limit)


def doubled(shape: Shape) -> Shape:
    """Twice the size, with the steps of diagonal strokes filled in and their tips cut off."""
    big = {(2 * x + dx, 2 * y + dy) for x, y in shape for dx in (0, 1) for dy in (0, 1)}
    for x, y in shape:
        for dx in (-1, 1):
            if (x + dx, y + 1) in shape and not {(x + dx, y), (x, y + 1)} & shape:
                near, far = (2 * x + 1, 2 * x + 2) if dx > 0 else (2 * x, 2 * x - 1)
                big |= {(far, 2 * y + 1), (near, 2 * y + 2)}
    return big


def save_small(path: Path) -> None:
    _save(path, 5, 7, 4, lambda shape: dict.fromkeys(shape, rgb("ffffff")))


def save_large(path: Path, face: Ramp, outline: Color, slant: int = 0) -> None:
    """Cells are 13 + `slant` by 17: bold letters with a lit top edge, an outline and a shadow."""

    def style(shape: Shape) -> dict[tuple[int, int], Color]:
        big = doubled(shape)
        big = {
            (x + bold + 1 + (13 - y) * (slant + 1) // 14, y + 1) for x, y in big for bold in (0, 1)
        }
        pixels = {
            (x + dx, y + dy + drop): outline for x, y in big for dx, dy in AROUND for drop in (0, 1)
        }
        for x, y in big:
            lit_edge = (x, y - 1) not in big and y > 1
            pixels[x, y] = face.step((y - 1) / 13 - 0.3 * lit_edge)
        return pixels

    _save(path, 13 + slant, 17, 10, style)
