"""The palette, as ramps from dark to light. colors.lua names the first index of each."""

from cel import PALETTE, Ink
from colors import Ramp

STEEL = Ink("07070f 1c2030 3c465c 6c7c94 b0bccc ffffff", 15)
BRASS = Ink("30180c 7c4814 d09424 f8d460 fff8c8", 9)
RED = Ink("2c0c18 781c28 c83c34 f88858", 7)
BLUE = Ink("101838 204488 3c84d0 90d0f8", 7)
GREEN = Ink("0c2420 1c5834 489840 b0dc68", 7)
VIOLET = Ink("201038 502880 9458c8 d8a8f8", 6)
# Each deck has its own colours for these two, and for LAMP.
FLOOR = Ink("000000 ffffff", 12)
WALL = Ink("000000 ffffff", 12)
# These shine in the dark. The three in the middle are as long as each other, for remaps.
FIRE = Ink("581410 b02c10 f06818 ffb030 ffe880 ffffff", 12)
ROSE = Ink("701038 e02058 ff7090 ffe8e8", 6)
CYAN = Ink("104068 1898d0 60e8ff f0ffff", 6)
LIME = Ink("185428 40b830 b0f850 f8ffe0", 6)
LAMP = Ink("805020 f0a840 ffe8a0 ffffff", 6)
# From here on are a deck's shades, which the game works out, or else the colours of the sky.
FIRST_FREE = len(PALETTE)


def recolor(ink: Ink, stops: str) -> None:
    for step in range(ink.count):
        red, green, blue = Ramp(stops)(step / (ink.count - 1))
        PALETTE[ink[step]] = (round(red), round(green), round(blue))
