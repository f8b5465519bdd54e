"""Reads declarations, with their comments, from headers that are written as the public ones are."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator


@dataclass
class Declared:
    """A field, a parameter or a result."""

    name: str
    base: str
    const: bool = False
    stars: int = 0
    length: str = ""  # of an array
    doc: str = ""


@dataclass
class Item:
    kind: str  # "struct", "enum", "call", or "heading"
    name: str  # "" for an enum with none
    header: str
    doc: str
    members: list[Declared] = field(default_factory=list)
    result: Declared = field(default_factory=lambda: Declared("return", "void"))


COMMENT = r"/\*(?:(?!\*/).)*\*/"
ITEM = re.compile(
    rf"(?P<comment>{COMMENT})"
    + r"|typedef struct \w+ \{(?P<fields>.*?)^\} (?P<struct>\w+);"
    + rf"|(?:typedef )?enum (?:\w+ )?\{{(?P<values>.*?)\}} ?(?P<enum>\w*);(?: *{COMMENT})?"
    + r"|typedef struct \w+ (?P<hidden>\w+);"
    + r"|^(?:PF_API |static inline )?(?P<head>(?!typedef)\w[\w *]*[ *]pf_\w+)"
    + r"\((?P<parameters>[^()]*)\)(?:\s*PF_PRINTF\(\d\))?(?:;| \{[^\n]*\}$| \{.*?^\})"
    + r"|(?P<gap>\n\n)",
    re.DOTALL | re.MULTILINE,
)


def text_of(comment: str) -> str:
    """Its sentences on one line, less any code that it shows."""
    lines = [re.sub(r"^ *\*(?: |$)", "", line) for line in comment[2:-2].split("\n")]
    is_block = "\n *" in comment
    return " ".join(" ".join(x for x in lines if not (is_block and x.startswith("    "))).split())


def declared(text: str, doc: str = "") -> Iterator[Declared]:
    """Reads such as "const char *name, *names[4]"."""
    start = re.match(r"\s*(const )?(?:struct )?(\w+)", text)
    assert start, text
    for part in text[start.end() :].split(","):
        name = re.search(r"(\w+)(?:\[([^\]]*)\].*)?\s*$", part)
        assert name, text
        yield Declared(name[1], start[2], bool(start[1]), part.count("*"), name[2] or "", doc)


def fields_in(body: str) -> Iterator[Declared]:
    body = re.sub(r"struct \{.*?\} opaque;", "int opaque;", body, flags=re.DOTALL)
    before = ""
    pattern = rf"({COMMENT})|(\w[^;]*);(?: *({COMMENT}))?"
    for comment, text, after in re.findall(pattern, body, re.DOTALL):
        if comment:
            before = text_of(comment)
            continue
        text = re.sub(r"^\w+ \(\*(\w+)\).*", r"void *\1", text, flags=re.DOTALL)
        yield from declared(text, f"{before} {text_of(after)}".strip())
        before = ""


def values_in(body: str) -> Iterator[Declared]:
    pattern = rf"{COMMENT}|(PF_\w+)(?: =[^,/]*)?,? *({COMMENT})?"
    for name, comment in re.findall(pattern, body, re.DOTALL):
        if name:
            yield Declared(name, "int", doc=text_of(comment))


def without_macros(text: str) -> str:
    config = re.search(r"#define PF_CONFIG_FIELDS\(State\)((?:.*\\\n)+.*)", text)
    text = re.sub(r"^(?:#(?:.*\\\n)*.*|/\* clang-format \w+ \*/)\n", "", text, flags=re.MULTILINE)
    if config:
        text = text.replace("PF_CONFIG_FIELDS(void)", config[1].replace("\\\n", "\n"))
    return text


def items_in(path: Path) -> Iterator[Item]:
    doc = ""
    for match in ITEM.finditer(without_macros(path.read_text())):
        if match["comment"]:
            doc = text_of(match["comment"])
            if heading := re.match(r"---- (.*?) ----", doc):
                yield Item("heading", heading[1], path.name, "")
                doc = ""
        elif match["gap"]:
            doc = ""
        elif match["struct"] or match["hidden"]:
            fields = list(fields_in(match["fields"] or ""))
            yield Item("struct", match["struct"] or match["hidden"], path.name, doc, fields)
        elif match["values"]:
            yield Item("enum", match["enum"], path.name, doc, list(values_in(match["values"])))
        else:
            result = next(declared(match["head"]))
            texts = [x for x in match["parameters"].split(",") if x.strip() not in ("void", "...")]
            call = Item("call", result.name, path.name, doc, [next(declared(x)) for x in texts])
            call.result, result.name = result, "return"
            yield call
            doc = "" if path.name == "own_calls.h" else doc  # there, none means C's own
