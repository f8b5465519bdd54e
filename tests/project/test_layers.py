"""Checks includes and symbols against the table of modules in ARCHITECTURE.md."""

import json
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from programs import BIN, SOURCE

PUBLIC_ONLY = {"games", "examples", "templates"}
MAX_FILES_IN_A_FOLDER = 25


def read_table():
    """Each module's layer, and for each public header the modules that define its calls."""
    layers, headers = {}, {}
    for line in (SOURCE / "ARCHITECTURE.md").read_text().splitlines():
        if row := re.match(r"\| (\d+) \|(.*?)\|(.*?)\|", line):
            modules, names = (re.findall("`(.*?)`", cell) for cell in row.groups()[1:])
            layers |= dict.fromkeys(modules, int(row[1]))
            for name in names:
                headers.setdefault(name, []).append(modules[0])
    return layers, headers | {"pageflip.h": ["src/vga"]}


LAYERS, HEADERS = read_table()


def module_of(path, pick=min):
    parts = path.relative_to(SOURCE).parts
    if parts[0] == "include":
        return pick(HEADERS[path.name], key=LAYERS.get)
    return "/".join(parts[: 2 if parts[0] == "src" else 1])


def may_use(module, other):
    return module == other or LAYERS[other] < LAYERS[module]


def included_files(path, text):
    for name in re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', text, re.MULTILINE):
        places = (path.parent, SOURCE / "include", SOURCE / "src", SOURCE / "tools")
        yield from [(place / name).resolve() for place in places if (place / name).is_file()][:1]


def include_faults(path, text):
    module = module_of(path, max)
    for target in included_files(path, text):
        other = module_of(target)
        is_public = SOURCE / "include" in target.parents
        wants_public = SOURCE / "include" in path.parents or module in PUBLIC_ONLY - {other}
        is_inside_of_app = other == "src/app" != module and target.name != "runner.h"
        if not may_use(module, other) or (not is_public and (wants_public or is_inside_of_app)):
            yield f"{path.relative_to(SOURCE)} includes {target.relative_to(SOURCE)}"


def read_symbols():
    """For each source of the library, the names that its object defines, and those it needs."""
    objects = {}
    for entry in json.loads((BIN.parent / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = Path(entry["directory"], words[words.index("-o") + 1])
        if "pageflip.dir" in output.parts:
            objects[str(output)] = Path(entry["file"]).resolve()
    defined, needed = {}, []
    for line in subprocess.check_output(["nm", "-APg", *objects], text=True).splitlines():
        output, name, kind = re.match(r"(.*): (\S+) (\S)", line).groups()
        if kind == "U":
            needed.append((objects[output], name))
        else:
            defined[name] = objects[output]
    return defined, needed


def symbol_faults(defined, needed):
    for path, name in needed:
        if name in defined and not may_use(module_of(path), module_of(defined[name])):
            yield f"{path.relative_to(SOURCE)} uses {name}, of {module_of(defined[name])}"
    for header in (SOURCE / "include").rglob("*.h"):
        for name in re.findall(r"^PF_API [^(;]*?(\w+)\(", header.read_text(), re.MULTILINE):
            if module_of(defined[name]) not in HEADERS[header.name]:
                yield f"{name}, of {header.name}, is defined in {module_of(defined[name])}"


def linked_names(program):
    return subprocess.check_output(["nm", BIN / program], text=True)


class Layers(unittest.TestCase):
    def test_each_file_includes_only_layers_below_it(self):
        folders = ["include/pageflip", "src", *(name for name in LAYERS if "/" not in name)]
        files = [path for folder in folders for path in (SOURCE / folder).rglob("*.[ch]")]
        self.assertGreater(len(files), 100)
        faults = [fault for path in files for fault in include_faults(path, path.read_text())]
        self.assertEqual(faults, [])

    def test_each_kind_of_wrong_include_is_seen(self):
        for name, included in [
            ("src/base/x.c", '"gfx/gfx.h"'),
            ("src/gfx/x.c", "<pageflip/mixer.h>"),
            ("src/gfx/x.c", '"../app/app.h"'),
            ("src/formats/x.c", "<pageflip.h>"),
            ("include/pageflip/draw.h", '"app.h"'),
            ("include/pageflip/app.h", '"base/error.h"'),
            ("games/blocks/x.c", '"base/error.h"'),
            ("tools/live/x.c", '"app/app.h"'),
        ]:
            faults = include_faults(SOURCE / name, f"#include {included}")
            self.assertEqual(len(list(faults)), 1, name)

    def test_each_object_uses_only_layers_below_it_and_defines_its_own_headers_calls(self):
        defined, needed = read_symbols()
        self.assertEqual(list(symbol_faults(defined, needed)), [])
        needed.append((SOURCE / "src/gfx/x.c", "pf_tick"))
        defined["pf_draw_line"] = SOURCE / "src/app/x.c"
        faults = list(symbol_faults(defined, needed))
        self.assertIn("src/gfx/x.c uses pf_tick, of src/sim", faults)
        self.assertIn("pf_draw_line, of draw.h, is defined in src/app", faults)

    def test_only_one_file_of_the_runner_names_what_attaches_itself(self):
        defined, needed = read_symbols()
        users = {
            str(path.relative_to(SOURCE))
            for path, name in needed
            if module_of(path) == "src/app"
            and module_of(defined.get(name, path)) in ("src/net", "src/town")
        }
        self.assertEqual(users, {"src/app/online.c"})

    def test_a_game_links_only_what_it_uses(self):
        for name, user in [
            ("enet_", "blast"),
            ("sodium_", "blast"),
            ("lua_", "village"),
            ("pf_town_", "village"),
            ("xmp_", "blast"),
            ("XML_", "village"),
        ]:
            self.assertTrue(name in linked_names(user), name)
            self.assertFalse(name in linked_names("ship"), name)

    def test_no_folder_is_crowded(self):
        folders = [path for top in ("src", "tools") for path in (SOURCE / top).glob("**/")]
        counts = {str(path.relative_to(SOURCE)): len(list(path.glob("*.c"))) for path in folders}
        self.assertEqual({k: n for k, n in counts.items() if n > MAX_FILES_IN_A_FOLDER}, {})
        self.assertEqual(counts["tools"], 0)


unittest.main()
