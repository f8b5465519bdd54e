"""The parts of .ci/run that decide whether a skip or a missing package is a failure."""

import shutil
import subprocess
import sys
import unittest

from programs import SOURCE, ProgramTest

UNITTEST = """import unittest
class Some(unittest.TestCase):
    def test_runs(self):
        print("x" * 5000, flush=True)
    def test_skips(self):
        self.skipTest({!r})
unittest.main()
"""
CMOCKA = """print("x" * 5000)
print("[  SKIPPED ] plays_midi\\n[  SKIPPED ] 1 test(s), listed below:\\n[  SKIPPED ] plays_midi")
"""
# It has one package less than all, and fails to install that in the way that COMPLAINT says.
APT = """#!/bin/sh
case "$*" in
  indextargets*) echo "$LISTS" ;;
  *timgm6mb*) echo "$COMPLAINT" >&2; exit 100 ;;
  install*) echo "$*" >> installed ;;
esac
"""


def whole_skip(reason):
    return f"print('skipped:', {reason!r}); raise SystemExit(77)"


class Skips(ProgramTest):
    def judge(self, code, name="gfx.some", refused="", flag="--verbose"):
        """Runs one test under ctest. Gives the status and the list."""
        script = self.write("copy/scripts/list.py", (SOURCE / "scripts/list_skips.py").read_text())
        self.write("refused.txt", refused)
        self.write("test.py", code)
        self.write(
            "CTestTestfile.cmake",
            f'add_test({name} "{sys.executable}" test.py {flag})\n'
            f"set_tests_properties({name} PROPERTIES SKIP_RETURN_CODE 77)\n",
        )
        flags = "--output-junit", "run.xml", "--test-output-size-passed", 99999
        self.run_program(shutil.which("ctest"), *flags)
        result = subprocess.run([sys.executable, script, self.dir], capture_output=True, text=True)
        self.assertEqual(result.stderr, "")
        return result.returncode, result.stdout.splitlines()

    def test_no_skip_passes(self):
        self.assertEqual(self.judge("print('fine')"), (0, ["No test skipped itself"]))

    def test_each_kind_of_skip_fails(self):
        for code, flag, reason in [
            (whole_skip("needs gdb"), "", "needs gdb"),
            ("raise SystemExit(77)", "", "no reason given"),
            (UNITTEST.format("needs gdb"), "--verbose", "needs gdb"),
            (UNITTEST.format("needs gdb"), "", "no reason given"),
            (CMOCKA, "", "plays_midi"),
            ("print('Ran 0 tests in 0.000s')", "", "it holds no tests"),
        ]:
            wanted = 1, [f"MUST NOT BE SKIPPED: gfx.some in run: {reason}"]
            self.assertEqual(self.judge(code, flag=flag), wanted)

    def test_a_refused_download_excuses_only_the_tests_that_need_it(self):
        code = whole_skip("needs wine")
        status, lines = self.judge(code, "ship.windows", refused="ship wine\n")
        self.assertEqual(status, 0)
        self.assertEqual(lines[0], "download refused: wine, for ship")
        self.assertIn("ship.windows in run: needs wine", lines[1])
        self.assertEqual(self.judge(code, refused="ship wine\nlint black\n")[0], 1)
        status, lines = self.judge(UNITTEST.format("SDL could not be had by apt; see the log"))
        self.assertEqual((status, len(lines)), (0, 1))
        self.assertIn("SDL could not", lines[0])

    def test_samples_are_an_excuse_only_if_they_are_absent(self):
        code = whole_skip("needs the samples and Tiled")
        status, lines = self.judge(code)
        self.assertEqual(status, 0)
        self.assertIn("gfx.some", lines[0])
        (self.dir / "shared/formats").mkdir(parents=True)
        self.assertEqual(self.judge(code)[0], 1)


class Packages(ProgramTest):
    def install(self, *flags, complaint, status, lists="some"):
        """On a pretended Debian that has nothing. Gives what is noted as refused."""
        for name, text in (
            ("apt-get", APT),
            ("dpkg-query", "#!/bin/sh"),
            ("id", "#!/bin/sh\necho 0"),
        ):
            self.write(f"bin/{name}", text).chmod(0o755)
        for name in "bash", "awk", "cat", "env":
            (self.dir / "bin" / name).unlink(missing_ok=True)
            (self.dir / "bin" / name).symlink_to(shutil.which(name))
        noted = self.write("refused", "")
        env = {"PATH": str(self.dir / "bin"), "COMPLAINT": complaint, "LISTS": lists}
        script = SOURCE / "scripts/packages"
        self.said = self.run_program(script, *flags, "midi", status=status, env=env).stdout
        return noted.read_text()

    def test_a_user_is_told_and_goes_on(self):
        self.assertEqual(self.install(complaint="E: dpkg returned an error", status=0), "")
        self.assertIn("apt-get install libfluidsynth3 timgm6mb-soundfont", self.said)

    def test_a_failed_install_fails_ci(self):
        for complaint in "E: dpkg returned an error", "E: Unable to locate package":
            self.assertEqual(self.install("--strict", "refused", complaint=complaint, status=1), "")
            self.assertIn(complaint, self.said)

    def test_a_refused_download_is_noted_and_the_rest_is_installed(self):
        for complaint, lists in ("E: Failed to fetch a.deb  403", "some"), ("E: Unable to", ""):
            noted = self.install("--strict", "refused", complaint=complaint, status=0, lists=lists)
            self.assertEqual(noted, "midi timgm6mb-soundfont\n")
            self.assertIn("libfluidsynth3", (self.dir / "installed").read_text())


if __name__ == "__main__":
    unittest.main()
