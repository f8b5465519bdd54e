"""What the public headers promise, checked with the compilers and in the built library."""

import re
import subprocess
import unittest

from programs import BIN, SOURCE

STAND_INS = sorted((SOURCE / "include/dos").glob("*.h"))
HEADERS = sorted(set((SOURCE / "include").rglob("*.h")) - set(STAND_INS))
STRICT = ["-fsyntax-only", "-Wall", "-Wpedantic", "-Wconversion", "-Werror", f"-I{SOURCE}/include"]


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def symbols():
    """Name, kind and section of everything that the library defines."""
    table = output("nm", "--defined-only", "--format=sysv", BIN.parent / "lib/libpageflip.a")
    rows = [[cell.strip() for cell in line.split("|")] for line in table.splitlines()]
    ours = [row for row in rows if len(row) == 7 and not re.search("asan|gcov", row[0])]
    return [(row[0], row[2], row[6]) for row in ours]


class Api(unittest.TestCase):
    def test_each_header_compiles_alone_as_c_and_cpp(self):
        output("cc", "-std=c11", "-xc", *STRICT, *HEADERS)
        output("c++", "-std=c++11", "-xc++", *STRICT, *HEADERS)

    def test_a_game_compiles_as_cpp(self):
        output("c++", "-std=c++20", "-xc++", *STRICT, SOURCE / "examples/ship.c")

    def test_the_main_header_brings_in_all_others_but_the_vga_layer(self):
        main = (SOURCE / "include/pageflip.h").read_text()
        others = [header.name for header in HEADERS if header.stem not in ("pageflip", "vga")]
        self.assertEqual(re.findall('"pageflip/(.*)"', main), others)

    def test_the_library_defines_what_the_headers_declare_and_no_other_public_name(self):
        text = "".join(header.read_text() for header in HEADERS + STAND_INS)
        declared = set(re.findall(r"^PF_API [^(;]*?(\w+)[(\[;]", text, re.MULTILINE))
        defined = {name for name, kind, _ in symbols() if kind.isupper()}
        self.assertEqual({name for name in defined if not name.startswith("pf__")}, declared)

    def test_every_function_is_called_by_a_test_or_a_program(self):
        text = "".join(header.read_text() for header in HEADERS + STAND_INS)
        declared = set(re.findall(r"^(?:PF_API|static inline) [^(;]*?(\w+)\(", text, re.MULTILINE))
        used = set()
        # The translator writes calls into the DOS programs that the tests run.
        for folder in ("tests", "games", "examples", "templates", "tools/listing"):
            for path in (SOURCE / folder).rglob("*"):
                if path.suffix.lower() in (".c", ".h", ".cpp", ".py"):
                    code = re.sub(r"/\*.*?\*/", "", path.read_text("latin-1"), flags=re.DOTALL)
                    used |= set(re.findall(r"\w+", code))
        # A DOS program calls by way of macros and inline functions, which may name others in turn.
        bodies = re.findall(r"^#define (\w+)(.*)", text.replace("\\\n", ""), re.MULTILINE)
        bodies += re.findall(r"^static inline [^(]*?(\w+)(\([^}]*)", text, re.MULTILINE)
        for _ in range(3):
            used |= {
                word for name, body in bodies if name in used for word in re.findall(r"\w+", body)
            }
        self.assertEqual(sorted(declared - used), [])

    def test_macros_have_the_prefix(self):
        text = "".join(header.read_text() for header in HEADERS)
        self.assertEqual(re.findall(r"#define (?!PF_|pf_)(\w+)", text), [])

    def test_the_only_mutable_globals_are_for_signals_and_the_vga_layer(self):
        mutable = [name for name, _, section in symbols() if re.match(r"\.(data|bss)$", section)]
        self.assertEqual(
            sorted(mutable),
            ["crash_guard", "crash_hook", "held_signal", "interrupted"]
            + ["pf__pc", "pf_dos_cpu", "pf_vga_memory", "watchdog"],
        )
        per_thread = [name for name, _, section in symbols() if section in (".tdata", ".tbss")]
        self.assertEqual(sorted(per_thread), ["camera_page", "current_mistakes"])

    def test_the_first_example_is_twenty_lines_or_fewer(self):
        code = re.sub(r"/\*.*?\*/", "", (SOURCE / "examples/ship.c").read_text(), flags=re.DOTALL)
        self.assertLessEqual(len([line for line in code.splitlines() if line.strip()]), 20)


unittest.main()
