"""The sound effects."""

import math

from synth import Sound, mixed, note, rush, thud, tone, tune


def _blast() -> Sound:
    roar = rush(0.9, lambda time: 160 + 3800 * math.exp(-8 * time), 4.6)
    return [math.tanh(1.6 * v) for v in mixed((0, 2.2, roar), (0, 0.9, thud(0.5, 170, 42)))]


def _crate() -> Sound:
    snap = rush(0.09, lambda _: 3000, 45)
    knocks = [(0.045 * i, 0.5 - 0.08 * i, thud(0.07, 700 - 70 * i, 380)) for i in range(4)]
    return mixed((0, 1, snap), (0.06, 0.6, snap), (0.15, 0.3, snap), *knocks)


def _death() -> Sound:
    whine = tone(0.9, lambda t: 880 * math.exp(-2.6 * t) * (1 + 0.1 * math.sin(75 * t)), 2.6, 3, 1)
    return mixed((0, 1, whine), (0, 0.6, rush(0.2, lambda _: 5000, 18)))


def _clang(hertz: float) -> Sound:
    return mixed((0, 0.5, tone(0.3, lambda _: hertz, 15, 3, 1.41)), (0, 1, thud(0.2, 190, 55)))


def sounds() -> dict[str, tuple[float, Sound]]:
    """Each with its peak, as a share of full scale."""
    siren = tone(0.42, lambda time: 520 + 900 * time, 1.5, 1.6, 1)
    return {
        "drop": (
            0.4,
            mixed((0, 1, thud(0.14, 520, 150)), (0.02, 0.15, rush(0.2, lambda _: 8e3, 14))),
        ),
        "blast": (0.55, _blast()),
        "crate": (0.3, _crate()),
        "item": (0.33, tune(0.05, 16, 7, 12, 16, 19)),
        "kick": (
            0.42,
            mixed((0, 1, thud(0.12, 800, 210)), (0, 0.6, rush(0.04, lambda _: 4e3, 70))),
        ),
        "shield": (0.4, tone(0.6, lambda time: 1500 - 900 * time, 7, 4, 2.76)),
        "death": (0.36, _death()),
        "alarm": (0.3, mixed(*((0.45 * i, 1, siren) for i in range(4)))),
        "block": (0.36, _clang(210)),
        "count": (0.3, note(0, 0.25, 14)),
        "go": (0.36, mixed((0, 1, note(12, 0.7, 6)), (0, 0.6, note(7, 0.7, 6)))),
        "win": (0.42, tune(0.1, 6, 0, 4, 7, 12, 7, 12, 16)),
        "move": (0.18, note(7, 0.07, 55, 0.6)),
        "choose": (0.28, tune(0.06, 20, 7, 14)),
    }
