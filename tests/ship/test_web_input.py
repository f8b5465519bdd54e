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
# It shows a long menu's last choice, a trigger and the right stick, and rumbles at each choice.
TWIN = (
    r"""#include <pageflip.h>
typedef struct { int shown[3]; pf_menu menu; } Game;
static void update(pf_app *app, Game *game) {
    if (!game->menu.open) {
        pf_open_menu(&game->menu, &(pf_menu_desc){.rows = 5, .width = 100});
        for (int i = 0; i < 20; i++) { pf_add_menu_item(&game->menu, true, "Item %d", i); }
    }
    int chosen = pf_update_menu(app, &game->menu, NULL);
    if (chosen != PF_WAITING) {
        game->shown[0] = chosen + 100;
        pf_rumble(app, 0, 100, 25, 100);
    }
    game->shown[1] = pf_mul(100, pf_strength(app, 0, 0));
    game->shown[2] = pf_mul(100, pf_aim(app, 0).x);
}
"""
    + GAME[GAME.index("static void draw") : GAME.index("PF_GAME")]
    + """
PF_GAME(Game, .actions = {{"gas", {0}, "rt"}}, .update = update, .draw = draw)
"""
)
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

    def touch(self, *points):
        """Puts a finger down on the page's first pixel, drags it by the others, and lifts it."""
        box = self.script("return document.querySelector('canvas').getBoundingClientRect()")
        for i, point in enumerate([*points, None]):
            kind = "touchEnd" if not point else "touchMove" if i else "touchStart"
            fingers = [
                {"x": box["x"] + x * box["width"] / 320, "y": box["y"] + y * box["height"] / 200}
                for x, y in ([point] if point else [])
            ]
            event = {"type": kind, "touchPoints": fingers}
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
            self.frames()

    def frames(self):
        self.script("reads = 0")
        self.wait(lambda: self.script("return reads") > 3)

    def test_touch_analogue_values_and_rumble(self):
        self.open(self.export("web", self.write("twin.c", TWIN), "twin.html"))
        gamepad = pad("red", axes=(0, 0, 0.6, 0))
        gamepad["buttons"][7]["value"] = 0.25
        self.script(
            """felt = [];
            gamepad = arguments[0];
            gamepad.vibrationActuator = {
                playEffect: (kind, by) => felt.push([kind, by.strongMagnitude, by.weakMagnitude]),
                reset: () => felt.push("reset")};
            navigator.getGamepads = () => (reads++, [null, gamepad]);
            reads = 0;""",
            gamepad,
        )
        self.wait(lambda: (self.shown(1), self.shown(2)) == (17, 50))
        self.script("gamepad.buttons[0].value = 1")
        self.wait(lambda: self.script("return felt") == [["dual-rumble", 1, 0.25], "reset"])

        self.touch((160, 111))
        self.wait(lambda: self.shown(0) == 103)
        self.touch((160, 122), (160, 100), (160, 72))
        self.assertEqual(self.shown(0), 103)
        self.touch((160, 100))
        self.wait(lambda: self.shown(0) == 106)
        self.touch((160, 20))
        self.wait(lambda: self.shown(0) == 100 - 2)  # PF_CANCELLED

    def test_pads_and_leaving(self):
        page = self.export("web", self.write("pads.c", GAME), "pads.html")
        for check in self.check_seats, self.check_joysticks, self.check_leaving:
            self.open(page, check.__name__)
            check()


unittest.main()
