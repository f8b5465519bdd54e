"""pageflip run of C in a window: reloading, moving through time, and surviving mistakes."""

import array
import json
import wave

import ldtk
import window
from live import DOT, DOWN, MARK, RIGHT, Live

GAME = """#include <pageflip.h>
#include "tuning.h"
enum { COUNT = 2, STEP = 1 };
typedef struct { int right, down; } Place;
typedef struct { Place places[COUNT]; } Game;
static pf_image dot;
static void load(pf_app *app) {
    pf_palette_ramp(pf_app_palette(app), 0, 256, pf_rgb(0, 0, 0), pf_rgb(255, 0, 0));
    dot = pf_load_image(app, "dot.png");
}
static void update(pf_app *app, Game *game) {
    game->places[0].right += STEP * pf_pressed(app, 0, PF_RIGHT);
    game->places[0].down += pf_pressed(app, 0, PF_DOWN);
    /* more */
}
static void draw(pf_canvas *page, const Game *game) {
    int values[] = {page->tick, game->places[0].right, game->places[0].down, MARK};
    for (int i = 0; i < 8; i++) {
        pf_fill_rect(page, 10 * i, 95, 10, 10, values[i / 2] >> (i % 2 * 8));
    }
    pf_draw_image(page, dot, 80, 95);
}
PF_GAME(Game, .load = load, .update = update, .draw = draw)
"""


