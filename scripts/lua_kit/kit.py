"""Works out how each declaration appears in Lua. See src/lua/kit/tables.h for the terms."""

import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Optional

from .headers import Declared, Item, items_in
from .notes import Notes

OWN = "pf__kit_"

# For each plain type: its C type, its form, and its type in Lua. One with no such type is hidden.
PLAIN = {
    "void": ("char", "nothing", ""),
    "int": ("int", "int", "integer"),
    "uint8_t": ("uint8_t", "unsigned", "integer"),
    "uint16_t": ("uint16_t", "unsigned", "integer"),
    "uint32_t": ("uint32_t", "unsigned", "integer"),
    "uint64_t": ("uint64_t", "unsigned", "integer"),
    "int8_t": ("int8_t", "short", "integer"),
    "int16_t": ("int16_t", "short", "integer"),
    "pf_fixed": ("pf_fixed", "fixed", "number"),
    "angle": ("pf_fixed", "angle", "number"),
    "double": ("double", "double", "number"),
    "bool": ("bool", "bool", "boolean"),
    "int_bool": ("int32_t", "bool", "boolean"),
    "index": ("int", "index", "integer"),
    "action": ("int", "action", "integer|string"),
    "flip": ("int", "flip", "integer|string|boolean"),
    "small": ("int", "small", "integer"),
    "layer": ("int", "layer", "integer|string"),
    "text": ("char *", "text", "string"),
    "format": ("char *", "text", "any"),
    "char": ("char", "chars", "string"),
    "surface": ("pf_canvas", "surface", "pf.grid|pf.page_id"),
    "own_art": ("pf_gfx *", "own_art", "boolean"),
    "news_list": ("pf_news_list", "news", "table"),
    "LuaValue": ("LuaValue", "value", "any"),
    "Pushed": ("Pushed", "nothing", "any"),
    "count": ("int", "count", ""),
    "KitCall": ("char", "call", ""),
    "pf_app": ("char", "app", ""),
    "pf_gfx": ("char", "gfx", ""),
    "pf_canvas": ("char", "canvas", ""),
    "page": ("char", "page", ""),
    "pf_scene": ("char", "scene", ""),
    "app_rng": ("char", "rng", ""),
    "pf_changes": ("char", "changes", ""),
    "pf_people": ("char", "people", ""),
    "pf_error": ("char", "error", ""),
}
ALIKE = {"int32_t": "int", "pf_tile": "int"}
ASSETS = (
    "pf_image",
    "pf_sound",
    "pf_music",
    "pf_font",
    "pf_model",
    "pf_map",
    "pf_world",
    "pf_town",
)
KEPT = (
    "KitGrid",
    "KitFlow",
    "KitCrowd",
    "KitView",
    "KitChanges",
    "KitDoors",
    "KitMarks",
    "KitPeople",
)


