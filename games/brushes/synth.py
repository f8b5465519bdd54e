"""Sounds as functions of time, and the ways to mix and save them."""

import math
import random
import struct
import wave
from pathlib import Path
from typing import Callable

RATE = 22050
Curve = Callable[[float], float]
Sound = list[float]


def _times(seconds: float) -> list[float]:
    return [i / RATE for i in range(int(seconds * RATE))]


def tone(seconds: float, hertz: Curve, decay: float, bright: float = 0, ratio: float = 2) -> Sound:
    """A sine, whose phase a second one bends for as long as it is loud."""
    angle, values = 0.0, []
    for time in _times(seconds):
        angle += math.tau * hertz(time) / RATE
        level = math.exp(-decay * time)
        values.append(level * math.sin(angle + bright * level * math.sin(ratio * angle)))
    return values


def rush(seconds: float, cutoff: Curve, decay: float) -> Sound:
    """Noise through a low-pass filter, as loud whatever the cutoff."""
    chance, first, second, values = random.Random(7), 0.0, 0.0, []
    for time in _times(seconds):
        share = 1 - math.exp(-math.tau * cutoff(time) / RATE)
        first += share * (2 * chance.random() - 1 - first)
        second += share * (first - second)
        values.append(second / math.sqrt(share) * math.exp(-decay * time))
    return values


def mixed(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part has its start in seconds, and its gain."""
    values = [0.0] * max(int(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for i, value in enumerate(sound):
            values[int(start * RATE) + i] += gain * value * min(1, (len(sound) - i) / 300)
    return values


def note(semitones: int, seconds: float, decay: float, bright: float = 1.5) -> Sound:
    return tone(seconds, lambda _: 523.25 * math.pow(2, semitones / 12), decay, bright)


def tune(pace: float, decay: float, *notes: int) -> Sound:
    return mixed(*((i * pace, 1, note(each, 4 / decay, decay)) for i, each in enumerate(notes)))


def thud(seconds: float, high: float, low: float) -> Sound:
    return tone(seconds, lambda time: low + (high - low) * math.exp(-28 * time), 4.5 / seconds)


def save_sounds(folder: Path, sounds: dict[str, tuple[float, Sound]]) -> None:
    """Each comes with its peak, as a share of full scale."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, sound) in sounds.items():
        values = mixed((0, 32767 * peak / max(abs(value) for value in sound), sound))
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"<{len(values)}h", *(round(value) for value in values)))
