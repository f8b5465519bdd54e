"""Saves follow the names of fields, through whole builds of games that change."""

import json
import shutil
import subprocess
import unittest

from editions import EditionTest
from PIL import Image
from programs import BIN, SOURCE

WRITE = 'pf_write_save(app, "s", &game->p, sizeof game->p);'
READ = 'int ok = pf_read_save(app, "s", &game->p, sizeof game->p); printf("%d: ", ok);'
WORLD = """static const pf_save_layout layout = {.version = 1, .size = sizeof(P)};
static void load(pf_app *app) { pf_set_save_layout(app, &layout); }"""


def state(members):
    return f"typedef struct {{ {members} }} P; typedef struct {{ P p; int menu; }} Game;"


class Plain(EditionTest):
    write_call, read_call, before, config = WRITE, READ, "", ""

    def save(self, members, fill):
        update = f"P *p = &game->p; {fill}; {self.write_call}"
        self.game(state(members), update, self.config, self.before)
        self.assertEqual(self.play().stderr, "")

    def load(self, members, show, config="", then=""):
        update = f"P *p = &game->p; {self.read_call} printf({show}); {then}"
        self.game(state(members), update, self.config + config, self.before)
        return self.play()

    def test_reordered_inserted_widened_and_longer(self):
        self.save(
            "int8_t hp; struct { short x, y; } foes[2]; char name[4]; uint8_t grid[2][2]; float f;"
            "unsigned lit : 1; int tilt : 4; int solo;",
            'p->hp = -5, p->foes[1].y = 7, strcpy(p->name, "Ada"), p->grid[1][1] = 9, p->f = .5f,'
            "p->lit = 1, p->tilt = -3, p->solo = 6",
        )
        result = self.load(
            "double f; int fresh; int tilt : 9; bool lit; int grid[3][3]; char name[20];"
            "struct { int z; int64_t y; int x; } foes[5]; int64_t hp; int solo[2];",
            '"%d %d %s %d %g %d %d %d %d %d", (int)p->hp, (int)p->foes[1].y, p->name, '
            "p->grid[1][1], p->f, p->lit, p->tilt, p->solo[0], p->fresh, p->foes[4].z",
            then=self.write_call,
        )
        self.assertEqual((result.stdout, result.stderr), ("1: -5 7 Ada 9 0.5 1 -3 6 0 0", ""))
        self.assertEqual(self.files(), ["s.sav"])

    def test_what_no_longer_fits_is_named_and_the_file_is_kept(self):
        old = "int gold, gems[3], big; char name[8];"
        fill = 'p->gold = 1, p->gems[2] = 2, p->big = 999, strcpy(p->name, "Adelina")'
        self.save(old, fill)
        stored = (self.dir / "u/s.sav").read_bytes()
        for new, shown, words in [
            (old.replace("gold, ", ""), "999 Adelina", "gold is no longer a field"),
            (old.replace("[3]", "[2]"), "999 Adelina", "gems holds more"),
            (old.replace(", big", "; uint8_t big"), "255 Adelina", "big has a value"),
            (old.replace("[8]", "[4]"), "999 Ade", "name holds more"),
            (old.replace("int gold,", "pf_point gold; int"), "999 Adelina", "gold is now of"),
        ]:
            with self.subTest(words):
                shutil.rmtree(self.dir / "u")
                self.write("u/s.sav", stored)
                result = self.load(new, '"%d %s", p->big, p->name', then=self.write_call)
                self.assertEqual(result.stdout, f"1: {shown}")
                self.assertEqual(result.stderr.count(words), 1, result.stderr)
                self.assertEqual((self.dir / "u" / self.files()[1]).read_bytes(), stored)

    def test_a_renamed_field(self):
        self.save("int gold, level;", "p->gold = 5, p->level = 2")
        result = self.load("int level, coins;", '"%d", p->coins', '.renamed = "a=b gold=coins"')
        self.assertEqual((result.stdout, result.stderr), ("1: 5", ""))

    def test_a_field_renamed_twice(self):
        self.save("struct { int hp; } hero;", "p->hero.hp = 5")
        renamed = '.renamed = "hero.hp=hero.health, health=life"'
        self.assertEqual(
            self.load("struct { int life; } hero;", '"%d", p->hero.life', renamed).stdout, "1: 5"
        )
        self.game(state("int a;"), "", '.renamed = "hp = health"')
        self.assertIn("OLD=NEW", self.play(status=1).stderr)

    def test_a_grid_becomes_the_first_of_several(self):
        self.save("short cells[2][3]; int hp[4];", "p->cells[1][2] = 5, p->hp[1] = 6")
        result = self.load(
            "int cells[4][2][3], hp[4][2];", '"%d %d", p->cells[0][1][2], p->hp[0][1]'
        )
        self.assertEqual(result.stdout, "1: 5 0")
        self.assertIn("hp is now of another type", result.stderr)

    def test_an_enum_follows_its_names(self):
        members = "enum Item { %s } bag[3]; enum Item hand : 4; enum { A = 1, B = 2 } flags;"
        fill = "p->bag[0] = BOW, p->bag[1] = p->hand = ORB, p->bag[2] = SWORD, p->flags = A | B"
        self.save(members % "SWORD, BOW, ORB", fill)
        show = '"%d %d %d %d %d", p->bag[0], p->bag[1], p->bag[2], p->hand, p->flags'
        for names, shown, words in [
            ("NONE = -1, SWORD, SCROLL, ORB = 7, BOW = 3", "3 7 0 7 3", ""),
            ("SWORD, LONGBOW, ORB", "1 2 0 2 3", ""),
            ("SWORD, ORB", "1 1 0 1 3", "bag[0] holds a name that its enum no longer has"),
        ]:
            result = self.load(members % names, show)
            self.assertEqual(result.stdout, f"1: {shown}")
            self.assertTrue(words in result.stderr if words else not result.stderr, result.stderr)

    def test_flags_in_a_union_may_gain_more(self):
        members = "union { unsigned all; struct { unsigned %s; }; }; int gold;"
        self.save(members % "key : 1, map : 1", "p->map = 1, p->gold = 4")
        result = self.load(members % "key : 1, map : 1, orb : 2", '"%d %d", p->map, p->gold')
        self.assertEqual((result.stdout, result.stderr), ("1: 1 4", ""))
        result = self.load(members % "map : 1, key : 1", '"%d %d", p->key, p->gold')
        self.assertEqual(result.stdout, "1: 0 4")
        self.assertIn("all is now of another type", result.stderr)

    def test_a_union_moves_and_grows_but_is_not_rearranged(self):
        self.save("int kind; union { struct { int a, b; } bat; float slime; };", "p->bat.b = 4")
        grown = "union { float slime; struct { int a, b, c; } bat; }; int kind;"
        self.assertEqual(self.load(grown, '"%d", p->bat.b').stdout, "1: 4")
        result = self.load(grown.replace("a, b", "b, a"), '"%d", p->bat.b')
        self.assertEqual(result.stdout, "0: 0")
        self.assertIn("bat has changed inside a union", result.stderr)

    def test_the_librarys_tables_take_their_new_length(self):
        fill = "pf_reset_variables(p->v, sizeof p->v);"
        fill += 'pf_set_variable(p->v, "a", 1), pf_set_variable(p->v, "b", 2)'
        self.save("pf_variables v[PF_VARIABLES(2)];", fill)
        show = '"%d %d %d", pf_variable(p->v, "b"), pf_set_variable(p->v, "c", 3), '
        show += "pf_changes_left(p->c)"
        result = self.load("pf_changes c[PF_CHANGES(7)]; pf_variables v[PF_VARIABLES(3)];", show)
        self.assertEqual((result.stdout, result.stderr), ("1: 2 1 7", ""))
        result = self.load("pf_variables v[PF_VARIABLES(1)];", '"%d", p->v[1].value')
        self.assertEqual(result.stdout, "0: 0")

    def test_a_flow_that_no_longer_fits_is_dropped_and_the_rest_is_loaded(self):
        # Its columns and rows, and its last cell.
        fill = "p->gold = 5, p->f[2].opaque = p->f[3].opaque = 4, p->f[35].opaque = 9"
        self.save("int gold; pf_flow f[PF_FLOW(4, 4)];", fill)
        show = '"%d %d", p->gold, pf_flow_distance(p->f, (pf_point){3, 3}) == PF_UNREACHED'
        result = self.load("int gold; pf_flow f[PF_FLOW(2, 2)];", show)
        self.assertEqual((result.stdout, result.stderr), ("1: 5 1", ""))


