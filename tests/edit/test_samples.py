"""Public sample maps, opened and saved, as Tiled's own tmxrasterizer sees them."""

import csv
import json
import os
import re
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as xml

from editing import EditorTest
from PIL import Image
from programs import SAMPLES, skip_all

if not (SAMPLES / "MAPS.tsv").exists() or not shutil.which("tmxrasterizer"):
    skip_all("needs the samples and Tiled")

with open(SAMPLES / "MAPS.tsv", newline="") as table:
    ROWS = [
        row for row in csv.DictReader(table, delimiter="\t") if row["orientation"] == "orthogonal"
    ]


def properties(path):
    if path.suffix == ".tmx":
        return [(each.attrib, each.text) for each in xml.parse(path).iter("property")]
    found = []
    json.loads(
        path.read_bytes(), object_hook=lambda item: found.append(item.get("properties")) or item
    )
    return [each for each in found if each]


class Samples(EditorTest):
    def drawn(self, path):
        env = {
            **os.environ,
            "QT_QPA_PLATFORM": "offscreen",
            "HOME": str(self.dir),
            "XDG_RUNTIME_DIR": str(self.dir),
        }
        subprocess.run(
            ["tmxrasterizer", path, "map.bmp"],
            cwd=self.dir,
            env=env,
            check=True,
            capture_output=True,
        )
        with Image.open(self.dir / "map.bmp") as picture:
            return picture.size, hash(picture.tobytes())

    def test_each_is_saved_as_it_was(self):
        shutil.copytree(SAMPLES / "tiled", self.dir / "tiled")
        for row in ROWS:
            with self.subTest(row["file"]):
                path = self.dir / row["file"]
                before = path.read_bytes()
                editor = self.edit(path)
                editor.save()
                editor.end()
                self.assertEqual(path.read_bytes(), before)

    def test_each_draws_the_same_once_its_layers_have_been_written_afresh(self):
        shutil.copytree(SAMPLES / "tiled", self.dir / "tiled")
        rewritten = 0
        for row in ROWS:
            with self.subTest(row["file"]):
                path = self.dir / row["file"]
                before = path.read_bytes(), self.drawn(path), properties(path)
                layers = len(re.findall(r"\w+:[^|]*", row["layers"]))
                self.flip_each_layer(path, layers)
                rewritten += path.read_bytes() != before[0]
                self.flip_each_layer(path, layers)
                self.assertEqual((self.drawn(path), properties(path)), before[1:])
        self.assertGreaterEqual(rewritten, len(ROWS) - 4)  # four have no tiles to flip

    def flip_each_layer(self, path, count):
        editor = self.edit(path)
        editor.keys("Ctrl+PgDn " * count + "M Ctrl+A X Ctrl+D Ctrl+PgUp " * count)
        editor.save()
        editor.end()


unittest.main()
