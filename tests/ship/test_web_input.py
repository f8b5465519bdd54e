"""Gamepads in a browser, and the keys and buttons that would leave the page."""

import json
import unittest

from browser import BrowserTest
from selenium.webdriver import ActionChains, Keys

LEFT, RIGHT, UP, DOWN, CONFIRM, CANCEL, PAUSE, LOOK = (1 << bit for bit in range(8))
# It shows what each of two players holds, and how often it was interrupted.
GAME = r"""#include <pageflip.h>
typedef struct { int shown[3]; } Game;
static void update(pf_app *app, Game *game) {
    for (int player = 0; player < 2; player++) {
        game->shown[player] = pf_held(app, player, 0) << 7;
        for (int i = 0; i < 7; i++) {
            game->shown[player] |= pf_held(app, player, PF_LEFT + i) << i;
        }
    }
    game->shown[2] += pf_interrupted(app);
}
static void draw(pf_canvas *page, const Game *game) {
    for (int i = 0; i < 16; i++) { pf_fill_rect(page, 10 * i, 20, 10, 10, i); }
    for (int i = 0; i < 3; i++) {
        page->palette.colors[250 + i] = pf_rgb(game->shown[i], 0, 0);
        pf_fill_rect(page, 10 * i, 0, 10, 10, 250 + i);
    }
}
PF_GAME(Game, .players = 2, .actions = {{"look", {0}, "rs_left rs_up"}}, .update = update,
        .draw = draw)
"""
ASKS = """const event = new Event("beforeunload", {cancelable: true});
dispatchEvent(event);
return event.defaultPrevented;"""


def pad(name, *down, axes=(0, 0, 0, 0), mapping="standard", buttons=17):
    values = [{"value": int(button in down)} for button in range(buttons)]
    return {"id": name, "mapping": mapping, "axes": axes, "buttons": values}


def joystick(name, *down, axes=(0, 0)):
    return pad(name, *down, axes=axes, mapping="", buttons=12)


class Input(BrowserTest):
    def plug(self, pads, held):
        """Each state is read at least once, even if it changes nothing on the screen."""
        self.script(f"reads = 0; navigator.getGamepads = () => (reads++, {json.dumps(pads)})")
        self.wait(lambda: self.script("return reads") > 3)
        self.wait(lambda: (self.shown(0), self.shown(1)) == held)

    def check_seats(self):
        headset = joystick("headset", axes=(-1, -1))
        self.plug([headset, None, None, None, None, pad("red", 0)], (CONFIRM, 0))
        self.plug([headset, pad("blue", 1), None, None, None, pad("red", 9)], (PAUSE, CANCEL))
        interruptions = self.shown(2)
        self.plug([headset, pad("blue", 1)], (0, CANCEL))
        self.assertEqual(self.shown(2), interruptions + 1)
        self.plug([], (0, 0))
        self.plug([pad("blue", 12), pad("red", 13)], (DOWN, UP))

    def check_joysticks(self):
        self.plug([None, joystick("plain")], (0, 0))
        self.plug([None, joystick("plain", 0, 9, axes=(1, 0))], (RIGHT | CONFIRM | PAUSE, 0))
        for dial, held in (23 / 7, 0), (-1, UP), (-1 / 7, DOWN | RIGHT), (1, UP | LEFT), (9 / 7, 0):
            self.plug([joystick("Windows", axes=[0] * 9 + [dial])], (held, 0))
        for rest, held in ([0, 0, 0, 0, 0, 0], 0), ([-1, 0, 0, -1, -1, 1], LEFT | DOWN):
            self.plug([joystick("Linux", axes=[0, 0] + rest)], (held, 0))
        for rest, held in ([0, 0, 0, 0], 0), ([-1, 0, 0, 0], LOOK):
            self.plug([joystick("two sticks", 1, axes=[0, 0] + rest)], (CANCEL | held, 0))
        for triggers in [0, 0], [0.4, 0.4], [-1, -1]:
            self.plug([joystick("triggers", 0, axes=[0] * 4 + triggers)], (CONFIRM, 0))

    def check_leaving(self):
        self.assertFalse(self.script(ASKS))
        ActionChains(self.browser).key_down(Keys.CONTROL).perform()
        self.assertTrue(self.script(ASKS))
        ActionChains(self.browser).key_up(Keys.CONTROL).perform()
        self.wait(lambda: not self.script(ASKS))

        address = self.browser.current_url
        for kind in "mousePressed", "mouseReleased":
            click = {"type": kind, "x": 300, "y": 200, "button": "back", "clickCount": 1}
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", click)
        self.plug([pad("red", 0)], (CONFIRM, 0))
        self.assertEqual(self.browser.current_url, address)

    def test_pads_and_leaving(self):
        page = self.export("web", self.write("pads.c", GAME), "pads.html")
        for check in self.check_seats, self.check_joysticks, self.check_leaving:
            self.open(page, check.__name__)
            check()


unittest.main()
