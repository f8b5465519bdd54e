"""Blocks in two tabs of a browser, which share its high scores."""

import json
import shutil
import unittest

from browser import BrowserTest
from programs import SOURCE
from selenium.webdriver import Keys

KEY = "pageflip/blocks/scores.sav"
# Saves a table of zeros, in which any game earns a row.
EMPTY_TABLE = """#include <pageflip.h>
#include "blocks/scores.h"
static void init(pf_app *app, Scores *all) { pf_write_save(app, "scores", all, sizeof *all); }
PF_GAME(Scores, .init = init)
"""


class Scores(BrowserTest):
    def export_blocks(self):
        """Its screen for a name has a mark in the corner."""
        game = shutil.copytree(SOURCE / "games/blocks", self.dir / "blocks")
        layout = json.loads((game / "assets/layout.json").read_text())
        layout["colors"]["danger"] = "#ff0000"
        layout["name"]["labels"]["mark"] = {"color": "danger", "text": "W"}
        self.write("blocks/assets/layout.json", json.dumps(layout))
        return self.export("web", game, "blocks.html")

    def empty_table(self):
        source = self.write("empty.c", EMPTY_TABLE)
        self.run_program("pageflip", "run", source, "--headless", "--ticks", 1, "--user-dir", "u")
        return (self.dir / "u/scores.sav").read_bytes().decode("latin-1")

    def saved(self):
        return self.script("return localStorage[arguments[0]]", KEY)

    def lose_a_game(self):
        def asks_for_a_name():
            self.press(Keys.SPACE)
            return (255, 0, 0) in self.screen().crop((0, 0, 8, 8)).getdata()

        self.wait(asks_for_a_name)

    def sign(self, name):
        self.press(*name, Keys.ENTER)
        self.wait(lambda: name.upper() in self.saved())

    def test_each_tab_keeps_the_others_score(self):
        page = self.export_blocks()
        self.open(page)
        self.script("localStorage[arguments[0]] = arguments[1]", KEY, self.empty_table())
        self.open(page)
        self.lose_a_game()
        first = self.browser.current_window_handle

        self.browser.switch_to.new_window()
        self.open(page)
        self.lose_a_game()
        self.sign("second")

        self.browser.switch_to.window(first)
        self.sign("first")
        self.assertIn("SECOND", self.saved())
        self.assertEqual(self.script("return Object.keys(localStorage)"), [KEY])


unittest.main()
