"""What the tests of Lua games share."""

import subprocess
import textwrap

from programs import BIN, ProgramTest, skip_all

RUN_LUA = "../tests/run_lua"


def need_lua():
    answer = subprocess.run([BIN / RUN_LUA, "none.lua"], capture_output=True, text=True)
    if "has no Lua" in answer.stderr:
        skip_all("needs Lua")


class LuaTest(ProgramTest):
    def game(self, main, folder="game", **modules):
        for name, text in {"main": main, **modules}.items():
            self.write(f"{folder}/{name.replace('__', '/')}.lua", textwrap.dedent(text))
        return folder

    def play(self, folder, *flags, ticks=3, status=0, **env):
        """The keywords in capitals are those of tests/lua/run_lua.c."""
        env = {name: str(value) for name, value in env.items()}
        flags = ["--headless", "--seed", 1, "--ticks", ticks, *flags]
        return self.run_program(RUN_LUA, folder, *flags, status=status, env=env)

    def printed(self, folder, *flags, **options):
        return self.play(folder, *flags, **options).stdout.splitlines()

    def failure(self, main, *flags, **options):
        return self.play(self.game(main), *flags, status=1, **options).stderr
