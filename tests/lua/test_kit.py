"""What the table `pf` adds to C: its messages, its objects, and assets that follow the heap."""

import re
import subprocess
import sys
import unittest

from programs import BIN, SOURCE, ProgramTest, skip_all

RUN_LUA = BIN.parent / "tests" / "run_lua"
ASSETS = SOURCE / "examples/assets"

REFUSALS = {
    "pf.fil_rect(1, 2, 3, 4, 5)": "there is no pf.fil_rect; did you mean pf.fill_rect?",
    "pf.fill_circle(1, 2, 3, 4)": "did you mean pf.fill_ellipse?",
    "pf.clear('#f00')": "pf.nearest_color",
    "return pf.LEFFT": "did you mean pf.LEFT?",
    "pf.image_free()": "pf.image_free is only for C: the kit frees",
    "pf.fill_rect(1, 2, 3, 4)": "pf.fill_rect: `color` is missing",
    "pf.fill_rect(1, '2', 3, 4, 5)": "`y` must be a number, not a string",
    "pf.draw_image('ship.png', 0 / 0, 1)": "`x` is not a number (NaN)",
    "pf.draw_image('shop.png', 1, 1)": "shop.png: not found",
    "pf.draw_image(pf.timer(), 1, 1)": "`image` must be a pf.image, not a pf.timer",
    "pf.draw_image('ship.png', 1, 1, {flpi = 1})": "no field 'flpi'; did you mean 'flip'?",
    "pf.draw_text(1, 1, {align = 'centre'}, 'a')": "did you mean 'center'?",
    "pf.draw_text(1, 1, {outline = 0}, 'a')": "`outline` must be true or false",
    "pf.draw_lighting{lamps = {{x = 1}, {raduis = 2}}}": "did you mean 'radius'? (in item 2)",
    "pf.draw_lighting{lamps = {x = 1}}": "`lamps` must be a list",
    "pf.draw_images('ship.png', {{x = 1}})": "has no `y` (in item 1)",
    "pf.draw_images('ship.png', {x = {1, 2, 3}, y = {1, 2}})": "(in item 3)",
    "pf.held(0, 'lfet')": "did you mean 'left'?",
    "pf.key_held(3)": "cannot be 3, which is no pf.key",
    "pf.set_color(0, 'red')": '"#rrggbb"',
    "return pf.body().on_flor": "did you mean 'on_floor'?",
    "pf.body().health = 3": "keep your own in a table beside it",
    "pf.grid(2, 2).width = 3": "`width` can only be read",
    "pf.body_move({x = 1}, 'garden/garden.tmx')": "`body` must be a pf.body, not a table",
    "pf.set_tile('garden/garden.tmx', 0, 1, 1, 1)": "must be a level from pf.load_map",
    "pf.map_create{column_count = 2, row_count = 2, cells = {1}}": "`cells` must have 4 items",
    "pf.upload(0, 0, 2, 2, 'abc')": "needs 4 bytes, not 3",
    "pf.draw_sky('#000')": "call pf.begin_scene first",
    "pf.play_sound('a.wav')": "call it in update",
    "pf.draw_on('background', print)": "use a grid",
}
REFUSALS_IN_UPDATE = {
    "pf.clear(1)": "call it in draw",
    "pf.palette_fade(0, 9, '#000', 9)": "a rewind would not undo",
    "pf.load_palette('ship.png')": "a rewind would not undo",
    "pf.local_player()": "differs between machines",
    "pf.animation_add('ship.png', {name = 'a'})": "at the top of a file or in init",
}


