#!/usr/bin/env python3
"""Writes the Lua bindings, their reference and their annotations for editors. With --check, only
says which are out of date. Either way it fails if a public call is neither bound nor left out."""

import sys
from pathlib import Path

from lua_kit.annotations import annotations
from lua_kit.kit import Kit
from lua_kit.reference import reference
from lua_kit.tables import Tables

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    kit = Kit(ROOT)
    tables = Tables(kit)
    start = (ROOT / "src/lua/kit/reference_start.md").read_text()
    outputs = {
        "src/lua/kit/tables.c": tables.source(),
        "src/lua/kit/table_rows.h": tables.header(),
        "src/lua/kit/pf.d.lua": annotations(kit),
        "docs/lua-reference.md": reference(kit, start),
    }
    for name, text in outputs.items():
        path = ROOT / name
        if path.exists() and path.read_text() == text:
            continue
        if sys.argv[1:] == ["--check"]:
            sys.exit(f"{name} is out of date: run scripts/make_lua_kit.py")
        path.write_text(text)


if __name__ == "__main__":
    try:
        main()
    except ValueError as error:
        sys.exit(str(error))
