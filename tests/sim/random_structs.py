"""Random structs, a later edition of each, and C that saves the one and loads the other."""

import copy
import itertools
import random
from dataclasses import dataclass, field

PRELUDE = """
typedef enum Mood { SAD = -100, GLAD = 100 } Mood;
enum Suit { CLUBS, SPADES = 3 };
typedef unsigned short Small;
typedef int (*Handler)(int, const char *);
static int wrong;
#define CHECK(value, right) (void)((value) == (right) || (wrong++, puts(#value " is wrong")))
"""

# The lowest and highest values, and the types that hold all of those.
NUMBERS = {
    "bool": (0, 1, ["uint8_t", "int"]),
    "char": (0, 127, ["int"]),
    "int8_t": (-128, 127, ["short", "int", "float"]),
    "uint8_t": (0, 255, ["short", "Small", "uint64_t"]),
    "short": (-(2**15), 2**15 - 1, ["int", "float"]),
    "Small": (0, 2**16 - 1, ["int", "unsigned"]),
    "int": (-(2**31), 2**31 - 1, ["int64_t", "double"]),
    "unsigned": (0, 2**32 - 1, ["int64_t", "uint64_t"]),
    "long int": (-(2**31), 2**31 - 1, ["int64_t"]),
    "int64_t": (1 - 2**63, 2**63 - 1, []),
    "uint64_t": (0, 2**64 - 1, []),
    "float": (-(2**20), 2**20, ["double"]),
    "double": (-(2**40), 2**40, []),
    "Mood": (-100, 100, ["int"]),
    "enum Suit": (0, 3, ["int"]),
}
BIT_FIELDS = {"bool": 1, "uint8_t": 8, "int8_t": 8, "short": 16, "Small": 16, "enum Suit": 8}
BIT_FIELDS |= {"int": 32, "unsigned": 32, "int64_t": 63, "uint64_t": 64}
POINTERS = ["Handler %s", "void (*%s)(int (*)[2], ...)", "const char *const *%s", "int (*%s)[3]"]


@dataclass
class Member:
    name: str  # empty for an anonymous struct, or a bit-field that only pads
    type: object  # a key of NUMBERS, one of POINTERS, or a Struct
    lengths: list = field(default_factory=list)
    bits: int = None
    prefix: str = ""


@dataclass
class Struct:
    name: str
    keyword: str
    spelling: str  # inline, tag, typedef or pragma
    is_packed: bool
    members: list


def holds_bits(struct):
    return any(
        member.bits is not None or (not member.name and holds_bits(member.type))
        for member in struct.members
    )


def is_plain(struct):
    """Whether nothing in its own text is packed."""
    inner = [m.type for m in struct.members if isinstance(m.type, Struct)]
    return not struct.is_packed and all(
        each.spelling != "inline" or is_plain(each) for each in inner
    )


def is_opaque(struct, in_pragma):
    """Whether pageflip-cc may be unable to place its bit-fields, and so keep it only whole."""
    return holds_bits(struct) and (in_pragma or not is_plain(struct))


