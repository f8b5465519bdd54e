-- Checks of the rules. `--set check=NAME` runs one as a script, and prints "passed" at its end.

require "game"
local Deck = require "rules.deck"
local Droid = require "rules.droid"
local Duel = require "rules.duel"
local Mission = require "rules.mission"
local classes = require "rules.classes"
local plans = require "rules.plans"
local script = require "script"
local tiles = require "rules.tiles"

local checks = {}

local function key(column, row)
  return row * 1000 + column
end

-- The cells that can be walked to, found without the kit's paths, and with no canister blown up.
local function flood(deck)
  local queue = { { tiles.cell(deck.lifts[1]) } }
  local reached = { [key(table.unpack(queue[1]))] = true }
  for _, cell in ipairs(queue) do
    for _, step in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do
      local column, row = cell[1] + step[1], cell[2] + step[2]
      local tile = deck.get(column, row)
      assert(tile > 0, "the hull has a hole")
      if tile >= tiles.DOOR_ACROSS and not reached[key(column, row)] then
        reached[key(column, row)], queue[#queue + 1] = true, { column, row }
      end
    end
  end
  return reached
end

function checks.decks()
  for seed = 1, 200 do
    for _, plan in ipairs(plans) do
      math.randomseed(seed)
      local deck = Deck.new(plan, { {}, {} }, 1)
      local reached, places = flood(deck), { deck.foes, deck.lifts, deck.bays, deck.ways }
      assert(deck.get(deck.rooms[1].left + 2, deck.rooms[1].top) == tiles.WALL_LAMP, "unlit hull")
      for _, room in ipairs(deck.rooms) do
        table.insert(places, room.spots) -- where foes stroll, and where Noon's help appears
      end
      for _, list in ipairs(places) do
        assert(#list > 0)
        for _, place in ipairs(list) do
          assert(reached[key(tiles.cell(place))], plan.name .. " is cut off with seed " .. seed)
        end
      end
      coroutine.yield()
    end
  end
end

local function play(mission, ticks)
  script.wait(ticks, function() mission:update() end)
end

local function stop_all(mission)
  local count = 0
  while not mission.deck.is_dark do
    for _, foe in ipairs(mission.deck.foes) do
      foe.health, count = 0, count + 1
    end
    play(mission, 1)
  end
  return count
end

function checks.lamps()
  local mission = Mission.new { players = 1, mood = 2 }
  local deck, spares = mission.deck, mission.spares
  play(mission, 300)
  assert(#deck.lamps > 10 and deck.dusk == 0 and not mission:is_open(3))
  assert(stop_all(mission) == 17 + 8, "the crew, and then the night shift")
  play(mission, 300)
  assert(#deck.lamps == 0 and deck.dusk == 1 and mission.spares == spares + 1)
  assert(mission:is_open(3) and not mission:is_open(4))

  -- It is still dark in a game that carries on from a save.
  mission:enter(2)
  local resumed = Mission.new(mission:checkpoint())
  resumed:enter(1)
  play(resumed, 10)
  assert(#resumed.deck.foes == 0 and #resumed.deck.lamps == 0)
  assert(resumed.score == mission.score and resumed.spares == mission.spares)
end

function checks.sight()
  local mission = Mission.new { players = 1, mood = 2 }
  local deck, droid, room = mission.deck, mission.players[1].droid, mission.deck.rooms[1]
  local beside = deck:add_foe(classes.mop, { x = droid.x + 40, y = droid.y }, room)
  local behind = deck:add_foe(classes.mop, tiles.middle(room.left + 4, room.bottom + 2), room)
  assert(pf.distance(behind, droid) < 250)
  play(mission, 1)
  assert(beside.seen > 0 and beside.target == droid and behind.seen == 0)
end

function checks.lives()
  local mission = Mission.new { players = 1, mood = 2, bodies = { "sentry" }, spares = 1 }
  local player = mission.players[1]
  for _, spares in ipairs { 1, 0, 0 } do
    assert(not mission.outcome)
    player.droid.health = 0
    play(mission, 110)
    assert(player.droid.class == classes.wick and mission.spares == spares)
  end
  assert(mission.outcome == "lost")
end

-- Neither waiting nor hammering the button takes a strong body, but even that takes a mop.
function checks.duels()
  local function wins(name, is_hammering)
    local count, place = 0, { x = 0, y = 0 }
    for _ = 1, 40 do
      local duel = Duel.new(Droid.new(classes.wick, place), Droid.new(classes[name], place))
      local outcome
      repeat
        outcome = duel:update { x = 0, link = is_hammering }
      until outcome
      count = count + (outcome == "won" and 1 or 0)
      coroutine.yield()
    end
    return count
  end
  assert(wins("mop", false) == 0)
  assert(wins("mop", true) > 20)
  assert(wins("sentry", true) < 4)
end

local step

function init()
  step = script.start(checks[pf.param("check")])
end

function update()
  if step() then return end
  print("passed")
  pf.quit()
end

draw = nil
