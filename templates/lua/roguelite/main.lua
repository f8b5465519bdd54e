-- Go as deep as you can. WASD walks; the arrows, the right stick or the mouse shoot.
pf.game{
  title = "Untitled",
  id = "untitled", -- saves and replays belong to this, so keep it when you change the title
  actions = {{name = "shoot", keys = "mouse_left"}, "aim"},
}

local COLUMNS, ROWS, ROOMS = 48, 36, 12
-- Frames of tiles.png, frames of figures.png, and the first of eight colours each that glow.
local FLOOR, MOSS, STAIRS, WALL = 0, 4, 6, 7
local WIZARD, SLIME, BAT, BONES, BRAZIER, CRYSTAL, HEART, BOLT = 0, 2, 4, 6, 8, 12, 13, 14
local FIRE, MAGIC, BLOOD = 16, 24, 32
local TITLE, PLAY, GAME_OVER = 0, 1, 2
local KINDS = {
  {frame = SLIME, health = 3, speed = 0.45},
  {frame = BAT, health = 1, speed = 1.1},
  {frame = BONES, health = 6, speed = 0.7},
}
local RULES = {
  {first = STAIRS, class_name = "stairs"},
  {first = WALL, shape = "solid", joins = "blob"},
}
local FLAME, GLOW, NIGHT, TORCH = "#ff9632", "#1eaae6", "#1e2248", "#967850"

local colors = pf.load_palette("tiles.png")
local tiles = pf.load_sheet("tiles.png", 16, 16)
local figures = pf.load_sheet("figures.png", 16, 16)
-- The rest of the palette is filled with what these lights make of the art.
local light = pf.light_table_build{first_shade = colors, lights = {FLAME, GLOW, NIGHT, TORCH},
  art = true, first_glowing = FIRE, glowing_count = 24, overbright = true}
local shadow, flash = pf.remap_tint("#080818", 120), pf.remap_tint("#fff", 255)
local shot_sound = pf.make_sound("shot", "laser")
local kill_sound = pf.make_sound("kill", "thud")
local hurt_sound = pf.make_sound("hurt", "hit")

local scene, pause, reload, safe = pf.scenes(), pf.menu(), pf.timer(), pf.timer()
local sparks, flow = pf.particles(300), pf.flow()
local level, hero, camera, monsters, bolts, lamps, best, score, depth, hearts, flip

local function dig(damp, x1, y1, x2, y2)
  for y = math.min(y1, y2), math.max(y1, y2) do
    for x = math.min(x1, x2), math.max(x1, x2) do
      local roll = pf.random_at(damp.seed, x, y, 0, 39)
      local ground = pf.noise_at(damp, x, y) > 0.62 and MOSS or FLOOR
      pf.set_tile(level, 0, x, y, roll < 4 and FLOOR + roll or ground + roll % 2)
    end
  end
end

