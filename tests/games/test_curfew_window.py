"""Plays Curfew in a real window under Xvfb, by keys, mouse and gamepad."""

import json
import re

from curfew_support import copy_with, news
from matches import need_netplay
from window import WindowTest, main

PAGE = (480, 270)
CHANGE = 40  # ticks from one screen to the next


class Window(WindowTest):
    DISPLAY_SIZE = "640x400"

    def hold(self, game, key, frames):
        game.xdotool("keydown", key)
        game.step(frames)
        game.xdotool("keyup", key)
        game.step(2)

    def shows_a_best_score(self, game):
        corner = game.screen(PAGE).convert("RGB").crop((420, 4, 478, 14))
        return sum(red > 200 and blue < 130 for red, _, blue in corner.getdata()) > 20

    def test_a_ride_in_the_lift_and_the_options_last_to_the_next_run(self):
        watch = copy_with(self.dir, "watch")
        game = self.open_window(watch)
        game.keys("Return Return Return", frames=CHANGE)  # One player, Restless, skip the story
        game.keys("space Up Return", frames=CHANGE)  # the lift, to the gardens
        game.step(80)
        game.keys("Escape Down Return Down Down Left Escape")  # Options, a volume
        game.close()
        settings = json.loads((self.dir / "user/settings.json").read_text())
        self.assertLess(min(settings["music_volume"], settings["sound_volume"]), 100)

        game = self.open_window(watch)
        game.keys("Return", frames=CHANGE)  # Continue
        self.assertIn("play deck=2", news(game.close().stdout)[-1])

    def test_the_best_score_is_on_the_title_of_the_next_run(self):
        game = self.open_window("curfew")
        game.step(CHANGE)
        self.assertFalse(self.shows_a_best_score(game))
        game.close()
        flags = "--headless", "--set", "deck=6", "--set", "mood=3", "--ticks", 20000
        self.run_program(copy_with(self.dir, "bot"), *flags, "--user-dir", "user")
        game = self.open_window("curfew")
        game.step(CHANGE)
        self.assertTrue(self.shows_a_best_score(game))

    def test_one_has_the_keys_and_the_mouse_and_the_other_a_pad(self):
        game = self.open_window("curfew", "--set", "deck=1", "--set", "players=2", "--record", "r")
        game.plug()
        self.hold(game, "d", 3)
        self.hold(game, "Up", 3)
        game.click(1, 1, size=PAGE)
        game.set_pad("rightx", 32767)
        game.step(3)
        game.close()
        recording = (self.dir / "r").read_text()
        for change in r"\+right", r"\+aim_up", r" aim=-\d+,-\d+", "p2:aim=127,0":
            self.assertRegex(recording, change)

    def test_one_who_has_been_playing_joins_a_match_from_the_lobby(self):
        host = self.open_window("curfew", "--host", "127.0.0.1:0", "--players", 2, "--record", "r")
        port, code = re.search(
            r"port (\d+); the code is (.+)", host.process.stderr.readline()
        ).groups()
        guest = self.open_window("curfew", "--set", "deck=1")
        self.hold(guest, "Up", 20)  # which loads sounds that the host has not
        guest.xdotool("mousemove", 0, 0)
        guest.keys("F10 Up Up Return Down Down")  # Play online
        for text in (f"127.0.0.1:{port}", code):
            guest.xdotool("type", "--delay", 0, text)
            guest.step(30)
            guest.keys("Return")
        for _ in range(100):
            host.step()
            guest.step()
        guest.close()
        host.step(10)
        host.close()
        self.assertIn("online 2", (self.dir / "r").read_text())


if __name__ == "__main__":
    need_netplay()
    main()
