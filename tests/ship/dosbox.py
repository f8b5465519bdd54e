"""Runs programs for DOS, with self.dir as the drive C."""

import os
import shutil
import subprocess
import time

import window
from PIL import ImageGrab

SETTINGS = {
    "sdl": {"output": "surface", "usescancodes": "false", "autolock": "false"},
    "dosbox": {"machine": "svga_s3", "memsize": 16, "captures": "."},
    "render": {"scaler": "none"},
    "cpu": {"core": "auto", "cputype": "auto", "cycles": "max"},
    "mixer": {"nosound": "true"},
    "midi": {"mididevice": "none"},
    "sblaster": {"sbtype": "sb16", "irq": 7},
    "dos": {"xms": "true", "ems": "true", "keyboardlayout": "us"},
    "joystick": {"joysticktype": "auto"},
}
PATIENCE = 300  # seconds; only a hung machine takes them


class DosBox:
    def __init__(self, folder, commands, env, settings):
        self.folder, self.env = folder, {**os.environ, **env, "SDL_VIDEO_WINDOW_POS": "0,0"}
        lines = []
        for section, values in SETTINGS.items():
            lines += [f"[{section}]", *(f"{k}={settings.get(k, v)}" for k, v in values.items())]
        lines += ["[autoexec]", "mount c .", "c:", *commands, "exit", ""]
        (folder / "test.conf").write_text("\n".join(lines))
        (folder / "LOG.TXT").write_text("")
        self.process = subprocess.Popen(
            ["dosbox", "-conf", "test.conf"], cwd=folder, env=self.env, stdout=subprocess.DEVNULL
        )

    def until(self, condition):
        end = time.monotonic() + PATIENCE
        while not (found := condition()):
            if self.process.poll() is not None or time.monotonic() > end:
                raise AssertionError(f"still waiting; the log has {self.log()}")
            time.sleep(0.05)
        return found

    def log(self):
        return (self.folder / "LOG.TXT").read_text().splitlines()

    def until_logged(self, line):
        self.until(lambda: line in self.log())

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True)

    def screen(self, size):
        return ImageGrab.grab((0, 0, *size), xdisplay=self.env["DISPLAY"])

    def wait(self):
        self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()


class DosTest(window.WindowTest):
    DISPLAY_SIZE = "1024x768"

    def start_dos(self, *commands, env=None, **settings):
        """In a window, which gets the keys because the pointer is over it."""
        subprocess.run(["xdotool", "mousemove", "1", "1"], env={**os.environ, **self.env})
        machine = DosBox(self.dir, commands, {**self.env, **(env or {})}, settings)
        self.addCleanup(machine.kill)
        return machine

    def under_dos(self, *commands, **settings):
        """Gives what they print on standard output."""
        (self.dir / "OUT.TXT").write_text("")
        lines = [line if ">" in line else f"{line} >> OUT.TXT" for line in commands]
        self.start_dos(*lines, env={"SDL_VIDEODRIVER": "dummy"}, **settings).wait()
        return (self.dir / "OUT.TXT").read_text(errors="replace")

    def assemble(self, source):
        """Makes a COM file on the drive."""
        flags = "-m32 -nostdlib -static -Wl,-Ttext=0x100,--oformat=binary,--build-id=none".split()
        output = self.dir / f"{source.stem.upper()}.COM"
        subprocess.run([shutil.which("gcc"), *flags, source, "-o", output], check=True)
