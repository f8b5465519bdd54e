"""pageflip new and test, and pageflip run where it runs once."""

import os
import shlex
import shutil
import unittest

from programs import SOURCE, ProgramTest

TEMPLATES = ("blank", "platformer", "topdown", "raycaster", "roguelite")


def game(update, before=""):
    return f"""#include <assert.h>
#include <pageflip.h>
typedef struct {{ int cells[4], at; }} Game;
{before}
static void update(pf_app *app, Game *game) {{ {update} }}
PF_GAME(Game, .update = update)
"""


class Projects(ProgramTest):
    def setUp(self):
        super().setUp()
        self.scratch = self.dir / "scratch é"
        self.scratch.mkdir()
        self.env = {"TMPDIR": str(self.scratch)}

    def pageflip(self, *arguments, status=0):
        result = self.run_program("pageflip", *arguments, status=status, env=self.env)
        self.assertEqual(os.listdir(self.scratch), [])
        return result

    def test_each_template_passes_its_own_tests(self):
        for template in TEMPLATES:
            with self.subTest(template):
                folder = f"mon jeu à {template}"
                self.pageflip("new", folder, "--template", template)
                self.assertTrue((self.dir / folder / ".gitignore").is_file())
                result = self.pageflip("test", folder, "--monkeys", 2, "--length", 600)
                self.assertEqual((result.stdout.count(": ok\n"), result.stderr), (3, ""))

    def test_a_games_flags_go_to_the_monkeys(self):
        self.write("g.c", game('assert(pf_param_int(app, "n", 0, 9, 0) == 7);'))
        result = self.pageflip("test", "g.c", "--set", "n=7", "--monkeys", 2, "--length", 5)
        self.assertEqual(result.stdout, "monkey 1: ok\nmonkey 2: ok\n")

    def test_the_tutorials_game(self):
        self.pageflip("new", "rain")
        code = (SOURCE / "docs/tutorial.md").read_text().split("```c\n")[1].split("```")[0]
        self.write("rain/main.c", code)
        flags = ("--headless", "--monkey", 1, "--ticks", 2000, "--user-dir", "user")
        self.pageflip("run", "rain", *flags, "--record", "rain/tests/first.replay")
        self.assertTrue((self.dir / "user/best.sav").is_file())
        self.pageflip("test", "rain", "--monkeys", 1)

    def test_a_folders_name_stays_text(self):
        name = """-a "b" \\ ??/ $x #'""".replace("/", "!")
        self.pageflip("new", "--", name)
        self.assertIn("project(a-b-x-game C)", (self.dir / name / "CMakeLists.txt").read_text())
        self.pageflip("run", "--", name, "--headless", "--ticks", 1, "--record", "r.replay")
        self.assertRegex((self.dir / "r.replay").read_text(), r"game a-b-x-game-\w+\n")

    def test_new_refuses_a_folder_that_is_not_empty(self):
        self.write("mine/main.c", "precious")
        self.assert_refused("pageflip", "new", "mine", saying=["mine", "not empty", "main.c"])
        self.assertEqual(os.listdir(self.dir / "mine"), ["main.c"])
        (self.dir / "fresh/.git").mkdir(parents=True)
        self.pageflip("new", "fresh")

    def test_run_gives_what_the_built_program_does(self):
        flags = ("--headless", "--monkey", 3, "--ticks", 300, "--hash")
        for name, path in [
            ("blocks", "games/blocks"),
            ("ship", "examples/ship.c"),
            ("pages", "examples/pages.c"),  # a loop of its own
            ("plasma", "examples/plasma.c"),  # Turbo C
        ]:
            with self.subTest(name):
                ran = self.pageflip("run", SOURCE / path, *flags)
                self.assertEqual(ran.stdout, self.run_program(name, *flags).stdout)

    def test_run_passes_on_failures(self):
        self.write("bad.c", game("game->at = ;"))
        self.assertRegex(self.pageflip("run", "bad.c", status=1).stderr, r"bad\.c:5:\d+: error")
        self.write("lost.c", game("lost();", "void lost(void);"))
        self.assertIn("lost", self.pageflip("run", "lost.c", status=1).stderr.split(":")[-1])
        self.write("good.c", game(""))
        self.assertIn("--frob", self.pageflip("run", "good.c", "--frob", status=2).stderr)
        (self.dir / "empty").mkdir()
        self.assertIn("no C files", self.pageflip("run", "empty", status=1).stderr)

    def test_a_crash_leaves_a_replay_that_repeats_it(self):
        self.write("g/g.c", game("game->at += pf_axis_x(app, 0); assert(game->at < 25);"))
        first = self.pageflip("run", "g", "--headless", "--monkey", 1, status=1)
        self.assertRegex(
            first.stderr,
            r"crashed at tick \d\d+ in update \(g/g.c:5\): a failed assertion.*g/crash.replay",
        )
        again = self.pageflip("run", "g", "--headless", "--replay", "g/crash.replay", status=1)
        self.assertEqual(again.stderr.splitlines()[-1], first.stderr.splitlines()[-1])

    @unittest.skipUnless(shutil.which("gdb"), "needs gdb")
    def test_gdb_stops_at_the_line(self):
        self.write("g.c", game("*(volatile int *)0 = 1;"))
        self.write(".config/gdb/gdbinit", "define hook-stop\nbacktrace 1\nkill\nquit\nend\n")
        env = {"HOME": str(self.dir), "XDG_CONFIG_HOME": "", "DEBUGINFOD_URLS": "", **self.env}
        result = self.run_program("pageflip", "run", "g.c", "--gdb", "--headless", env=env)
        self.assertRegex(result.stdout, r"#0 .*update .*g\.c:5")

    def fails_and_repeats(self, folder, phrase):
        result = self.pageflip("test", folder, status=1)
        self.assertIn(phrase, result.stderr)
        command = shlex.split(result.stdout.split("To repeat it:")[1].splitlines()[0])
        self.assertEqual(command[:3], ["pageflip", "test", folder])
        self.assertIn(phrase, self.pageflip(*command[1:], status=1).stderr)

    def test_a_monkey_finds_an_index_out_of_range(self):
        self.write(
            "it's/g.c", game("game->at += pf_pressed(app, 0, PF_UP); game->cells[game->at]++;")
        )
        self.fails_and_repeats("it's", "out of bounds")

    def test_state_outside_the_block_is_found(self):
        self.write("g/g.c", game("game->at = ++count;", "static int count;"))
        self.fails_and_repeats("g", "outside the state")

    def test_a_change_fails_a_replay_until_it_is_renewed(self):
        self.pageflip("new", "g")
        source = self.dir / "g/main.c"
        source.write_text(source.read_text().replace("SPEED = 2", "SPEED = 3"))
        self.fails_and_repeats("g", "first.replay")
        self.pageflip("test", "g", "--renew", "--monkeys", 0)
        self.assertIn("\ncheck 0 ", (self.dir / "g/tests/first.replay").read_text())
        self.pageflip("test", "g", "--monkeys", 0)


unittest.main()
