#!/usr/bin/env python3
"""Writes docs/reference.md from the public headers. With --check, only says if it is out of date.

A comment at the left margin becomes prose, one between dashes a heading, and the rest code.
"""

import re
import sys
import textwrap
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[1]
OUTPUT = ROOT / "docs/reference.md"
COMMENT = re.compile(r"^/\*(.*?)\*/\n", re.DOTALL | re.MULTILINE)
# What only the compiler needs.
NOISE = [
    r"^#ifndef PF_\w+_H\n#define \w+\n|^#endif\n\Z|^#include .*\n|^/\* clang-format .*\n",
    r"^#if.*\n(?:#.*\n)+|^struct \w+;\n|PF_API |\s+PF_PRINTF\(\d\)",
]


def marked_up(sentences: str) -> str:
    """Sets names as code, so that Markdown leaves them alone, and links the headers."""
    parts = re.split("(`.*?`)", sentences)
    name = (
        r"\b(?:pf|PF)_\w*(?:\((?:[^()]|\([^()]*\))*\))?|"
        + r"<\w+\.h>|\[PF_\w+\]|(?<![\w-])--[a-z-]+|&[\w.\[\]]*[\w\]]|'\S+?'(?!\w)"
    )
    for i in range(0, len(parts), 2):
        text = re.sub(name, r"`\g<0>`", parts[i])
        text = re.sub(r"(?<![<`])\b(\w+)\.h\b", r"[\g<0>](#\1h)", text)
        parts[i] = re.sub(r"docs/(\w+\.md)", r"[\1](\1)", text)
    return "".join(parts)


def prose(comment: str) -> Iterator[str]:
    text = re.sub(r"^ \* ?", "", comment.strip(" "), flags=re.MULTILINE)
    if heading := re.match(r"---- (.*?)(?:\. (.*))? ----", text):
        yield f"### {heading[1]}"
        text = f"{heading[2] or ''}\n{text[heading.end():]}"
    for paragraph in filter(None, (part.strip("\n") for part in text.split("\n\n"))):
        if paragraph.startswith("    "):
            yield paragraph
        else:
            yield marked_up(paragraph)


def code(text: str) -> Iterator[str]:
    # A function's further lines were lined up under text that has now gone.
    text = re.sub(r",\n {9,}(?=[^/\n]*[,;]$)", ",\n    ", text, flags=re.MULTILINE)
    # Only the macro that lists fields has a body worth reading.
    text = re.sub(r"(#define (?!PF_CONFIG)\w+\(.*?\)) *(?:.*\\\n)+.*", r"\1", text)
    text = re.sub(r"^    struct \{\n(?: {8}.*\n)+    \} opaque;\n", "", text, flags=re.MULTILINE)
    text = re.sub(r" +\\$", "", text, flags=re.MULTILINE)
    text = re.sub(r"\n{3,}", "\n\n", text).strip("\n")
    if text:
        yield f"```c\n{text}\n```"


def pieces(header: Path) -> Iterator[str]:
    text = header.read_text()
    for noise in NOISE:
        text = re.sub(noise, "", text, flags=re.MULTILINE)
    for i, part in enumerate(COMMENT.split(text)):
        yield from prose(part) if i % 2 else code(part)


def reference() -> str:
    headers = sorted(ROOT.glob("include/pageflip/*.h"))
    summaries = (re.split(r"[.:](?:\s|$)", next(pieces(header)))[0] for header in headers)
    index = [
        f"| [{header.name}](#{header.stem}h) | {' '.join(summary.split())} |"
        for header, summary in zip(headers, summaries)
    ]
    habits = list(pieces(ROOT / "include/pageflip.h"))[1]
    page = [
        "# API reference",
        textwrap.fill(
            "`scripts/make_reference.py` makes this page from [the headers](../include/pageflip)."
            " `<pageflip.h>` brings in all of them but `<pageflip/vga.h>`.",
            100,
        ),
        habits.replace(":\n-", ":\n\n-"),
        "\n".join(["| Header | Holds |", "|---|---|", *index]),
    ]
    for header in headers:
        page += [f"## {header.name}", *pieces(header)]
    return "\n\n".join(page) + "\n"


def main() -> None:
    if sys.argv[1:] != ["--check"]:
        OUTPUT.write_text(reference())
    elif OUTPUT.read_text() != reference():
        sys.exit("docs/reference.md is out of date: run scripts/make_reference.py")


if __name__ == "__main__":
    main()
