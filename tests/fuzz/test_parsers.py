"""A quick, seeded pass over every parser. Under AddressSanitizer it finds leaks too."""

import re
import subprocess
import unittest

from programs import BIN, ProgramTest
from seeds import seeds


def is_libzips_own_leak(report):
    """libzip 1.7 loses a source's context if the source itself cannot be allocated. An archive or a
    file that we left open would leak its parts too, indirectly."""
    leaks = re.findall(r"^(\w+) leak of(.*?)\n\n", report, re.MULTILINE | re.DOTALL)
    return leaks and all(kind == "Direct" and "libzip.so" in stack for kind, stack in leaks)


class Parsers(ProgramTest):
    def probe(self, parser, job, name, content):
        command = [BIN.parent / "tests/parser_probe", parser, job, self.write(name, content)]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode == 77:
            self.skipTest("allocations can be failed only with GCC and glibc")
        if not (job == "starve" and is_libzips_own_leak(result.stderr)):
            self.assertEqual(result.returncode, 0, result.stdout[-300:] + result.stderr[-3000:])
        _, *messages, counts = result.stdout.splitlines()
        return messages, [int(count) for count in counts.split()]

    def test_changed_bytes(self):
        for parser, name, content in seeds():
            with self.subTest(name):
                _, (refused, taken) = self.probe(parser, "change", name, content)
                self.assertGreater(taken, 0)
                self.assertTrue(refused > 0 or parser == "script")

    def test_c_that_nests_or_multiplies_without_end(self):
        site = "pf_fields_site(0, 0, %s);"
        starts = "{", "int a {} ", "struct {", "typeof(", "int (", "struct a {int x;} "
        sources = [start * 200000 for start in starts] + ["int a" + "[1]" * 200000]
        sources += [site % (start * 200000 + "a") for start in ("&", "(", "(int *)")]
        for member in "T%d; T%d;", "T%d a; T%d b;":
            chain = [f"typedef struct {{{member % (i, i)}}} T{i + 1};" for i in range(99)]
            sources += ["typedef struct {int x;} T0;" + "".join(chain) + site % "&((T99 *)0)->y"]
            sources += [sources[-1].replace("&((T99 *)0)->y", "(T99 *)0")]
        sources += ["struct a {int x; struct a; struct a : 1;} *p;" + site % "&p->y"]
        for source in sources:
            with self.subTest(source[:40]):
                command = [BIN.parent / "tests/parser_probe", "source", "once"]
                result = subprocess.run([*command, self.write("a.i", source)], capture_output=True)
                self.assertIn((result.returncode, result.stderr), [(0, b""), (1, b"")])

    def test_a_listing_that_nests_or_multiplies_without_end(self):
        starts = "{", "(", "-", "a=", "a?", "if(a)", "(int)", "struct{", "int(", "a(", "a[", "F("
        sources = ["#define F(x) x\nmain() {" + start * 50000 for start in starts]
        sources += ["#if 1\n" * 50000, '#include "OLD.C"\n' * 2, "int a" + "[1]" * 50000]
        sources += ["".join(f"#define A{i} A{i + 1} A{i + 1}\n" for i in range(60)) + "A0"]
        for source in sources:
            with self.subTest(source[:40]):
                command = [BIN.parent / "tests/parser_probe", "listing", "once"]
                result = subprocess.run([*command, self.write("a.c", source)], capture_output=True)
                self.assertIn((result.returncode, result.stderr), [(0, b""), (1, b"")])

    def test_each_allocation_fails_in_turn(self):
        for parser, name, content in seeds():
            with self.subTest(name):
                messages, (refused, _) = self.probe(parser, "starve", name, content)
                self.assertGreater(refused, 0)
                # A sound file must not be blamed: settings would be put aside as damaged.
                blaming = re.compile("damaged|not valid|is not a|cut off")
                self.assertEqual([line for line in messages if blaming.search(line)], [])


if __name__ == "__main__":
    unittest.main()
