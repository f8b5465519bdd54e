"""Replays and checks that know the state's fields, and what `pageflip test` must not pass."""

import os
import re
import signal
import subprocess
import unittest

from editions import EditionTest
from programs import BIN, SOURCE

STATE = (
    "typedef struct { int frames; struct { short x, dx; } hero; struct { int hp; } foes[3]; } Game;"
)
WALK = "game->frames++, game->hero.x += pf_axis_x(app, 0), game->foes[2].hp += pf_tick(app) > 70;"


class Replays(EditionTest):
    def record(self, state=STATE, update=WALK, **options):
        self.game(state, update, **options)
        self.play("--monkey", 1, "--record", "r", ticks=200)

    def test_it_plays_after_fields_are_added_moved_widened_and_renamed(self):
        self.record()
        state = "typedef struct { char new; struct { int new, hp; } foes[9]; int frames;"
        self.game(state + "struct { int dx, x; } hero; } Game;", WALK + "game->new++;")
        self.play("--replay", "r")
        self.game(STATE.replace("frames", "ticks"), WALK.replace("frames", "ticks"))
        self.play("--replay", "r")

    def test_a_failure_names_the_tick_and_the_fields(self):
        self.record()
        self.game(STATE, WALK.replace("> 70", "> 71"))
        message = self.play("--replay", "r", status=1).stderr
        self.assertIn("at tick 71 and by tick 119 differs in foes[].hp (", message)
        self.game(STATE, WALK + "game->hero.dx = pf_tick(app) > 190;")
        self.assertIn("tick 199 differs in hero.dx (", self.play("--replay", "r", status=1).stderr)

    def test_padding_is_not_checked(self):
        state = "typedef struct { char a; int b; unsigned c : 3; } Game;"
        update = "memset(game, %d, sizeof *game), game->a = game->b = game->c = 1;"
        self.record(state, update % 0)
        first = self.play("--hash").stdout
        self.game(state, update % 255)
        self.play("--replay", "r")
        self.assertEqual(self.play("--hash").stdout, first)

    def test_it_plays_after_a_library_type_has_grown(self):
        state = (
            "typedef struct { char a; pf_body bodies[2]; int64_t b; pf_menu menu; char c; } Game;"
        )
        update = "game->a++, game->b--, game->c++, game->menu.cursor++, game->bodies[1].dy++;"
        self.record(state, update)
        text = (self.dir / "r").read_text()
        first = re.sub(r"(?m)^(layout|fields) .*\n", "", text).replace("replay 3", "replay 1")
        self.write("first", first)
        for header in (SOURCE / "include").glob("pageflip*/*.h"):
            grown = header.read_text().replace("} pf_body;", "int32_t spin; } pf_body;")
            grown = grown.replace("} opaque;\n} pf_menu;", "char more[9]; } opaque; } pf_menu;")
            self.write(f"later/pageflip/{header.name}", grown)
        self.write("later/pageflip.h", (SOURCE / "include/pageflip.h").read_text())
        self.game(state, update + "game->bodies[0].spin++, game->menu.opaque.more[8]++;")
        source = self.dir / "g.c"
        source.write_text(source.read_text().replace("<pageflip.h>", '"later/pageflip.h"'))
        for replay in ("r", "first"):
            self.play("--replay", replay)

    def test_renewing_keeps_all_that_a_person_wrote(self):
        self.game(STATE, WALK)
        lines = ["\ufeff# Walls", "pageflip-replay 1 # old", "", "0  +RIGHT # go", "9 up", "end 70"]
        self.write("r", "\r\n".join(lines + ["# bye"]))
        self.play("--replay", "r", "--record", "r", "--set", "a b=c")
        text = (self.dir / "r").read_bytes().decode().replace("check 60", "check 60 ")
        self.write("r", re.sub(r"(check 0 \w+)", r"\1 # here", text) + "\r\nunchecked")
        self.game(STATE, WALK + WALK)
        self.play("--replay", "r", "--record", "r")
        self.play("--replay", "r")
        now = (self.dir / "r").read_bytes().decode().split("\r\n")
        kept = [line for line in now if not re.match("layout|check|fields", line)]
        lines[1] = "pageflip-replay 3 # old"
        self.assertEqual(
            kept, [*lines[:5], "seed 1", "set a%20b=c", "# here", "end 70", "# bye", ""]
        )
        self.game(STATE, WALK)
        self.play("--replay", "r", status=1)

    def test_one_that_the_game_abandons_fails(self):
        self.record()
        self.game(STATE, WALK + "if (pf_tick(app) == 5) pf_quit(app);")
        self.write("r", (self.dir / "r").read_text().replace("monkey\n", ""))
        self.assertIn("quit at tick 5, but", self.play("--replay", "r", status=1).stderr)
        self.play("--replay", "r", "--ticks", 6)
        self.write("r", "pageflip-replay 1\nend 50")
        self.assertIn("warning: r: the game quit", self.play("--replay", "r").stderr)
        self.play("--replay", "r", "--check-state", status=1)


