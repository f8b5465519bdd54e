#!/usr/bin/python3
"""Prints what ten times the input costs in time and memory, for each kind of file.

    scripts/scaling.py build [KIND...]

The cost of the smallest file of a kind is taken off first. It fails if either grows over 20 times.
"""

import io
import json
import random
import struct
import subprocess
import sys
import tempfile
import time
import wave
import zipfile
from pathlib import Path
from typing import Any, Callable, Iterable

from PIL import Image

MOST_GROWTH = 20
TILES = '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>'


def lines(*parts: Iterable[str]) -> bytes:
    return "\n".join(line for part in parts for line in part).encode()


def picture(kind: str, mode: str = "L") -> Callable[[int], bytes]:
    def make(rows: int) -> bytes:
        image = Image.frombytes("L", (2000, rows), random.Random(1).randbytes(2000 * rows))
        file = io.BytesIO()
        image.convert(mode).save(file, kind)
        return file.getvalue()

    return make


def gif_frames(count: int) -> bytes:
    frame = b"," + struct.pack("<4HB", 0, 0, 1, 1, 0) + b"\2\2\x44\1\0"
    return b"GIF89a" + struct.pack("<HHB2x6x", 16, 16, 0x80) + frame * count + b";"


def tmx(width: int, height: int, *parts: Iterable[str]) -> bytes:
    head = f'<map width="{width}" height="{height}" tilewidth="8" tileheight="8">{TILES}'
    return lines([head], *parts, ["</map>"])


def tmx_cells(rows: int) -> bytes:
    cells = ",".join("1234" * 250 * rows)
    return tmx(1000, rows, ['<layer><data encoding="csv">', cells, "</data></layer>"])


def tmx_objects(count: int) -> bytes:
    inside = '<properties><property name="speed" value="3"/></properties>'
    objects = (f'<object id="{i + 1}" name="n{i}" x="{i}">{inside}</object>' for i in range(count))
    return tmx(9, 9, ["<objectgroup>"], objects, ["</objectgroup>"])


def tmj_cells(rows: int) -> bytes:
    size: dict[str, Any] = {"width": 1000, "height": rows}
    layer = {**size, "type": "tilelayer", "data": [0] * 1000 * rows}
    return json.dumps({**size, "tilewidth": 8, "tileheight": 8, "layers": [layer]}).encode()


def obj_faces(count: int) -> bytes:
    points = (f"v {i / 64} {i % 2} {i % 7}" for i in range(count + 2))
    return lines(points, (f"f {i + 1} {i + 2} {i + 3}" for i in range(count)))


def bdf_glyphs(count: int) -> bytes:
    glyph = "STARTCHAR c\nENCODING {}\nDWIDTH 8 0\nBBX 8 8 0 0\nBITMAP\n" + "F0\n" * 8 + "ENDCHAR"
    head = ["STARTFONT 2.1", "FONTBOUNDINGBOX 8 8 0 0", f"CHARS {count}"]
    return lines(head, (glyph.format(0x10000 + count - i) for i in range(count)), ["ENDFONT"])


def wav_frames(count: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((2, 2, 44100, 0, "NONE", ""))
        sound.writeframes(bytes(4 * count))
    return file.getvalue()


def midi_notes(count: int) -> bytes:
    track = bytes.fromhex("00904570 01804500") * count + bytes.fromhex("00ff2f00")
    return b"MThd" + struct.pack(">IHHH4sI", 6, 0, 1, 96, b"MTrk", len(track)) + track


def zip_names(count: int) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for i in range(count):
            archive.writestr(f"art/{i}.txt", "")
    return file.getvalue()


def json_keys(count: int) -> bytes:
    return json.dumps({**{f"key{i}": i for i in range(count)}, "music_volume": 70}).encode()


def replay_ticks(count: int) -> bytes:
    ticks = (f"{i} confirm mouse={i % 64},3" for i in range(count))
    return lines(["pageflip-replay 1"], ticks, [f"end {count}"])


# A parser of tests/fuzz, what makes its input, and the smaller of the two sizes.
KINDS: dict[str, tuple[str, Callable[[int], bytes], int]] = {
    "png-rows": ("picture", picture("PNG"), 1500),
    "gif-rows": ("picture", picture("GIF"), 1500),
    "pcx-rows": ("picture", picture("PCX"), 1500),
    "bmp-rows": ("picture", picture("BMP", "RGB"), 1500),
    "jpeg-rows": ("picture", picture("JPEG", "RGB"), 1500),
    "gif-frames": ("picture", gif_frames, 20_000),
    "tmx-rows": ("map", tmx_cells, 400),
    "tmj-rows": ("map", tmj_cells, 400),
    "text-rows": ("map", lambda rows: lines(["#  #" * 1000] * rows), 400),
    "tmx-objects": ("map", tmx_objects, 20_000),
    "obj-faces": ("model", obj_faces, 50_000),
    "bdf-glyphs": ("font", bdf_glyphs, 20_000),
    "wav-frames": ("sound", wav_frames, 2_000_000),
    "midi-notes": ("sound", midi_notes, 100_000),
    "zip-names": ("zip", zip_names, 10_000),
    "json-keys": ("settings", json_keys, 20_000),
    "replay-ticks": ("replay", replay_ticks, 100_000),
}


def cost(build: str, parser: str, content: bytes) -> tuple[float, float]:
    """Milliseconds and megabytes, the least of three runs."""
    with tempfile.NamedTemporaryFile() as file, tempfile.NamedTemporaryFile("r") as report:
        Path(file.name).write_bytes(content)
        probe = [f"{build}/tests/parser_probe", parser, "once", file.name]
        seconds = []
        for _ in range(3):
            start = time.perf_counter()
            subprocess.run(["/usr/bin/time", "-f", "%M", "-o", report.name, *probe], check=True)
            seconds.append(time.perf_counter() - start)
        return min(seconds) * 1000, int(report.read()) / 1024


def main() -> None:
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(KINDS):
        sys.exit(f"{__doc__}\nThe kinds: {' '.join(KINDS)}")
    worst = 0.0
    for name in sys.argv[2:] or KINDS:
        parser, make, size = KINDS[name]
        floor, small, large = (cost(sys.argv[1], parser, make(n)) for n in (9, size, 10 * size))
        # Under a millisecond or a megabyte is noise.
        growth = [(large[i] - floor[i]) / max(small[i] - floor[i], 1) for i in (0, 1)]
        worst = max(worst, *growth)
        print(f"{name:13}{10 * size:9} {large[0]:7.0f} ms, x{growth[0]:<5.1f}", end="")
        print(f"{large[1]:6.0f} MB, x{growth[1]:.1f}", flush=True)
    sys.exit(worst > MOST_GROWTH)


if __name__ == "__main__":
    main()
