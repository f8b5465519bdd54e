-- The twins of the scenes in test_kit_same.c. They take each way of giving a value in turn.
local scenes = {}

local function rooms()
  return pf.map_create {
    tiles = pf.load_sheet("dungeon/tiles.png", 16, 16),
    rows = { "########", "#@  g  #", "# ## D #", "#  g   #", "########" },
    legend = " #gD", markers = "@", solid = "#",
    rules = { { letters = "g", class_name = "gem" }, { "D", class_name = "door", shape = "solid" } },
  }
end

function scenes.shapes()
  local glass = pf.blend_build("add", 100)
  pf.clear(17)
  pf.set_viewport(2, 3, 300, 190)
  pf.set_origin { -0.5, 4.9 }
  pf.fill_rect(-1.1, 10.99, 40, 30, pf.RED)
  pf.draw_line(0, 0, math.huge, 900, 14)
  pf.fill_ellipse(30, 30, 20, 9, { color = 9, blend = glass, remap = false })
  pf.fill_polygon({ { 50, 5 }, { x = 90, y = 40 }, pf.body(60, 70, 1, 1), { box = { 70, 30 } } }, 3)
  pf.remap_rect(20, 20, 60, 9, glass[40])
  pf.upload(100, 5, 2, 2, "\1\2\3\4")
  local copy = pf.grid(60, 40)
  local bytes = pf.download(0, 0, 60, 40)
  pf.draw_on(copy, function() pf.upload(0, 0, pf.width(), pf.height(), bytes) end)
  pf.copy_rect(113, 50, copy, { 3, 0, 57, 40 })
  pf.draw_points({ { x = 7, y = 90 }, { x = 9, y = 90, color = 6 } }, 5)
  note(pf.read_point(101, 6))
  pf.draw_text(4, 100, 15, "%d%% of %s", 100.0, 3)
  local style = { color = 12, align = "right", shadow = { 1, 2 }, scale = 2 }
  pf.draw_text({ 200, 120 }, style, "50%")
  note(pf.measure_text(style, "ab\ncde").width)
  pf.palette_fade(0, 99, "#f08", 60)
  pf.app_palette():gradient(200, 9, { { r = 1, g = 2, b = 3 }, pf.rgb(200, 0, 9) })
  pf.scanline_color(50, 17, "#090807")
end

function scenes.images()
  local sheet = pf.load_sheet("dungeon/things.png", 16, 16)
  local red = pf.remap_tint({ 255, 0, 0 }, 128)
  pf.draw_image("ship.png", -3.5, 10)
  pf.draw_image("ship.png", 60, 10, { part = { 1, 2, 9, 9 }, flip = pf.TURN_90, width = 30, remap = red })
  pf.draw_rotated("ship.png", 150, 50, 40000.125, 1.5)
  pf.draw_textured("ship.png", { { 200, 9, 0, 0 }, { 260, 9, 16, 0 }, { x = 210, y = 70, u = 0, v = 16 } })
  pf.animation_add(sheet, { name = "run", first = 2, count = 5, frame_ticks = 3, direction = "ping_pong" })
  note(sheet:animate("run", 17).frame, sheet.frame_count)
  note(pf.images_overlap({ "ship.png", 0, 0 }, { image = "ship.png", x = 2, y = 1 }))
  local items, lists, own = {}, { x = {}, y = {}, frame = {}, flip = {} }, {}
  local Class = { __index = { y = 140 } }
  for i = 1, 9 do
    items[i] = { x = i * 20, y = 100, frame = i * 5, flip = i % 2, health = 3 }
    lists.x[i], lists.y[i], lists.frame[i], lists.flip[i] = i * 20.01, 120, i * 5, i % 2 == 1 and "x" or nil
    own[i] = setmetatable({ x = i * 20, image = sheet[i * 5], flip = i % 2 == 1 }, Class)
  end
  pf.draw_images("dungeon/things.png", items)
  pf.draw_images(sheet, lists)
  pf.draw_images(nil, own)
  pf.draw_image(pf.image_capture(0, 0, 40, 30), 250, 150)
end

