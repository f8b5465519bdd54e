#!/usr/bin/env python3
"""Turns each .score file in a folder into a Scream Tracker module with generated instruments, or
into a MIDI file.

    scripts/build_tunes.py games/blocks/music games/blocks/assets/music

A score is lines of words, with comments from ';':

    score 1                     the version of this format
    title Some Name
    tempo 126                   quarter notes a minute
    voice lead pulse 40 -2      a channel: its name, instrument, volume to 64, pan from -7 to 7
    echo far lead 3 14 5        a channel that repeats a voice: rows later, volume, pan
    part A                      a section of 64 rows; a row is a sixteenth note
    lead e5:4 g5:2 - r:8        notes and their rows (default: as the last); '-' ties, 'r' rests
    drums K.h.S.h.              for the instrument 'kit': a letter from DRUMS, or '.', a row
    like A bass drums           takes these voices from an earlier part
    order A A B                 the parts as they are played
    loop 1                      the place in the order to go back to, from 0

A voice may take several lines in a part, and repeats if it is shorter than the part. '|' checks
that a bar ends there. A note such as a4+37 runs quickly through a chord, here 0, 3 and 7 semitones.

If the instruments are General MIDI's, gm1 to gm128, the result is MIDI. There a chord's notes
sound together, and the whole song loops.
"""

import argparse
import math
import random
import re
import struct
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Callable

from midi_file import Note, Track, pack_midi

ROWS = 64
BAR = 16
WAVE = 64  # samples in one wave of a tuned instrument
MIDDLE_C = 440 * 2 ** (-9 / 12)
DRUM_RATE = 22050
CUT = -1
JUMP, VIBRATO, ARPEGGIO = (ord(letter) - ord("@") for letter in "BHJ")
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}


@dataclass
class Sample:
    values: list[float]
    rate: int
    loop_start: int | None = None


def tuned(shape: Callable[[float, float], float], waves: int, sustain: float) -> Sample:
    """shape(angle, age) as it ages from 0 to 1 and falls to `sustain`; its last wave loops."""
    values = []
    for i in range((waves + 1) * WAVE):
        age = min(i / (waves * WAVE), 1)
        level = sustain + (1 - sustain) * (1 - age) ** 2
        values.append(level * shape(math.tau * i / WAVE, age))
    return Sample(values, round(MIDDLE_C * WAVE), waves * WAVE)


def pulse(angle: float, age: float) -> float:
    duty = 0.2 + 0.2 * age
    return sum(math.sin(math.pi * n * duty) * math.cos(n * angle) / n for n in range(1, 11))


def bass(angle: float, age: float) -> float:
    cutoff = 2.5 + 12 * (1 - age) ** 2
    return sum(math.sin(n * angle) / n * math.exp(-n / cutoff) for n in range(1, 25))


def bell(angle: float, age: float) -> float:
    return math.sin(angle + (0.4 + 1.6 * (1 - age) ** 3) * math.sin(3 * angle))


def reed(angle: float, age: float) -> float:
    return sum(math.sin(n * angle) / math.pow(n, 1.2 + age / 2) for n in (1, 3, 5, 7))


def drum(seconds: float, high: float, low: float, tone: float, hiss: float) -> Sample:
    """A sine that falls from `high` to `low` Hz, mixed with noise that has lost its bass."""
    noise = random.Random(1)
    count = int(seconds * DRUM_RATE)
    values, angle, rumble = [], 0.0, 0.0
    for i in range(count):
        angle += math.tau * (low + (high - low) * math.exp(-i / 450)) / DRUM_RATE
        white = 2 * noise.random() - 1
        rumble += (white - rumble) * (0.3 if tone else 0.7)
        values.append((tone * math.sin(angle) + hiss * (white - rumble)) * (1 - i / count) ** 2.5)
    return Sample(values, DRUM_RATE)


INSTRUMENTS = {
    "pulse": tuned(pulse, 120, 0.6),
    "bass": tuned(bass, 30, 0.55),
    "bell": tuned(bell, 200, 0.12),
    "reed": tuned(reed, 50, 0.55),
    "kick": drum(0.22, 190, 50, 1, 0.03),
    "snare": drum(0.2, 300, 180, 0.55, 0.9),
    "tom": drum(0.25, 230, 115, 1, 0.1),
    "hat": drum(0.05, 0, 0, 0, 1),
    "cymbal": drum(0.4, 0, 0, 0, 1),
}
# Each letter's instrument, and its share of the voice's volume.
DRUMS = {
    "K": ("kick", 1.0),
    "S": ("snare", 0.85),
    "s": ("snare", 0.35),
    "T": ("tom", 0.8),
    "h": ("hat", 0.28),
    "o": ("cymbal", 0.25),
}