class Worlds(Plain):
    write_call = 'pf_save_game(app, "s", "x");'
    read_call = 'printf("%d: ", pf_restore_game(app, "s"));'
    before, config = WORLD, ".load = load,"

    def test_an_upgrade_gets_the_older_struct_by_name(self):
        self.save("int gold, level;", "p->gold = 5, p->level = 2")
        self.before = """typedef struct { int level, extra, gold; } Old;
static const pf_save_layout old = {.version = 1, .size = sizeof(Old), .fields = PF_FIELDS_OF(Old)};
static void upgrade(pf_app *app, void *to, const void *from) {
    ((P *)to)->cents = 100 * ((const Old *)from)->gold;
}
static const pf_save_layout layout = {2, sizeof(P), .older = &old, .upgrade = upgrade};
static void load(pf_app *app) { pf_set_save_layout(app, &layout); }"""
        self.assertEqual(self.load("int cents;", '"%d", p->cents').stdout, "1: 500")

    def test_a_world_that_is_not_first_is_refused(self):
        self.game(
            state("int a, b;").replace("P p; int menu;", "int menu; P p;"), "", self.config, WORLD
        )
        self.assertIn("first member; move p up", self.play(status=1).stderr)

    def test_a_world_that_was_the_whole_state(self):
        alone = "typedef struct { int gold; } P; typedef struct { P p; } Game;"
        self.game(alone, "game->p.gold = 8;" + self.write_call, self.config, self.before)
        self.play()
        result = self.load("int level, gold;", '"%d", p->gold')
        self.assertEqual((result.stdout, result.stderr), ("1: 8", ""))


