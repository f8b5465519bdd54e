"""Only Lua 5.4 is built in: another version would run a script differently."""

import os
import subprocess
import unittest

from programs import SOURCE, ProgramTest


class LuaVersion(ProgramTest):
    def configure(self, version):
        """Configures the library on a system whose one package is a "lua" of that version."""
        self.write("pc/lua.pc", f"Name: Lua\nDescription: Lua\nVersion: {version}\n")
        self.write("pc/sdl2.pc", "Name: SDL\nDescription: SDL\nVersion: 2.30.0\n")
        build = self.dir / version
        result = subprocess.run(
            ["cmake", "-S", SOURCE, "-B", build, "-DPF_BUILD_PROGRAMS=OFF"],
            env={**os.environ, "PKG_CONFIG_LIBDIR": str(self.dir / "pc"), "PKG_CONFIG_PATH": ""},
            capture_output=True,
            text=True,
        )
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout + (build / "CMakeCache.txt").read_text()

    def test_the_build_takes_5_4_under_a_plain_name(self):
        self.assertIn("PF_HAVE_LUA:INTERNAL=1", self.configure("5.4.8"))

    def test_the_build_refuses_5_5(self):
        said = self.configure("5.5.0")
        self.assertIn("Lua 5.5.0 is refused", said)
        self.assertIn("PF_HAVE_LUA:INTERNAL=0", said)

    def test_the_headers_of_5_5_do_not_compile(self):
        for name in ("lua.h", "lauxlib.h", "lualib.h"):
            self.write(name, "#define LUA_VERSION_NUM 505\n")
        paths = [f"-I{path}" for path in (self.dir, SOURCE / "include", SOURCE / "src")]
        command = ["cc", "-E", *paths, SOURCE / "src/lua/core/lua_api.h"]
        self.assertIn(
            "needs Lua 5.4", subprocess.run(command, capture_output=True, text=True).stderr
        )


unittest.main()
