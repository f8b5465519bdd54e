-- Find the gems. Arrows turn and walk, Space opens a door. The maze is assets/level.txt.
pf.game{
  title = "Untitled",
  id = "untitled", -- saves and replays belong to this, so keep it when you change the title
  actions = {{name = "use", keys = "space e", pad = "a"}},
}

-- Lengths are in cells, and angles in turns.
local WALK_SPEED, TURN_SPEED, REACH, DOOR_TICKS = 0.05, 0.006, 1.5, 180

pf.load_palette("tiles.png")
local tiles = pf.load_sheet("tiles.png", 64, 64)
local gem_image = pf.load_sheet("gem.png", 16, 16)
local light = pf.light_build("#080814", "#fff4e0")
local gem_sound = pf.make_sound("gem", "coin")
local door_sound = pf.make_sound("door", "thud")

local level, you, gems

function init()
  level = pf.load_map("level.txt", {desc = {
    tiles = tiles,
    legend = " #BWD", -- a letter's place here is its frame in tiles.png
    solid = "#BW",
    markers = "@*",
    rules = {{letters = "D", class_name = "door"}},
  }})
  you = pf.walker_on(level, pf.find_object(level, "@"))
  gems = {}
  for i, marker in ipairs(pf.find_objects(level, "*")) do
    local middle = pf.walker_on(level, marker)
    gems[i] = {image = gem_image, x = middle.x, y = middle.y, bright = true}
  end
end

function update()
  if #gems == 0 and (pf.pressed(0, pf.CONFIRM) or pf.mouse_pressed(pf.MOUSE_LEFT)) then
    init()
  end
  you.angle = (you.angle + pf.axis_x(0) * TURN_SPEED) % 1
  pf.maze_walk(level, you, -pf.axis_y(0) * WALK_SPEED)

  local ahead = pf.maze_scan(level, you)
  if pf.pressed(0, "use") and ahead.kind == pf.HIT_DOOR and ahead.distance < REACH then
    pf.open_door(level, ahead.column, ahead.row, DOOR_TICKS)
    pf.play_sound(door_sound)
  end
  pf.hold_doors(level, you)
  pf.move_doors(level)

  for i = #gems, 1, -1 do
    if pf.distance(gems[i], you) < 0.5 then
      table.remove(gems, i)
      pf.play_sound(gem_sound)
    end
  end
end

function draw()
  for _, gem in ipairs(gems) do
    gem.lift = 0.2 + pf.sin(pf.tick() % 120 / 120) / 32 -- what draw changes does not last
  end
  pf.draw_maze(level, you, {sprites = gems, light = light, ceiling = "ceiling.png"})

  local style = {color = pf.WHITE, outline = true}
  if #gems > 0 then
    pf.draw_text(6, 6, style, "Gems to find: %d", #gems)
  else
    pf.draw_text(6, 6, style, "All found! %s plays again", pf.control_name(0, pf.CONFIRM))
  end
end