class Kit(ProgramTest):
    def play(self, code, *flags, ticks=2):
        self.write("main.lua", code)
        flags = ("--headless", "--assets", ASSETS, "--ticks", ticks, "--hash", *flags)
        result = self.run_program(RUN_LUA, self.dir, *flags)
        self.assertEqual([x for x in result.stderr.splitlines() if "palette" not in x], [])
        return result.stdout

    def test_mistakes_say_what_was_meant(self):
        for phase, refusals in (("draw", REFUSALS), ("update", REFUSALS_IN_UPDATE)):
            lines = [f"print(select(2, pcall(function() {x} end)))" for x in refusals]
            said = self.play(
                "\n".join([f"function {phase}()", *lines, "end"]), ticks=1
            ).splitlines()
            for number, (code, wanted) in enumerate(refusals.items()):
                with self.subTest(code):
                    self.assertIn(f"main.lua:{number + 2}: ", said[number])
                    self.assertIn(wanted, said[number])

    def test_lists_of_places_draw_as_single_calls_do(self):
        """Past one that is too large for the quick way, and up to the end of the list."""
        code = """
            local ship, xs, ys = pf.load_sprite("ship.png"), {}, {}
            for i = 1, 200 do xs[i], ys[i] = i * 1.7 - 20, i * 37 %% 210 - 9.5 end
            xs[150] = 2^31 - 1
            function draw() %s end"""
        single = "for i = 1, #xs do pf.draw_image(ship, xs[i], ys[i]) end"
        ways = "pf.draw_images(ship, {x = xs, y = ys})", single, ""
        together, apart, none = (self.play(code % way).split()[1] for way in ways)
        self.assertEqual(together, apart)
        self.assertNotEqual(together, none)

    def test_objects_and_results(self):
        self.write("mod/a.json", '{"list": [1, 2.5, "x"], "on": true}')
        self.write("mod/a.ini", "a\0b")
        self.play(
            """
            local body = pf.body{x = 1, y = 2, width = 3, height = 4, dx = 0.25}
            local copy, box = pf.body(body), body.box
            box.x = 9
            assert(body.x == 9 and copy.x == 1 and copy.dx == 0.25)
            assert(not pcall(function() body.box = {x = 5, y = "no"} end) and body.x == 9)
            assert(math.type(pf.clamp(7.5, 0, 5)) == "integer" and pf.wrap(-0.5, 4) == 3.5)
            assert(pf.distance(0, 0, {3, 4}) == 5 and pf.heading({0, 0}, {0, 1e-9}) == 0.25)
            local crowd = pf.crowd_build{body, {100, 0, 5, 5}, {102, 2, 5, 5}}
            assert(crowd:nearest(body, 500, 1) == 2 and crowd:nearest(50, 50, 1) == nil)
            assert(crowd:pairs()[1].b == 3 and #crowd:find(0, 0, 200, 200) == 3)
            local data = pf.load_data("a.json")
            assert(data.list[2] == 2.5 and data.on == true and pf.load_bytes("a.ini") == "a\\0b")

            local sheet = pf.load_sheet("dungeon/tiles.png", 16, 16)
            assert(sheet[1] == pf.frame(sheet, 1) and sheet[1] ~= sheet[2] and sheet.width == 16)
            assert(pf.load_image("dungeon/tiles.png").frame_count == 1 and sheet.frame_count > 1)

            local open = {column_count = 100, row_count = 100}
            open.rules = {{first = 1, shape = "solid"}}
            local a, b = pf.map_create(open), pf.map_create(open)
            for row = 0, 99 do assert(a:set_tile(0, 50, row, 1)) end
            assert(a:plan_path(0, 0, 99, 0) == nil and #b:plan_path(0, 0, 99, 0) == 99)
            pf.restore_map(a)
            assert(a:tile_at(0, 50, 9) == 0 and a.column_count == 100)

            assert(pf.measure_text("%5.1f%% %d", 0.5, 19 / 2).width == 8 * #"  0.5% 9")
            local first, second = pf.palette(), pf.palette()
            pf.light_table_build(first, {first_shade = 16})
            pf.light_table_build(second, {first_shade = 16})
            assert(first[40].g == second[40].g and first[40].g ~= pf.get_color(40).g)
            local talk = pf.dialogue()
            assert(talk:open_dialogue(nil, "Well?") and talk:add_item("Yes") and talk.open)

            local grid = pf.grid(3, 3)
            assert(not pcall(pf.draw_on, grid, function() pf.clear(7); error("stop") end))
            assert(grid:get(2, 2) == 7 and grid:get(3, 0) == -1 and pf.width() == 320)
            """,
            "--mod",
            self.dir / "mod",
        )

    def test_a_town_keeps_its_maps(self):
        self.write("mod/yard.txt", "#####\n#@  #\n#####")
        self.write("mod/town.json", '{"maps": ["yard.txt"], "people": {"Ann": {"home": "@"}}}')
        self.play(
            """
            local options = {desc = {solid = "#", markers = "@"}}
            local town = pf.load_town("town.json", options)
            pf.load_map("yard.txt")
            local ann = town:describe_person(0)
            assert(ann.name == "Ann" and ann.spot.map:cell_shape(0, 0).kind == pf.SHAPE_SOLID)
            assert(#town:find_path(ann.spot, "yard.txt", 3, 1) == 2)
            assert(not pcall(town.find_path, town, ann.spot, pf.load_map("yard.txt"), 3, 1))
            """,
            "--mod",
            self.dir / "mod",
        )

    def test_what_draw_loads_does_not_change_the_game(self):
        code = """
            local kept, sparks = {}, pf.particles(9)
            function update()
              kept[#kept + 1] = pf.load_sheet("ship.png", 4, 4)[pf.tick()]
              kept[#kept + 1] = pf.image_from_text{rows = {tostring(pf.tick())}}
              kept[#kept + 1] = pf.describe_tile(pf.load_map("garden/garden.tmx"), 2).image
              sparks:emit{image = "delve.png"}
            end
            function draw()
              if pf.param("busy") then
                pf.palette_fade(0, 256, "#f00", 200)
                pf.draw_terrain("shooter/level.tmx")
                pf.draw_image("ship.png", 0, 0)
                pf.draw_image(pf.image_from_text{rows = {tostring(pf.tick() + 1)}}, 0, 0)
                pf.draw_terrain("garden/garden.tmx")
                pf.draw_image("garden/tiles.png", 0, 0)
                pf.set_palette(pf.vga_palette())
                pf.clear()
              end
              for i, image in ipairs(kept) do pf.draw_image(image, i * 5, 9) end
              sparks:draw()
            end"""
        busy = self.play(code, "--set", "busy=1", "--check-state", ticks=20)
        self.assertEqual(busy, self.play(code, ticks=20))

    def test_a_save_brings_its_assets_into_a_run_that_never_made_them(self):
        code = """
            local world
            local function make()
              local ball = pf.image_from_text{rows = {"1234", "5678"}, frame_width = 2}
              pf.animation_add(ball, {name = "still", first = 1})
              local level = pf.map_create{tiles = ball, column_count = 9, row_count = 9}
              world = {ball = ball, level = level, glass = pf.blend_build(), flow = pf.flow(),
                sparks = pf.particles(4), menu = pf.menu{items = {"Go on"}},
                bat = pf.body(2, 2, 2, 2),
                town = pf.load_town("crowd/town.json"),
                garden = pf.load_map("garden/garden.tmx")}
              world.box = world.bat.box
              level:set_tile(0, 3, 3, 1)
              world.flow:to_cells(level, {{8, 8}})
              world.sparks:emit{x = 30, y = 30, image = "ship.png"}
              for _ = 1, 700 do world.town:update_people() end
              pf.write_save("world", world)
            end
            function init()
              world = pf.read_save("world")
              print(world and "loaded" or make() or "made")
            end
            function update()
              world.town:update_people()
              world.bat:follow(world.flow, 0.25)
              world.bat:move(world.level)
            end
            function draw()
              world.garden:draw()
              world.level:draw()
              world.sparks:draw()
              world.menu:draw()
              pf.draw_image(world.ball:animate("still", 0), world.box, {blend = world.glass})
              for who = 0, world.town:people_count() - 1 do
                local person = world.town:describe_person(who)
                pf.draw_point(person.x % 320, person.y % 200, 15)
              end
            end"""
        runs = [self.play(code, "--user-dir", "user", ticks=40).split() for _ in range(2)]
        self.assertEqual([x[0] for x in runs], ["made", "loaded"])
        self.assertEqual(runs[0][-1], runs[1][-1])

    def test_generated_assets_are_freed_and_come_back(self):
        code = """
            local tiles = pf.image_from_text{rows = {"1234", "5678"}, frame_width = 2}
            pf.animation_add(tiles, {name = "still", first = 1})
            local level = pf.map_create{tiles = tiles, rows = {"ab"}, legend = "ab"}
            local glass, sparks = pf.blend_build(), pf.particles(1)
            sparks:emit{x = 30, y = 30, image = tiles}
            function update()
              for i = 1, pf.param_int("count", 0, 9999, 0) do
                pf.image_from_text{rows = {tostring(i + 10000 * pf.tick())}}
              end
            end
            function draw()
              sparks:draw()
              pf.draw_terrain(level)
              pf.draw_image(pf.animate(tiles, "still", 0), 9, 9, {blend = glass})
            end"""
        frames = [self.play(code, "--set", f"count={x}").split()[-1] for x in (0, 5000)]
        self.assertEqual(frames[0], frames[1])


class Source(unittest.TestCase):
    def test_bindings_reference_and_annotations_follow_the_headers(self):
        command = [sys.executable, SOURCE / "scripts/make_lua_kit.py", "--check"]
        self.assertEqual(subprocess.run(command).returncode, 0)

    def test_each_public_call_is_bound_or_has_a_reason(self):
        """By a simpler reading of the headers than the script's, which might skip one."""
        headers = "".join(x.read_text() for x in SOURCE.glob("include/pageflip/*.h"))
        calls = re.findall(r"^(?:PF_API|static inline) [^(]*\bpf_(\w+)\(", headers, re.MULTILINE)
        self.assertGreater(len(calls), 400)
        tables = (SOURCE / "src/lua/kit/tables.c").read_text()
        bound = re.findall(r"case KIT_CALL_(\w+):", tables)
        listed = re.findall(r"\w+", tables.split("pf__kit_absences")[1].split("pf__kit_invoke")[0])
        self.assertEqual(set(calls) - set(bound) - set(listed), set())


if "has no Lua" in subprocess.run([RUN_LUA, SOURCE], capture_output=True, text=True).stderr:
    skip_all("this build has no Lua")
unittest.main()
