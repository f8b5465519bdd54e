"""The sound effects."""

import math

from synth import Sound, mixed, note, rush, thud, tone, tune


def zap(seconds: float, high: float, low: float, bright: float) -> Sound:
    return tone(seconds, lambda t: low + (high - low) * math.exp(-30 * t), 4 / seconds, bright, 1.5)


def boom(seconds: float, pitch: float) -> Sound:
    roar = rush(seconds, lambda t: pitch * (2 + 50 * math.exp(-7 * t / seconds)), 4.5 / seconds)
    ring = tone(seconds, lambda _: pitch * 5.3, 9 / seconds, 4, 1.41)
    parts = mixed((0, 2, roar), (0, 1, thud(seconds / 2, 3 * pitch, pitch * 0.7)), (0, 0.2, ring))
    return [math.tanh(1.5 * value) for value in parts]


def glide(seconds: float, start: float, end: float, decay: float, bright: float = 2) -> Sound:
    return tone(seconds, lambda t: start * math.pow(end / start, t / seconds), decay, bright, 1)


def sounds() -> dict[str, tuple[float, Sound]]:
    """Each with its peak, as a share of full scale."""
    crack = rush(0.12, lambda _: 5000, 35)
    switch = mixed((0, 1, thud(0.35, 150, 48)), (0, 0.5, rush(0.06, lambda _: 2500, 60)))
    return {
        "zap": (0.17, zap(0.12, 1900, 520, 1.2)),
        "needle": (0.12, zap(0.07, 3200, 1300, 0.6)),
        "rifle": (0.2, mixed((0, 1, zap(0.12, 1100, 190, 3)), (0, 0.4, crack))),
        "rivets": (0.3, mixed((0, 1, thud(0.2, 420, 80)), (0, 1.3, crack))),
        "flame": (0.11, rush(0.22, lambda t: 600 + 5000 * t, 9)),
        "lance": (0.3, mixed((0, 1, zap(0.5, 4200, 260, 5)), (0, 0.7, thud(0.2, 300, 60)))),
        "shell": (0.28, mixed((0, 1, thud(0.2, 260, 70)), (0, 1, rush(0.4, lambda _: 1100, 7)))),
        "charge": (0.13, glide(0.6, 400, 1900, 0.5, 0.8)),
        "hit": (0.17, mixed((0, 1, tone(0.08, lambda _: 620, 45, 4, 1.41)), (0, 0.5, crack))),
        "glance": (0.13, tone(0.16, lambda t: 2600 - 3000 * t, 24, 1, 2.76)),
        "hurt": (0.34, mixed((0, 1, zap(0.22, 500, 90, 6)), (0, 0.7, crack))),
        "burst": (0.4, boom(0.6, 75)),
        "blast": (0.48, boom(1.3, 52)),
        "door": (0.1, mixed((0, 1, rush(0.2, lambda t: 3500 - 14000 * t, 10)), (0.1, 0.5, switch))),
        "alert": (0.14, tune(0.07, 30, 10, 16)),
        "alarm": (0.3, mixed(*((0.6 * i, 1, glide(0.5, 260, 520, 1.5, 3)) for i in range(3)))),
        "repair": (0.12, glide(0.12, 700, 1100, 14, 0.5)),
        "link": (0.3, mixed((0, 1, glide(0.5, 140, 1500, 3, 5)), (0, 0.4, crack))),
        "ready": (0.18, tune(0.06, 18, 14, 21)),
        "strike": (0.3, mixed((0, 1, note(2, 0.4, 9, 3)), (0, 0.8, thud(0.15, 400, 100)))),
        "won": (0.36, tune(0.07, 7, 2, 5, 9, 14, 17, 21)),
        "lost": (0.34, glide(0.8, 700, 60, 3, 5)),
        "switch": (0.36, switch),
        "dusk": (
            0.36,
            mixed((0, 1, glide(2.2, 330, 30, 1.3, 3)), (0.9, 0.5, tune(0.3, 3, 9, 5, 2))),
        ),
        "lift": (0.26, mixed((0, 1, glide(0.9, 70, 150, 2, 3)), (0.7, 0.6, note(9, 0.7, 6, 0.5)))),
        "move": (0.15, note(9, 0.06, 60, 0.8)),
        "choose": (0.24, tune(0.05, 22, 9, 14)),
    }