class Crashes(EditionTest):
    def test_a_built_game_keeps_its_recording(self):
        before = """#include <signal.h>
#include <stdlib.h>
static int dive(volatile int n) { return n < 0 ? 0 : dive(n + 1) + n; }"""
        ends = [
            "*(volatile int *)0 = 1",
            "abort()",
            "dive(0)",
            "exit(3)",
            "raise(SIGTERM)",
            "for (;;) raise(SIGINT)",
            "raise(SIGHUP)",
        ]
        update = WALK + 'int how = pf_param_int(app, "how", 0, 9, 0);'
        update += "".join(
            f"if (pf_tick(app) == 130 && how == {i}) {end};" for i, end in enumerate(ends)
        )
        self.game(STATE, update, before=before)
        library = BIN.parent / "lib"
        sanitize = ["-fsanitize=address,undefined"] * (b"__asan" in (BIN / "ship").read_bytes())
        command = ["cc", "g.c", "-o", "g", f"-I{SOURCE}/include", f"-L{library}", "-lpageflip"]
        subprocess.run([*command, f"-Wl,-rpath,{library}", *sanitize], cwd=self.dir, check=True)

        def status(*flags):
            command = [self.dir / "g", "--headless", *map(str, flags)]
            return subprocess.run(command, cwd=self.dir, capture_output=True).returncode

        for how, end in enumerate(ends):
            with self.subTest(end):
                first = status(
                    "--monkey", 1, "--ticks", 200, "--set", f"how={how}", "--record", "r"
                )
                self.assertNotEqual(first, 0)
                self.assertTrue((self.dir / "r").read_text().endswith("\nend 131\n"))
                self.assertEqual(status("--replay", "r"), first)
                self.assertEqual(status("--replay", "r", "--ticks", 130), 0)
                self.assertEqual(sorted(os.listdir(self.dir)), ["g", "g.c", "r"])
        self.assertEqual(first, -signal.SIGHUP)

    def test_run_gives_the_file_and_line(self):
        before = "static inline void poke(volatile int *at) {\n*at = 1;\n}"
        for update, place in [
            ("poke((int *)(size_t)pf_tick(app));", "in poke (g.c:5)"),
            ("\n\n__builtin_abort();", "in update (g.c:9)"),
            ('\nprintf("%s.", (char *)(size_t)pf_random(app, 8, 9));', "in update (g.c:8)"),
        ]:
            self.game("typedef int Game;", update, before=before)
            self.assertIn(f"crashed at tick 0 {place}", self.play(status=1).stderr)

    def test_it_does_for_a_loop_that_runs_off_the_state(self):
        self.game("typedef int Game;", "\nfor (volatile int *at = game + 99;;) *at++ = -1;")
        self.assertIn("crashed at tick 0 in update (g.c:6)", self.play(status=1).stderr)

    def test_a_wiped_heap_is_not_a_silent_end(self):
        self.game("typedef int Game;", "for (volatile int *at = (int *)app;;) *at++ = -1;")
        command = [BIN / "pageflip", "run", "g.c", "--headless"]
        env = {**os.environ, "TMPDIR": str(self.dir)}
        result = subprocess.run(command, cwd=self.dir, env=env, capture_output=True, text=True)
        # In a build with sanitizers, one of those speaks first.
        self.assertRegex(result.stderr, "crashed.*took the command's memory|runtime error: ")

    def test_so_it_does_for_a_loop_of_ones_own(self):
        self.write("g.c", "int main(void) {\n*(volatile int *)0 = 1;\n}")
        self.assertIn("crashed in main (g.c:2)", self.pageflip("run", "g.c", status=1).stderr)


