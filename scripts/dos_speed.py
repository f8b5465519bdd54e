#!/usr/bin/env python3
"""Runs the games and templates in DOSBox, and prints the table of speeds in docs/dos.md.

    scripts/dos_speed.py [--pageflip PROGRAM] [NAME...]

With fixed cycles, DOSBox runs so many instructions in each of its own milliseconds. So the figures
do not depend on this machine, or on what else it is doing.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CYCLES = (77000, 27000)
TICKS = 900
MAX_MEGABYTES = 32
# What each game is given to play. A template is played by the monkey.
GAMES = {
    "blocks": "--set demo=1 --seed 1",
    "caverns": "--replay caverns_4.replay",
    "village": "--replay village.replay",
    "blast": "--set humans=0 --set bots=4 --seed 1",
}
TEMPLATES = sorted(path.parent.name for path in ROOT.glob("templates/*/main.c"))
SETTINGS = """[dosbox]
memsize={megabytes}
[render]
frameskip=10
scaler=none
[cpu]
core=dynamic
cycles=fixed {cycles}
[mixer]
nosound=true
[midi]
mididevice=none
[dos]
ems=false
[autoexec]
mount c .
c:
{command} > STATS.TXT
exit
"""


def export(pageflip: Path, name: str, scratch: Path) -> Path:
    """Gives the program."""
    source, output = ROOT / "games" / name, scratch / f"{name}-dos"
    commands = []
    if name not in GAMES:
        source = scratch / name
        commands.append(["new", str(source), "--template", name])
    for command in [*commands, ["export", "dos", str(source), "-o", str(output)]]:
        result = subprocess.run([pageflip, *command], capture_output=True, text=True)
        if result.returncode != 0:
            sys.exit(result.stderr)
    return next(output.glob("*.EXE"))


def play(program: Path, flags: str, cycles: int, megabytes: int) -> dict[str, int]:
    """What --stats prints, on a fresh drive; nothing if the game does not reach its end."""
    with tempfile.TemporaryDirectory() as scratch:
        drive = Path(shutil.copytree(program.parent, Path(scratch, "c")))
        if replay := re.search(r"\S+\.replay", flags):
            shutil.copy(ROOT / "tests/games" / replay[0], drive / "RUN.REP")
            flags = flags.replace(replay[0], "RUN.REP")
        command = f"{program.name} {flags} --ticks {TICKS} --stats"
        settings = SETTINGS.format(megabytes=megabytes, cycles=cycles, command=command)
        (drive / "dosbox.conf").write_text(settings)
        env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        dosbox = ["dosbox", "-conf", "dosbox.conf"]
        subprocess.run(dosbox, cwd=drive, env=env, capture_output=True, check=True)
        printed = (drive / "STATS.TXT").read_text(errors="replace")
    return {name: int(value) for name, value in re.findall(r"(\w+)=(\d+)", printed)}


def measure(name: str, program: Path) -> list[str]:
    flags = GAMES.get(name, "--monkey 1 --seed 1")
    for megabytes in range(1, MAX_MEGABYTES + 1):
        if first := play(program, flags, CYCLES[0], megabytes):
            break
    else:
        sys.exit(f"{name} does not run in {MAX_MEGABYTES} MB")
    row = [name.capitalize() if name in GAMES else f"`{name}`"]
    for run in first, *(play(program, flags, cycles, MAX_MEGABYTES) for cycles in CYCLES[1:]):
        row += [f"{run[count] * 1000 / run['run_ms']:.0f}" for count in ("ticks", "frames")]
        row.append(f"{run['start_ms'] / 1000:.1f}")
    return [*row, str(megabytes), f"{program.stat().st_size / 1024:,.0f}"]


def main() -> None:
    known = [*GAMES, *TEMPLATES]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--pageflip", type=Path, default=ROOT / "build/bin/pageflip")
    arguments = parser.parse_args()
    names = arguments.names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"{unknown[0]} is none of {', '.join(known)}")
    for tool in "dosbox", arguments.pageflip:
        if not shutil.which(tool):
            parser.error(f"{tool} is not there")
    speeds = [
        heading
        for cycles in CYCLES
        for heading in (f"Ticks/s at {cycles:,}", "Frames/s", "Start, s")
    ]
    headings = ["Game", *speeds, "Memory, MB", "EXE, KB"]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(4) as pool:
        programs = (export(arguments.pageflip, name, Path(scratch)) for name in names)
        rows = pool.map(measure, names, programs)
        print("|", " | ".join(headings), "|")
        print("|---|" + "--:|" * (len(headings) - 1))
        for row in rows:
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
