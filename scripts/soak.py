#!/usr/bin/env python3
"""Plays every game and example by monkey, and reports failures and memory that grows.

    scripts/soak.py build/bin                                 20 monkeys of 100,000 ticks
    scripts/soak.py build-asan/bin --monkeys 2 --ticks 3000 --draw --growth 4
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = sorted(path.parent.name for path in ROOT.glob("games/*/main.*"))
PROGRAMS += sorted(path.stem for path in ROOT.glob("examples/*.c"))


def peak_kb(command: list[str]) -> int:
    """Runs a program, which must succeed and warn of nothing. GNU time measures it, since a child
    of Python's would start with Python's own peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        timed = ["/usr/bin/time", "-f", "%M", "-o", report.name, *command]
        result = subprocess.run(timed, capture_output=True, text=True, errors="replace")
        if result.returncode != 0 or result.stderr:
            raise RuntimeError(f"{' '.join(command)}: status {result.returncode}\n{result.stderr}")
        return int(report.read())


def soak(program: Path, monkeys: int, ticks: int, draws: bool, growth_mb: int) -> bool:
    def play(monkey: int, length: int) -> int:
        flags = f"--headless --hash --monkey {monkey} --seed {monkey} --ticks {length}".split()
        output = ["--gif", os.devnull, "--wav", os.devnull] if draws else []
        return peak_kb([str(program), *flags, *output])

    try:
        early = play(1, ticks // 10)
        peak = max(play(monkey, ticks) for monkey in range(1, monkeys + 1))
    except RuntimeError as failure:
        print(failure, flush=True)
        return False
    print(f"{program.name:10} {early:7} KB after a tenth, {peak:7} KB at most", flush=True)
    return peak - early <= growth_mb * 1024


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path, help="of the built programs")
    parser.add_argument("names", nargs="*", default=PROGRAMS)
    parser.add_argument("--monkeys", type=int, default=20)
    parser.add_argument("--ticks", type=int, default=100_000)
    parser.add_argument("--draw", action="store_true", help="draw and mix all the way")
    parser.add_argument("--growth", type=int, default=2, help="the most MB that memory may grow")
    given = parser.parse_args()
    # AddressSanitizer would otherwise hold on to what has been freed.
    os.environ.setdefault("ASAN_OPTIONS", "quarantine_size_mb=1")
    results = [
        soak(given.folder / name, given.monkeys, given.ticks, given.draw, given.growth)
        for name in given.names
    ]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
