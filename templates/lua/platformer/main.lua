-- Collect the coins and reach the flag. Arrows run, Space jumps. The level is assets/level.txt.
pf.game{
  title = "Untitled",
  id = "untitled", -- saves and replays belong to this, so keep it when you change the title
  actions = {{name = "jump", keys = "space z up", pad = "a"}},
}

local RUN_SPEED, JUMP_SPEED, GRAVITY, FASTEST_FALL = 1.75, 5.2, 0.25, 6
local LATE_JUMP_TICKS = 6
local STAND_FRAME, RUN_FRAME, JUMP_FRAME = 0, 1, 3

pf.load_palette("tiles.png")
local tiles = pf.load_sheet("tiles.png", 16, 16)
local hero_sheet = pf.load_sheet("hero.png", 16, 16)
local jump_sound = pf.make_sound("jump", "jump")
local coin_sound = pf.make_sound("coin", "coin")
local hurt_sound = pf.make_sound("hurt", "hit")

local level, hero, camera, coins, flip, ticks_in_air, has_won

local function go_to_start()
  local start = pf.find_box(level, "@")
  hero = pf.body{x = start.x + 3, y = start.y + 2, width = 10, height = 14}
end

function init()
  level = pf.load_map("level.txt", {desc = {
    tiles = tiles,
    legend = " #%B=^,Fo", -- a letter's place here is its frame in tiles.png
    solid = "#%B",
    markers = "@",
    rules = {
      {letters = "=", shape = "one_way"},
      {letters = "^", class_name = "spikes"},
      {letters = "F", class_name = "flag"},
      {letters = "o", class_name = "coin", frame_count = 4, frame_ticks = 8},
    },
  }})
  assert(pf.find_object(level, "@"), "level.txt has no @ for the hero to start on")
  camera = pf.camera{dead_zone = {32, 48}, bounds = {0, 0, level.width, level.height}}
  coins, flip, ticks_in_air, has_won = 0, 0, 0, false
  go_to_start()
end

local function move_hero()
  local way = pf.axis_x(0)
  hero.dx = way * RUN_SPEED
  if way ~= 0 then flip = way < 0 and pf.FLIP_X or 0 end
  -- A jump still counts just after a ledge, and letting go cuts it short.
  ticks_in_air = hero.on_floor and 0 or ticks_in_air + 1
  if pf.pressed(0, "jump") and ticks_in_air < LATE_JUMP_TICKS then
    hero.dy, ticks_in_air = -JUMP_SPEED, LATE_JUMP_TICKS
    pf.play_sound(jump_sound)
  elseif pf.released(0, "jump") and hero.dy < 0 then
    hero.dy = hero.dy / 2
  end
  hero.dy = math.min(hero.dy + GRAVITY, FASTEST_FALL)
  hero.drops = pf.held(0, pf.DOWN)
  hero:move(level)
end

function update()
  if has_won then
    if pf.pressed(0, pf.CONFIRM) or pf.mouse_pressed(pf.MOUSE_LEFT) then init() end
    return
  end
  move_hero()

  local coin = pf.touches(level, hero, "coin")
  if coin then
    pf.set_cell(level, coin, 0)
    coins = coins + 1
    pf.play_sound(coin_sound)
  end
  if hero.y > level.height or (hero.on_floor and pf.touches(level, hero, "spikes")) then
    go_to_start()
    camera:shake(4, 20)
    pf.play_sound(hurt_sound)
  end
  has_won = pf.touches(level, hero, "flag") ~= nil
  camera:follow(hero.x, hero.y)
end

function draw()
  local scroll = camera.x // 4 % pf.width()
  pf.draw_image("hills.png", -scroll, 0)
  pf.draw_image("hills.png", pf.width() - scroll, 0)

  pf.use_camera(camera)
  pf.draw_terrain(level)
  local frame = hero.dx ~= 0 and RUN_FRAME + pf.tick() // 7 % 2 or STAND_FRAME
  pf.draw_image(hero_sheet[hero.on_floor and frame or JUMP_FRAME], hero.x - 3, hero.y - 2,
    {flip = flip})

  pf.reset_view()
  local style = {color = pf.WHITE, outline = true}
  pf.draw_text(6, 6, style, "Coins %d", coins)
  if has_won then
    style.align = "center"
    pf.draw_text(pf.width() / 2, 64, style, "Well done!\n\n%s plays again",
      pf.control_name(0, pf.CONFIRM))
  end
end
