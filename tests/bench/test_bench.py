"""The benchmark's contenders draw the same pixels, and its table has the promised form."""

import unittest

from programs import BIN, ProgramTest, skip_all


class Bench(ProgramTest):
    def test_every_scene_agrees_with_its_peers(self):
        table = self.run_program("bench", "--tsv", "--rounds", 1).stdout
        header, *rows = [line.split("\t") for line in table.splitlines()]
        self.assertEqual(header, "scene size ours_ns peer peer_ns ratio floor_ns".split())
        self.assertEqual({len(row) for row in rows}, {len(header)})
        listed = self.run_program("bench", "--help").stdout.split("Scenes:")[1].split()
        self.assertEqual({row[0] for row in rows}, set(listed))
        self.assertEqual([row[1] for row in rows if row[0] == "sprite30"], ["320x200", "640x480"])

    def test_mistakes_are_named(self):
        for words in (["nonesuch"], ["--fast"], ["--rounds", "many"]):
            self.assert_refused("bench", *words, saying=words[-1:], status=2)
        self.assert_refused("bench", saying=["mmx"], env={"PAGEFLIP_KERNELS": "mmx"})


if __name__ == "__main__":
    if not (BIN / "bench").exists():
        skip_all("the benchmark needs Allegro 4 and SDL2_image")
    unittest.main()
