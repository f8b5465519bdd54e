#!/usr/bin/env python3
"""Writes src/base/compositions.h from Python's copy of the Unicode database."""

import textwrap
import unicodedata
from collections import defaultdict
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "src/base/compositions.h"
TEMPLATE = """\
/* The pairs of characters below U+10000 that NFC joins. scripts/make_compositions.py wrote this.
 *
 * Each mark is followed by a count, and then by so many pairs of a letter and its composite. Both
 * are steps from the pair before, modulo 65536, which makes a web page smaller. */
#ifndef PF_BASE_COMPOSITIONS_H
#define PF_BASE_COMPOSITIONS_H

#include <stdint.h>

/* clang-format off */
static const uint16_t compositions[] = {{
{rows}
}};
/* clang-format on */

#endif
"""


def pairs_by_mark() -> dict[int, list[tuple[int, int]]]:
    pairs = defaultdict(list)
    for code in range(0x10000):
        parts = unicodedata.decomposition(chr(code)).split()
        is_pair = len(parts) == 2 and not parts[0].startswith("<")
        if is_pair and unicodedata.is_normalized("NFC", chr(code)):
            pairs[int(parts[1], 16)].append((int(parts[0], 16), code))
    return pairs


def row(mark: int, pairs: list[tuple[int, int]]) -> str:
    numbers = [f"0x{mark:X}", str(len(pairs))]
    for before, pair in zip([(0, 0), *pairs], pairs):
        numbers += [str((new - old) % 0x10000) for old, new in zip(before, pair)]
    return textwrap.fill(
        ", ".join(numbers) + ",", 100, initial_indent=" " * 4, subsequent_indent=" " * 8
    )


def main() -> None:
    rows = [row(mark, sorted(pairs)) for mark, pairs in sorted(pairs_by_mark().items())]
    TARGET.write_text(TEMPLATE.format(rows="\n".join(rows)))


if __name__ == "__main__":
    main()