local function furnish(room, monster_count)
  local at, side = pf.rect_center(pf.cell_box(level, room)), 2 * pf.random(0, 1) - 1
  pf.set_tile(level, 0, room.x + 2 * side, room.y - 1, WALL)
  pf.set_tile(level, 0, room.x - 2 * side, room.y + 1, WALL)
  lamps[#lamps + 1] = {x = at.x - side * 8, y = at.y - 28, radius = 130, color = FLAME,
    flicker = 30}
  lamps[#lamps + 1] = {x = at.x + side * 56, y = at.y + 40, radius = 72, color = GLOW}
  for _ = 1, monster_count do
    local kind = KINDS[pf.random(1, math.min(depth + 1, #KINDS))]
    table.insert(monsters, {
      frame = kind.frame, health = kind.health + depth // 3, speed = kind.speed + depth * 0.05,
      body = pf.body(at.x + pf.random(-60, 50), at.y - 5, 10, 10), stunned = pf.timer(),
    })
  end
end

-- A room in each part of a 4x3 grid, with a corridor to the one on its left or the one above.
local function make_floor()
  monsters, bolts, lamps = {}, {}, {}
  level = pf.map_create{tiles = tiles, column_count = COLUMNS, row_count = ROWS, rules = RULES}
  for i = 0, COLUMNS * ROWS - 1 do pf.set_tile(level, 0, i % COLUMNS, i // COLUMNS, WALL) end
  local damp, rooms = {seed = pf.random(0, 65535), size = 5}, {}
  for i = 0, ROOMS - 1 do
    local room, reach = {x = i % 4 * 12 + 6, y = i // 4 * 12 + pf.random(5, 6)}, pf.random(3, 4)
    rooms[i] = room
    dig(damp, room.x - 4, room.y - reach, room.x + 4, room.y + reach)
    local goes_left = i % 4 > 0 and (i < 4 or pf.random(0, 1) == 1)
    local other = rooms[goes_left and i - 1 or math.max(i - 4, 0)]
    dig(damp, room.x, room.y, other.x, room.y)
    dig(damp, other.x, other.y, other.x, room.y)
    furnish(room, i > 0 and pf.random(2, math.min(3 + 2 * depth, 13)) or 0)
  end
  local last = rooms[pf.random(ROOMS // 2, ROOMS - 1)]
  pf.set_tile(level, 0, last.x, last.y, STAIRS)
  pf.join_tiles(level, 0)
  hero = pf.body(pf.rect_around(pf.rect_center(pf.cell_box(level, rooms[0])), 10, 10))
  camera = pf.camera_on(level, hero.x, hero.y)
end

function init()
  best, flip = pf.read_save("best") or 0, 0
end

local function burst(body, color, count)
  local at = pf.rect_center(body)
  pf.emit_particles(sparks, {x = at.x, y = at.y, count = count, speed = 2, drag = 6, size = 2,
    color = color + 7, color_count = -8})
end

local function move_hero()
  hero:walk(level, pf.stick(0), 1.5)
  local at = pf.rect_center(hero)
  local aim = pf.held(0, "shoot") and pf.point_sub(camera:to_world(pf.mouse()), at) or pf.aim(0)
  local facing = aim.x ~= 0 and aim.x or hero.dx
  if facing ~= 0 then flip = facing < 0 and pf.FLIP_X or 0 end
  if reload:cooldown(aim.x ~= 0 or aim.y ~= 0, math.max(13 - depth, 4)) then
    local bolt, speed = pf.body(pf.rect_around(at, 4, 4)), pf.point_resize(aim, 4)
    bolt.dx, bolt.dy = speed.x, speed.y
    table.insert(bolts, bolt)
    pf.play_sound(shot_sound, {quieter = 70})
  end
  camera:follow(at.x, at.y)
end

local function move_monsters()
  pf.flow_to_box(flow, level, hero, {range = 11})
  for _, monster in ipairs(monsters) do
    monster.stunned:update()
    monster.body:follow(flow, monster.stunned.left > 0 and 0 or monster.speed)
  end
  pf.bodies_separate(monsters, level)
  local is_bitten = false
  for _, monster in ipairs(monsters) do
    monster.body:move(level)
    is_bitten = is_bitten or pf.rects_overlap(monster.body, hero)
  end
  if safe:cooldown(is_bitten, 60) then
    hearts = hearts - 1
    burst(hero, BLOOD, 24)
    camera:shake(4, 20)
    pf.rumble(0, 80, 40, 200)
    pf.play_sound(hurt_sound)
  end
end

local function hit_a_monster(bolt)
  for i, monster in ipairs(monsters) do
    if pf.rects_overlap(bolt, monster.body) then
      monster.stunned:start(5)
      monster.health = monster.health - 1
      if monster.health == 0 then
        score = score + 10 * depth
        burst(monster.body, FIRE, 20)
        pf.play_sound(kill_sound)
        table.remove(monsters, i)
      end
      return true
    end
  end
end

local function play()
  move_hero()
  move_monsters()
  for i = #bolts, 1, -1 do
    if bolts[i]:move(level) or hit_a_monster(bolts[i]) then
      burst(table.remove(bolts, i), MAGIC, 5)
    end
  end
  if hearts == 0 or pf.touches(level, hero, "stairs") then
    scene:go(hearts > 0 and PLAY or GAME_OVER, 30)
  elseif pf.pressed(0, pf.PAUSE) or pf.interrupted() then
    pause = pf.menu{title = "Paused", items = {"Go on", "Give up"}, pause_cancels = true}
  end
end

function update()
  local has_begun = scene:update()
  pf.move_particles(sparks, level)
  if has_begun and scene.current == GAME_OVER then
    best = math.max(best, score)
    pf.write_save("best", best)
  elseif has_begun and scene.current == TITLE then
    score, depth, hearts, safe.left = 0, 0, 3, 0
    make_floor()
  elseif has_begun then
    depth, hearts = depth + 1, math.min(hearts + 1, 6)
    make_floor()
  elseif scene.current ~= PLAY then
    local input = pf.read_menu_input(0)
    if scene.ticks > 20 and (input.confirmed or input.clicked) then
      scene:go(scene.current == TITLE and PLAY or TITLE, 20)
    end
  elseif not pause.open and scene.leaving.left == 0 then
    play()
  elseif pf.update_menu(pause) == 2 then
    scene:go(GAME_OVER, 20)
  end
end

local function draw_figure(frame, at, style)
  pf.fill_ellipse(at.x, at.y + 4, 6, 2, {remap = shadow})
  pf.draw_image(figures[frame], at.x - 8, at.y - 11, style)
end

local function draw_crypt()
  local you, step = pf.rect_center(hero), pf.tick() // 8 % 2
  pf.draw_terrain(level)
  for _, lamp in ipairs(lamps) do
    draw_figure(lamp.flicker and BRAZIER + pf.tick() // 6 % 4 or CRYSTAL, lamp)
  end
  for _, monster in ipairs(monsters) do
    local at = pf.rect_center(monster.body)
    draw_figure(monster.frame + step, at,
      {flip = at.x > you.x and pf.FLIP_X or 0, remap = monster.stunned.left > 0 and flash or nil})
  end
  draw_figure(WIZARD + ((hero.dx ~= 0 or hero.dy ~= 0) and step or 0), you,
    {flip = flip, remap = safe.left // 4 % 2 == 1 and flash or nil})
  -- What draw changes does not last, so these lamps are for this frame alone.
  table.insert(lamps, 1, {x = you.x, y = you.y, radius = 110, color = TORCH})
  for _, bolt in ipairs(bolts) do
    pf.draw_image(figures[BOLT], bolt.x - 6, bolt.y - 6)
    table.insert(lamps, {x = bolt.x + 2, y = bolt.y + 2, radius = 36, color = GLOW})
  end
  pf.draw_particles(sparks)
  pf.draw_lighting{table = light, ambient = NIGHT, lamps = lamps, terrain = level, wall_depth = 24}
end

function draw()
  pf.use_camera(camera)
  draw_crypt()
  pf.reset_view()
  local text = {color = FIRE + 6, align = "center", outline = true}
  if scene.current == PLAY then
    for i = 0, hearts - 1 do pf.draw_image(figures[HEART], i * 10, 0) end
    pf.draw_text(256, 4, text, "Floor %d  %05d", depth, score)
  else
    pf.draw_text(160, 168, text, "Score %d   Best %d\n\nPress %s", score, best,
      pf.control_name(0, pf.CONFIRM))
    pf.draw_text(160, 44, text, "WASD walks. Arrows or the mouse shoot.")
    text.scale = 3
    local y = pf.lerp(-30, 12, pf.ease("out_bounce", scene.ticks / 60))
    pf.draw_text(160, y, text, scene.current == TITLE and "Untitled" or "The end")
  end
  pf.draw_menu(pause)
  pf.draw_scene_change(scene, "diamonds")
end
