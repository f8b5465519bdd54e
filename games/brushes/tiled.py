"""Writes Tiled's files."""

from pathlib import Path
from typing import Mapping, Sequence
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from cel import Cel, sheet


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, values: Mapping[str, str | int | bool]) -> None:
    holder = add(parent, "properties") if values else parent
    for name, value in values.items():
        kind = {bool: "bool", int: "int", str: "string"}[type(value)]
        add(holder, "property", name=name, type=kind, value="true" if value is True else value)


def add_animation(tile: Element, first: int, frames: int, milliseconds: int) -> None:
    animation = add(tile, "animation")
    for frame in range(frames):
        add(animation, "frame", tileid=first + frame, duration=milliseconds)


def start_tileset(path: Path, cels: Sequence[Cel], columns: int) -> Element:
    """Saves the picture beside the .tsx file's place, and gives that file's root."""
    picture, first = sheet(cels, columns), cels[0]
    picture.save(path.with_suffix(".png"))
    root = Element("tileset", version="1.8", name=path.stem, columns=str(columns))
    root.attrib |= {"tilewidth": str(first.width), "tileheight": str(first.height)}
    root.set("tilecount", str(columns * picture.height // first.height))
    add(root, "image", source=f"{path.stem}.png", width=picture.width, height=picture.height)
    return root


def write(root: Element, path: Path) -> None:
    indent(root, " ")
    ElementTree(root).write(path, "UTF-8", xml_declaration=True)
