"""Writes docs/lua-reference.md."""

import re
from itertools import groupby
from typing import Iterator

from .kit import Call, Kit, Member, Type
from .words import doc_of, is_optional, results_of, reworded, type_in_lua, words_of

# Each topic's headers, and the guide that explains it.
TOPICS = [
    ("The game", "game saves online", "running.md"),
    ("Input", "controls input", "input.md"),
    ("Assets", "assets picture map_file", "assets.md"),
    ("Drawing", "draw canvas", "graphics.md"),
    ("Images", "image", "graphics.md"),
    ("Text", "text", "text.md"),
    ("Palettes", "palette", "colour.md"),
    ("Sound", "sound mixer", "sound.md"),
    ("Maps", "terrain map world camera", "maps.md"),
    ("Bodies", "body", "bodies.md"),
    ("Paths and sight", "path sight", "paths.md"),
    ("Lighting", "lighting", "lighting.md"),
    ("Effects", "particles effects spline", "effects.md"),
    ("Menus and dialogue", "ui", "menus.md"),
    ("People", "town people", "people.md"),
    ("The raycaster", "raycast", "raycaster.md"),
    ("3D", "scene model space focus", "3d.md"),
    ("Timers and scenes", "timing", "helpers.md"),
    ("Numbers", "numbers vectors noise base", "helpers.md"),
]


def cell(text: str) -> str:
    return re.sub(r"`[^`]*`|[<*]", lambda x: x[0] if len(x[0]) > 1 else "\\" + x[0], text).replace(
        "|", "\\|"
    )


def parameter(member: Member) -> str:
    return member.name + ", ..." * (member.type.key == "format") + "?" * is_optional(member)


def signature(call: Call) -> str:
    results = ", ".join(results_of(call)).replace("pf.", "")
    start = f"`pf.{call.name}({', '.join(map(parameter, call.given))})`"
    return start + (f" → {results}" if results else "")


def call_rows(calls: list[Call]) -> Iterator[str]:
    yield "| Call | Does |\n|---|---|"
    for doc, alike in groupby(calls, doc_of):
        yield f"| {'<br>'.join(cell(signature(x)) for x in alike)} | {cell(doc)} |"
    yield ""


def type_rows(kit: Kit, of: Type) -> Iterator[str]:
    kind = "An object" if "object" in of.notes else "A table"
    methods = [f"`{x.method}`" for x in kit.calls if x.method and x.self_type is of]
    yield f"### pf.{of.name}\n\n{kind}. {doc_of(of)}".rstrip() + "\n"
    if methods:
        yield f"Methods: {', '.join(methods)}.\n"
    if of.members:
        yield "| Field | Type | Means |\n|---|---|---|"
        rows = groupby(of.members, lambda x: (type_in_lua(x), doc_of(x), "readonly" in x.notes))
        for (name, doc, is_read_only), alike in rows:
            names = ", ".join(f"`{x.name}`" for x in alike)
            name = cell(name.replace("pf.", "")) + ", read only" * is_read_only
            yield f"| {names} | {name} | {cell(doc)} |"
        yield ""


def constant_rows(kit: Kit, headers: list[str]) -> Iterator[str]:
    items = [x for x in kit.constants if x.header in headers]
    if items:
        yield "| Constants | As words |\n|---|---|"
    for item in items:
        names = [
            f"`pf.{x.name[3:]}`" + (f" ({cell(reworded(x.doc))})" if x.doc else "")
            for x in item.members
        ]
        enum = kit.types.get(item.name)
        words = f'{enum.name}: `"{words_of(enum)[0]}"` and so on' if enum else ""
        yield f"| {', '.join(names)} | {words} |"
    yield ""


def topic(kit: Kit, headers: list[str]) -> Iterator[str]:
    calls = [x for h in headers for x in kit.runtime_calls + kit.calls if x.item.header == h]
    yield from call_rows(calls)
    yield from constant_rows(kit, headers)
    for of in kit.shown_types():
        if of.item and of.item.header in headers:
            yield from type_rows(kit, of)


def reference(kit: Kit, start: str) -> str:
    listed = {f"{x}.h" for _, headers, _ in TOPICS for x in headers.split()}
    if missing := {x.item.header for x in kit.calls} - listed:
        raise ValueError(f"no topic of scripts/lua_kit/reference.py has {sorted(missing)}")
    anchors = (f"[{x}](#{x.lower().replace(' ', '-')})" for x, _, _ in TOPICS)
    lines = [start.replace("TOPICS", " ·\n".join(anchors))]
    for title, headers, guide in TOPICS:
        lines.append(f"## {title}\n" + (f"\nThe guide is [{guide}]({guide}).\n" if guide else ""))
        lines += topic(kit, [f"{x}.h" for x in headers.split()])
    lines.append("## Only in C\n\n| Calls and constants | Why |\n|---|---|")
    for why in dict.fromkeys(why for _, why in kit.left_out):
        names = [f"`{x}`" for x, reason in kit.left_out if reason == why]
        shown = ", ".join(names[:12]) + (f" and {len(names) - 12} more" if names[12:] else "")
        lines.append(f"| {shown} | {why} |")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n"
