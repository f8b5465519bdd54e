"""Generates the pictures, tilesets and sounds of Blast. Run: scripts/make_art blast [FOLDER]"""

import sys
from pathlib import Path

import arena_tiles
import blast_letters
import robots
import tokens
from blast_sounds import sounds
from cel import sheet
from synth import save_sounds


def main() -> None:
    assets = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "assets"
    pictures = {
        "robot": sheet(robots.robot_frames(), robots.STRIDE),
        "portraits": sheet(robots.portraits()),
        "heads": sheet(robots.heads()),
        "bomb": sheet(robots.bomb_frames()),
        "flames": sheet(tokens.flames(), 16),
        "items": sheet(tokens.power_ups()),
        "signs": sheet(tokens.signs(16)),
        "stars": sheet(tokens.signs(40)[-2:]),
        "frame": tokens.panel_frame(),
        "block": arena_tiles.falling_block(),
        "text": blast_letters.text_font(),
        "banner": blast_letters.banner_font(),
        "logo": blast_letters.logo(),
    }
    for name, cel in pictures.items():
        cel.save(assets / "art" / f"{name}.png")
    for name, tiles in arena_tiles.THEMES.items():
        arena_tiles.save_tileset(assets / "art" / f"{name}.tsx", tiles())
    save_sounds(assets / "sounds", sounds())


if __name__ == "__main__":
    main()