class Maker:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.numbers = itertools.count()
        self.declarations = []

    def chance(self, share):
        return self.rng.random() < share

    def name(self, start):
        return f"{start}{next(self.numbers)}"

    def member(self, depth, has_bits):
        rng, name = self.rng, self.name("m")
        lengths = [rng.randint(1, 3) for _ in range(rng.choice([0, 0, 0, 1, 2]))]
        if has_bits and self.chance(0.6):
            kind = rng.choice(list(BIT_FIELDS))
            least = 3 if kind == "enum Suit" else 1
            if self.chance(0.15):
                return Member("", kind.replace("enum Suit", "int"), bits=rng.choice([0, 1]))
            return Member(name, kind, bits=rng.randint(least, BIT_FIELDS[kind]))
        if depth < 3 and self.chance(0.3):
            if self.chance(0.3):
                return Member("", self.struct(depth + 1, "inline"))
            return Member(name, self.struct(depth + 1), lengths[:1])
        if self.chance(0.05):
            return Member(name, rng.choice(POINTERS), lengths)
        prefix = rng.choice([""] * 12 + ["volatile ", "_Alignas(16) "])
        return Member(name, rng.choice(list(NUMBERS)), lengths, prefix=prefix)

    def struct(self, depth, spelling=None):
        has_bits = self.chance(0.4)
        members = [self.member(depth, has_bits) for _ in range(self.rng.randint(0, 6))]
        members.insert(self.rng.randint(0, len(members)), Member(self.name("m"), "int"))
        spelling = spelling or self.rng.choice(["inline", "tag", "typedef"] * 3 + ["pragma"])
        is_packed = spelling == "pragma" or self.chance(0.1)
        keyword = "union" if depth > 0 and self.chance(0.2) else "struct"
        return Struct(self.name("T"), keyword, spelling, is_packed, members)

    def edit(self, struct, in_pragma=False):
        """Rearranges, widens, lengthens and adds. Nothing says what a union holds, so it stays."""
        in_pragma = struct.spelling == "pragma" or (in_pragma and struct.spelling == "inline")
        if struct.keyword == "union" or is_opaque(struct, in_pragma):
            return
        has_bits = holds_bits(struct)
        for member in struct.members:
            member.lengths = [length + self.chance(0.3) for length in member.lengths]
            if isinstance(member.type, Struct):
                if member.name or not holds_bits(member.type):
                    self.edit(member.type, in_pragma)
            elif member.bits and member.name:
                member.bits = self.rng.randint(member.bits, BIT_FIELDS[member.type])
            elif member.bits is None and member.type in NUMBERS:
                member.type = self.rng.choice([member.type, *NUMBERS[member.type][2]])
        struct.members += [self.member(3, has_bits) for _ in range(self.rng.randint(0, 2))]
        self.rng.shuffle(struct.members)

    def spell_member(self, member):
        name = member.name + "".join(f"[{length}]" for length in member.lengths)
        if member.type in POINTERS:
            return member.type % name + ";"
        kind = self.spell(member.type) if isinstance(member.type, Struct) else member.type
        if member.bits is not None:
            return f"__extension__ {kind} {name} : {member.bits};"
        return f"{member.prefix}{kind} {name};"

    def spell(self, struct, tail=""):
        """Gives the type's name, once all that it needs has been declared."""
        body = f"{{ {' '.join(map(self.spell_member, struct.members))}{tail} }}"
        has_attribute = struct.is_packed and struct.spelling != "pragma"
        start = struct.keyword + " __attribute__((packed))" * has_attribute
        if struct.spelling == "inline":
            return f"{start} {body}"
        name = struct.name
        if struct.spelling == "tag":
            self.declarations.append(f"{start} {name} {body};")
            return f"{struct.keyword} {name}"
        line = f"typedef {start} {body} {name};"
        pragma = f"#pragma pack(push, {int(name[1:]) % 2 + 1})\n{line}\n#pragma pack(pop)"
        self.declarations.append(pragma if struct.spelling == "pragma" else line)
        return name

    def take_declarations(self):
        taken, self.declarations = self.declarations, []
        return taken

    def value(self, member):
        low, high, _ = NUMBERS[member.type]
        if member.bits and member.type != "enum Suit":
            high = 2 ** (member.bits - (low < 0)) - 1
            low = -high - 1 if low < 0 else 0
        number = self.rng.choice([low, high, self.rng.randint(low, high)])
        if member.type in ("float", "double"):
            return f"{number}.25" + "f" * (member.type == "float")
        return f"{number}{'ULL' if number >= 2**63 else 'LL'}"


def leaves(struct, path):
    """Each number's C expression, and its member. Of a union, those of its first named member."""
    named = [member for member in struct.members if member.name or member.bits is None]
    for member in named[:1] if struct.keyword == "union" else named:
        for indices in itertools.product(*map(range, member.lengths)):
            inner = f"{path}.{member.name}" if member.name else path
            inner += "".join(f"[{index}]" for index in indices)
            if isinstance(member.type, Struct):
                yield from leaves(member.type, inner)
            elif member.type in NUMBERS:
                yield inner, member


def program(seed, count):
    """C that defines save_all(app), load_all(app), and `wrong` to count the values that are."""
    maker = Maker(seed)
    types, saves, loads = [], [], []
    for number in range(count):
        old = maker.struct(0, maker.rng.choice(["tag", "typedef"] * 3 + ["pragma"]))
        new = copy.deepcopy(old)
        maker.edit(new)
        tail = " short rest[];" * maker.chance(0.1)
        values = {path: maker.value(member) for path, member in leaves(old, f"v{number}")}
        fills = [f"{path} = {value};" for path, value in values.items()]
        checks = [f"CHECK({path}, {values.get(path, 0)});" for path, _ in leaves(new, f"v{number}")]
        arguments = f'app, "s{number}", &v{number}, sizeof v{number}'
        saves += [f"static {maker.spell(old, tail)} v{number};", *fills]
        saves += [f"pf_write_save({arguments});"]
        types += maker.take_declarations()
        variable = f"static {maker.spell(new, tail)} v{number};"
        loads += [*maker.take_declarations(), variable]  # they hide the old ones
        loads += [f"CHECK(pf_read_save({arguments}), true);", *checks]
    functions = ["static void save_all(pf_app *app) {", *saves, "}"]
    functions += ["static void load_all(pf_app *app) {", *loads, "}"]
    return "\n".join([PRELUDE, *types, *functions])
