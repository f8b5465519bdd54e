"""Writes pf.d.lua, from which the Lua language server completes and checks a game's calls."""

from typing import Iterator

from .kit import ASSETS, Call, Kit, Member, Type
from .words import doc_of, is_optional, results_of, reworded, type_in_lua, words_of

START = """\
---@meta
-- Made by scripts/make_lua_kit.py. It only describes `pf` to an editor, and is never run.

---@class pf
pf = {}

---@alias pf.color {r: integer, g: integer, b: integer}|integer[]|string
"""
KEYWORDS = ("end", "repeat", "until", "in", "function", "local")


def comment(text: str) -> list[str]:
    return [f"---{text}"] if text else []


def taken(member: Member) -> str:
    """The type of what may be given, which is wider than that of what comes back."""
    name = type_in_lua(member).replace("integer", "number")
    key = member.type.notes.get("like", member.type.key)
    is_list = name.endswith("[]")
    if member.type.form == "loose":
        return "(table|userdata)[]" if is_list else "table|userdata"
    if is_list:
        return name + {"uint8_t": "|string|pf.grid", "pf_curve": "|pf.curve"}.get(key, "")
    others = {
        "pf_menu": "|pf.dialogue",
        "pf_remap": "|table",
        "KitGrid": "|pf.image" * (member.type.form == "pixels"),
    }
    is_plain = "new" in member.type.notes and (member.declared.const or not member.declared.stars)
    if is_plain:
        return f"{name}_fields|userdata" + "|pf.rect|pf.object" * ("numbers" in member.type.notes)
    return name + "|string" * (key in ASSETS) + others.get(key, "")


def parameters(given: list[Member]) -> list[tuple[str, str]]:
    pairs = [(x.name + "?" * is_optional(x), taken(x)) for x in given]
    return pairs + [("...", "any")] * any(x.type.key == "format" for x in given)


def spread(given: list[Member]) -> list[tuple[str, str]]:
    """With each point or box as its numbers."""
    pairs = []
    for one in given:
        count = int(one.type.notes.get("numbers", 0)) if not one.declared.stars else 0
        if one.type.form == "loose" and one.shape == "VALUE":
            count = len([x for x in one.type.members if "readonly" not in x.notes])
        fields = parameters(one.type.members[:count])
        pairs += [(f"{one.name}_{a}", b) for a, b in fields] or parameters([one])
    return pairs


def overloads(call: Call, given: list[Member]) -> list[list[tuple[str, str]]]:
    shapes = [given]
    shapes += [call.variant.given[len(call.given) - len(given) :]] if call.variant else []
    skipped = (
        ("pf_palette", "bool", "pf_text_style")
        if any(x.type.key == "format" for x in given)
        else ("pf_palette",)
    )
    shapes += [[x for x in given if not (x.type.key in skipped and is_optional(x))]]
    found = [way(x) for x in shapes for way in (parameters, spread)]
    if at := call.point_at and call.point_at - (len(call.given) - len(given)):
        found += [
            [*parameters(x[: at - 1]), ("at", "table|userdata"), *parameters(x[at + 1 :])]
            for x in shapes
            if len(x) >= len(given)
        ]
    return [x for i, x in enumerate(found) if x not in found[:i]][1:]


def function(call: Call, name: str, given: list[Member], this: str = "") -> Iterator[str]:
    results = results_of(call)
    yield from comment(doc_of(call))
    yield from (f"---@param {a} {b}" for a, b in parameters(given))
    yield from (f"---@return {x}" for x in results)
    for pairs in overloads(call, given):
        listed = [f"self: {this}"] * bool(this) + [f"{a}: {b}" for a, b in pairs]
        yield f"---@overload fun({', '.join(listed)})" + (": " + ", ".join(results)) * bool(results)
    yield f"function {name}({', '.join(a.rstrip('?') for a, _ in parameters(given))}) end\n"


def types_that_come_back(kit: Kit) -> set[Type]:
    found = [x.result.type for x in kit.calls] + [kit.types["pf_news"]]
    found += [x.type for c in kit.calls for x in c.parameters if x.shape.startswith("OUT")]
    for one in found:
        found += [x.type for x in one.members if x.type not in found]
    return set(found)


def class_of(kit: Kit, of: Type, is_given: bool) -> Iterator[str]:
    is_object = "object" in of.notes
    yield from comment(doc_of(of))
    yield f"---@class pf.{of.name}" + ": userdata" * is_object
    for one in of.members:
        name = f'["{one.name}"]' if one.name in KEYWORDS else one.name
        kind = type_in_lua(one).replace("integer", "number" if is_object else "integer")
        kind = (
            taken(one) + "|false"
            if is_given
            else kind + "|table" * (is_object and one.type.form == "loose")
        )
        yield f"---@field {name}{'?' * is_given} {kind} {doc_of(one)}".rstrip()
    if "index" in of.notes:
        yield f"---@field [number] {of.notes['index']}"
    methods = [x for x in kit.calls if x.method and x.self_type is of]
    yield f"local {of.name} = {{}}\n" if methods else ""
    if "new" in of.notes:
        yield f"---@class pf.{of.name}_fields"
        yield from (f"---@field {x.name}? {taken(x)}" for x in of.members)
        yield ""
    for call in methods:
        yield from function(call, f"{of.name}:{call.method}", call.given[1:], f"pf.{of.name}")


def annotations(kit: Kit) -> str:
    lines = [START]
    for item in kit.constants:
        for one in item.members:
            lines += comment(reworded(one.doc)) + [f"---@type integer\npf.{one.name[3:]} = nil"]
    for enum in (x for x in kit.types.values() if x.is_enum):
        words = "|".join(f'"{x}"' for x in words_of(enum))
        lines.append(f"\n---@alias pf.{enum.name} integer|{words}")
    lines.append("")
    back = types_that_come_back(kit)
    also_given = (
        "pf_recipe",
        "pf_play_options",
        "pf_text_style",
        "pf_layout",
        "pf_shape",
        "pf_look",
    )
    for of in kit.shown_types():
        is_given = "object" not in of.notes and of.form != "loose"
        lines += class_of(kit, of, is_given and (of not in back or of.key in also_given))
    for call in kit.runtime_calls + kit.calls:
        lines += function(call, f"pf.{call.name}", call.given)
    return "\n".join(lines)
