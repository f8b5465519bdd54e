"""Runs Curfew under a watcher, a bot or checks. As a program, it renews the stored replay:

    PF_BIN=build/bin PYTHONPATH=tests/support python3 tests/games/curfew_support.py
"""

import itertools
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from programs import BIN, SOURCE

HERE = Path(__file__).parent
REPLAY = HERE / "curfew.replay"


def copy_with(parent, main):
    """Copies the game under a main.lua that is curfew_MAIN.lua. Gives a program that runs it."""
    folder = parent / f"{main}-game"  # where a player of that name looks
    shutil.copytree(SOURCE / "games/curfew", folder, ignore=shutil.ignore_patterns("art"))
    (folder / "main.lua").rename(folder / "game.lua")
    shutil.copy(HERE / "curfew_watch.lua", folder / "watch.lua")
    shutil.copy(HERE / f"curfew_{main}.lua", folder / "main.lua")
    return shutil.copy(BIN / "curfew", parent / main)


def news(output):
    """The watcher's lines."""
    return re.findall(r"^# \d+ .*", output, re.M)


def bot_replay(parent, seed, *settings):
    """What the bot presses in a game with these --set values, and the watcher's lines."""
    flags = [word for each in settings for word in ("--set", each)]
    command = [copy_with(parent, "bot"), "--headless", "--seed", str(seed), "--ticks", "100000"]
    output = subprocess.check_output(command + flags, text=True).splitlines()
    lines = ["pageflip-replay 3", "game curfew", f"seed {seed}", *(f"set {s}" for s in settings)]
    for tick, group in itertools.groupby(output, lambda line: line.split()[0]):
        lines += group if tick == "#" else [" ".join([tick, *(s.split()[1] for s in group)])]
    return "\n".join([*lines, f"end {int(output[-1].lstrip('# ').split()[0]) + 1}", ""])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        REPLAY.write_text(bot_replay(Path(scratch), 1, "deck=1"))
    print(news(REPLAY.read_text())[-1])
