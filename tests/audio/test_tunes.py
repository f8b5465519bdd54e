"""The builder of tunes, and the modules that it has made."""

import subprocess
import sys
import unittest

from programs import SOURCE, ProgramTest


class TuneTest(ProgramTest):
    def build(self, scores):
        command = [sys.executable, SOURCE / "scripts/build_tunes.py", scores, self.dir / "out"]
        return subprocess.run(command, capture_output=True, text=True)

    def test_each_module_is_what_its_score_makes(self):
        scores = [*SOURCE.glob("examples/music/*.score"), *SOURCE.glob("games/*/music/*.score")]
        self.assertGreater(len(scores), 3)
        for score in scores:
            self.assertEqual(self.build(score.parent).stderr, "")
            name = score.stem + (".mid" if " gm" in score.read_text() else ".s3m")
            (module,) = score.parents[1].glob(f"assets/**/{name}")
            self.assertTrue(module.read_bytes() == (self.dir / "out" / name).read_bytes(), module)


if __name__ == "__main__":
    unittest.main()
