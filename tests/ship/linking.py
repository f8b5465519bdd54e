"""Finds which libraries are in an export, from its code and from its notices."""

import base64
import html
import re
import zlib

from programs import SOURCE

PINNED = re.findall(
    r"^pf_source\((\S+) (\S+)", (SOURCE / "cmake/export/Sources.cmake").read_text(), re.MULTILINE
)
# Bytes that only that library's code has.
MARKS = {
    "Expat": b"not well-formed (invalid token)",
    "FreeType": b"winfonts",
    "Lua": b"attempt to %s a %s value",
    "SDL": b"SDL_VIDEODRIVER",
    "libjpeg-turbo": b"Bogus Huffman table",
    "libsodium": b"sysrandom",
    "libspng": b"invalid chunk position",
    "libxmp": b"Fast Tracker II",
    "libzip": b"Not a zip archive",
    "zlib": b"incorrect header check",
    "zstd": b"Unknown frame descriptor",
}
OF_COMPILERS = {"Emscripten", "MinGW-w64", "musl"}


def parts_of_page(path):
    """Its WebAssembly, and its notices."""
    page = path.read_text()
    text = re.search('id="pack"[^>]*>([^<]*)', page)[1]
    pack = zlib.decompress(base64.a85decode(text.replace("~", "<")))
    at = pack.index(b"\x09\0\0\0game.wasm") + 13
    code = pack[at + 4 :][: int.from_bytes(pack[at : at + 4], "little")]
    return code, html.unescape(re.search("<pre>([^<]*)", page)[1])


def libraries_in(test, path):
    """The names, once it is sure that code and notices agree and that all are of the pinned set."""
    if path.suffix == ".html":
        code, notices = parts_of_page(path)
    else:
        code, notices = path.read_bytes(), (path.parent / "NOTICES.txt").read_text()
        shipped = {file.name for file in path.parent.iterdir()}
        shipped -= {"assets", "game-code", ".pageflip-export"}
        if path.suffix == ".EXE":
            shipped -= {f"{path.stem}.DAT", "dosbox.conf"}
        test.assertEqual(shipped, {path.name, "NOTICES.txt"})
    titles = set(re.findall(r"^======== (.*) ========$", notices, re.MULTILINE)) - OF_COMPILERS
    names = {name for name, version in PINNED if f"{name} {version}" in titles}
    test.assertEqual({title.split()[0] for title in titles}, names | {"Pageflip"})
    test.assertEqual({name for name in MARKS if MARKS[name] in code}, names & set(MARKS))
    test.assertNotRegex(notices, "LGPL|(Lesser|Library) General Public")
    test.assertEqual(re.findall(b"libsndfile|mpg123_|MPG123_|libgcrypt", code), [])
    return names
