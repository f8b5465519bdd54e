-- A droid: a body that moves, and can be hurt. A mind or a player tells it what to do.
--
-- It has `x` and `y`, so the kit takes it wherever it wants a point.

local audio = require "audio"
local effects = require "rules.effects"

local Droid = {}
Droid.__index = Droid -- so that droid:move() finds Droid.move

function Droid.new(class, place)
  local size = class.size or 18
  return setmetatable({
    class = class,
    body = pf.body { x = place.x - size / 2, y = place.y - size / 2, width = size, height = size },
    x = place.x, y = place.y, radius = size / 2 + 2,
    dx = 0, dy = 0, -- its speed
    way_x = 0, way_y = 0, -- where it wants to go, up to 1 long
    facing = 0.25, stride = 0,
    health = class.health, full_health = class.health,
    -- These count ticks down to 0.
    reload = 0, flash = 0, safe = 0, seen = 0,
  }, Droid)
end

-- Sets off at an angle, at a share of its top speed.
function Droid:go(angle, pace)
  self.way_x, self.way_y = pf.cos(angle) * pace, pf.sin(angle) * pace
end

function Droid:stop()
  self.way_x, self.way_y = 0, 0
end

function Droid:push(angle, speed)
  self.dx, self.dy = self.dx + pf.cos(angle) * speed, self.dy + pf.sin(angle) * speed
end

-- The first half of a tick. Between the two, the deck keeps bodies out of each other.
function Droid:accelerate()
  local class = self.class
  self.dx = self.dx + (self.way_x * class.speed - self.dx) * class.grip
  self.dy = self.dy + (self.way_y * class.speed - self.dy) * class.grip
  self.body.dx, self.body.dy = self.dx, self.dy
end

function Droid:move(map)
  local body = self.body
  pf.body_slide(body, map)
  local x, y = body.x + body.width // 2, body.y + body.height // 2
  local moved = math.abs(x - self.x) + math.abs(y - self.y)
  self.stride = (self.stride + (self.class.hovers and 0.14 or moved * 0.13)) % 4
  self.x, self.y = x, y
  self.reload, self.flash = math.max(self.reload - 1, 0), math.max(self.flash - 1, 0)
  self.safe = math.max(self.safe - 1, 0)
end

function Droid:repair(amount)
  if self.health > 0 then self.health = math.min(self.health + amount, self.full_health) end
end

-- `angle` is the way that the blow travels. The deck clears away those with no health left.
function Droid:hurt(deck, damage, angle)
  if self.safe > 0 or self.in_duel then return end
  if self.class.shield and math.abs(pf.turn_between(self.facing, angle)) > 0.35 then
    damage = damage * self.class.shield
    audio.play("glance", self)
  else
    audio.play(self.player and "hurt" or "hit", self)
  end
  self.health, self.flash, self.is_roused = self.health - damage, 4, true
  self:push(angle, math.min(damage * 8 / self.class.health, 2))
  if self.player then
    effects.shake(deck, self, 3)
    pf.rumble(self.player.seat, 50, 30, 120)
  end
end

return Droid
