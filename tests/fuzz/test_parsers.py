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
