"""The manual's links lead somewhere, its samples compile, and the names in it exist."""

import os
import re
import subprocess
import sys
import unittest

from programs import SOURCE

PAGES = [SOURCE / "README.md", SOURCE / "ARCHITECTURE.md", SOURCE / "CHANGELOG.md"]
PAGES += sorted(SOURCE.glob("docs/*.md"))
WRITTEN = [page for page in PAGES if page.name != "reference.md"]

# What a sample takes for granted when it is not a whole program.
TYPES = """#include <pageflip.h>
enum { JUMP, LIFTS = 4, BATS = 9, SPARKS = 9, WATER = 240 };
typedef struct { pf_people people[8]; pf_changes changes[8]; } World;
typedef struct { pf_motion motion; pf_body body; } Actor;
typedef struct {
    pf_body hero; pf_platform lifts[LIFTS]; Actor bats[BATS]; pf_particle sparks[SPARKS];
    pf_changes changes[8]; pf_camera camera; pf_walker you; pf_door doors[8]; pf_image frame;
    pf_flow flow[99];
    pf_menu menu; pf_dialogue talk; pf_map map; int change, along, ticks_in_attack, best;
    pf_timer reload; pf_tween door; PF_POOL(pf_body, 9) shots;
} Game;
void enter_room(Game *game);
"""
VARIABLES = "pf_app *app; pf_canvas *page; pf_gfx *gfx; Game *game; pf_terrain level; int x, y;"
VARIABLES_OF = {
    "3d.md": "pf_eye eye; pf_image tiles; pf_model torus; pf_matrix place;",
    "bodies.md": "pf_body *hero;",
    "cheat-sheet.md": """pf_image hero, sky, tiles; pf_sound coin; pf_music song; pf_font font;
        pf_look look; pf_light light; pf_light_table table; pf_blend glass; pf_rect a, b;
        pf_fixed angle; int width, height, color, score;""",
    "effects.md": "pf_remap wet; pf_blend glass; pf_point camera, hero, points[4]; int speed;",
    "formats.md": "pf_image tiles, ship, hero, things, coin;",
    "lighting.md": "static pf_light_table table; pf_color fire, night; pf_lamp lamps[2];",
    "maps.md": "pf_image hero, dog; int dog_x, dog_y;",
    "raycaster.md": "pf_maze_sprite *sprites; int count; pf_light light;",
    "saves.md": "int day;",
    "sound.md": "pf_sound fanfare, engine, jump, zap; Actor *player, *enemy; int enemy_number;",
}


def as_program(page, sample):
    if "#include" in sample:
        return sample
    if re.search(r"^static .*\) \{$", sample, re.MULTILINE):
        return TYPES + sample
    return (
        f"{TYPES} void f(void) {{ {VARIABLES} {VARIABLES_OF.get(page.name, '')} {{ {sample} }} }}"
    )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Docs(unittest.TestCase):
    def test_links(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists(), path)
                    self.assertTrue(not anchor or anchor in anchors(target), f"{path}#{anchor}")

    def test_the_readme_lists_every_page(self):
        readme = PAGES[0].read_text()
        links = (f"({page.relative_to(SOURCE)})" for page in PAGES[1:])
        self.assertEqual([link for link in links if link not in readme], [])

    def test_the_reference_follows_the_headers(self):
        command = [sys.executable, SOURCE / "scripts/make_reference.py", "--check"]
        self.assertEqual(subprocess.run(command).returncode, 0)

    def test_each_name_exists(self):
        files = [*SOURCE.glob("include/**/*.h"), *SOURCE.glob("cmake/*.cmake")]
        files += [SOURCE / "CMakeLists.txt", *SOURCE.glob("tests/*/*.[ch]")]
        files += [SOURCE / "tests/project/test_names.py"]
        known = {name for file in files for name in re.findall(r"\w+", file.read_text())}
        for page in PAGES:
            names = set(re.findall(r"\b(?:pf|PF)_\w*[^\W_]\b", page.read_text()))
            self.assertEqual(names - known, set(), page.name)

    def test_samples_compile(self):
        command = [os.environ.get("CC", "cc"), "-std=c11", "-Wall", "-Werror", "-fsyntax-only"]
        command += ["-Wno-unused", "-Wno-missing-braces", "-I", SOURCE / "include", "-x", "c", "-"]
        samples = [
            (page, code)
            for page in WRITTEN
            for code in re.findall(r"```c\n(.*?)```", page.read_text(), re.DOTALL)
        ]
        self.assertGreater(len(samples), 50)
        for page, code in samples:
            with self.subTest(page=page.name):
                program = as_program(page, code)
                result = subprocess.run(command, input=program, capture_output=True, text=True)
                self.assertEqual(result.returncode, 0, result.stderr)


unittest.main()
