"""What the tests of an export's output share."""

import os
import sys

from exports import ExportTest


class OutputTest(ExportTest):
    def setUp(self):
        super().setUp()
        os.environ["XDG_DATA_HOME"] = str(self.dir / "data")
        os.environ["EMSDK_PYTHON"] = sys.executable

    def said(self, game, output, *options, target="linux"):
        return self.run_export(target, game, output, *options).stdout

    def refused(self, game, output, *saying, target="linux"):
        def contents():
            paths = [self.dir / output, *(self.dir / output).rglob("*")]
            return {path: path.read_bytes() for path in paths if path.is_file()}

        before = contents()
        self.assert_refused("pageflip", "export", target, game, "-o", output, saying=saying)
        self.assertEqual(contents(), before)
