"""Writes tables.c: descriptions that src/lua/kit reads, and a switch that makes each call."""

import textwrap
import zlib
from typing import Iterable, Iterator

from .kit import Call, Kit, Member, Type

START = """\
/* Made by scripts/make_lua_kit.py, from the public headers, own_calls.h and bindings.txt. */
#include "lua/kit/tables.h"

#if PF_HAVE_LUA
#include "lua/game/host.h"

/* clang-format off */
/* NOLINTBEGIN */"""


def packed(words: Iterable[str], end: str = "") -> str:
    lines = textwrap.wrap(" ".join(x.replace(" ", "\0") for x in words), 94, break_long_words=False)
    return f"{end}\n".join("    " + line.replace("\0", " ") for line in lines)


class Tables:
    def __init__(self, kit: Kit):
        self.kit = kit
        self.types = [x for x in kit.types.values() if x.key not in ("pf_config", "pf_action")]
        self.types.sort(key=lambda x: "object" not in x.notes)
        self.names: set[str] = set()
        self.members: list[str] = []
        self.member_count = 0
        self.constants = [x.name for item in kit.constants for x in item.members]

    def name(self, text: str) -> str:
        self.names.add(text)
        return f"N({text})"

    def member(self, one: Member) -> str:
        flags = [f"KIT_{one.shape}"]
        default = one.notes.get("default")
        flags += ["KIT_NIL"] if default == "nil" else ["KIT_DEFAULT"] if default else []
        flags += ["KIT_READ_ONLY"] if "readonly" in one.notes else []
        flags += ["KIT_WRITTEN"] if one.declared.stars and not one.declared.const else []
        extra = one.declared.length or (default if default not in ("nil", "zero") else "")
        if one.count and one.owner:
            extra = f"O({one.owner}, {one.count})"
        offset = f"O({one.owner}, {one.path})" if one.owner else "0"
        parts = [self.name(one.name), f"KIT_TYPE_{one.type.key}", "|".join(flags)]
        parts += [offset, extra] if extra else [offset] if one.owner else []
        return f"{{{', '.join(parts)}}},"

    def add_members(self, title: str, members: list[Member]) -> int:
        if members:
            self.members.append(packed([f"/* {title} */", *map(self.member, members)]))
        self.member_count += len(members)
        return self.member_count - len(members)

    def type(self, one: Type) -> str:
        tag = zlib.crc32(one.name.encode()) if "object" in one.notes else 0
        if one.is_enum:
            assert one.item
            first, count = self.constants.index(one.item.members[0].name), len(one.item.members)
            lead = len(one.prefix) - len("PF_")
        else:
            first, count = self.add_members(one.key, one.members), len(one.members)
            lead = int(one.notes.get("numbers", 0))
            if one.form == "loose":
                lead = len([x for x in one.members if "readonly" not in x.notes])
        size = f"sizeof({one.c_type})"
        return (
            f"    {{&pf__kit_{one.form}_form, {size}, {tag:#x}, {self.name(one.name)}, "
            + f"{first}, {count}, {lead}}},"
        )

    def call(self, call: Call) -> str:
        first = self.add_members(call.name, [call.result, *call.parameters])
        given = [x.type.key for x in call.given]
        flags = ["KIT_UPDATE"] if call.is_for_update else []
        flags += ["KIT_MAKES"] if call.makes_asset else []
        flags += ["KIT_CHANGES"] if "changes" in call.notes else []
        flags += ["KIT_AMENDS"] if "amends" in call.notes else []
        flags += ["KIT_FILLS"] * any(x.shape.startswith("OUT") for x in call.parameters)
        flags += ["KIT_HEARD"] if "heard" in call.notes else []
        variant = call.variant
        parts = [self.name(call.name), str(first), str(len(call.parameters))]
        parts += [
            "|".join(flags) or "0",
            str(given.index("format") + 1 if "format" in given else 0),
        ]
        parts += [f".point_at = {call.point_at}"] if call.point_at else []
        if variant:
            pairs = zip([*given, ""], [x.type.key for x in variant.given])
            at = next(i for i, (a, b) in enumerate(pairs) if a != b) + 1
            parts += [f".variant_at = {at}", f".variant = KIT_CALL_{variant.name}"]
        if call.method and call.self_type:
            parts += [f".self = KIT_TYPE_{call.self_type.key}"]
            parts += [f".method = {self.name(call.method)}"]
        return f"    {{{', '.join(parts)}}},"

    def source(self) -> str:
        types = [self.type(x) for x in self.types]
        calls = [self.call(x) for x in self.kit.calls]
        constants = packed(f"C({x[3:]})," for x in self.constants)
        reasons = list(dict.fromkeys(why for _, why in self.kit.left_out))
        absent = [
            packed([f'{{"{why}",', *(f'"{x} "' for x, w in self.kit.left_out if w == why), "},"])
            for why in reasons
        ]
        absent = [x.replace(' " "', " ") for x in absent]
        self.names |= {x[3:] for x in self.constants}
        parts = [
            START,
            "#define NAMES(X) \\\n" + packed((f"X({x})" for x in sorted(self.names)), " \\"),
            "#define NAME_FIELD(name) char n_##name[sizeof #name];",
            "#define NAME_TEXT(name) #name,",
            "static const struct Names_ { char none[1]; NAMES(NAME_FIELD) } names = "
            + '{"", NAMES(NAME_TEXT)};',
            "const char *const pf__kit_names = (const char *)&names;",
            "#define N(name) offsetof(struct Names_, n_##name)",
            "#define C(name) {offsetof(struct Names_, n_##name), PF_##name}",
            "#define O offsetof",
            "#define V(type, at) (*(type *)a[at])\n",
            f"const KitConstant pf__kit_constants[] = {{\n{constants}\n}};\n",
            "const KitMember pf__kit_members[] = {\n" + "\n".join(self.members) + "\n};\n",
            "const KitType pf__kit_types[] = {\n" + "\n".join(types) + "\n};\n",
            "const KitBinding pf__kit_bindings[] = {\n" + "\n".join(calls) + "\n};\n",
            "const KitAbsence pf__kit_absences[] = {\n" + "\n".join(absent) + "\n    {0}\n};\n",
            "const luaL_Reg pf__kit_runtime_calls[] = {",
            *(f'    {{"{x.name}", {x.function}}},' for x in self.kit.runtime_calls),
            "    {0}\n};\n",
            "void pf__kit_invoke(int binding, void **a, void *r) {\n    switch (binding) {",
            *(line for x in self.kit.calls for line in invocation(x)),
            "    }\n}\n/* NOLINTEND */\n#endif\n",
        ]
        return "\n".join(parts)

    def header(self) -> str:
        types = packed(f"KIT_TYPE_{x.key}," for x in self.types)
        calls = packed(f"KIT_CALL_{x.name}," for x in self.kit.calls)
        objects = sum("object" in x.notes for x in self.types)
        forms = packed((f"X({x}_form)" for x in sorted({x.form for x in self.types})), " \\")
        return (
            START.split("\n", maxsplit=1)[0]
            + "\n#ifndef PF_LUA_KIT_TABLE_ROWS_H\n#define PF_LUA_KIT_TABLE_ROWS_H\n\n"
            + f"/* clang-format off */\nenum {{\n{types}\n    KIT_TYPE_COUNT\n}};\n\n"
            + f"enum {{\n{calls}\n    KIT_CALL_COUNT\n}};\n\n"
            + f"enum {{ KIT_OBJECT_TYPE_COUNT = {objects} }}; /* they come first */\n"
            + f"enum {{ KIT_CONSTANT_COUNT = {len(self.constants)} }};\n"
            + f"enum {{ KIT_RUNTIME_COUNT = {len(self.kit.runtime_calls)} }};\n\n"
            + f"#define KIT_FORMS(X) \\\n{forms}\n"
            + "/* clang-format on */\n\n#endif\n"
        )


def c_type(one: Member) -> str:
    it = one.declared
    return f"{'const ' * it.const}{it.base}{' *' * it.stars}"


def invocation(call: Call) -> Iterator[str]:
    arguments = [
        '"%s", ' * (x.type.key == "format")
        + (
            f"V({c_type(x)}, {i})"
            if x.shape == "VALUE" and not x.declared.stars - (x.declared.base == "char")
            else f"a[{i}]"
        )
        for i, x in enumerate(call.parameters)
    ]
    made = f"{call.function}({', '.join(arguments)})" if call.function else arguments[0]
    if call.result.type.key != "void":
        is_list = call.result.shape == "LIST"
        made = f"*({'const void *' if is_list else c_type(call.result)} *)r = {made}"
    yield f"    case KIT_CALL_{call.name}: {made}; break;"
