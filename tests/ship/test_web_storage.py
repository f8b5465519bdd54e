"""The user's folder in a browser: shared by its tabs, and at times full or blocked."""

import json
import unittest

from browser import BrowserTest
from selenium.webdriver import Keys

KEY = "pageflip/disk/note.bin"
# Confirm writes a file one byte longer. The page shows the size and last byte that it reads.
GAME = r"""#include <pageflip.h>
#include <stdio.h>
#define FOLDER "/home/web_user/.local/share/pageflip/disk"
typedef struct { int size, last; } Game;
static void init(pf_app *app, Game *game) { pf_write_save(app, "first", game, sizeof *game); }
static void update(pf_app *app, Game *game) {
    pf_error error;
    char more[200];
    memset(more, 0xE9, sizeof more);
    if (pf_pressed(app, 0, PF_CONFIRM) &&
        !pf_file_write(FOLDER "/note.bin", more, (size_t)game->size + 1, &error)) {
        printf("%s\n", error.message);
    }
    pf_bytes note = pf_file_read(FOLDER "/note.bin", NULL);
    *game = (Game){(int)note.size, note.size ? note.data[note.size - 1] : 0};
    pf_bytes_free(&note);
}
static void draw(pf_canvas *page, const Game *game) {
    for (int i = 0; i < 16; i++) { pf_fill_rect(page, 10 * i, 20, 10, 10, i); }
    for (int i = 0; i < 2; i++) {
        page->palette.colors[250 + i] = pf_rgb(i ? game->last : game->size, 0, 0);
        pf_fill_rect(page, 10 * i, 0, 10, 10, 250 + i);
    }
}
PF_GAME(Game, .id = "disk", .init = init, .update = update, .draw = draw)
"""
FILL = """for (let size = 1 << 22; size >= 1;) {
  try { localStorage.setItem("other", (localStorage.other || "") + "x".repeat(size)); }
  catch (full) { size >>= 1; }
}"""


class Storage(BrowserTest):
    def note(self):
        return self.shown(0), self.shown(1)

    def settings(self):
        return json.loads(self.script("return localStorage['pageflip/disk/settings.json']") or "{}")

    def check_two_tabs(self, page):
        self.open(page)
        first = self.browser.current_window_handle
        self.script(f"localStorage['{KEY}'] = '\\0\\xff'")
        self.browser.switch_to.new_window()
        self.open(page)
        self.wait(lambda: self.note() == (2, 0xFF))
        self.press(Keys.ENTER)
        self.wait(lambda: self.note() == (3, 0xE9))
        self.press(Keys.F10, Keys.RIGHT)
        self.wait(lambda: self.settings().get("scaling") == "4:3")
        self.browser.close()

        self.browser.switch_to.window(first)
        self.wait(lambda: self.note() == (3, 0xE9))
        self.press(Keys.F10, Keys.DOWN, Keys.DOWN, Keys.ENTER, Keys.ENTER, "j")
        self.wait(lambda: self.settings()["controls"] == [{"left": {"keys": "j"}}])
        self.assertEqual(self.settings()["scaling"], "4:3")
        self.press(Keys.F10)

    def check_full(self):
        self.script(FILL)
        self.press(Keys.ENTER)
        self.wait(lambda: "cannot be written: the browser's storage is full" in self.console())
        self.assertEqual(self.note(), (3, 0xE9))
        self.assertEqual(self.script(f"return localStorage['{KEY}']"), "\xe9" * 3)
        self.script("delete localStorage.other")
        self.press(Keys.ENTER)
        self.wait(lambda: self.note() == (4, 0xE9))
        self.script("localStorage.clear()")
        self.wait(lambda: self.note() == (0, 0))

    def check_blocked(self, page):
        self.before_each_page(
            """Object.defineProperty(window, "localStorage",
               {get() { throw new DOMException("denied", "SecurityError"); }});"""
        )
        self.open(page)
        self.press(Keys.ENTER)
        message = "note.bin: cannot be written: the browser's storage is blocked"
        self.wait(lambda: message in self.console())
        self.wait(lambda: self.note() == (0, 0))  # a notice hides it at first

    def test_it_behaves_as_a_shared_disk(self):
        page = self.export("web", self.write("disk.c", GAME), "disk.html")
        self.check_two_tabs(page)
        self.check_full()
        self.check_blocked(page)


unittest.main()
