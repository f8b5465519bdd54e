"""What the tests of exports share."""

import array
import base64
import json
import math
import os
import shutil
import subprocess
import sys
import wave
import zlib
from pathlib import Path

from PIL import Image
from programs import BIN, SOURCE, ProgramTest, skip_all

sys.path.append(str(SOURCE / "tests/formats"))

import fonts  # noqa: E402

# Tests ask the system's mirror alone, and compare MIDI on the instruments that every target has.
os.environ.setdefault("PAGEFLIP_DOWNLOAD", "apt")
os.environ["PAGEFLIP_SOUNDFONT"] = "none"

GAMES = ("blast", "blocks", "caverns", "village")
# It uses the kinds of asset that need a library.
SAMPLER = r"""#include <pageflip.h>
typedef struct { int visits, lengths[3], x, y, typed, clicks; float angle; } Game;
static const char *const names[] = {"a.png", "b.gif", "c.jpg", "É d.bmp"};
static pf_image pictures[4];
static pf_map maps[2];
static pf_music songs[3];
static void load(pf_app *app) {
    for (int i = 0; i < 4; i++) { pictures[i] = pf_load_sprite(app, names[i]); }
    maps[0] = pf_load_map(app, "maps/one.tmx");
    maps[1] = pf_load_map(app, "maps/two.tmj");
    songs[0] = pf_load_music(app, "tone.ogg");
    songs[1] = pf_load_music(app, "tone.aiff");
    songs[2] = pf_load_music(app, "tune.mid");
}
static void init(pf_app *app, Game *game) {
    pf_read_save(app, "visits", &game->visits, sizeof game->visits);
    game->visits++;
    pf_write_save(app, "visits", &game->visits, sizeof game->visits);
    for (int i = 0; i < 3; i++) { game->lengths[i] = pf_describe_music(app, songs[i]).length_ms; }
    pf_play_music(app, songs[pf_param_int(app, "song", 0, 2, 0)]);
}
static void update(pf_app *app, Game *game) {
    game->x += pf_pressed(app, 0, PF_RIGHT);
    game->y += pf_pressed(app, 0, PF_CONFIRM);
    game->typed += (int)strlen(pf_typed_text(app));
    game->clicks = pf_mouse_pressed(app, PF_MOUSE_LEFT) ? pf_mouse(app).x : game->clicks;
    game->angle = game->angle * 0.7f + pf_sinf((float)pf_tick(app) * 0.1f);
}
static void draw(pf_canvas *page, const Game *game) {
    for (int i = 0; i < 4; i++) {
        pf_draw_image(page, pf_animate(page->gfx, pictures[i], NULL, page->tick), 20 * i, 40);
    }
    for (int i = 0; i < 2; i++) {
        pf_set_origin(page, 40 * i, 80);
        pf_draw_map(page, maps[i], NULL);
    }
    pf_reset_view(page);
    int shown[] = {game->visits, game->x, game->y, game->typed, game->clicks};
    for (int i = 0; i < 5; i++) {
        page->palette.colors[250 + i] = pf_rgb(shown[i], 0, 0);
        pf_fill_rect(page, 10 * i, 0, 10, 10, 250 + i);
    }
}
PF_GAME(Game, .title = "</title><script>alert(1)</script> & é", .id = "sampler", .load = load,
        .init = init, .update = update, .draw = draw)
"""
LETTERS = r"""#include <pageflip.h>
static pf_font fonts[64];
static int count;
static void load(pf_app *app) {
    for (const char *const *name = pf_list_assets(app, "fonts"); *name; name++) {
        fonts[count++] = pf_load_font(app, *name, NULL);
        fonts[count++] = pf_load_font(app, *name, &(pf_font_options){.size = 13, .ramp = 16});
        fonts[count++] = pf_load_font(app, *name, &(pf_font_options){.size = 21, .smooth = true});
    }
}
static void draw(pf_canvas *page, const int *game) {
    for (int i = 0; i < count; i++) {
        pf_text_style style = {fonts[i], 31};
        pf_draw_text_with(page, i % 3 * 100, i / 3 * 24, &style, "AVO HéL Ж");
    }
}
PF_GAME(int, .load = load, .draw = draw)
"""
MIDI = bytes.fromhex(
    "4d546864 00000006 0000 0001 0060 4d54726b 00000010 00c013 00904570 8300804500 00ff2f00"
)


