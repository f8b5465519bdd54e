"""Plays Village in a real window under Xvfb."""

from village_support import VillageTest, shows_title
from window import WindowTest, main

PURSE = (270, 12, 318, 23)


def purse(game):
    """The gold pixels of the count of coins."""
    return [pixel == (248, 216, 104) for pixel in game.screen().crop(PURSE).getdata()]


class Window(WindowTest, VillageTest):
    DISPLAY_SIZE = "400x300"

    def test_a_saved_game_opens_in_the_next_run(self):
        game = self.open_window("village", *self.scene('put("Wren", "shop mat") give("coin", 77)'))
        game.step(30)
        saved = purse(game)
        self.assertGreater(sum(saved), 40)
        game.keys("Escape Down Down Down Down Return Down Return")  # Save, in the second slot
        game.close()

        game = self.open_window("village", "--mod", "mod")
        game.step(30)
        self.assertTrue(shows_title(game.screen()))
        game.keys("Down Return Down Return")
        game.step(30)
        self.assertEqual(purse(game), saved)
        game.close()


if __name__ == "__main__":
    main()