class WhereverTheDataIs(EditionTest):
    def test_each_way_to_point_at_it(self):
        types = """typedef struct {{ int {0}; }} P;
typedef struct {{ int pad; P p, list[2]; int {0}; }} Game;
static P outside;
static inline void put(pf_app *app, const void *data, size_t n) {{
    pf_write_save(app, "void", data, n);
}}
static inline void get(pf_app *app, void *data, size_t n) {{ pf_read_save(app, "void", data, n); }}
static inline void put_some(pf_app *app, const P *rows, int n) {{
    pf_write_save(app, "some", rows, n * sizeof *rows);
}}
#define EACH(X) X("local", &local, sizeof local, local) X("static", &outside, sizeof outside, \\
    outside) X("array", game->list, sizeof game->list, game->list[1]) \\
    X("cast", (void *)&inner, sizeof inner, inner) \\
    X("run", &game->{1}, 2 * sizeof(int), (*game))"""
        locals_ = "P local = {0}, many[3] = {0}; struct { int %s; } inner = {0};"
        self.game(
            types.format("a, b", "a"),
            locals_ % "a, b"
            + """
#define X(slot, data, size, value) value.b = 7; pf_write_save(app, slot, data, size);
EACH(X) game->p.b = many[2].b = 7; put(app, &game->p, sizeof(P)); put_some(app, many, 3);
pf_write_save(app, "literal", &(P){0, 7}, sizeof(P));""",
        )
        self.assertEqual(self.play().stderr, "")
        self.game(
            types.format("b, a", "b"),
            locals_ % "b, a"
            + """
#define X(slot, data, size, value) pf_read_save(app, slot, data, size); printf("%d", value.b);
EACH(X) X("some", many, sizeof many, many[2]) X("literal", many, sizeof(P), many[0])
get(app, &game->p, sizeof(P)); printf("%d", game->p.b);""",
        )
        result = self.play()
        self.assertEqual((result.stdout, result.stderr.count(".sav")), ("7" * 8, 0))

    def test_a_number_that_becomes_a_struct(self):
        self.game(
            "typedef struct { int best; } Game;",
            "game->best = 9;" + WRITE.replace("->p", "->best"),
        )
        self.play()
        self.game(state("int coins, best;"), READ + 'printf("%d", game->p.best);')
        result = self.play()
        self.assertEqual((result.stdout, result.stderr), ("1: 9", ""))

    def test_the_size_of_a_pointer_is_named(self):
        self.game(state("int a[9];"), 'pf_write_save(app, "s", game, sizeof(void *));')
        self.assertIn("the size of a pointer", self.play().stderr)

    def test_a_save_of_version_1_is_not_trusted_while_the_game_is_edited(self):
        stored = bytes.fromhex("5046535601000000080000001fea3fd8d6088c3401000000ffffffff")
        self.write("u/s.sav", stored)
        self.game(state("int a, b;"), READ + 'printf("%d", game->p.b);' + WRITE)
        result = self.play()
        self.assertEqual(result.stdout, "1: -1")
        self.assertIn("s.sav: is of version 1", result.stderr)
        self.assertEqual((self.dir / "u" / self.files()[1]).read_bytes(), stored)
        self.assertEqual(self.play().stderr, "")

    def test_text_and_lists_may_have_any_length(self):
        update = """char text[32] = "", *words = "%s";
            pf_read_save(app, "s", text, sizeof text - 1);
            printf("%%s", text); pf_write_save(app, "s", words, strlen(words));"""
        for words, before in [("a long line", ""), ("short", "a long line"), ("x", "short")]:
            self.game("typedef int Game;", update % words)
            result = self.play()
            self.assertEqual((result.stdout, result.stderr, self.files()), (before, "", ["s.sav"]))


