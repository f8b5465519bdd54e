"""What the tests of whole programs share. ctest sets PF_BIN and puts this folder on the path."""

import array
import math
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import wave
import zlib
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["PF_BIN"])
SAMPLES = SOURCE.parent / "shared" / "formats"


def skip_all(reason):
    print("skipped:", reason)
    sys.exit(77)


def sound_levels(path, from_tick=0):
    """The peak and the RMS level of a 16-bit WAV file, in dB below full scale."""
    with wave.open(str(path)) as file:
        file.setpos(from_tick * file.getframerate() // 60)
        samples = array.array("h", file.readframes(file.getnframes()))
    some = samples[::17]
    rms = math.sqrt(sum(sample * sample for sample in some) / len(some))
    peak = max(max(samples), -min(samples))
    return [20 * math.log10(max(level, 1) / 32768) for level in (peak, rms)]


class ProgramTest(unittest.TestCase):
    """Each test runs programs in an empty folder of its own, self.dir."""

    PATIENCE = 120  # seconds for one program

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="pageflip-")
        self.addCleanup(folder.cleanup)
        self.dir = Path(folder.name)

    def run_program(self, name, *arguments, status=0, env=None):
        result = subprocess.run(
            [BIN / name, *map(str, arguments)],
            cwd=self.dir,
            env={**os.environ, **(env or {})},
            capture_output=True,
            text=True,
            errors="replace",
            timeout=self.PATIENCE,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def assert_refused(self, name, *arguments, saying, status=1, env=None):
        """The program fails with one line that holds each of the phrases in `saying`."""
        message = self.run_program(name, *arguments, status=status, env=env).stderr
        self.assertEqual(len(message.splitlines()), 1, message)
        for phrase in saying:
            self.assertIn(phrase, message)

    def write(self, name, content):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if "PF_KEEP_FILES" in os.environ:  # as seeds for scripts/fuzz
            name = f"{zlib.crc32(path.read_bytes()):x}-{path.name[-20:]}"
            shutil.copy(path, Path(os.environ["PF_KEEP_FILES"], name))
        return path