MIDI_DRUMS = {"kick": 36, "snare": 38, "tom": 45, "hat": 42, "cymbal": 46}


@dataclass(frozen=True)
class Cell:
    note: int | None = None  # semitones above C0, or CUT
    instrument: str = ""
    volume: int | None = None
    effect: tuple[int, int] | None = None


@dataclass
class Voice:
    instrument: str
    volume: int
    pan: int
    echo_of: str = ""
    delay: int = 0


@dataclass
class Score:
    title: str = ""
    tempo: int = 125
    loop: int = 0
    voices: dict[str, Voice] = field(default_factory=dict)
    parts: dict[str, dict[str, list[Cell]]] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)


def note_cells(name: str, rows: int, voice: Voice) -> list[Cell]:
    if name == "-":
        return [Cell()] * rows
    if name == "r":
        return [Cell(volume=voice.volume // 4)] + [Cell(note=CUT)] * (rows - 1)
    match = re.fullmatch(r"([a-g])([#b]?)([1-7])(?:\+([0-9a-f]{2}))?", name.lower())
    if not match:
        raise ValueError(f"'{name}' is not a note")
    letter, accidental, octave, chord = match.groups()
    note = 12 * int(octave) + SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]
    effect = (ARPEGGIO, int(chord, 16)) if chord else None
    sings = voice.instrument == "pulse" and not chord
    held = [Cell(effect=(VIBRATO, 0x72) if sings and row > 2 else effect) for row in range(1, rows)]
    return [Cell(note, voice.instrument, voice.volume, effect)] + held


def drum_cell(letter: str, voice: Voice) -> Cell:
    if letter == ".":
        return Cell()
    instrument, share = DRUMS[letter]
    return Cell(48, instrument, round(voice.volume * share))


def add_notes(cells: list[Cell], words: list[str], voice: Voice) -> None:
    rows = 4
    for word in words:
        if word == "|":
            if len(cells) % BAR:
                raise ValueError(f"a bar ends after {len(cells) % BAR} of its {BAR} rows")
        elif voice.instrument == "kit":
            cells += [drum_cell(letter, voice) for letter in word]
        else:
            name, _, length = word.partition(":")
            rows = int(length or rows)
            cells += note_cells(name, rows, voice)


def read_line(score: Score, words: list[str]) -> None:
    part = list(score.parts.values())[-1] if score.parts else {}
    match words:
        case [] | ["score", "1"]:
            pass
        case ["title", *title]:
            score.title = " ".join(title)
        case ["tempo", tempo]:
            score.tempo = int(tempo)
        case ["loop", place]:
            score.loop = int(place)
        case ["order", *order]:
            score.order = order
        case ["voice", name, instrument, volume, pan]:
            score.voices[name] = Voice(instrument, int(volume), int(pan))
        case ["echo", name, source, delay, volume, pan]:
            score.voices[name] = Voice("", int(volume), int(pan), source, int(delay))
        case ["part", name]:
            score.parts[name] = {}
        case ["like", other, *names]:
            part.update({name: list(score.parts[other][name]) for name in names})
        case [name, *notes]:
            add_notes(part.setdefault(name, []), notes, score.voices[name])


def read_score(path: Path) -> Score:
    score = Score()
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            read_line(score, line.partition(";")[0].split())
        except KeyError as name:
            sys.exit(f"{path}:{number}: {name} is not known")
        except ValueError as cause:
            sys.exit(f"{path}:{number}: {cause}")
    if not score.order or not set(score.order) <= set(score.parts):
        sys.exit(f"{path}: the order must name parts of the score")
    return score


def channel(score: Score, name: str) -> list[Cell]:
    """A voice's rows over the whole order."""
    voice = score.voices[name]
    if voice.echo_of:
        share = voice.volume / score.voices[voice.echo_of].volume
        source = [Cell()] * voice.delay + channel(score, voice.echo_of)[: -voice.delay]
        return [replace(c, volume=round(c.volume * share)) if c.volume else c for c in source]
    rows = []
    for part in score.order:
        cells = score.parts[part].get(name, [Cell(note=CUT)])
        if ROWS % len(cells):
            sys.exit(f"{score.title}: {name} has {len(cells)} rows in part {part}, not {ROWS}")
        rows += cells * (ROWS // len(cells))
    return rows


def pack_cell(index: int, cell: Cell) -> bytes:
    flags, data = 0, b""
    if cell.note == CUT:
        flags, data = 0x20, bytes([254, 0])
    elif cell.note is not None:
        number = list(INSTRUMENTS).index(cell.instrument) + 1
        flags, data = 0x20, bytes([cell.note // 12 << 4 | cell.note % 12, number])
    if cell.volume is not None:
        flags, data = flags | 0x40, data + bytes([cell.volume])
    if cell.effect:
        flags, data = flags | 0x80, data + bytes(cell.effect)
    return bytes([flags | index]) + data if flags else b""


def pack_patterns(score: Score) -> list[bytes]:
    channels = [channel(score, name) for name in score.voices]
    channels[-1][-1] = replace(channels[-1][-1], effect=(JUMP, score.loop))
    rows = [
        b"".join(pack_cell(i, cell) for i, cell in enumerate(row)) + b"\0" for row in zip(*channels)
    ]
    packed = [b"".join(rows[ROWS * i :][:ROWS]) for i in range(len(score.order))]
    return [struct.pack("<H", len(pattern) + 2) + pattern for pattern in packed]


def pack_module(score: Score) -> bytes:
    patterns = pack_patterns(score)
    unique = list(dict.fromkeys(patterns))
    order = bytes(map(unique.index, patterns)) + b"\xff" * (2 - len(patterns) % 2)
    table = 96 + len(order)
    file = bytearray(table + 2 * (len(INSTRUMENTS) + len(unique)))
    file += bytes(0x28 + voice.pan for voice in score.voices.values()).ljust(32, b"\0")

    def place(data: bytes) -> int:
        """Appends data, and returns its place in units of 16 bytes."""
        file.extend(bytes(-len(file) % 16))
        file.extend(data)
        return (len(file) - len(data)) // 16

    places = []
    for name, sample in INSTRUMENTS.items():
        peak = max(abs(value) for value in sample.values)
        data = place(bytes(128 + round(127 * value / peak) for value in sample.values))
        size, loops = len(sample.values), sample.loop_start is not None
        header = struct.pack("<B13xHIII", 1, data, size, sample.loop_start or 0, size * loops)
        header += struct.pack("<BxxBI12x28s4s", 64, loops, sample.rate, name.encode(), b"SCRS")
        places.append(place(header))
    places += [place(pattern) for pattern in unique]

    counts = len(order), len(INSTRUMENTS), len(unique)
    head = struct.pack("<27sxBBxx6H", score.title.encode(), 0x1A, 16, *counts, 0, 0x1320, 2)
    head += struct.pack("<4s6B10x", b"SCRM", 64, 6, score.tempo, 0xB0, 16, 252)
    head += bytes(range(len(score.voices))).ljust(32, b"\xff") + order
    head += struct.pack(f"<{len(places)}H", *places)
    file[: len(head)] = head
    return bytes(file)


def midi_track(score: Score, name: str) -> Track:
    voice = score.voices[name]
    instrument = score.voices[voice.echo_of or name].instrument
    notes: list[Note] = []
    held: list[Note] = []
    for row, cell in enumerate(channel(score, name)):
        if cell.note is not None or cell.volume is not None:
            held = []
        for note in held:
            note.rows += 1
        if cell.note is not None and cell.note != CUT:
            key = MIDI_DRUMS.get(cell.instrument, cell.note + 12)
            steps = {0, *divmod(cell.effect[1], 16)} if cell.effect else {0}
            # Synthesizers square the velocity.
            velocity = round(127 * math.sqrt((cell.volume or 1) / 64))
            held = [Note(row, 1, key + step, velocity) for step in sorted(steps)]
            notes += held
    return Track(
        None if instrument == "kit" else int(instrument[2:]) - 1, 64 + 9 * voice.pan, notes
    )


def pack(score: Score) -> tuple[str, bytes]:
    """A file's ending, and its bytes."""
    if not any(voice.instrument.startswith("gm") for voice in score.voices.values()):
        return ".s3m", pack_module(score)
    tracks = [midi_track(score, name) for name in score.voices]
    return ".mid", pack_midi(score.title, score.tempo, ROWS * len(score.order), tracks)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("scores", type=Path, help="the folder to read")
    parser.add_argument("modules", type=Path, help="the folder to write")
    folders = parser.parse_args()
    paths = sorted(path for path in folders.scores.glob("*") if path.suffix.lower() == ".score")
    if not paths:
        sys.exit(f"{folders.scores}: is not a folder with .score files")
    folders.modules.mkdir(parents=True, exist_ok=True)
    for path in paths:
        ending, data = pack(read_score(path))
        (folders.modules / f"{path.stem}{ending}").write_bytes(data)


if __name__ == "__main__":
    main()
