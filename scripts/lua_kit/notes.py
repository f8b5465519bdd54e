"""Reads bindings.txt."""

import re
import shlex
from fnmatch import fnmatchcase
from pathlib import Path


class Notes:
    def __init__(self, path: Path):
        self.reasons: list[tuple[str, str]] = []
        self.attributes: list[tuple[str, dict[str, str]]] = []
        text = re.sub(r"\n +", " ", re.sub(r"^#.*\n", "", path.read_text(), flags=re.MULTILINE))
        for line in filter(None, text.split("\n")):
            names, rest = line.split(": ", 1)
            if names.startswith("without "):
                self.reasons += [(name, rest) for name in names.split()[1:]]
            else:
                pairs = {x.partition("=")[0]: x.partition("=")[2] for x in shlex.split(rest)}
                self.attributes += [(name, pairs) for name in names.split()]
        self.unused = {name for name, _ in self.reasons} | {name for name, _ in self.attributes}

    def matches(self, name: str, pattern: str) -> bool:
        found = ("." in name) == ("." in pattern) and fnmatchcase(name, pattern)
        if found:
            self.unused.discard(pattern)
        return found

    def reason_against(self, *names: str) -> str:
        """Why something with one of these names is left out; "" if it is not."""
        found = [why for x, why in self.reasons if any([self.matches(name, x) for name in names])]
        return found[0] if found else ""

    def on(self, name: str) -> dict[str, str]:
        found: dict[str, str] = {}
        for pattern, pairs in self.attributes:
            if self.matches(name, pattern):
                found |= pairs
        return found
