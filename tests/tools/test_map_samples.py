"""Public sample maps, drawn by `pageflip convert`, against Tiled's pictures of them."""

import csv
import hashlib
import json
import unittest

from PIL import Image
from programs import SAMPLES, ProgramTest, skip_all

if not (SAMPLES / "MAPS.tsv").exists():
    skip_all(f"there are no samples in {SAMPLES}")

with open(SAMPLES / "MAPS.tsv", newline="") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))


class Samples(ProgramTest):
    def test_each_map_has_its_layers(self):
        for row in ROWS:
            facts = self.run_program("pageflip", "info", SAMPLES / row["file"], "--json").stdout
            self.assertEqual(json.loads(facts)["orientation"], row["orientation"])
            names = [layer["name"] for layer in json.loads(facts)["layers"]]
            listed = [path for path in row["layers"].split("|") if path]
            self.assertEqual(names, [path.split(":")[1].split("/")[-1] for path in listed])

    def test_each_map_is_drawn_as_tiled_draws_it(self):
        for row in ROWS:
            if row["picture_size"] == "-":
                continue
            with self.subTest(row["file"]):
                self.run_program("pageflip", "convert", SAMPLES / row["file"], "map.png", "--force")
                with Image.open(self.dir / "map.png") as drawn:
                    self.assertEqual("%dx%d" % drawn.size, row["picture_size"])
                    rgba = drawn.convert("RGBA")
                if int(row["colours_no_objects"]) <= 256:
                    shown = Image.composite(rgba, Image.new("RGBA", rgba.size), rgba)
                    digest = hashlib.sha256(shown.tobytes()).hexdigest()
                    self.assertEqual(digest, row["rgba_sha256_no_objects"])


unittest.main()
