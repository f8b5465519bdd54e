-- The night shift: when a deck is nearly asleep, Noon sends more droids, a few at a time.

local audio = require "audio"
local effects = require "rules.effects"
local lists = require "lists"
local script = require "script"
local shots = require "rules.shots"

local LAST_FEW = 3 -- with so few awake, the shift begins
local WARNING = 50 -- ticks for which the floor glows where one is to come

-- Somewhere near a player, but not on top of any.
local function choose_spot(deck)
  local spots = {}
  for _, room in ipairs(deck.rooms) do
    table.move(room.spots, 1, #room.spots, #spots + 1, spots)
  end
  return lists.best(spots, function(spot)
    local nearest = math.huge
    for _, player in ipairs(deck.players) do
      nearest = math.min(nearest, pf.distance(spot, player.droid))
    end
    return nearest > 90 and nearest + math.random(160)
  end)
end

local shift = {}

-- Runs alongside play: warns, and then brings in a droid that is already after the players.
function shift.summon(deck, class, spot)
  deck.coming = deck.coming + 1
  deck:run(function()
    audio.play("charge", spot)
    for _ = 1, WARNING // 10 do
      effects.sparks(deck, spot, 5, shots.SIDES[0].ramp)
      effects.flash(deck, spot, 60, shots.SIDES[0].light)
      script.wait(10)
    end
    effects.sparks(deck, spot, 24, shots.SIDES[0].ramp)
    deck:add_foe(class, spot).is_roused = true
    deck.coming = deck.coming - 1
  end)
end

-- The script. `deck.reserve` is the classes that are still to come.
function shift.run(deck, mission)
  while #deck.foes > LAST_FEW do
    coroutine.yield()
  end
  for _, foe in ipairs(deck.foes) do
    foe.is_roused = true -- so that nobody has to search for the last ones
  end
  audio.play("alarm")
  mission:announce("Night shift", "Noon: " .. deck.plan.taunt)
  deck.is_alarmed = true
  script.wait(120)
  while #deck.reserve > 0 do
    if #deck.foes + deck.coming < deck.plan.rush + #deck.players then
      shift.summon(deck, table.remove(deck.reserve), choose_spot(deck))
    end
    script.wait(45)
  end
end

return shift