def write_maps(folder):
    cells = array.array("I", [1, 2, 3, 4, 4, 3, 2, 1] * 2).tobytes()
    sides = 'width="4" height="4"'
    data = base64.b64encode(zlib.compress(cells)).decode()
    (folder / "one.tmx").write_text(
        f"""<map orientation="orthogonal" {sides} tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="../a.png"/></tileset>
        <layer {sides}><data encoding="base64" compression="zlib">\n {data}\n</data></layer>
        </map>"""
    )
    sizes = {"width": 4, "height": 4, "tilewidth": 8, "tileheight": 8}
    layer = {"type": "tilelayer", "encoding": "base64", "compression": "zstd", **sizes}
    # A frame of one block that is not compressed.
    frame = b"\x28\xb5\x2f\xfd\x20\x40" + (len(cells) << 3 | 1).to_bytes(3, "little") + cells
    layer["data"] = base64.b64encode(frame).decode()
    tileset = {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "../a.png"}
    whole = {"orientation": "orthogonal", **sizes, "layers": [layer], "tilesets": [tileset]}
    (folder / "two.tmj").write_text(json.dumps(whole, indent=1).replace("/", "\\/"))


def write_sounds(folder):
    tone = array.array("h", [int(12000 * math.sin(i * math.tau / 100)) for i in range(44100)])
    with wave.open(str(folder / "tone.wav"), "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(tone)
    for extension in ("ogg", "aiff"):
        command = ["sndfile-convert", "tone.wav", f"tone.{extension}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    (folder / "tune.mid").write_bytes(MIDI)


def noise_share(found, wanted):
    return math.dist(found, wanted) / math.hypot(*wanted)


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            skip_all(f"needs {program}")


class ExportTest(ProgramTest):
    PATIENCE = 900  # an export waits while another builds libraries in the cache

    def make_sampler(self, name="<b>mon jeu é"):
        self.write(f"{name}/main.c", SAMPLER)
        assets = self.dir / name / "assets"
        (assets / "maps").mkdir(parents=True)
        picture = Image.frombytes("P", (16, 16), bytes(range(256)))
        picture.putpalette([i * 7 % 256 for i in range(768)])
        picture.save(assets / "a.png", transparency=3)
        picture.save(
            assets / "b.gif", save_all=True, append_images=[picture.rotate(90)], duration=70
        )
        picture.convert("RGB").save(assets / "c.jpg")
        picture.save(assets / "É d.bmp")
        write_maps(assets / "maps")
        write_sounds(assets)
        return self.dir / name

    def make_letters(self):
        """A game that draws in each kind of font file, and the hashes of its first tick."""
        self.write("letters/main.c", LETTERS)
        folder = self.dir / "letters/assets/fonts"
        self.write(folder / "pixel.ttf", fonts.pixel_font(kern={"AV": -1}))
        self.write(folder / "round.woff", fonts.woff(fonts.round_font()))
        self.write(folder / "windows.fnt", fonts.windows_font())
        self.write(folder / "tiny.fnt", fonts.bmfont("xml", ["../tiny.png"]))
        fonts.page("L", 0, 200).save(folder.parent / "tiny.png")
        # Of the system's, one each with quadratic and with cubic curves.
        for name in "DejaVuSans.ttf", "NimbusSans-Regular.otf":
            for path in Path("/usr/share/fonts").rglob(name):
                shutil.copy(path, folder)
        return "letters", self.native_hashes("letters", "--ticks", 1)

    def run_export(self, target, game, output, *options):
        command = [BIN / "pageflip", "export", target, game, "-o", output, *options]
        # Emscripten starts Python for each file, and a version manager would double its time.
        env = {**os.environ, "EMSDK_PYTHON": sys.executable}
        result = subprocess.run(command, cwd=self.dir, env=env, capture_output=True, text=True)
        if "could not be had" in result.stderr and "wrong checksum" not in result.stderr:
            skip_all(result.stderr)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def export(self, target, game, output):
        self.run_export(target, game, output)
        return self.dir / output

    def native_hashes(self, game, *flags):
        return self.run_program("pageflip", "run", game, "--headless", "--hash", *flags).stdout

    def copy_with_replay(self, name, ticks=1500):
        """A copy of one of the games, with a monkey's run of it as assets/run.replay."""
        game = shutil.copytree(SOURCE / "games" / name, self.dir / name)
        replay = game / "assets/run.replay"
        flags = ("--headless", "--monkey", 2, "--ticks", ticks, "--record", replay, "--hash")
        return game, self.run_program(name, *flags).stdout

    def loudest(self, path):
        with wave.open(os.fspath(path)) as file:
            return max(array.array("h", file.readframes(file.getnframes())))
