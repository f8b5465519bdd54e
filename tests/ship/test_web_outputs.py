"""Which pages an export replaces."""

import os
import shutil
import unittest

from outputs import OutputTest
from programs import skip_all

if not shutil.which("emcc"):
    skip_all("needs Emscripten")


class Pages(OutputTest):
    def test_a_page_is_replaced_only_as_it_was_made(self):
        for folder in ("a/g", "b/g"):
            self.run_program("pageflip", "new", folder)
        for output in ("g.html", "g.zip", "site"):
            self.export("web", "a/g", output)
        shutil.rmtree(self.dir / "data")
        for output in ("g.html", "g.zip", "site"):
            self.refused("b/g", output, "another game", target="web")
        self.assertIn("ready", self.said("a/g", "g.html", target="web"))
        self.write("g.html", (self.dir / "g.html").read_text().replace("<title>", "<title>My "))
        self.refused("a/g", "g.html", "changed since", target="web")
        os.remove(self.dir / "a/g/assets/hero.png")
        self.refused("a/g", "g.zip", "hero.png: not found", target="web")


unittest.main()
