"""Has the bot play Curfew again and again."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from curfew_support import copy_with
from programs import ProgramTest


class Memory(ProgramTest):
    @unittest.skipUnless(Path("/proc/self/status").exists(), "needs Linux")
    def test_memory_is_flat_from_the_first_win_to_tick_100000(self):
        command = [copy_with(self.dir, "bot"), "--headless", "--ticks", "200000"]
        command += "--set deck=1 --set mood=1 --set again=1".split()
        # AddressSanitizer would otherwise hold on to what has been freed.
        options = os.environ.get("ASAN_OPTIONS", "") + ":quarantine_size_mb=1"
        env = {**os.environ, "ASAN_OPTIONS": options}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as game:

            def peak_kb_at(pattern):
                self.assertTrue(any(re.match(pattern, line) for line in game.stdout), pattern)
                status = Path(f"/proc/{game.pid}/status").read_text()
                return int(re.search(r"VmHWM:\s*(\d+)", status)[1])

            first, last = peak_kb_at("# .* won"), peak_kb_at(r"\d{6} ")
            game.kill()
        print(f"{first} KB, and then {last} KB")
        self.assertLess(last - first, 3072)


if __name__ == "__main__":
    unittest.main()
