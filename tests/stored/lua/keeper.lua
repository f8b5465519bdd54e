-- Wrote v1.sav and v1.replay. It checks what the slot "old" holds, and writes the same to "new".
pf.game { id = "keeper" }

local Bat = {}
Bat.__index = Bat
function Bat:speed() return self.wings * 2 end

local function flee() return "fleeing" end

function init()
  local bat = setmetatable({ wings = 2, act = flee }, Bat)
  local grid = pf.grid(3, 2)
  grid:set(2, 1, 9)
  world = {
    numbers = { 0, -1, 300, math.mininteger, math.maxinteger, 0.1, 2.0, -math.huge },
    text = { "", "é\0\255", "é\0\255" },
    [true] = false,
    [1.5] = math.max,
    bats = { bat, bat },
    seen = { [bat] = true },
    body = pf.body { x = 1, y = 2, width = 3, height = 4 },
    grid = grid,
  }
  world.itself = world
  pf.write_save("new", world, "Deck 2")

  local old = pf.read_save("old")
  if old then
    for _, list in ipairs { "numbers", "text" } do
      for i, value in ipairs(world[list]) do
        assert(old[list][i] == value and math.type(old[list][i]) == math.type(value))
      end
    end
    assert(old[true] == false and old[1.5] == math.max and old.itself == old)
    assert(old.bats[1] == old.bats[2] and old.seen[old.bats[1]])
    assert(old.bats[1]:speed() == 4 and old.bats[1].act == flee)
    assert(old.body.x == 1 and old.grid:get(2, 1) == 9)
    assert(pf.describe_slot("old").label == "Deck 2")
    print "whole"
  end
end

-- The replay holds each kind of value, and each function of floats, to its bits.
local count = 0
local task = coroutine.wrap(function()
  for step = 1, math.huge do
    local x = math.random() + pf.axis_y(0) + step
    coroutine.yield {
      math.sin(x), math.cos(x), math.tan(x), math.asin(x % 1), math.acos(x % 1), math.atan(x, 3),
      math.exp(x), math.log(x), math.log(x, 3), x ^ 1.7, x ^ 5, math.random(1 << 40),
      tostring {}, function() return x end,
    }
  end
end)

function update()
  count = count + 1
  world.last = task()
  world.body.x = world.body.x + pf.axis_y(0)
end
