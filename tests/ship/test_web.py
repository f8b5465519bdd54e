"""export web, in Chromium, from files on disk."""

import base64
import json
import shutil
import unittest
import zipfile

import ldtk
import sounds
from browser import BrowserTest
from linking import libraries_in
from programs import SOURCE
from selenium.webdriver import ActionChains, Keys

VISITS, RIGHTS, CONFIRMS, TYPED, CLICKED_AT = range(5)
# Notes the loudest sample that the page gives to WebAudio while that runs.
LISTENER = """const start = AudioBufferSourceNode.prototype.start;
window.loudest = 0;
AudioBufferSourceNode.prototype.start = function (when) {
  window.context = this.context;
  window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
  start.call(this, when);
};"""


class Web(BrowserTest):
    def assert_hashes(self, page, query, hashes):
        self.browser.get(f"{page.as_uri()}?headless&hash&{query}")
        self.wait(lambda: self.script("return document.getElementById('end').open"))
        self.assertIn(json.dumps(hashes.strip()), self.console())

    def play(self, name, keys):
        """A replay gives the native hashes; and with these keys, the state is not the idle one."""
        game, hashes = self.copy_with_replay(name)
        page = self.export("web", game, f"{name}.html")
        self.assert_hashes(page, "replay=assets/run.replay", hashes)
        self.before_each_page(LISTENER)
        self.open(page, "seed=1&hash&ticks=420")
        self.press(*keys)
        self.wait(lambda: self.script("return document.getElementById('end').open"))
        idle = self.run_program(name, "--headless", "--ticks", 420, "--hash").stdout.split()[0]
        self.assertEqual(self.console().count("state="), 2)
        self.assertNotIn(idle, self.console())
        self.assertGreater(self.script("return loudest"), 0.05)
        return page

    def test_blocks(self):
        page = self.play("blocks", [Keys.ENTER, Keys.ENTER, Keys.LEFT, Keys.SPACE])
        self.assertLess(page.stat().st_size, 1_000_000)
        self.assertEqual(libraries_in(self, page), {"libspng", "libxmp", "zlib"})

    def test_village(self):
        page = self.play("village", [Keys.ENTER] * 6 + [Keys.DOWN])
        self.assertIn("Lua", libraries_in(self, page))

    def test_blast_and_caverns(self):
        for name, music in [("blast", "Sonivox"), ("caverns", "libxmp")]:
            game, hashes = self.copy_with_replay(name, 300)
            page = self.export("web", game, f"{name}.html")
            self.assert_hashes(page, "replay=assets/run.replay", hashes)
            self.assertEqual(libraries_in(self, page) & {"Sonivox", "libxmp", "Lua"}, {music})

    def test_a_page_has_the_readers_of_sheets_and_of_sfxr(self):
        game = self.make_sampler("g")
        region = '<SubTexture name="a" x="1" y="2" width="3" height="4"/>'
        self.write("g/assets/s.xml", f'<TextureAtlas imagePath="b.gif">{region}</TextureAtlas>')
        self.write(
            "g/main.c",
            """#include <pageflip.h>
            static pf_image sheet;
            static void load(pf_app *app) {
                sheet = pf_load_sprite(app, "s.xml");
                pf_make_sfxr(app, "zap", "3,,.1,,.1,.4,,,,,,,,,,,,,1,,,,,.5");
            }
            static void draw(pf_canvas *page, const int *state) {
                pf_draw_image(page, sheet, *state, 0);
            }
            PF_GAME(int, .load = load, .draw = draw)""",
        )
        page = self.export("web", game, "g.html")
        self.assert_hashes(page, "ticks=1", self.native_hashes(game, "--ticks", 1))

    def test_a_page_has_ldtks_reader_and_files_only_with_a_project(self):
        self.write(
            "g/main.c",
            """#include <pageflip.h>
            static pf_map level;
            static void load(pf_app *app) {
                level = pf_load_map(app, pf_asset_exists(app, "a.ldtk") ? "a.ldtk#B" : "a.txt");
            }
            static void draw(pf_canvas *page, const int *unused) { pf_draw_map(page, level, NULL); }
            PF_GAME(int, .load = load, .draw = draw)""",
        )
        self.write("g/assets/a.txt", "#")
        without = self.export("web", "g", "without.html").stat().st_size
        shutil.copy(SOURCE / "games/caverns/assets/art/moss.png", self.dir / "g/assets")
        tiles = [ldtk.tile(0, 0, 16, 16), ldtk.tile(3, 5, 32, 16)]
        level = ldtk.level("B", [ldtk.layer(1, "Art", "Tiles", 9, gridTiles=tiles)])
        project = ldtk.project([level], [ldtk.tileset(9, "moss.png", (64, 64))])
        project["levels"] = [ldtk.level("B", None, externalRelPath="a/B.ldtkl")]
        self.write("g/assets/a/B.ldtkl", json.dumps(level))
        for name in ("a.ldtk", "a/backups/1/a.ldtk"):
            self.write(f"g/assets/{name}", json.dumps(project))
        told = self.run_export("web", "g", "g.html")
        self.assertIn("a.ldtk: left out, as a backup", told.stdout)
        self.assert_hashes(self.dir / "g.html", "ticks=2", self.native_hashes("g", "--ticks", 2))
        self.assertGreater((self.dir / "g.html").stat().st_size, without + 8000)

    def test_a_page_has_the_decoders_of_files_that_hide_their_kind(self):
        """Sound under other names, a JPEG inside a map, and a GIF inside the code."""
        game = self.make_sampler("g")
        assets, tone = game / "assets", sounds.sweep(1, 48000)
        for name, kind in [("tone.ogg", "opus"), ("tone.aiff", "flac"), ("tune.mid", "mp3")]:
            self.write(assets / name, sounds.encode(self.dir, kind, tone, 48000))
        jpeg, gif = ((assets / name).read_bytes() for name in ("c.jpg", "b.gif"))
        for name in ("c.jpg", "b.gif"):
            shutil.copy(assets / "a.png", assets / name)
        inside = f'<image><data encoding="base64">{base64.b64encode(jpeg).decode()}</data></image>'
        text = (assets / "maps/one.tmx").read_text()
        self.write(assets / "maps/one.tmx", text.replace('<image source="../a.png"/>', inside))
        page = self.export("web", game, "g.html")
        self.assert_hashes(page, "ticks=9", self.native_hashes(game, "--ticks", 9))
        self.assertEqual(libraries_in(self, page) & {"giflib", "libvorbis", "Sonivox"}, set())

        self.write(
            "h/main.c",
            f"""#include <pageflip.h>
            static const unsigned char gif[] = {{{",".join(map(str, gif))}}};
            static void update(pf_app *app, int *frames) {{
                *frames = pf_picture_decode(gif, sizeof gif, NULL, NULL)->frame_count;
            }}
            PF_GAME(int, .update = update)""",
        )
        page = self.export("web", "h", "h.html")
        self.assert_hashes(page, "ticks=1", self.native_hashes("h", "--ticks", 1))

    def test_fonts_look_the_same_and_only_some_need_freetype(self):
        game, hashes = self.make_letters()
        page = self.export("web", game, "all.html")
        self.assert_hashes(page, "ticks=1", hashes)
        self.assertIn("FreeType", libraries_in(self, page))
        for path in (self.dir / game / "assets/fonts").iterdir():
            if path.name != "tiny.fnt":
                path.unlink()
        page = self.export("web", game, "bmfont.html")
        self.assert_hashes(page, "ticks=1", self.native_hashes(game, "--ticks", 1))
        self.assertNotIn("FreeType", libraries_in(self, page))

    def test_the_vga_layer(self):
        source = shutil.copy(SOURCE / "examples/plasma.c", self.dir)
        page = self.export("web", source, "plasma.html")
        self.assert_hashes(page, "ticks=40", self.native_hashes(source, "--ticks", 40))
        self.open(page)

    def test_assets_input_sound_and_saves(self):
        game = self.make_sampler()
        page = self.export("web", game, "jeu é.html")
        self.assertIn("<title>&#60;b&#62;mon jeu é</title>", page.read_text())
        hashes = self.native_hashes(game, "--monkey", 1, "--ticks", 200)
        self.assert_hashes(page, "monkey=1&ticks=200", hashes)

        self.before_each_page(LISTENER)
        for song in range(3):
            self.open(page, f"set=song={song}")
            self.assertEqual(self.shown(VISITS), song + 1)
            self.press(Keys.RIGHT, Keys.RIGHT, "é")
            self.wait(lambda: self.script("return loudest") > 0.03)
        self.assertEqual(self.browser.title, "</title><script>alert(1)</script> & é")
        self.assertEqual(self.script("return localStorage.key(0)"), "pageflip/sampler/visits.sav")
        ActionChains(self.browser).click(self.browser.find_element("tag name", "canvas")).perform()
        self.wait(lambda: self.shown(CLICKED_AT) in (159, 160))
        self.assertEqual([self.shown(RIGHTS), self.shown(TYPED)], [2, 2])

        self.script("navigator.getGamepads = () => [{buttons: [{value: 1}], axes: [1, 0]}]")
        self.wait(lambda: (self.shown(RIGHTS), self.shown(CONFIRMS)) == (3, 1))
        self.script("navigator.getGamepads = () => []")
        for selector in ("canvas", "[data-pad=a]"):  # the first touch brings the buttons up
            box = self.browser.find_element("css selector", selector).rect
            for kind, at in [("Start", [{"x": box["x"] + 9, "y": box["y"] + 20}]), ("End", [])]:
                touch = {"type": f"touch{kind}", "touchPoints": at}
                self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", touch)
        self.wait(lambda: self.shown(CONFIRMS) == 2)

        self.browser.minimize_window()
        self.wait(lambda: self.script("return context.state") == "suspended")
        self.browser.maximize_window()
        self.wait(lambda: self.script("return context.state") == "running")

    def test_a_zip_in_an_iframe_with_storage_blocked_and_a_failure(self):
        with zipfile.ZipFile(self.export("web", self.make_sampler(), "itch.zip")) as archive:
            self.assertEqual(archive.namelist(), ["index.html"])
            archive.extractall(self.dir)
        frame = (
            '<iframe src="index.html" width="640" height="400" sandbox="allow-scripts"></iframe>'
        )
        self.browser.get(self.write("outer.html", f'<body style="height:5000px">{frame}').as_uri())
        self.browser.switch_to.frame(0)
        self.wait(lambda: self.shown(VISITS) == 1)
        self.assertEqual(
            self.script("try { localStorage } catch (e) { return e.name }"), "SecurityError"
        )
        self.press(Keys.DOWN, Keys.DOWN, Keys.SPACE, Keys.RIGHT)
        self.wait(lambda: self.shown(RIGHTS) == 1)
        self.browser.switch_to.default_content()
        self.assertEqual(self.script("return scrollY"), 0)
        self.browser.get((self.dir / "index.html").as_uri() + "?set=song=9")
        self.wait(lambda: "from 0 to 2" in self.browser.find_element("id", "last-words").text)


unittest.main()