function scenes.bodies()
  local level = rooms()
  local lift = pf.platform { x = 20, y = 56, width = 24, height = 4, dx = 0.25 }
  table.insert(level.platforms, lift)
  local body = pf.body(level:find_object("@"))
  body.box.width = 10
  local camera = pf.camera_on(level, 9, 9)
  camera.window.width = 60
  for tick = 0, 89 do
    lift:move()
    body.dx, body.dy = tick < 20 and 0 or 0.75, body.dy + 0.25
    note(body:move(level), body.x, body.on_floor, body.platform, body.dy)
    camera:follow(body)
  end
  local gems = pf.find_cells(level, 0, 0, 200, 200, "gem")
  pf.set_cell(level, gems[2], 1)
  local ray = pf.cast_ray(level, 20, 20, { 300, 40 })
  note(#gems, pf.cell_tile(level, 0, gems[2]), ray.x, ray["end"].y)
  pf.use_camera(camera)
  level:draw()
end

function scenes.paths_and_light()
  local level = rooms()
  for _, cell in ipairs(pf.plan_path(level, 1, 1, 6, 3, { four_ways = true, classes = { { "gem", 9 } } })) do
    note(cell.x, cell.y)
  end
  local flow, bat, other = pf.flow(), pf.body(18, 18, 8, 8), { body = pf.body(20, 19, 8, 8) }
  flow:to_box(level, { 96, 48, 8, 8 })
  bat:follow(flow, 1.5)
  pf.bodies_separate({ bat, other }, level)
  note(bat.dx, other.body.dx, flow:distance(1, 1))
  local lights, seen = pf.light_table_build { first_shade = 200 }, pf.grid(8, 5)
  pf.look_from(seen, level, { column = 1, row = 1 }, { radius = 4 })
  pf.draw_terrain(level)
  pf.draw_lighting { table = lights, ambient = { 30, 30, 60 }, terrain = level,
    lamps = { { x = 24, y = 24, radius = 70, color = "#ffc878" } } }
  pf.draw_fog(level, seen)
end

function scenes.effects()
  local sparks, heat = pf.particles(50), pf.grid(60, 40)
  note(sparks:emit { x = 99, y = 99, count = 60, speed = 3, image = "ship.png" })
  for _ = 1, 18 do
    note(sparks:move())
    pf.stoke_fire(heat)
    pf.draw_on(heat, function() pf.fill_rect(9, 30, 5, 5, 255) end)
    pf.burn_fire(heat, { wind = 0.5 })
  end
  sparks:draw()
  pf.draw_pixels(heat, 200, 60)
  pf.draw_reflection(0, 120, 320, 60, 7)
  pf.draw_transition(90, { kind = "diamonds", color = 4 })
  note(pf.spline_at(pf.spline_through({ { 0, 0 }, { 40, 9.5 }, { 9, 70 } }, true), 50).angle)
  local tween = pf.tween()
  tween:to(10, 9, "out_bounce")
  tween:update()
  note(tween.value, pf.noise_at({ seed = 7, octaves = 3 }, 5, -9), pf.random(1, 1000))
end

function scenes.menus()
  local look = pf.look_build("#203060")
  look.padding, look.border = 9, "ship.png"
  local menu = pf.menu { title = "Shop", items = { "Buy", "Sell" }, anchor = "top_right", cursor = 2 }
  menu:add_item(false, "Sword\t%d", 30)
  menu:draw(look)
  local talk = pf.dialogue()
  pf.open_dialogue(talk, "Ann", "Well met, stranger.")
  for _ = 1, 9 do assert(talk:update(look) == nil) end
  note(talk.typed)
  talk:draw()
end

function scenes.maze()
  local level = rooms()
  local you = pf.walker_on(level, pf.find_objects(level, "@")[1])
  level:open_door(5, 2, 60)
  for _ = 1, 12 do
    level:move_doors()
    note(pf.maze_walk(level, you, 0.125, 0.0625))
  end
  you.angle = 0.0625
  local sprites = { { image = "ship.png", x = 4.5, y = 2, radius = 0.5 } }
  local hit = pf.maze_scan(level, you, sprites)
  note(hit.kind, hit.distance)
  pf.draw_maze(level, you, { sprites = sprites, light = pf.light_build("#000", "#fff"), sky_color = 3 })
end

function scenes.space()
  local eye = pf.eye { pitch = -0.0625 }
  eye:orbit(0, 0, 0, 5)
  note(eye.at.z)
  local top = pf.model_lathe { outline = { { 0, -1 }, { 0.5, 0 }, { 0, 1 } } }
  pf.begin_scene { eye = eye, fog = { 90, 90, 200 } }
  pf.draw_model(top, pf.matrix_of { roll = 0.125 })
  pf.draw_model("wedge.obj", { at = { 2, 0, 0 } }, { shading = "flat" })
  pf.draw_floor("ship.png", -1, 2)
  pf.draw_sky { 0, 0, 90 }
  pf.blur_scene { distance = 5, blur = 3 }
  note(pf.project(eye, { 0, 0, 320, 200 }, { 1, 2, 0.5 }).x)
end

function scenes.people()
  local town = pf.load_town("town.json")
  town:start_people(5)
  local yard = town:find_place("here").map
  town:send_person(town:find_person("Ann"), yard, 0, 8)
  for tick = 0, 399 do
    for _, news in ipairs(town:update_people()) do
      assert(news.spot.map == yard)
      note(news.kind, news.spot.row)
    end
    local person = town:describe_person(tick % 2)
    pf.draw_point(person, person.frame + 1)
  end
  local room = pf.room_by_index("two.world", 0)
  note(town:clock().day_part, room.origin.x, room.origin.y)
  pf.set_origin(0, 90)
  pf.draw_world("two.world")
end

return scenes
