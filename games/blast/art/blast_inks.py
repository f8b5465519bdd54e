"""The one palette of all the game's pictures, as ramps from dark to light."""

from cel import Ink

# art.h names the first of each of these, down to NIGHT.
GRAY = Ink("0c0a18 242438 484c64 7c84a0 b8c0d4 ffffff", 16)
RED = Ink("3c0818 901428 e03038 ff7860 ffe0c8", 12)
BLUE = Ink("0c1448 1838a8 2878f0 68c0ff e0f8ff", 12)
GREEN = Ink("082c1c 107030 30b840 90e860 f0ffd0", 12)
PINK = Ink("300c48 78209c c848d8 f898f0 fff0ff", 12)
FIRE = Ink("400c10 9c1810 e84810 ff9018 ffd040 fff8b0 ffffff", 18)
GOLD = Ink("48240c 945010 e09c1c ffd848 fffcd0", 12)
CYAN = Ink("0c3850 1890c0 58e8f8 f0ffff", 8)
WOOD = Ink("28140c 5c3418 9c6430 d09c58 f4d498", 14)
NIGHT = Ink("080814 181838 303468 5860a8", 12)
GRASS = Ink("10301c 246030 449038 78b848 b8dc70", 20)
LEAF = Ink("081c14 10442c 207438 58a848 b0e070", 14)
STONE = Ink("201c24 504850 888078 c0b8a0 f0e8d0", 16)
STEEL = Ink("101420 283448 486078 7c98ac c8dce4", 18)
RUST = Ink("28100c 642814 a84c1c e08834 ffd080", 12)
ICE = Ink("102858 2860a0 50a0d8 98d8f4 f0ffff", 16)
SNOW = Ink("303c68 6478a8 a0b4d8 d4e0f4 ffffff", 18)
