-- NOON, the ship's mind: one round of its fight. It grows fiercer as it is hurt.

local audio = require "audio"
local classes = require "rules.classes"
local lists = require "lists"
local script = require "script"
local shift = require "rules.shift"
local shots = require "rules.shots"

local wait = script.wait

local function watch(noon, ticks)
  wait(ticks, function()
    if noon.target then
      noon.facing = pf.turn_towards(noon.facing, pf.heading(noon, noon.target), 0.02)
    end
  end)
end

local function ring(noon, deck, count, turn)
  for i = 1, count do
    shots.fire(deck, noon, turn + i / count)
  end
end

-- Each takes its anger, from 1 to 3.
local attacks = {
  function(noon, deck, anger) -- rings, each in the gaps of the last
    local count = 10 + 3 * anger
    for wave = 1, 2 + anger do
      ring(noon, deck, count, noon.facing + wave / 2 / count)
      watch(noon, 42)
    end
  end,
  function(noon, deck, anger) -- fans at the player
    for _ = 1, 4 do
      for i = -anger, anger do
        shots.fire(deck, noon, noon.facing + i * 0.045)
      end
      watch(noon, 34)
    end
  end,
  function(noon, deck, anger) -- a spiral
    local turn = lists.pick { -0.023, 0.023 }
    for step = 1, 22 do
      ring(noon, deck, 1 + anger, step * turn)
      watch(noon, 9)
    end
  end,
}

-- Help for it is also a fresh body for you.
local function summon(noon, deck, anger)
  if #deck.foes > 2 then return end
  for _, name in ipairs { "mop", ({ "porter", "welder", "sentry" })[anger] } do
    shift.summon(deck, classes[name], lists.pick(noon.room.spots))
  end
end

return function(noon, deck)
  for _, attack in ipairs(attacks) do
    local anger = math.min(3, 4 - math.ceil(3 * noon.health / noon.full_health))
    noon:go(pf.heading(noon, noon.target or lists.pick(noon.room.spots)), 0.6)
    watch(noon, 70 - 15 * anger)
    noon:stop()
    noon.is_aiming = true
    audio.play("charge", noon)
    watch(noon, 30)
    noon.is_aiming = false
    attack(noon, deck, anger)
    if attack == attacks[#attacks] then summon(noon, deck, anger) end
  end
end
