-- The duel for a foe's body: a little game inside its mind.
--
-- Your spark runs along the rim, and sends pulses at the core through turning shields. One that
-- gets there tightens your grip, and one that hits a shield loosens it. So does time, and so does
-- the core's beam. Places are an angle and a radius about the core.

local audio = require "audio"
local lists = require "lists"
local script = require "script"

local Duel = {
  RIM = 88,
  CORE = 20,
  REACH = 0.17, -- how far the spark can go either way from the bottom
  PULSE_SPEED = 5,
  BEAM_WIDTH = 0.035, -- to each side
}
Duel.__index = Duel

local SPARK_SPEED, RELOAD = 0.0055, 20
local HIT, BLOCKED, BURNT, SLIP = 0.19, -0.09, -0.2, -0.0004

-- The core's mind: it marks where the spark is, and then burns that place.
local function defend(duel)
  while true do
    script.wait(math.random(40, 70) - 5 * duel.level)
    duel.beams = { duel.spark }
    if duel.level >= 3 then duel.beams[2] = duel.spark + lists.pick { -0.12, 0.12 } end
    audio.play("charge")
    script.wait(52 - 3 * duel.level)
    duel.is_burning = true
    audio.play("lance")
    local has_hit = false
    script.wait(12, function()
      for _, angle in ipairs(duel.beams) do
        if not has_hit and math.abs(duel.spark - angle) < Duel.BEAM_WIDTH then
          has_hit = true
          duel:change_grip(BURNT, "hurt")
        end
      end
    end)
    duel.beams, duel.is_burning = {}, false
  end
end

-- `own` is the player's droid. A foe that has been hurt starts with less of a hold.
function Duel.new(own, foe)
  local level = math.max(0, math.min(foe.class.rank - own.class.rank + foe.class.rank // 3, 6))
  local duel = setmetatable({
    foe = foe, level = level, rings = {}, pulses = {}, beams = {},
    spark = 0.25, grip = 0.6 - 0.25 * foe.health / foe.full_health,
    ticks = -70, -- it starts at 0
    reload = 0, jolt = 0, change = 0,
  }, Duel)
  for i = 1, level < 2 and 1 or level < 5 and 2 or 3 do
    duel.rings[i] = { radius = 20 + 15 * i, plates = 2 + i, cover = i == 1 and 0.46 or 0.34,
      turn = math.random(), speed = (i % 2 * 2 - 1) * (0.002 + 0.0002 * level) / i ^ 0.5 }
  end
  duel.defend = script.start(defend, duel)
  return duel
end

-- Whether a ring has a plate at an angle, now or some ticks from now.
function Duel.is_covered(ring, angle, ticks)
  return (angle - ring.turn - ring.speed * (ticks or 0)) * ring.plates % 1 < ring.cover
end

function Duel:change_grip(change, sound)
  self.grip, self.change, self.jolt = self.grip + change, change, 12
  audio.play(sound)
end

local function move_pulse(duel, pulse)
  local from = pulse.radius
  pulse.radius = from + pulse.speed
  if pulse.speed > 0 then return pulse.radius < Duel.RIM end -- it has bounced
  for _, ring in ipairs(duel.rings) do
    local is_crossing = from > ring.radius and pulse.radius <= ring.radius
    if is_crossing and Duel.is_covered(ring, pulse.angle) then
      pulse.speed = 2
      duel:change_grip(BLOCKED, "glance")
    end
  end
  if pulse.radius > Duel.CORE then return true end
  duel:change_grip(HIT, "strike")
  return false
end

-- Runs a tick. `wish` is from controls.read. Returns "won" or "lost" once it is over.
function Duel:update(wish)
  self.ticks, self.jolt = self.ticks + 1, math.max(self.jolt - 1, 0)
  if self.outcome then return self.ticks > 40 and self.outcome end

  local is_tapped = wish.link or wish.aim and not self.was_held
  self.was_held, self.reload = wish.aim ~= nil, self.reload - 1
  -- Angles run clockwise, so along the bottom they fall towards the right.
  self.spark = self.spark - wish.x * SPARK_SPEED
  self.spark = math.max(0.25 - Duel.REACH, math.min(self.spark, 0.25 + Duel.REACH))
  for _, ring in ipairs(self.rings) do
    ring.turn = ring.turn + ring.speed
  end
  if self.ticks < 0 then return end

  if is_tapped and self.reload <= 0 then
    table.insert(self.pulses, { angle = self.spark, radius = Duel.RIM, speed = -Duel.PULSE_SPEED })
    self.reload = RELOAD
    audio.play("zap")
  end
  lists.keep(self.pulses, function(pulse) return move_pulse(self, pulse) end)
  self.defend()
  self.grip = self.grip + SLIP
  if self.grip >= 1 or self.grip <= 0 then
    self.outcome = self.grip >= 1 and "won" or "lost"
    self.ticks, self.pulses, self.beams = 0, {}, {}
    audio.play(self.outcome)
  end
end

return Duel
