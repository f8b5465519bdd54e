"""Packs notes into a Standard MIDI File, for build_tunes.py."""

import struct
from dataclasses import dataclass

DRUM_CHANNEL = 9
PULSES = 24  # in a row, which is a sixteenth note


@dataclass
class Note:
    row: int
    rows: int
    key: int
    velocity: int


@dataclass
class Track:
    program: int | None  # from 0; None for drums
    pan: int  # 0 to 127
    notes: list[Note]


def _varying(number: int) -> bytes:
    groups = [number & 127]
    while number := number >> 7:
        groups.insert(0, number & 127 | 128)
    return bytes(groups)


def _chunk(events: list[tuple[int, bytes]], end: int) -> bytes:
    body, now = b"", 0
    for pulse, message in [*sorted(events, key=lambda event: event[0]), (end, b"\xff\x2f\0")]:
        body, now = body + _varying(pulse - now) + message, pulse
    return b"MTrk" + struct.pack(">I", len(body)) + body


def _events(track: Track, channel: int) -> list[tuple[int, bytes]]:
    events = [(0, bytes([0xB0 | channel, 7, 127])), (0, bytes([0xB0 | channel, 10, track.pan]))]
    if track.program is not None:
        events.append((0, bytes([0xC0 | channel, track.program])))
    for note in track.notes:
        events.append((note.row * PULSES, bytes([0x90 | channel, note.key, note.velocity])))
        events.append(((note.row + note.rows) * PULSES - 3, bytes([0x80 | channel, note.key, 0])))
    return events


def pack_midi(title: str, tempo: int, rows: int, tracks: list[Track]) -> bytes:
    name = title.encode()
    pace = (60_000_000 // tempo).to_bytes(3, "big")
    lists = [[(0, b"\xff\x03" + _varying(len(name)) + name), (0, b"\xff\x51\x03" + pace)]]
    tuned_channels = (channel for channel in range(16) if channel != DRUM_CHANNEL)
    for track in tracks:
        channel = DRUM_CHANNEL if track.program is None else next(tuned_channels)
        lists.append(_events(track, channel))
    header = b"MThd" + struct.pack(">I3H", 6, 1, len(lists), 4 * PULSES)
    return header + b"".join(_chunk(events, rows * PULSES) for events in lists)
