"""What an export takes, what it replaces, and that it starts."""

import os
import shutil
import unittest
import zipfile

from outputs import OutputTest

GAME = """#include <pageflip.h>
#include <stdio.h>
typedef struct { int ticks; } Game;
static void load(pf_app *app) { (void)app; %s }
static void update(pf_app *app, Game *game) { (void)app; if (++game->ticks == 9999) { %s } }
static void draw(pf_canvas *page, const Game *game) { pf_clear(page, game->ticks); }
PF_GAME(Game, .title = "%s", .load = load, .update = update, .draw = draw)
"""


class Outputs(OutputTest):
    def make(self, folder, load="", later="", title="Rocks"):
        self.write(f"{folder}/main.c", GAME % (load, later, title))

    def assets(self, output):
        folder = self.dir / output / "assets"
        return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}

    def test_a_strangers_file_stays(self):
        self.make("g")
        shutil.make_archive(self.dir / "backup", "zip", self.dir / "g")
        self.write("site/index.html", "<title>g</title>This game is made with Pageflip")
        self.run_program("pageflip", "pack", "g", "pack.zip")
        for target, output in [
            ("linux", "backup.zip"),
            ("linux", "pack.zip"),
            ("web", "site/index.html"),
            ("web", "site"),
        ]:
            self.refused("g", output, "earlier export", "--force", target=target)
        self.said("g", "backup.zip", "--force")
        self.refused("g", "backup.zip", "for linux", target="windows")
        self.assert_refused("pageflip", "pack", "g", "backup.zip", saying=["--force"])
        with zipfile.ZipFile(self.dir / "backup.zip", "a") as export:
            export.writestr("g/README", "added by hand")
        self.refused("g", "backup.zip", "changed since")

    def test_a_game_is_known_by_its_id(self):
        for folder in ("a/g", "b/g"):
            self.run_program("pageflip", "new", folder)
        self.said("a/g", "out")
        self.refused("b/g", "out", "another game")
        self.refused("a/g", "out", "for linux", target="web")
        shutil.copytree(self.dir / "a/g", self.dir / "sequel")
        self.refused("sequel", "out", "another game")
        shutil.rmtree(self.dir / "data")
        self.refused("b/g", "out", "another game")
        (self.dir / "a/g").rename(self.dir / "a/h")
        self.said("a/h", "out")
        self.assertEqual([(self.dir / "out" / name).exists() for name in "gh"], [False, True])
        (self.dir / "a/h").rename(self.dir / "a/g")
        (self.dir / "b/g").rename(self.dir / "a/h")
        self.refused("a/h", "out", "another game")

    def test_a_game_with_no_id_may_change_its_title(self):
        self.make("a/g")
        self.make("b/g")
        self.said("a/g", "out.zip")
        self.refused("b/g", "out.zip", "another game")
        self.make("a/g", title="Stones")
        self.said("a/g", "out.zip")

    def test_what_players_add_or_change_stays(self):
        self.make("g")
        for name in ("a.txt", "old/b.txt", "c.txt"):
            self.write(f"g/assets/{name}", name)
        self.said("g", "out")
        self.write("out/assets/mine.txt", "mine")
        self.write("out/assets/c.txt", "mine")
        self.refused("g", "out", "assets/c.txt", "--force")
        shutil.rmtree(self.dir / "g/assets/old")
        os.remove(self.dir / "g/assets/c.txt")
        self.write("g/assets/a.txt", "new")
        self.said("g", "out")
        self.assertEqual(self.assets("out"), {"a.txt", "c.txt", "mine.txt"})
        self.assertEqual((self.dir / "out/assets/a.txt").read_text(), "new")
        os.remove(self.dir / "out/.pageflip-export")
        self.make("other")
        self.refused("other", "out", "another game")
        self.said("g", "out")
        self.assertEqual(self.assets("out"), {"a.txt", "c.txt", "mine.txt"})

    def test_backups_and_sources_are_left_out_unless_they_are_loaded(self):
        load = """/* "hero.psd" is the source. */ char name[] = "x?orig"; name[1] = 46;
            pf_load_bytes(app, name, NULL, NULL); pf_list_assets(app, "lessons");"""
        self.make("g", load, 'printf("boss.old"); printf("maps/%02d.bak", 1);')
        taken = {"x.orig", "lessons/one.c", "boss.old", "maps/07.bak", "hero.txt"}
        left = {"hero.psd", "a.txt.BAK", "a.txt.orig", "a.txt~", "art/a.xcf", "b.kra", "make.c"}
        self.write("g/assets/maps/._07.bak", "as macOS leaves them")
        for name in taken | left:
            self.write(f"g/assets/{name}", name)
        said = self.said("g", "out")
        self.assertEqual(self.assets("out"), taken)
        for name in taken | left:
            self.assertEqual(f"assets/{name}: left out" in said, name in left, name)
        self.assertIn("out: ready", said)

    def test_a_game_that_cannot_start_is_refused(self):
        self.make("fine")
        self.said("fine", "fine-out")  # which skips all if the libraries cannot be had
        self.write("g/assets/bad.png", "\x89PNG")
        self.write("loose/a.txt", "")
        for folder, load, later, phrase in [
            ("g", 'pf_load_sprite(app, "gone.png");', "", "gone.png: not found in assets"),
            ("g", 'pf_load_sprite(app, "bad.png");', "", "assets/bad.png"),
            ("g", "*(volatile int *)app = *(volatile int *)pf_file_argument(app);", "", "crashes"),
            ("loose", "pf_load_bytes(app, (char[]){97, 46, 116, 120, 116, 0}, 0, 0);", "", "a.txt"),
            ("loose", "", 'pf_load_bytes(app, "a.txt", NULL, NULL);', "folder named assets"),
            ("loose", "", 'printf("%c.TXT", 65);', "folder named assets"),
        ]:
            self.make(folder, load, later)
            self.refused(folder, "out", phrase)
        self.assertNotIn("ready", self.said("g", "out", "--no-trial"))


unittest.main()
