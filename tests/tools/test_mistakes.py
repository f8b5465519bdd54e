"""Mistakes, as the author of a game meets them."""

import unittest

from command import CommandTest

GAME = """#include <pageflip.h>
static pf_image dot, unset;
pf_canvas *trail; /* as a static that is never read, it would be lost and count as a leak */
static void load(pf_app *app) {
    dot = pf_image_create(pf_app_gfx(app), &(pf_image_desc){"dot", {NULL, 4, 4}}, NULL);
    trail = pf_canvas_create(pf_app_gfx(app), 9, 9, NULL);
}
static void update(pf_app *app, int *game) { (void)app; ++*game; UPDATE; }
static void draw(pf_canvas *page, const int *game) { pf_draw_image(page, dot, *game, 0); DRAW; }
PF_GAME(int, .id = "slips", .load = load, .update = update, .draw = draw)
"""
PAINT = "pf_canvas on = pf_image_canvas(%s, dot); pf_clear(&on, *game)"


class Mistakes(CommandTest):
    def warnings(self, *flags, update="", draw=""):
        self.write("slips/main.c", GAME.replace("UPDATE", update).replace("DRAW", draw))
        said = self.pageflip("run", "slips", "--headless", "--ticks", 40, *flags).stderr
        return [line for line in said.splitlines() if line.startswith("slips: warning")]

    def test_draw_may_use_scratch_pixels(self):
        draw = PAINT % "page->gfx" + "; pf_clear(trail, *game); pf_draw_image(page, dot, *game, 0)"
        self.assertEqual(self.warnings("--check-state", draw=draw), [])

    def test_an_image_that_update_paints_is_named_in_a_plain_run(self):
        (warning,) = self.warnings(update=PAINT % "pf_app_gfx(app)")
        self.assertIn("pf_image_canvas: update drew on image 'dot'", warning)

    def test_a_zero_image_is_named(self):
        (warning,) = self.warnings("--gif", "run.gif", draw="pf_draw_image(page, unset, 0, 0)")
        self.assertIn("pf_draw_image: the image is a zero handle", warning)


unittest.main()
