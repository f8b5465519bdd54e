#!/usr/bin/env python3
"""Turns src/gfx/text/builtin_font.txt into src/gfx/text/builtin_font.c."""

import argparse
import sys
import unicodedata
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src/gfx/text/builtin_font.txt"
OUTPUT = SOURCE.with_suffix(".c")
SIDE = 8
LATIN1 = [*range(0x20, 0x7F), *range(0xA0, 0x100)]

Glyphs = dict[int, list[int]]


def code_of(name: str) -> int:
    if len(name) == 1:
        return ord(name)
    if name.startswith("U+"):
        return int(name[2:], 16)
    raise ValueError(f"'{name}' is neither one character nor U+ and a code")


def bits_of(pixels: str) -> int:
    if len(pixels) != SIDE or set(pixels) - set(".#"):
        raise ValueError(f"'{pixels}' is not {SIDE} pixels of '.' and '#'")
    return sum(1 << x for x, pixel in enumerate(pixels) if pixel == "#")


def read_glyphs(text: str) -> Glyphs:
    glyphs: Glyphs = {}
    strip: list[int] = []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.split()
        if not words or line.startswith(";"):
            continue
        try:
            if not strip or len(glyphs[strip[0]]) == SIDE:
                strip = [code_of(word) for word in words]
                for code in strip:
                    if code in glyphs:
                        raise ValueError(f"U+{code:04X} is there twice")
                    glyphs[code] = []
            elif len(words) != len(strip):
                raise ValueError(f"{len(words)} glyphs under {len(strip)} names")
            else:
                for code, word in zip(strip, words):
                    glyphs[code].append(bits_of(word))
        except ValueError as error:
            sys.exit(f"{SOURCE}:{number}: {error}")
    for code in [*LATIN1, *strip]:
        if len(glyphs.get(code, [])) != SIDE:
            sys.exit(f"{SOURCE}: U+{code:04X} needs {SIDE} rows")
    return glyphs


def c_source(glyphs: Glyphs) -> str:
    extras = sorted(set(glyphs) - set(LATIN1))
    if len(glyphs) > 256:
        sys.exit(f"{SOURCE}: {len(glyphs)} glyphs, where 256 fit")
    # Latin-1 keeps its codes; the rest take the places of its control codes.
    free = [slot for slot in range(256) if slot not in LATIN1]
    slots = {code: code for code in LATIN1} | dict(zip(extras, free))

    lines = [
        "/* Generated from builtin_font.txt by scripts/make_builtin_font.py. */",
        '#include "gfx/text/builtin_font.h"',
        "",
        "/* clang-format off */",
        "const uint8_t pf__builtin_glyphs[256][BUILTIN_SIDE] = {",
    ]
    for code in sorted(glyphs):
        rows = list(enumerate(glyphs[code]))
        columns = ",".join(f"{sum((row >> x & 1) << y for y, row in rows):3}" for x in range(SIDE))
        name = unicodedata.name(chr(code), "unnamed").lower()
        lines.append(f"    [{slots[code]:3}] = {{{columns}}}, /* {name} */")
    lines += ["};", "", "const BuiltinExtra pf__builtin_extras[] = {"]
    lines += [f"    {{0x{code:04X}, {slots[code]}}}," for code in extras]
    lines += ["};", "/* clang-format on */", ""]
    lines += ["const int pf__builtin_extra_count = PF_COUNT(pf__builtin_extras);", ""]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say if the C file is stale")
    check = parser.parse_args().check
    source = c_source(read_glyphs(SOURCE.read_text(encoding="utf-8-sig")))
    if not check:
        OUTPUT.write_bytes(source.encode())
    elif OUTPUT.read_text(encoding="utf-8") != source:
        sys.exit(f"{OUTPUT} is stale: run {Path(__file__).name}")


if __name__ == "__main__":
    main()
