"""Runs programs for Windows."""

import os
import shutil
import subprocess
import tempfile

import window


class WineTest(window.WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        prefix = tempfile.TemporaryDirectory(prefix="pageflip-wine-")
        cls.addClassCleanup(prefix.cleanup)
        cls.wine = {
            "DISPLAY": cls.env["DISPLAY"],
            "WINEPREFIX": prefix.name,
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_RENDER_DRIVER": "software",
            "LC_ALL": "C.UTF-8",
        }
        env = {**os.environ, **cls.wine}
        cls.addClassCleanup(subprocess.run, ["wineserver", "--wait"], env=env)
        subprocess.run(["wine", "wineboot"], env=env, check=True, stderr=subprocess.DEVNULL)

    def under_wine(self, program, *flags, status=0):
        return self.run_program(shutil.which("wine"), program, *flags, env=self.wine, status=status)
