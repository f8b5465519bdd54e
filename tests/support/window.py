"""Drives a game in a real window under Xvfb, by xdotool and by virtual gamepads.

    game = self.open_window("ship")
    game.keys("Left space")
    self.assertEqual(game.screen().getpixel((0, 0)), (0, 0, 0))
    game.close()

The game stands still between calls, and its clock follows its frames (see remote.c). So each frame
is one tick, however busy the machine is. For the real clock, use run_program with env=self.env.
"""

import os
import shutil
import socket
import subprocess
import unittest

from PIL import Image, ImageGrab
from programs import BIN, ProgramTest, skip_all

REMOTE = BIN.parent / "lib" / "libtest_remote.so"
PATIENCE = 120  # seconds; only a hung game takes them


class Window:
    def __init__(self, command, folder, env):
        self.env = {**os.environ, **env}
        self.link, far_end = socket.socketpair()
        self.link.settimeout(PATIENCE)
        preload = {
            "LD_PRELOAD": str(REMOTE),
            "ASAN_OPTIONS": self.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
        }
        with far_end:
            self.process = subprocess.Popen(
                command,
                cwd=folder,
                env={**self.env, **preload},
                stdin=far_end,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
        self.id = None

    def focus(self):
        if not self.id:
            if not self.link.recv(1):
                raise AssertionError(f"no window opened: {self.process.communicate()[1]}")
            self.id = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid)
        self.xdotool("windowfocus", "--sync", self.id)
        self.step()

    def _send(self, *words):
        if self.process.poll() is not None:
            raise AssertionError(f"the game has ended: {self.process.communicate()[1]}")
        self.link.sendall(" ".join(map(str, words)).encode() + b"\n")

    def step(self, frames=1):
        """Runs this many frames, or until the game ends."""
        self._send("frames", frames)
        self.link.recv(1)

    def until(self, condition, every=5, limit=2000):
        """Runs until condition() is true."""
        for _ in range(0, limit, every):
            if condition():
                return
            self.step(every)
        raise AssertionError(f"still waiting after {limit} frames")

    def xdotool(self, *arguments):
        """What it sends reaches the game on the next step."""
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=PATIENCE).strip()

    def keys(self, names, frames=2):
        """Taps keys in turn, by xdotool's names, and runs some frames after each."""
        for name in names.split():
            self.xdotool("key", "--delay", 0, name)
            self.step(frames)

    def click(self, x, y, button=1, frames=3, size=(320, 200)):
        """Clicks a pixel of the page, which must fill the window, with no hover first."""
        left, top, right, bottom = self.box()
        x, y = (x + 0.5) * (right - left) / size[0], (y + 0.5) * (bottom - top) / size[1]
        self.xdotool("mousemove", left + int(x), top + int(y), "click", "--delay", 0, button)
        self.step(frames)

    def plug(self, pad=0, plugged=True):
        self.set_pad("plugged", int(plugged), pad)
        self.step(2)

    def set_pad(self, control, value, pad=0):
        """Sets a button (a, start, dpup...) to 0 or 1, or an axis (leftx...) to within 32767."""
        self._send(control, value, pad)

    def buttons(self, names, frames=2, pad=0):
        """Holds each button in turn for a frame, and runs some frames after each."""
        for name in names.split():
            self.set_pad(name, 1, pad)
            self.step()
            self.set_pad(name, 0, pad)
            self.step(frames)

    def box(self):
        """The window's left, top, right and bottom on the display."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        return at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"]

    def grab(self):
        """The window's pixels, as the X server has them."""
        return ImageGrab.grab(self.box(), xdisplay=self.env["DISPLAY"])

    def screen(self, size=(320, 200)):
        """The same at the size of the page, which must fill the window."""
        return self.grab().resize(size, Image.NEAREST)

    def wait_for_exit(self):
        """Lets the game run on until it ends, which must be with status 0. Gives its output."""
        self.link.close()
        output, errors = self.process.communicate(timeout=PATIENCE)
        if self.process.returncode != 0:
            raise AssertionError(f"the game ended with {self.process.returncode}: {errors}")
        return subprocess.CompletedProcess(self.process.args, 0, output, errors)

    def close(self):
        """Asks the game to end, and waits for that."""
        self.process.terminate()
        return self.wait_for_exit()

    def kill(self):
        self.link.close()
        self.process.kill()
        self.process.communicate()


class WindowTest(ProgramTest):
    """The tests of a class share a display, which has no window manager and no key repeat."""

    DISPLAY_SIZE = "800x600"

    @classmethod
    def setUpClass(cls):
        options = f"-displayfd 1 -nolisten tcp -noreset -r -screen 0 {cls.DISPLAY_SIZE}x24"
        server = subprocess.Popen(["Xvfb", *options.split()], stdout=subprocess.PIPE, text=True)
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        cls.env = {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            # SDL would reach for the desktop's bus, and libdbus leaks if there is none.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            # Mesa is slow to start, and the leak checker blames the game for what it keeps.
            "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_VSYNC": "0",
        }

    def start_window_manager(self):
        """Runs one until this test ends. Only a full screen needs it."""
        if not shutil.which("openbox"):
            self.skipTest("needs openbox")
        manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", "echo ready"],
            env={"PATH": os.environ["PATH"], "HOME": self.dir, "DISPLAY": self.env["DISPLAY"]},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(manager.communicate)
        self.addCleanup(manager.terminate)
        self.assertIn(b"ready\n", iter(manager.stdout.readline, b""))

    def open_window(self, name, *arguments, env=None):
        """Starts a program with the focus, and with self.dir/user for its user's folder."""
        command = [BIN / name, *map(str, arguments), "--user-dir", "user"]
        window = Window(command, self.dir, {**self.env, **(env or {})})
        self.addCleanup(window.kill)
        window.focus()
        return window


def main():
    """Runs the tests of the calling file, or skips them where no window can be driven."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool") and os.uname().sysname == "Linux"):
        skip_all("needs Linux, Xvfb and xdotool")
    unittest.main()
