"""Checks every #include against the table of rooms in ARCHITECTURE.md."""

import re
import unittest

from programs import SOURCE

ONE_ROW = {"src/gfx", "src/audio", "src/input"}
PUBLIC_ONLY = {"games", "examples", "templates"}


def read_rooms():
    """Each room's row from the top, and each public header's room."""
    rows, headers = {}, {}
    lines = (SOURCE / "ARCHITECTURE.md").read_text().splitlines()
    for row, line in enumerate(line for line in lines if line.startswith("| `")):
        folders, names = (re.findall("`(.*?)`", cell) for cell in line.split("|")[1:3])
        rows |= {folder: row for folder in folders}
        headers |= {name: folders[0] for name in names}
    rows |= dict.fromkeys(ONE_ROW, min(rows[folder] for folder in ONE_ROW))
    return rows, headers


ROWS, HEADERS = read_rooms()


def room_of(path):
    parts = path.relative_to(SOURCE).parts
    if parts[0] == "include":
        return HEADERS[path.name]
    return "/".join(parts[: 2 if parts[0] == "src" else 1])


def included_files(path, text):
    for name in re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', text, re.MULTILINE):
        places = (path.parent, SOURCE / "include", SOURCE / "src", SOURCE / "tools")
        yield from [(place / name).resolve() for place in places if (place / name).is_file()][:1]


def faults(path, text):
    room = room_of(path)
    for target in included_files(path, text):
        is_public = SOURCE / "include" in target.parents
        other = "src/app" if target.name == "pageflip.h" else room_of(target)
        wants_public = room in PUBLIC_ONLY and other != room or SOURCE / "include" in path.parents
        if (other != room and ROWS[other] <= ROWS[room]) or (wants_public and not is_public):
            yield f"{path.relative_to(SOURCE)} includes {target.relative_to(SOURCE)}"


class Rooms(unittest.TestCase):
    def test_each_file_includes_only_rooms_below_it(self):
        folders = ["include/pageflip", "src", *(room for room in ROWS if "/" not in room)]
        files = [path for folder in folders for path in (SOURCE / folder).rglob("*.[ch]")]
        self.assertGreater(len(files), 100)
        self.assertEqual([fault for path in files for fault in faults(path, path.read_text())], [])

    def test_each_kind_of_fault_is_seen(self):
        for name, included in [
            ("src/base/x.c", '"gfx/gfx.h"'),
            ("src/gfx/x.c", "<pageflip/mixer.h>"),
            ("src/gfx/x.c", '"../app/app.h"'),
            ("src/formats/x.c", "<pageflip.h>"),
            ("include/pageflip/draw.h", '"app.h"'),
            ("include/pageflip/app.h", '"base/error.h"'),
            ("games/blocks/x.c", '"base/error.h"'),
        ]:
            self.assertEqual(len(list(faults(SOURCE / name, f"#include {included}"))), 1, name)


unittest.main()
