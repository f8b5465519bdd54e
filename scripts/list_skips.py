#!/usr/bin/env python3
"""Lists the tests that a run of .ci/run skipped, and fails if any has no excuse.

The folder holds ctest's reports in JUnit form, and refused.txt from `scripts/packages --strict`.
A test is skipped whole by status 77, or in part by cmocka or unittest.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

SAMPLES = Path(__file__).resolve().parents[2] / "shared" / "formats"


def skips_in(case: ElementTree.Element) -> Iterator[str]:
    output = case.findtext("system-out") or ""
    if case.get("status") in ("notrun", "disabled"):
        said = re.search(r"^skipped: (.*)", output, re.MULTILINE | re.DOTALL)
        yield " ".join(said[1].split()) if said else "no reason given"
        return
    yield from dict.fromkeys(re.findall(r"^\[  SKIPPED \] (\w+)$", output, re.MULTILINE))
    reasons = re.findall(r"(?:^|\.\.\. )skipped ['\"](.*)['\"]$", output, re.MULTILINE)
    yield from reasons
    counted = re.findall(r"^(?:OK|FAILED) \(.*skipped=(\d+)", output, re.MULTILINE)
    yield from ["no reason given"] * (sum(map(int, counted)) - len(reasons))
    if not reasons and re.search(r"^Ran 0 tests|^\[=+\] 0 test\(s\) run", output, re.MULTILINE):
        yield "it holds no tests"


def excuse(test: str, reason: str, refused_groups: set[str]) -> str | None:
    if "samples" in reason and not SAMPLES.is_dir():
        return "the public samples are not on this machine"
    if "could not be had" in reason:
        return "a download was refused"
    if reason.startswith("this CPU lacks"):
        return "nothing can be installed for that"
    needed = {"build", "midi", "test"} | ({test.split(".")[0]} & {"bench", "ship"})
    return "a package's download was refused" if needed & refused_groups else None


def main(folder: Path) -> int:
    refused = [line.split() for line in (folder / "refused.txt").read_text().splitlines()]
    groups = {group for group, _ in refused}
    lines = [f"download refused: {package}, for {group}" for group, package in refused]
    if "lint" in groups:
        lines.append("skipped: the linters (a package's download was refused)")
    faults = []
    for report in sorted(folder.glob("*.xml")):
        for case in ElementTree.parse(report).iter("testcase"):
            test = case.get("name", "")
            for reason in skips_in(case):
                if why := excuse(test, reason, groups):
                    lines.append(f"skipped: {test} in {report.stem}: {reason} ({why})")
                else:
                    faults.append(f"MUST NOT BE SKIPPED: {test} in {report.stem}: {reason}")
    print("\n".join(lines + faults) or "No test skipped itself")
    return 1 if faults else 0


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit(f"usage: list_skips.py FOLDER\n\n{__doc__}")
    sys.exit(main(Path(sys.argv[1])))
