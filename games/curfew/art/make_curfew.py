"""Generates the pictures and sounds of Curfew. Run: scripts/make_art curfew [PART...]

The parts are droids, decks, outside, trimmings and sounds; by default, all. It needs NumPy.
"""

import sys
from pathlib import Path
from typing import Callable

import deck_tiles
import droids
import outside
import trimmings
from cel import sheet
from curfew_sounds import sounds
from solids import View, render
from synth import save_sounds

ASSETS = Path(__file__).parents[1] / "assets"


def save_droids() -> None:
    for name, model in droids.MODELS.items():
        sheet(droids.frames(model), droids.WAYS).save(ASSETS / f"droids/{name}.png")
    noon = droids.frames(droids.noon, View(80, 72, 43, reach=50))
    sheet(noon, droids.WAYS).save(ASSETS / "droids/noon.png")
    models = droids.MODELS.values()
    sheet([droids.wreck(model) for model in models]).save(ASSETS / "droids/wrecks.png")
    sheet([droids.portrait(model, 48) for model in models]).save(ASSETS / "droids/portraits.png")
    render(droids.wick(0), View(120, 130, 122, 5.4, 0.25), [0.9])[0].save(ASSETS / "hero.png")


def save_decks() -> None:
    for deck in deck_tiles.THEMES:
        deck_tiles.use_theme(deck)
        sheet(deck_tiles.tiles(deck), 8).save(ASSETS / f"decks/{deck}.png")


def save_outside() -> None:
    outside.save_sky(ASSETS / "sky.png")
    outside.side_view().save(ASSETS / "ship-side.png")
    outside.flying_view().save(ASSETS / "ship.png")


def save_trimmings() -> None:
    pictures = {
        "logo": trimmings.logo(),
        "small-font": trimmings.small_font(),
        "large-font": trimmings.large_font(),
        "frame": trimmings.frame(),
        "puff": sheet(trimmings.explosion(20)),
        "explosion": sheet(trimmings.explosion(64)),
        "bolts": sheet(trimmings.bolts(), 16),
    }
    for name, cel in pictures.items():
        cel.save(ASSETS / f"{name}.png")


PARTS: dict[str, Callable[[], None]] = {
    "droids": save_droids,
    "decks": save_decks,
    "outside": save_outside,
    "trimmings": save_trimmings,
    "sounds": lambda: save_sounds(ASSETS / "sounds", sounds()),
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        deck_tiles.use_theme("hold")
        PARTS[part]()