class WithNoFields(EditionTest):
    def build_and_play(self, members, fill, *launcher):
        update = f'{READ} printf("%d", game->p.gold); {fill}; {WRITE}'
        self.game(state(members), update)
        library = BIN.parent / "lib"
        flags = [f"-I{SOURCE}/include", f"-L{library}", f"-Wl,-rpath,{library}", "-lpageflip"]
        sanitize = ["-fsanitize=address,undefined"] * (b"__asan" in (BIN / "ship").read_bytes())
        command = [*launcher, "cc", "g.c", "-o", "g", *flags, *sanitize]
        subprocess.run(command, cwd=self.dir, check=True)
        return self.run_program(self.dir / "g", "--headless", "--ticks", 1, "--user-dir", "u")

    def test_another_builds_save_is_read_aloud_and_kept(self):
        self.build_and_play("int gold, level;", "game->p.gold = 5")
        again = self.run_program(self.dir / "g", "--headless", "--ticks", 1, "--user-dir", "u")
        self.assertEqual((again.stdout, again.stderr, self.files()), ("1: 5", "", ["s.sav"]))
        stored = (self.dir / "u/s.sav").read_bytes()
        self.assertIn(
            "a build without pageflip-cc", self.build_and_play("int level, gold;", "").stderr
        )
        self.assertEqual((self.dir / "u" / self.files()[1]).read_bytes(), stored)
        self.assertIn("holds 8 bytes, not 12", self.build_and_play("int a, b, gold;", "").stderr)

    def test_a_build_of_ones_own_through_pageflip_cc(self):
        self.build_and_play("int gold, level;", "game->p.gold = 5", BIN / "pageflip-cc")
        result = self.build_and_play("int level, gold;", "", BIN / "pageflip-cc")
        self.assertEqual((result.stdout, result.stderr), ("1: 5", ""))
        self.assertEqual(sorted(path.name for path in self.dir.iterdir()), ["g", "g.c", "u"])

    def test_make_learns_what_an_object_was_made_from(self):
        self.game('#include "own.h"', WRITE)
        self.write("own.h", state("int gold;"))
        self.run_program("pageflip-cc", "cc", "-MMD", f"-I{SOURCE}/include", "-c", "g.c")
        self.assertEqual(sorted(p.name for p in self.dir.iterdir()), ["g.c", "g.d", "g.o", "own.h"])
        self.assertRegex((self.dir / "g.d").read_text(), r"(?s)^g.o: g.c .*own.h")
        self.assertNotIn("g.o.fields", (self.dir / "g.d").read_text())
        self.assertIn(b"gold", (self.dir / "g.o").read_bytes())


