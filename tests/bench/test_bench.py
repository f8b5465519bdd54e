"""The benchmark's contenders draw the same pixels, and its table has the promised form."""

import unittest

from programs import BIN, ProgramTest, skip_all


class Bench(ProgramTest):
    def rows(self, *words, **options):
        table = self.run_program("bench", *words, **options).stdout
        return [line.split("\t") for line in table.splitlines()]

    def test_every_scene_agrees_with_its_peers(self):
        header, *rows = self.rows("--tsv", "--small", "--rounds", 1)
        self.assertEqual(header, "scene size ours_ns peer peer_ns ratio floor_ns".split())
        self.assertEqual({len(row) for row in rows}, {len(header)})
        listed = self.run_program("bench", "--help").stdout.split("Scenes:")[1].split()
        self.assertEqual([row[0] for row in rows], listed)
        self.assertEqual(len(set(listed)), len(listed))

    def test_filters_pick_scenes_at_each_size(self):
        rows = self.rows("--check", "^sprite(4|8)$", "fire/")
        self.assertLessEqual({"sprite4", "sprite8", "fire"}, {row[0] for row in rows})
        self.assertNotIn("sprite16", {row[0] for row in rows})
        sizes = [row[1] for row in rows if row[0] == "sprite4"]
        self.assertEqual(sizes, ["320x200", "640x480", "1920x1080"])

    def test_the_mean_leaves_out_yardsticks(self):
        words = "--small", "--rounds", 2, "^(lines|rects|fire)$"
        *lines, summary = self.run_program("bench", *words).stdout.splitlines()
        ratios = {row[0]: row[5] for row in map(str.split, lines) if "320x200" in row}
        self.assertRegex(ratios.pop("fire"), r"^\(.*\)$")
        mean = float(summary.split("2 rows with a peer: ")[1].split(". ")[0])
        product = float(ratios["lines"]) * float(ratios["rects"])
        self.assertAlmostEqual(mean, product**0.5, delta=0.01 + mean / 20)
        self.assertTrue(summary.endswith(f"(320x200), {min(ratios.values(), key=float)}."))

    def test_hashes_follow_the_pixels_and_not_the_kernels(self):
        words = "--hash", "--small", "^(sprite|flip|lit)32$", "^tiles_turned$"
        rows = self.rows(*words)
        self.assertEqual(len({row[2] for row in rows}), 4)
        self.assertEqual(self.rows(*words, env={"PAGEFLIP_KERNELS": "scalar"}), rows)

    def test_mistakes_are_named(self):
        for words in (["nonesuch"], ["--fast"], ["--rounds", "many"], ["--size", "9x9"], ["a("]):
            self.assert_refused("bench", *words, saying=words[-1:], status=2)
        self.assert_refused("bench", saying=["mmx"], env={"PAGEFLIP_KERNELS": "mmx"})


if __name__ == "__main__":
    if not (BIN / "bench").exists():
        skip_all("the benchmark needs Allegro 4 and SDL2_image")
    unittest.main()
