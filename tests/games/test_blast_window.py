"""Plays Blast in a real window: four at one machine, and two through the lobby."""

import re
import subprocess

from matches import need_netplay
from window import WindowTest, main


class Window(WindowTest):
    DISPLAY_SIZE = "700x520"

    def test_two_keyboards_and_two_pads_each_take_a_seat(self):
        game = self.open_window("blast", "--record", "r")
        game.keys("Return e")
        for pad in (0, 1):
            game.plug(pad)
            game.buttons("a", pad=pad)
        game.keys("Return")
        game.step(130)
        game.keys("Right a")
        game.buttons("dpleft", pad=0)
        game.buttons("dpright", pad=1)
        game.close()
        moves = re.findall(r"\+((?:p.:)?(?:left|right))", (self.dir / "r").read_text())
        self.assertEqual(moves, ["right", "p2:left", "p3:left", "p4:right"])

    def test_a_match_is_made_in_the_lobby_by_typing(self):
        subprocess.run(["xdotool", "mousemove", "0", "0"], env=self.env)  # off the lobby's rows
        host = self.open_window("blast", "--host", "127.0.0.1:0", "--name", "Ann", "--record", "r")
        port, code = re.search(
            r"port (\d+); the code is (.+)", host.process.stderr.readline()
        ).groups()
        guest = self.open_window("blast")

        def both(frames):
            for _ in range(frames):
                host.step()
                guest.step()

        guest.keys("Down Return Up Up Return")  # Options, Play online
        for text in ("Bob %s", None, f"127.0.0.1:{port}", code.lower()):
            guest.xdotool(*(["type", "--delay", 0, text] if text else ["key", "Down"]))
            guest.step(30)
            guest.keys("Return" if text else "")
        both(30)
        host.focus()
        host.keys("Return")
        both(30)
        guest.focus()
        guest.click(320, 320, size=(640, 480))  # Start, in the match's own menu
        both(30)
        guest.xdotool("keydown", "Left")
        both(10)
        guest.xdotool("keyup", "Left")
        both(20)
        guest.close()
        host.step(10)
        host.close()
        recording = (self.dir / "r").read_text()
        for line in (
            "online 2",
            "name 1 Ann",
            "name 2 Bob%20%25s",
            "+p2:menu:mouse_left",
            "+p2:left",
        ):
            self.assertIn(line, recording)


if __name__ == "__main__":
    need_netplay()
    main()