@dataclass(eq=False)
class Type:
    key: str  # its name in C or in PLAIN
    c_type: str
    form: str
    lua: str  # as the reference writes it
    item: Optional[Item] = None
    notes: dict[str, str] = field(default_factory=dict)
    members: list["Member"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.notes.get("name") or re.sub("^pf_", "", self.key)

    @property
    def is_enum(self) -> bool:
        return self.form == "enum"

    @property
    def prefix(self) -> str:
        """What the names of an enum's values all start with."""
        assert self.item
        return os.path.commonprefix([x.name for x in self.item.members]).rpartition("_")[0] + "_"


@dataclass
class Member:
    declared: Declared
    type: Type
    shape: str  # VALUE, POINTER, LIST, ARRAY, OUT or OUT_LIST
    notes: dict[str, str]
    owner: str  # the C struct that it is in
    path: str  # and its place there
    count: str = ""  # the field that has a list's length

    @property
    def name(self) -> str:
        return self.declared.name

    @property
    def is_given(self) -> bool:
        return bool(self.type.lua) and not self.shape.startswith("OUT")


@dataclass
class Call:
    name: str
    item: Item
    function: str  # "" for a constructor
    notes: dict[str, str]
    parameters: list[Member]
    result: Member
    variant: Optional["Call"] = None  # NAME_with
    method: str = ""
    self_type: Optional[Type] = None

    @property
    def given(self) -> list[Member]:
        return [x for x in self.parameters if x.is_given]

    @property
    def point_at(self) -> int:
        """The argument, from 1, at which a point will do for two numbers; or 0."""
        names = [x.name for x in self.given]
        pairs = list(zip(names, names[1:]))
        found = [i + 1 for i, x in enumerate(pairs) if x in (("x", "y"), ("column", "row"))]
        return found[0] if found else 0

    @property
    def makes_asset(self) -> bool:
        is_maker = re.match("load_|make_|add_|.*_(create|from_text|lathe)$", self.name)
        is_table = any(x.shape == "OUT" and x.type.form == "table" for x in self.parameters)
        return is_table or bool(is_maker) and self.result.type.key in ASSETS

    @property
    def is_for_update(self) -> bool:
        changes_app = any(x.base == "pf_app" and not x.const for x in self.item.members)
        implied = changes_app and self.item.header != "assets.h" and "anytime" not in self.notes
        return implied and not self.makes_asset or "update" in self.notes


class Kit:
    def __init__(self, root: Path):
        self.notes = Notes(root / "src/lua/kit/bindings.txt")
        self.items = [x for h in sorted(root.glob("include/pageflip/*.h")) for x in items_in(h)]
        self.items = [x for x in self.items if x.kind != "heading"]
        self.add_own(list(items_in(root / "src/lua/kit/own_calls.h")))
        self.named = {x.name: x for x in self.items if x.kind != "call"}
        self.types: dict[str, Type] = {}
        self.calls: list[Call] = []
        self.left_out: list[tuple[str, str]] = []
        self.constants: list[Item] = []
        self.runtime_calls: list[Call] = []
        for item in self.items:
            self.add(item)
        for key in (*KEPT, "pf_news", "pf_transform", "pf_page_id", "pf_config"):
            self.type_of(key)
        self.link_calls()
        if self.notes.unused:
            raise ValueError(f"bindings.txt names nothing by {sorted(self.notes.unused)}")

    def add_own(self, own: list[Item]) -> None:
        public = {x.name: i for i, x in enumerate(self.items) if x.kind == "call"}
        header = ""
        for item in own:
            if item.kind == "heading":
                header = item.name
            elif item.name.replace(OWN, "pf_") in public:
                at = public[item.name.replace(OWN, "pf_")]
                self.items[at] = replace(item, header=header, doc=item.doc or self.items[at].doc)
            elif item.kind != "enum":
                doc = item.doc or (self.items[-1].doc if item.kind == "call" else "")
                self.items.append(replace(item, header=header, doc=doc))

    def add(self, item: Item) -> None:
        name = item.name.replace(OWN, "pf_")
        if item.kind == "enum":
            kept = [x for x in item.members if not self.leaves_out(x.name, item.header)]
            self.constants += [replace(item, members=kept)] if kept else []
        elif item.kind == "struct" and "new" in self.notes.on(name):
            given = Declared("fields", name)
            made = Item("call", name, item.header, "", [given], Declared("return", name))
            made.doc = f"Makes a new {name[3:]}, with any of its fields; or a copy of another."
            self.add_call(made, name, "")
            self.calls[-1].parameters[0].notes["default"] = "nil"
        elif item.kind == "call" and not self.leaves_out(name, item.header):
            self.add_call(item, name, item.name)

    def leaves_out(self, name: str, header: str) -> bool:
        reason = self.notes.reason_against(name, header)
        self.left_out += [(name[3:], reason)] if reason else []
        return bool(reason)

    # ---- Types ----

    def type_of(self, key: str) -> Type:
        key = ALIKE.get(key, key)
        if key in self.types:
            return self.types[key]
        if key in PLAIN:
            return self.types.setdefault(key, Type(key, *PLAIN[key]))
        if key not in self.named:
            raise ValueError(f"there is no way to convert a {key}")
        item, notes = self.named[key], self.notes.on(key)
        usual = "enum" if item.kind == "enum" else "object" if "object" in notes else "struct"
        form = notes.get("form", "loose" if "loose" in notes else usual)
        made = self.types[key] = Type(key, key if item.members else "char", form, "", item, notes)
        made.lua = notes.get("lua", f"pf.{made.name}")
        if "like" in notes:
            made.lua = self.type_of(notes["like"]).lua
        elif "fields" in notes:
            made.item = self.named[notes["fields"]]
            made.members = self.fields_of(made.item)
        elif item.kind == "struct" and form not in ("asset", "world", "data", "properties"):
            made.members = self.fields_of(item)
        return made

    def shown_types(self) -> list[Type]:
        """The objects and tables that a game meets, one for each name."""
        structs = [x for x in self.types.values() if x.item and not x.is_enum]
        structs = [x for x in structs if not {"like", "inner"} & set(x.notes)]
        structs = [x for x in structs if x.form not in ("color", "data", "properties")]
        return list({x.name: x for x in structs}.values())

    def fields_of(self, item: Item) -> list[Member]:
        members: list[Member] = []
        for one, following in zip(item.members, [*item.members[1:], None]):
            notes = self.notes.on(f"{item.name}.{one.name}")
            if members and members[-1].count == one.name or "omit" in notes:
                continue
            member = self.member_of(one, following, notes, item.name)
            if "flat" in notes:
                for part in member.type.members:
                    members.append(replace(part, owner=item.name, path=f"{one.name}.{part.name}"))
            members.append(member)
        return members

    def member_of(
        self, one: Declared, following: Optional[Declared], notes: dict[str, str], owner: str
    ) -> Member:
        is_text = one.base == "char" and one.stars > 0
        stars = one.stars - is_text
        key = notes.get("as", "text" if is_text else one.base)
        if "as" in notes and key == "angle" and one.base != "pf_fixed":
            key = one.base
        of = self.type_of(key)
        member = Member(one, of, "POINTER" if stars else "VALUE", notes, owner, one.name)
        after = following.name if following and following.base == "int" else ""
        is_counted = after in ("count", "number_count") or after == one.name[:-1] + "_count"
        is_counted |= one.name in ("blocked", "outline", "items") and after.endswith("count")
        if "out" in notes:
            member.shape = "OUT"
        elif one.length:
            member.shape = "VALUE" if key == "char" else "ARRAY"
        elif key == "own_art" or not of.lua:
            member.shape = "VALUE"
        elif stars and after == "capacity" and key != "pf_particle":
            member.shape = "OUT_LIST"
        elif stars and (is_counted or is_text or "list" in notes):
            member.shape, member.count = "LIST", after if is_counted else ""
        return member

    # ---- Calls ----

    def parameters_of(self, item: Item, name: str) -> list[Member]:
        members: list[Member] = []
        for one, following in zip(item.members, [*item.members[1:], None]):
            notes = self.notes.on(f"{name}.{one.name}")
            last = members[-1] if members else None
            if last and (last.count == one.name or last.type.key == "pf_particle"):
                notes["as"] = "count" if one.base == "int" else one.base
            elif last and last.shape == "OUT_LIST" and one.name == "capacity":
                notes["as"] = "count"
            elif one.name == "format" or (one.base, one.name) == ("pf_canvas", "page"):
                notes["as"] = one.name
            elif one.base == "pf_rng" and (last or one.name == "app_rng"):
                notes["as"] = "app_rng"
            member = self.member_of(one, following, notes, "")
            if member.shape == "ARRAY" and not one.const:
                member.shape = "OUT_LIST"
            if member.shape == "POINTER" and "required" not in notes:
                if member.type.form in ("struct", "palette"):
                    notes.setdefault("default", "zero")
            members.append(member)
        return members

    def add_call(self, item: Item, name: str, function: str) -> None:
        try:
            parameters = self.parameters_of(item, name)
            result = self.member_of(item.result, None, self.notes.on(f"{name}.return"), "")
            for one in parameters:
                is_written = one.declared.stars and not one.declared.const and one.is_given
                if is_written and one.type.form in ("struct", "loose", "int", "text"):
                    raise ValueError(f"it writes to `{one.name}`")
        except ValueError as error:
            raise ValueError(f"{name}: {error}; say how, or why not, in bindings.txt") from None
        call = Call(name[3:], item, function, self.notes.on(name), parameters, result)
        call.function = call.notes.get("runtime", function)
        (self.runtime_calls if "runtime" in call.notes else self.calls).append(call)

    def link_calls(self) -> None:
        by_name = {x.name: x for x in self.calls}
        for call in self.calls:
            call.variant = by_name.get(call.name + "_with")
            first = call.given[0] if call.given else None
            if not first or not call.function or call.name.endswith("_with"):
                continue
            of = self.types[first.type.notes.get("like", first.type.key)]
            if "object" in of.notes and first.shape != "LIST" and call.name != of.name:
                word = "terrain" if of.key == "pf_map" else of.name
                short = re.sub(f"(^|_){word}(_|$)", "_", call.name).strip("_")
                taken = [x.name for x in of.members] + [
                    x.method for x in self.calls if x.self_type is of
                ]
                call.self_type = of
                call.method = next((x for x in (short, call.name) if x not in taken), "")
