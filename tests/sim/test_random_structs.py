"""The compiler's own reading of a struct is the judge of what pageflip-cc says of it."""

import unittest

from editions import EditionTest
from random_structs import program

UPDATE = """(void)game;
if (pf_param_int(app, "loads", 0, 1, 0)) {
    load_all(app);
    printf("%d wrong\\n", wrong);
} else {
    save_all(app);
}"""


class RandomStructs(EditionTest):
    def test_every_value_outlasts_an_edit_of_its_struct(self):
        for seed in range(4):
            with self.subTest(seed):
                self.game("typedef int Game;", UPDATE, before=program(seed, 30))
                self.assertNotIn("could not list", self.play().stderr)
                loaded = self.play("--set", "loads=1")
                self.assertEqual(loaded.stdout, "0 wrong\n", loaded.stderr)
                self.assertNotIn(".sav", loaded.stderr)
                (self.dir / "u").rename(self.dir / f"u{seed}")


class OpaqueStructs(EditionTest):
    def test_a_change_deep_inside_one_is_not_misread(self):
        state = """typedef struct { int %s; } Pair;
        typedef struct { Pair at[2]; unsigned flag : 1; } __attribute__((packed)) Odd;
        typedef struct { int gold; Odd odd; } Game;"""
        write = 'game->gold = game->odd.at[0].x = 5; pf_write_save(app, "s", game, sizeof *game);'
        self.game(state % "x, y", write)
        self.play()
        read = 'pf_read_save(app, "s", game, sizeof *game);'
        self.game(state % "y, x", read + 'printf("%d %d", game->gold, game->odd.at[0].y);')
        loaded = self.play()
        self.assertEqual(loaded.stdout, "5 0")
        self.assertIn("odd is now of another type", loaded.stderr)


if __name__ == "__main__":
    unittest.main()