class InC(Live, window.WindowTest):
    MAIN, GAME, NEW = "main.c", GAME, ()

    def setUp(self):
        super().setUp()
        self.header = self.write("mon jeu é/tuning.h", "#define MARK 1\n")

    def test_code_and_a_sprite_change_and_the_state_stays(self):
        self.start()
        self.edit("STEP = 1", "STEP = 100")
        self.edit(", MARK}", ", MARK + 1}")
        self.wait(lambda: self.shown(MARK) == 2)
        self.game.keys("Right")
        self.assertEqual(self.shown(RIGHT, DOWN, DOT), [103, 1, 50])
        self.paint(77)
        self.wait(lambda: self.shown(DOT) == 77)
        self.header.write_text("#define MARK 8\n")
        self.wait(lambda: self.shown(MARK) == 9)
        self.assertEqual(self.shown(RIGHT, DOWN), [103, 1])
        self.assertNotIn("replayed", self.game.close().stderr)

    def test_a_new_layout_keeps_each_field_and_can_be_rewound(self):
        self.start()
        for mark, old, new in [
            (2, "right, down;", "down, extra, right;"),
            (3, "COUNT = 2", "COUNT = 9"),
            (4, "{ int down", "{ long down"),
        ]:
            text = self.source.read_text().replace(old, new)
            text = text.replace(f"STEP = {mark - 1}", f"STEP = {mark}")
            self.source.write_text(text.replace(", MARK}", ", STEP}"))
            self.wait(lambda: self.shown(MARK) == mark)
            self.assertEqual(self.shown(RIGHT, DOWN), [3, 1])
        while self.shown(DOWN):
            self.game.keys("F6")
        self.assertEqual(self.shown(RIGHT), 3)
        self.assertIn("places[].extra is new", self.game.close().stderr)

    def test_a_union_that_is_rearranged_replays_the_input(self):
        self.edit("int right, down;", "union { struct { int right, down; } in; int both[2]; };")
        self.edit("[0].", "[0].in.")
        self.start()
        self.edit("right, down;", "down, right;")
        self.edit(", MARK}", ", 2}")
        self.wait(lambda: self.shown(MARK) == 2)
        self.assertEqual(self.shown(RIGHT, DOWN), [3, 1])
        self.assertIn("replayed the input", self.game.close().stderr)

    def test_mistakes_show_while_the_last_good_version_plays_on(self):
        self.start()
        self.edit("/* more */", "oops")
        self.wait(self.shows_trouble)
        self.game.keys("Right")
        self.assertEqual(self.shown(RIGHT), 4)
        self.edit("oops", "")
        self.wait(lambda: not self.shows_trouble())
        self.picture.write_bytes(self.picture.read_bytes()[:60])
        self.wait(self.shows_trouble)
        self.game.keys("Right")
        self.assertEqual(self.shown(RIGHT, DOT), [5, 50])
        self.paint(9)
        self.wait(lambda: self.shown(DOT) == 9)
        self.assertFalse(self.shows_trouble())
        self.assertRegex(self.game.close().stderr, r"(?s)main\.c:14:\d+: error.*dot\.png: ")

    def test_one_file_among_others(self):
        self.picture = self.picture.rename(self.dir / "mon jeu é/dot.png")
        (self.dir / "mon jeu é/assets").rmdir()
        self.start("mon jeu é/main.c")
        self.paint(77)
        self.wait(lambda: self.shown(DOT) == 77)
        self.edit("dot.png", "later.png")
        self.wait(self.shows_trouble)
        self.picture = self.picture.with_name("later.png")
        self.paint(5)
        self.wait(lambda: self.shown(DOT) == 5)

    def test_a_level_of_an_ldtk_project_is_reloaded(self):
        def save(width):
            self.write("mon jeu é/assets/a/B.ldtkl", json.dumps(ldtk.level("B", [], pxWid=width)))

        listing = ldtk.level("B", None, externalRelPath="a/B.ldtkl")
        self.write("mon jeu é/assets/a.ldtk", json.dumps(ldtk.project([listing])))
        save(12)
        self.edit("pf_image dot;", "pf_image dot; static pf_map map;")
        self.edit("    dot =", 'map = pf_load_map(app, "a.ldtk#B"); dot =')
        self.edit(", MARK}", ", pf_describe_map(page->gfx, map).bounds.width}")
        self.start()
        self.assertEqual(self.shown(MARK), 12)
        save(15)
        self.wait(lambda: self.shown(MARK) == 15)

    def test_a_script_and_a_map_are_reloaded(self):
        script = self.write("mon jeu é/assets/scripts/count.lua", "set('n', 10)")
        level = self.write("mon jeu é/assets/level.txt", "##\n")
        self.edit("[COUNT];", "[COUNT]; pf_events events; pf_variables all[PF_VARIABLES(4)];")
        self.edit("pf_image dot;", "pf_image dot; static pf_look look; static pf_map map;")
        self.edit(
            "    dot =",
            """Game *game = pf_state(app);
            pf_load_scripts(app, &(pf_scripts){.events = &game->events, game->all, &look});
            map = pf_load_map(app, "level.txt"); dot =""",
        )
        self.edit(
            "/* more */",
            """pf_reset_variables(game->all, sizeof game->all);
            pf_start_event(app, "count", NULL); pf_run_events(app);""",
        )
        sum_of_both = 'pf_variable(game->all, "n") + pf_describe_map(page->gfx, map).cells.width'
        self.edit(", MARK}", f", {sum_of_both}}}")
        self.start()
        self.assertEqual(self.shown(MARK), 12)
        level.write_text("#####\n")
        self.wait(lambda: self.shown(MARK) == 15)
        script.write_text("set('n',")
        self.wait(self.shows_trouble)
        self.assertEqual(self.shown(MARK), 15)
        script.write_text("set('n', 20)")
        self.wait(lambda: self.shown(MARK, RIGHT) == [25, 3])

    def test_a_sheet_and_its_picture_are_reloaded(self):
        sheet = '{"frames": [{"frame": {"x": 0, "y": 0, "w": 10, "h": 10}}]}'
        self.write("mon jeu é/assets/dot.json", sheet)
        self.edit("dot.png", "dot.json")
        self.start()
        self.paint(77)
        self.wait(lambda: self.shown(DOT) == 77)
        self.write("mon jeu é/assets/dot.json", sheet.replace("10", "2"))
        self.wait(lambda: self.shown(DOT) == 0)

    def test_a_sound_is_reloaded_while_it_loops(self):
        def hum(level):
            with wave.open(str(self.picture.with_name("hum.wav")), "wb") as file:
                file.setparams((1, 2, 44100, 0, "NONE", ""))
                file.writeframes(array.array("h", [level] * 50 + [-level] * 50) * 20)

        def loudest():
            heard = self.dir / "heard.raw"
            return max(array.array("h", heard.read_bytes()[-2000:]), default=0)

        hum(2000)
        self.edit("pf_image dot;", "pf_image dot; static pf_sound hum;")
        self.edit("    dot =", 'hum = pf_load_sound(app, "hum.wav"); dot =')
        self.edit("/* more */", "pf_loop_sound(app, hum, 0, NULL);")
        to_disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "heard.raw"}
        self.game = self.open_window("pageflip", "run", "mon jeu é", env=to_disk)
        self.wait(lambda: 1000 < loudest() <= 2000)
        hum(16000)
        self.wait(lambda: loudest() > 8000)

    def test_a_crash_waits_to_be_fixed(self):
        for mistake in ("*(volatile int *)0 = 1;", "for (volatile int i = 0; !i;) {}"):
            with self.subTest(mistake):
                self.source.write_text(GAME)
                self.edit("/* more */", f"if (game->places[0].right == 4) {{ {mistake} }}")
                self.start()
                self.game.keys("Right")
                self.assertTrue(self.shows_trouble())
                replay = (self.dir / "mon jeu é/crash.replay").read_text()
                self.assertEqual(replay.count("+right"), 4)
                self.edit(mistake, "")
                self.wait(lambda: not self.shows_trouble())
                self.game.keys("Down")
                self.assertEqual(self.shown(DOWN), 2)
                self.assertIn("crashed at tick", self.game.close().stderr)

    def test_a_crash_in_draw_is_told_once(self):
        self.edit(
            "int values[]",
            "if (game->places[0].right == 4) { *(volatile int *)0 = 1; } int values[]",
        )
        self.start()
        self.game.keys("Right", frames=10)
        self.assertTrue(self.shows_trouble())
        self.assertEqual(self.game.close().stderr.count("crashed at tick"), 1)


window.main()
