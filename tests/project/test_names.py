"""Nothing that a program can rely on goes or changes: see public_names.txt.

After adding to the API, run this with PF_UPDATE_NAMES=1. That adds lines, and never removes one.
"""

import os
import re
import subprocess
import unittest

from pycparser import CParser, c_ast, c_generator

from programs import BIN, SOURCE, ProgramTest

LIST = SOURCE / "tests/project/public_names.txt"
INCLUDES = "#include <pageflip.h>\n#include <pageflip/vga.h>\n"
INTEGERS = ["bool", "size_t"] + [f"{u}int{n}_t" for u in ("", "u") for n in (8, 16, 32, 64)]


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def unnamed(node):
    """A type as C text, without the names of it or of its parameters, which may change."""

    class Eraser(c_ast.NodeVisitor):
        def visit_TypeDecl(self, declaration):
            declaration.declname = None

    Eraser().visit(node)
    return c_generator.CGenerator().visit(c_ast.Typename(None, [], None, node))


class Declarations(c_ast.NodeVisitor):
    def __init__(self):
        self.lines, self.constants = [], []

    def visit_Decl(self, node):
        if node.name:
            self.lines.append(f"declared {node.name}: {unnamed(node.type)}")
        else:
            self.generic_visit(node)

    def visit_FuncDef(self, node):
        self.visit(node.decl)

    def visit_Typedef(self, node):
        has_body = isinstance(node.type.type, (c_ast.Struct, c_ast.Enum))
        if node.name not in INTEGERS:
            self.lines.append(f"type {node.name}" + ("" if has_body else f": {unnamed(node.type)}"))
            self.generic_visit(node)

    def visit_Struct(self, node):
        """A field's place counts, since initialisers may go by order."""
        for place, field in enumerate(node.decls or []):
            if field.name != "opaque":
                self.lines.append(
                    f"field {node.name} {place:2} {field.name}: {unnamed(field.type)}"
                )

    def visit_Enumerator(self, node):
        self.constants.append(node.name)


class Names(ProgramTest):
    def in_headers(self):
        for name in ("stdbool.h", "stddef.h", "stdint.h", "string.h"):
            self.write(f"system/{name}", "")
        flags = ["-nostdinc", "-undef", f"-I{self.dir}/system", f"-I{SOURCE}/include", "-xc", "-"]
        found = Declarations()
        integers = "".join(f"typedef int {name};" for name in INTEGERS)
        found.visit(CParser().parse(integers + output("cc", "-E", "-P", *flags, input=INCLUDES)))
        yield from found.lines

        macros = output("cc", "-E", "-dM", *flags, input=INCLUDES)
        yield from (f"macro {m}" for m in re.findall(r"#define (?!\w+_H )(PF_\S+)", macros))

        prints = "".join(f'printf("constant {n} = %d\\n", {n});' for n in found.constants)
        program = self.write("a.c", f"{INCLUDES}#include <stdio.h>\nint main(void) {{{prints}}}")
        output("cc", f"-I{SOURCE}/include", program, cwd=self.dir)
        yield from output(self.dir / "a.out").splitlines()

    def in_turbo_c(self):
        text = "".join(header.read_text() for header in SOURCE.glob("include/dos/*.h"))
        return (f"turbo-c {name}" for name in re.findall(r"#define (?!PF_)(\w+)", text))

    def in_programs(self):
        def flags(*command):
            return re.findall(
                r"^  (?:-\w, )?(--?[a-z-]+)", output(*command, "--help"), re.MULTILINE
            )

        yield from (f"flag GAME {flag}" for flag in flags(BIN / "blast"))
        listed = output(BIN / "pageflip", "--help").split("Commands:")[1].split("\n\n")[0]
        for command in re.findall(r"^  (\w+)", listed, re.MULTILINE):
            yield f"command {command}"
            yield from (f"flag {command} {flag}" for flag in flags(BIN / "pageflip", command))

    def in_scripts(self):
        text = "".join(file.read_text() for file in SOURCE.glob("src/lua/events/script_*.c"))
        commands = re.findall(r'\{"(\w+)", "([tnbv?*]*)", \w+\}', text)
        return (f"lua {name}({arguments})" for name, arguments in commands)

    def test_the_list_is_the_api(self):
        now = {*self.in_headers(), *self.in_turbo_c(), *self.in_programs(), *self.in_scripts()}
        promised = set(LIST.read_text().splitlines())
        if os.environ.get("PF_UPDATE_NAMES"):
            promised |= now
            LIST.write_text("".join(f"{line}\n" for line in sorted(promised)))
        self.assertEqual(sorted(promised - now), [], "these are gone or changed")
        self.assertEqual(sorted(now - promised), [], "these are new: run with PF_UPDATE_NAMES=1")


unittest.main()