class Towns(EditionTest):
    def play_in(self, factions, trades):
        feuds = {"millers": {"smiths": -60}, "smiths": {"millers": -60}}
        town = {
            "version": 1,
            "maps": ["m.txt"],
            "places": {"house": {"cells": [0, 0, 2, 2]}},
            "factions": {name: feuds.get(name, {}) for name in factions.split()},
            "trades": dict.fromkeys(trades.split(), {}),
            "people": {"Ada": {"trade": "miller", "home": "house"}},
        }
        self.write("town.json", json.dumps(town))
        return self.play()

    def setUp(self):
        super().setUp()
        self.write("m.txt", "...\n...\n..#\n")
        before = WORLD.replace(
            "static void load(pf_app *app) {",
            """static pf_town *town;
static void load(pf_app *app) {
    pf_load_map_with(app, "m.txt", &(pf_map_options){{.legend = ".#", .solid = "#"}});
    town = pf_load_town(app, "town.json", NULL);""",
        )
        update = """pf_people *all = game->p.people;
    if (!pf_restore_game(app, "s")) {
        pf_start_people(town, all, sizeof game->p.people, NULL, 1, NULL);
        pf_set_trade(town, all, 0, "smith");
        pf_set_faction(town, all, 0, "smiths", true);
        pf_set_attitude(town, all, "millers", "smiths", 80);
        pf_save_game(app, "s", "x");
    }
    printf("%s %d %d %d %d", pf_describe_person(town, all, 0).trade,
           pf_in_faction(town, all, 0, "smiths"), pf_in_faction(town, all, 0, "millers"),
           pf_faction_attitude(town, all, "millers", "smiths"),
           pf_faction_attitude(town, all, "smiths", "millers"));"""
        self.game(state("pf_people people[PF_PEOPLE(2)];"), update, ".load = load", before)
        self.play_in("guards millers smiths", "guard miller smith")

    def test_trades_factions_and_attitudes_follow_their_names(self):
        result = self.play_in("smiths bakers millers", "smith baker miller")
        self.assertEqual((result.stdout, result.stderr), ("smith 1 0 80 -60", ""))
        self.assertEqual(self.play_in("millers smiths", "miller").stdout, "miller 1 0 80 -60")

    def test_a_save_with_no_names_outlasts_additions_and_speaks_of_the_rest(self):
        file = (self.dir / "u/s.sav").read_bytes()
        data = file[20 : 20 + int.from_bytes(file[8:12], "little")]
        self.write("r", f"pageflip-replay 1\nsave s {data.hex()}\nend 1")
        self.play_in("a guards b millers smiths", "guard c miller d smith")
        result = self.play("--replay", "r")
        self.assertEqual((result.stdout, result.stderr), ("smith 1 0 80 -60", ""))
        self.play_in("smiths millers", "guard miller smith")
        self.assertIn("its factions have changed", self.play("--replay", "r").stderr)


