"""Runs the checks in curfew_checks.lua."""

import unittest

from curfew_support import copy_with
from programs import ProgramTest


class Rules(ProgramTest):
    def check(self, name):
        flags = "--headless", "--set", f"check={name}", "--ticks", 5000
        self.assertEqual(self.run_program(copy_with(self.dir, "checks"), *flags).stdout, "passed\n")

    def test_all_of_every_generated_deck_can_be_reached(self):
        self.check("decks")

    def test_the_lamps_of_a_cleared_deck_go_out_and_stay_out(self):
        self.check("lamps")

    def test_walls_hide_foes(self):
        self.check("sight")

    def test_a_body_goes_first_and_then_the_spares(self):
        self.check("lives")

    def test_a_strong_body_takes_skill(self):
        self.check("duels")


if __name__ == "__main__":
    unittest.main()