class BrokenGames(EditionTest):
    def verdict(self, update, before="", config="", state=STATE, status=1):
        self.game(state, update, config, "#include <math.h>\n#include <stdlib.h>\n" + before)
        return self.pageflip("test", "g.c", "--monkeys", 1, "--length", 200, status=status).stderr

    def test_what_is_kept_outside_the_state(self):
        heap = "static int *cell; static void load(pf_app *app) { cell = calloc(1, 4); }"
        for update, before, config in [
            ("game->hero.x = n; if (pf_tick(app) == 150) n = 1;", "static int n;", ""),
            (
                "if (pf_tick(app) > 70) game->hero.x = n; if (pf_tick(app) == 9) n = 1;",
                "static int n;",
                "",
            ),
            (
                "if (pf_tick(app) == 75) game->hero.x = n;"
                "if (pf_tick(app) % 10 == 0) n = pf_tick(app) == 70;",
                "static int n;",
                "",
            ),
            (
                "if (pf_tick(app) > 190) game->hero.x = *cell; if (pf_tick(app) == 9) *cell = 1;",
                heap,
                ".load = load",
            ),
        ]:
            with self.subTest(update):
                self.assertRegex(
                    self.verdict(update, before, config), r"\(hero.x was \d, then \d\)"
                )

    def test_what_only_draw_shows(self):
        before = (
            "static int n; static void draw(pf_canvas *page, const Game *g) { pf_clear(page, n); }"
        )
        self.assertIn("looks different", self.verdict("n = pf_tick(app);", before, ".draw = draw"))

    def test_draw_may_shake_by_chance_but_not_change_the_state(self):
        before = "static void draw(pf_canvas *page, const Game *g) { %s; }"
        said = self.verdict("", before % "pf_clear(page, rand() % 3)", ".draw = draw", status=0)
        self.assertIn("warning: draw: it gives another picture", said)
        said = self.verdict("", before % "((Game *)g)->frames++", ".draw = draw")
        self.assertIn("draw changes the state", said)

    def test_what_init_chose_by_chance_must_be_in_a_saved_world(self):
        before = """static int potion;
static void init(pf_app *app, Game *game) { potion = pf_random(app, 0, 9999); }
static const pf_save_layout layout = {.version = 1, .size = sizeof(Game)};
void load(pf_app *app) { pf_set_save_layout(app, &layout); }"""
        self.verdict("game->frames = potion;", before, ".init = init", status=0)
        said = self.verdict("game->frames = potion;", before, ".init = init, .load = load")
        self.assertIn("init chose by chance", said)

    def test_a_lua_error_in_an_event(self):
        self.write("scripts/inn.lua", "function keeper()\n  wait(30)\n  sya('Hello')\nend\n")
        state = "typedef struct { pf_events events; } Game;"
        before = """static pf_look look;
static void load(pf_app *app) {
    pf_load_scripts(app, &(pf_scripts){.events = pf_state(app), .look = &look});
}"""
        update = (
            'if (pf_tick(app) == 9) pf_start_event(app, "inn.keeper", NULL); pf_run_events(app);'
        )
        self.assertIn("inn.lua:3", self.verdict(update, before, ".load = load", state))

    def test_a_pointer_is_named(self):
        state = "typedef char *Text; typedef struct { struct { Text name; } foes[2]; } Game;"
        self.assertIn("foes[].name is a pointer", self.verdict("", state=state))
        self.assertIn("warning: the state: foes[].name", self.play().stderr)

    def test_each_call_that_differs_between_machines_is_named(self):
        before = """#include <time.h>
static float wave[8];
static void load(pf_app *app) { for (int i = 0; i < 8; i++) wave[i] = cos(i); }
static void init(pf_app *app, Game *game) { game->frames = rand() + time(NULL) % 100; }"""
        update = (
            "game->hero.x = 99 * (sinf(pf_tick(app)) + wave[3]) + powf(2, .5f) * 99; (void)!exp(1);"
        )
        message = self.verdict(update, before, ".load = load, .init = init")
        names = re.findall(r"the system's (\w+)", message)
        self.assertEqual(sorted(names), ["cos", "powf", "rand", "sinf", "time"])

    def test_scratch_caches_and_the_systems_sine_in_draw_are_fine(self):
        before = """static int scratch[4], *table, log2_of;
static void draw(pf_canvas *page, const Game *g) { pf_clear(page, 9 + 9 * sinf(page->tick)); }"""
        update = """if (!table) table = calloc(1, sizeof *table), *table = 3;
            scratch[1] = log2_of = pf_tick(app);
            game->hero.x = scratch[1] * *table + sqrtf(log2_of);"""
        self.assertEqual(self.verdict(update, before, ".draw = draw", status=0), "")


unittest.main()
