-- For rollback.c: a heap of 1 MB, in which every one of 2,800 things moves on every tick, and ten
-- are replaced.
pf.game { players = 2 }

local COUNT, WIDTH, HEIGHT = 2800, 320, 200
local things = {}

local function new_thing()
  return {
    x = math.random(WIDTH), y = math.random(HEIGHT),
    dx = math.random() - 0.5, dy = math.random() - 0.5,
    kind = "bat", born = pf.tick(),
  }
end

function init()
  for i = 1, COUNT do things[i] = new_thing() end
end

function update()
  local wind = pf.axis_x(0) + pf.axis_x(1)
  for i = 1, #things do
    local thing = things[i]
    local x, y = thing.x + thing.dx + wind, thing.y + thing.dy
    if x < 0 or x > WIDTH then thing.dx = -thing.dx end
    if y < 0 or y > HEIGHT then thing.dy = -thing.dy end
    thing.x, thing.y = x, y
  end
  for _ = 1, 10 do things[math.random(COUNT)] = new_thing() end
end
