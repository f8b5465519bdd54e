"""Rewords the headers' comments for Lua, and says how each value is written there."""

import re

from .kit import Call, Member, Type

# In this order. What they leave that only C has is an error, which a `doc` in bindings.txt mends.
REWORDINGS = [
    (r"[:,]? ?[Aa] plain value(, fit for the state| too)?(?=[.;])", ""),
    (r" ?Both are plain values.*| ?(The|A named model's) handle follows.*", ""),
    (r"^[.;] ?", ""),
    (r" Returns how many there are, of which the first `capacity` are written\.", ""),
    (r"[;,] (all zero|zero|0,?( with a warning,)?) if (the handle is )?stale", ""),
    (r" Never (freed|NULL)\.| It takes a zero handle[^.]*\.|;? A stale one[^.]*\.", ""),
    (r" It needs no array, and reads", " It reads"),
    (r" and followed by NULL|,? ending with NULL|^ends with NULL; ", ""),
    (r" A list of rules ends with a zeroed one\.| With no app there is no page[^.]*\.", ""),
    (r", or if `page` is not one of an app's| In draw, use page->tick\.", ""),
    (r" Its scratch memory is kept[^.]*\.| It lasts as long as the app\.", ""),
    (r"( For perspective[^.]*|:) see \w+\.h", lambda x: "" if x[1] == ":" else "\0"),
    (r"\0\.", ""),
    (r"A zeroed one", "A new one"),
    (r"With a NULL|With no (?=gfx)", "With no"),
    (r"A NULL name plays", "With no name, it plays"),
    (r"[Aa] zero handle", "nil"),
    (r"(?<=\. )(nil|NULL)\b", "`nil`"),
    (r"\bNULL\b", "nil"),
    (r"PF_ONE / (\d+)", r"1/\1"),
    (r"\bPF_ONE\b", "1"),
    (r"printf", "string.format"),
    (r"fixed point: ", ""),
    (r"&blend\.over\[color\]", "`blend[color]`"),
    (r"PF_FLIP_ (and PF_TURN_ )?values", "flips, such as PF_FLIP_X"),
    (r"\bin load\b", "at the top of a file"),
    (r"\b(?:pf|PF)_(\w+)", r"`pf.\1`"),
    (r"``", "`"),
]
ONLY_IN_C = r"stale|`capacity`|pf\.CELLS|\w\.h\b|static|fit for the state|uint8_t|\bhandle\b"


def reworded(text: str) -> str:
    for pattern, replacement in REWORDINGS:
        text = re.sub(pattern, replacement, text)  # type: ignore[call-overload]
    if found := re.search(ONLY_IN_C, text):
        raise ValueError(f"'{found[0]}' means nothing in Lua; give a `doc` for: {text}")
    return text.strip()


def doc_of(thing: Call | Member | Type) -> str:
    if "doc" in thing.notes:
        return reworded(thing.notes["doc"])
    if isinstance(thing, Member):
        return reworded(thing.declared.doc)
    return reworded(thing.item.doc) if thing.item else ""


def is_optional(member: Member) -> bool:
    return "default" in member.notes or member.type.form == "bool"


def type_in_lua(member: Member) -> str:
    if "lua" in member.notes:
        return member.notes["lua"]
    name = member.type.lua
    if member.shape not in ("LIST", "ARRAY", "OUT_LIST"):
        return name
    return f"({name})[]" if "|" in name else f"{name}[]"


def results_of(call: Call) -> list[str]:
    outs = [x for x in call.parameters if x.shape.startswith("OUT")]
    result = outs[0] if outs else call.result
    may_be_nil = result.type.key == "index" or (result.type.key, result.shape) == ("pf_cell", "OUT")
    name = type_in_lua(result) + "?" * (may_be_nil or "nil" in call.notes)
    return [x for x in name.split(",") if x] if "<" not in name else [name]


def words_of(enum: Type) -> list[str]:
    assert enum.item
    return [x.name[len(enum.prefix) :].lower() for x in enum.item.members]
