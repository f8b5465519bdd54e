"""Turns a plan, which is characters in cells, into a Tiled map. Tiles join the two tilesets as
plans ask for them."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence
from xml.etree.ElementTree import Element

from cel import Cel, sheet
from tiled import add, add_animation, add_properties, write

LAYERS = ("ground", "floor", "shade", "things", "over")
COLUMNS, FIRST_TALL = 16, 2001
Values = dict[str, str | int | bool]


class Tileset:
    def __init__(self, name: str, side: int, first: int) -> None:
        self.name, self.side, self.first = name, side, first
        self.cels: list[Cel] = []
        self.numbers: dict[object, int] = {}
        self.root = Element("tileset", version="1.8", name=name, columns=str(COLUMNS))

    def number(self, frames: Sequence[Cel], kind: str, shape: str) -> int:
        key = (frozenset(frames[0].pixels.items()), len(frames), kind, shape)
        if key not in self.numbers:
            self.numbers[key] = own = len(self.cels)
            self.cels += frames
            if kind or shape or frames[1:]:
                tile = add(self.root, "tile", id=own, **({"type": kind} if kind else {}))
                add_properties(tile, {shape: True} if shape else {})
                if frames[1:]:
                    add_animation(tile, own, len(frames), 150)
        return self.first + self.numbers[key]

    def save(self, folder: Path) -> None:
        picture = sheet(self.cels, COLUMNS)
        picture.save(folder / f"{self.name}.png")
        self.root.attrib |= {"tilewidth": str(self.side), "tileheight": str(self.side)}
        self.root.set("tilecount", str(COLUMNS * picture.height // self.side))
        size = {"width": str(picture.width), "height": str(picture.height)}
        self.root.insert(0, Element("image", size, source=f"{self.name}.png"))
        self.root.insert(0, Element("tileoffset", x=str(8 - self.side // 2), y="0"))
        write(self.root, folder / f"{self.name}.tsx")


SMALL, TALL = Tileset("tiles", 16, 1), Tileset("tall", 48, FIRST_TALL)


def tile(art: Cel | Sequence[Cel], kind: str = "", shape: str = "") -> int:
    frames = [art] if isinstance(art, Cel) else art
    return (SMALL if frames[0].width == 16 else TALL).number(frames, kind, shape)


@dataclass
class Mark:
    """An object: a place, an exit, a person, or a thing that starts events."""

    name: str
    box: tuple[int, int, int, int]
    kind: str
    values: Values


@dataclass
class Plan:
    name: str
    style: str  # meadow, woods, vale, room, stone or crypt
    cells: list[list[str]]
    values: Values
    marks: list[Mark] = field(default_factory=list)
    laid: dict[tuple[str, int, int], int] = field(default_factory=dict)

    def at(self, x: int, y: int) -> str:
        """The edge goes on for ever."""
        row = self.cells[max(0, min(y, len(self.cells) - 1))]
        return row[max(0, min(x, len(row) - 1))]

    def fill(self, mark: str, x: int, y: int, width: int = 1, height: int = 1) -> None:
        for row in self.cells[y : y + height]:
            row[x : x + width] = mark * width

    def dot(self, mark: str, *places: tuple[int, int]) -> None:
        for x, y in places:
            self.fill(mark, x, y)

    def mark(
        self,
        name: str,
        x: int,
        y: int,
        width: int = 1,
        height: int = 1,
        /,
        kind: str = "",
        **values: str | int | bool,
    ) -> None:
        self.marks.append(Mark(name, (x, y, width, height), kind, values))

    def save(self, folder: Path) -> None:
        width, height = len(self.cells[0]), len(self.cells)
        root = Element("map", version="1.8", orientation="orthogonal", width=str(width))
        root.attrib |= {"height": str(height), "tilewidth": "16", "tileheight": "16"}
        add_properties(root, self.values)
        for tileset in (SMALL, TALL):
            add(root, "tileset", firstgid=tileset.first, source=f"../art/{tileset.name}.tsx")
        for number, name in enumerate(LAYERS):
            layer = add(root, "layer", id=number + 1, name=name, width=width, height=height)
            layer.attrib |= {"opacity": "0.3"} if name == "shade" else {}
            add_properties(layer, {"sorted": True} if name == "things" else {})
            rows = (
                ",".join(str(self.laid.get((name, x, y), 0)) for x in range(width))
                for y in range(height)
            )
            add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        group = add(root, "objectgroup", id=len(LAYERS) + 1, name="marks")
        for number, mark in enumerate(self.marks):
            box = dict(zip(("x", "y", "width", "height"), (16 * side for side in mark.box)))
            kind = {"type": mark.kind} if mark.kind else {}
            add_properties(
                add(group, "object", id=number + 1, name=mark.name, **kind, **box), mark.values
            )
        write(root, folder / f"{self.name}.tmx")