class ChangedTiles(EditionTest):
    def play_on(self, layers, tilesets):
        sets = [
            {"firstgid": 1 + 2 * i, "name": name, "image": f"{name}.png", "tilecount": 2}
            | {"tilewidth": 8, "tileheight": 8, "columns": 2, "tiles": [{"id": 1, "type": name}]}
            for i, name in enumerate(tilesets.split())
        ]
        size = {"width": 2, "height": 1}
        layers = [{"type": "tilelayer", "name": n, "data": [1, 1], **size} for n in layers.split()]
        level = {"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, **size}
        self.write("m.tmj", json.dumps({**level, "layers": layers, "tilesets": sets}))
        return self.play().stdout

    def test_they_follow_their_layers_and_tilesets(self):
        for name in ("rock", "door", "moss"):
            Image.new("RGB", (16, 8)).save(self.dir / f"{name}.png")
        before = """static pf_map map;
static void load(pf_app *app) { map = pf_load_map(app, "m.tmj"); }"""
        update = f"""pf_gfx *gfx = pf_app_gfx(app); pf_changes *table = game->p.changes; {READ}
    if (!ok) {{
        pf_reset_changes(table, sizeof game->p.changes);
        pf_set_tile(gfx, map, table, 0, 1, 0, 4);
        pf_set_tile(gfx, map, table, 1, 1, 0, 0);
        {WRITE}
    }}
    for (int i = 0; i < pf_describe_map(gfx, map).layer_count; i++) {{
        printf("%d ", pf_tile_at(gfx, map, table, i, 1, 0));
    }}"""
        self.game(state("pf_changes changes[PF_CHANGES(4)];"), update, ".load = load", before)
        self.assertEqual(self.play_on("ground gems", "rock door"), "0: 4 0 ")
        self.assertEqual(self.play_on("gems sky ground", "rock moss door"), "1: 0 1 6 ")
        self.assertEqual(self.play_on("floor gems", "door rock"), "1: 2 0 ")
        self.assertEqual(self.play_on("gems", "rock door"), "1: 0 ")


class Mods(EditionTest):
    COUNT = READ + 'printf("%d", game->p.runs++);' + WRITE

    def test_play_with_a_mod_starts_from_the_games_saves_and_keeps_its_own(self):
        self.write("Hard Mode/x", "")
        self.write("easy/x", "")
        self.game(state("int runs;"), self.COUNT)
        hard, easy = ("--mod", "Hard Mode/"), ("--mod", "easy")
        counts = [self.play(*flags).stdout[-1] for flags in [(), hard, hard, easy, (), hard]]
        self.assertEqual("".join(counts), "012113")
        self.assertRegex(self.files()[1], r"^mods/hard-mode-\w{8}/s.sav$")

    def test_a_game_may_share_them(self):
        self.write("skin/x", "")
        self.game(state("int runs;"), self.COUNT, ".mods_share_saves = true")
        self.play("--mod", "skin")
        self.assertEqual((self.play().stdout, self.files()), ("1: 1", ["s.sav"]))


class OutsideEvents(EditionTest):
    def replays_alike(self, *flags, ticks):
        first = self.play("--record", "r", "--hash", *flags, ticks=ticks)
        shutil.rmtree(self.dir / "u", ignore_errors=True)
        self.assertEqual(self.play("--replay", "r", "--hash").stdout, first.stdout)
        self.play("--replay", "r", "--check-state")
        return first

    def test_a_game_learns_that_a_write_failed(self):
        update = f"""game->menu = pf_save_failed(app, "s"); {READ}
            printf("%d %d\\n", game->p.n, game->menu); game->p.n = pf_tick(app) + 1; {WRITE}
            if (pf_tick(app) == 1) rename("u", "v"), fclose(fopen("u", "w"));
            if (pf_tick(app) == 2) remove("u"), rename("v", "u");"""
        self.game(state("int n;"), update)
        first = self.play("--record", "r", "--hash", ticks=4)
        self.assertEqual(first.stdout.split("\n")[:4], ["0: 0 0", "1: 1 0", "1: 1 1", "1: 3 0"])
        self.assertEqual(self.play("--replay", "r", "--hash").stdout, first.stdout)

    def save_of(self, number):
        self.game(state("int n;"), f"game->p.n = {number}; {WRITE}")
        self.play()
        return (self.dir / "u/s.sav").rename(self.dir / f"{number}.sav").read_bytes()

    def test_what_another_copy_saves_is_read_and_replayed(self):
        self.save_of(7)
        update = f"""if (pf_tick(app) % 40 == 0) {{ {READ} printf("%d ", game->p.n); }}
            if (pf_tick(app) == 0) {{ game->p.n = 3; {WRITE} }}
            if (pf_tick(app) == 50) rename("7.sav", "u/s.sav");"""
        self.game(state("int n;"), update)
        self.assertRegex(self.replays_alike(ticks=81).stdout, "^0: 0 1: 3 1: 7 ")

    def test_it_is_copied_aside_if_the_game_has_not_seen_it(self):
        other = self.save_of(7)
        update = f'{WRITE} if (pf_tick(app) == 1) rename("7.sav", "u/s.sav");'
        self.game(state("int n;"), update)
        self.play(ticks=3)
        self.assertEqual((self.dir / "u/s.sav.other").read_bytes(), other)


unittest.main()
