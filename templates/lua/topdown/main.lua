-- Find the gems, and keep clear of the slimes. Arrows walk. The map is assets/level.txt.
pf.game{title = "Untitled", id = "untitled"} -- saves and replays belong to the id, so keep it

local WALK_SPEED, SLIME_SPEED = 1.5, 0.5
local DOWN_FRAME, UP_FRAME, SIDE_FRAME, SLIME_FRAME = 0, 2, 4, 6 -- each is the first of two

pf.load_palette("tiles.png")
local tiles = pf.load_sheet("tiles.png", 16, 16)
local figures = pf.load_sheet("figures.png", 16, 16)
local gem_sound = pf.make_sound("gem", "coin")
local hurt_sound = pf.make_sound("hurt", "hit")

local level, hero, slimes, camera, gems_left, facing, flip

-- Only the feet collide, so a head can pass in front of a wall.
local function body_in(cell)
  return pf.body{x = cell.x + 3, y = cell.y + 8, width = 10, height = 8}
end

function init()
  level = pf.load_map("level.txt", {desc = {
    tiles = tiles,
    legend = " ,.T#=*~", -- a letter's place here is its frame in tiles.png
    solid = "T#",
    markers = "@s",
    rules = {
      {letters = "*", class_name = "gem"},
      {letters = "~", shape = "solid", frame_count = 4, frame_ticks = 16},
    },
  }})
  assert(pf.find_object(level, "@"), "level.txt has no @ for the hero to start on")
  hero, facing, flip = body_in(pf.find_box(level, "@")), DOWN_FRAME, 0
  slimes = {}
  for i, marker in ipairs(pf.find_objects(level, "s")) do
    slimes[i] = body_in(marker.box)
  end
  camera = pf.camera{bounds = {0, 0, level.width, level.height}}
  gems_left = #pf.find_cells(level, camera.bounds, "gem")
end

local function move_hero()
  local way = pf.stick(0)
  hero:walk(level, way, WALK_SPEED)
  if way.x ~= 0 and math.abs(way.x) >= math.abs(way.y) then
    facing, flip = SIDE_FRAME, way.x < 0 and pf.FLIP_X or 0
  elseif way.y ~= 0 then
    facing = way.y < 0 and UP_FRAME or DOWN_FRAME
  end
end

local function move_slime(slime)
  if pf.random(0, 40) == 0 then
    slime.dx = pf.random(-1, 1) * SLIME_SPEED
    slime.dy = pf.random(-1, 1) * SLIME_SPEED
  end
  slime:move(level)
end

function update()
  if gems_left == 0 and (pf.pressed(0, pf.CONFIRM) or pf.mouse_pressed(pf.MOUSE_LEFT)) then
    init()
  end
  move_hero()
  for _, slime in ipairs(slimes) do
    move_slime(slime)
    if pf.rects_overlap(slime, hero) then
      hero = body_in(pf.find_box(level, "@"))
      camera:shake(4, 20)
      pf.play_sound(hurt_sound)
    end
  end
  local gem = pf.touches(level, hero, "gem")
  if gem then
    pf.set_cell(level, gem, 0)
    gems_left = gems_left - 1
    pf.play_sound(gem_sound)
  end
  camera:follow(hero.x, hero.y)
end

local function figure_of(body, frame, style)
  return {image = figures[frame], x = body.x - 3, y = body.y - 8, style = style}
end

function draw()
  local step = (hero.dx ~= 0 or hero.dy ~= 0) and pf.tick() // 8 % 2 or 0
  local all = {figure_of(hero, facing + step, {flip = flip})}
  for i, slime in ipairs(slimes) do
    all[#all + 1] = figure_of(slime, SLIME_FRAME + (pf.tick() // 16 + i - 1) % 2)
  end
  pf.use_camera(camera)
  pf.draw_terrain(level, {figures = all}) -- which sorts them from back to front

  pf.reset_view()
  local style = {color = pf.WHITE, outline = true}
  if gems_left > 0 then
    pf.draw_text(6, 6, style, "Gems to find: %d", gems_left)
  else
    pf.draw_text(6, 6, style, "All found! %s plays again", pf.control_name(0, pf.CONFIRM))
  end
end
