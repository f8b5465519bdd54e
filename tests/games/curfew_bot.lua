-- Plays Curfew by its keys alone, with a reaction time, and prints what it presses as a replay.
-- curfew_support.py runs it as the main.lua of a copy of the game, whose own is then game.lua.

require "game"
local Duel = require "rules.duel"
local classes = require "rules.classes"
local controls = require "controls"
local lists = require "lists"
local stage = require "stage"
local tiles = require "rules.tiles"

local reaction -- ticks between decisions in a fight; `--set reaction=30` plays like a beginner

local function new_bot(prefix)
  return { prefix = prefix, held = {}, keys = {}, flow = pf.flow(), tapped_at = -9,
    goal_until = -1 }
end
local bots = { new_bot(""), new_bot("p2:") }

local function sign(value, dead)
  return value > dead and 1 or value < -dead and -1 or 0
end

local function tap(bot)
  if pf.tick() < bot.tapped_at + 2 then return false end
  bot.tapped_at = pf.tick()
  print(pf.tick() .. " " .. bot.prefix .. "link")
  return true
end

-- Holds two of four keys, as -1, 0 or 1 each way.
local function hold(bot, group, x, y)
  for i, name in ipairs { "left", "right", "up", "down" } do
    local is_down, action = ({ x < 0, x > 0, y < 0, y > 0 })[i], group .. name
    if is_down ~= (bot.held[action] or false) then
      print(pf.tick() .. (is_down and " +" or " -") .. bot.prefix .. action)
      bot.held[action] = is_down
    end
  end
end

local function duel_keys(duel)
  local function is_safe(angle)
    for _, beam in ipairs(duel.beams) do
      if math.abs(angle - beam) < Duel.BEAM_WIDTH + 0.01 then return false end
    end
    return math.abs(angle - 0.25) <= Duel.REACH
  end
  local x, is_clear = 0, duel.ticks >= 0 and duel.reload <= 1
  for step = 0, 20 do
    if is_safe(duel.spark + step * 0.01) or is_safe(duel.spark - step * 0.01) then
      x = step == 0 and 0 or is_safe(duel.spark + step * 0.01) and -1 or 1
      break
    end
  end
  -- As a person must, it waits for a gap that will stay open for a while.
  for _, ring in ipairs(duel.rings) do
    for early = -4, 4, 4 do
      local ticks = (Duel.RIM - ring.radius) / Duel.PULSE_SPEED + early
      is_clear = is_clear and not Duel.is_covered(ring, duel.spark, ticks)
    end
  end
  return { x = x, y = 0, link = is_clear and x == 0 }
end

-- How much harm may come of going one way for a while.
local function danger(deck, droid, dx, dy)
  local sum = 0
  for _, shot in ipairs(deck.shots) do
    if shot.side == 0 and shot.gone > shot.speed * reaction then
      for ticks = 4, 20, 4 do
        local x = droid.x + dx * ticks - shot.x - shot.dx * ticks
        local y = droid.y + dy * ticks - shot.y - shot.dy * ticks
        if x * x + y * y < 300 then sum = sum + 1 end
      end
    end
  end
  return sum
end

local function way_to(bot, deck, droid, goal)
  if pf.distance(droid, goal) < 24 then return pf.heading(droid, goal) end
  pf.flow_to_cells(bot.flow, deck.map, { { tiles.cell(goal) } }, { classes = tiles.through_doors })
  local body = pf.body { x = droid.body.x, y = droid.body.y, width = 18, height = 18 }
  pf.body_follow(body, bot.flow, 1)
  return pf.atan2(body.dy, body.dx)
end

local function deck_keys(bot, player, deck)
  local droid, keys = player.droid, { x = 0, y = 0 }
  local function nearest(list, test)
    return lists.best(list, function(each)
      return (not test or test(each)) and pf.distance(droid, each)
    end)
  end
  local function is_wanted(foe)
    return player.charge >= 1 and not foe.class.is_boss
      and foe.class.rank > droid.class.rank - (droid.health < droid.full_health / 2 and 3 or 0)
  end
  local foe = nearest(deck.foes, function(foe) return pf.line_of_sight(deck.map, droid, foe) end)
  local bay = droid.health < droid.full_health * 0.6
    and nearest(deck.bays, function(bay) return bay.stock > 0 and pf.distance(droid, bay) < 400 end)
  local range = math.min(droid.class.gun.range - 15, 190)

  local way
  if foe and pf.distance(droid, foe) < range and not is_wanted(foe) then
    local toward = pf.heading(droid, foe)
    local side = pf.tick() % 240 < 120 and -1 or 1
    way = toward + side * (pf.distance(droid, foe) < range * 0.6 and 0.35 or 0.2)
    keys.aim_x, keys.aim_y = sign(pf.cos(toward), 0.383), sign(pf.sin(toward), 0.383)
  else
    -- It keeps to a goal for a while, or it would dither between two.
    if pf.tick() > bot.goal_until or (bot.goal.health or 1) <= 0 then
      bot.goal = foe or bay or nearest(deck.foes) or nearest(deck.lifts)
      bot.goal_until = pf.tick() + 30 + pf.tick() % 97
    end
    way = way_to(bot, deck, droid, bot.goal)
  end
  keys.link = player.prey and is_wanted(player.prey)
    or player.lift and deck.dusk == 1 and not deck.boss

  local lowest = math.huge
  for eighth = 0, 7 do
    local dx, dy = pf.cos(eighth / 8) * droid.class.speed, pf.sin(eighth / 8) * droid.class.speed
    local cost = danger(deck, droid, dx * 0.7, dy * 0.7)
      + 3 * math.abs(pf.turn_between(way, eighth / 8))
    if cost < lowest then lowest, keys.x, keys.y = cost, sign(dx, 0.1), sign(dy, 0.1) end
  end
  return keys
end

local read = controls.read

function controls.read(player)
  -- Real input wins for a tenth of the time, so that a monkey online causes rollbacks that matter.
  if pf.online_players() > 0 and pf.tick() % 100 < 10 then
    local wish = read(player)
    wish.link = false
    return wish
  end
  local bot = bots[player.number]
  if player.duel then
    if pf.tick() % (reaction // 4) == 0 then bot.keys = duel_keys(player.duel) end
  elseif pf.tick() % (bot.keys.aim_x and reaction or 6) == 0 then
    bot.keys = deck_keys(bot, player, stage.current.mission.deck)
  end
  local keys = bot.keys
  local aim_x, aim_y = keys.aim_x or 0, keys.aim_y or 0
  hold(bot, "", keys.x or 0, keys.y or 0)
  hold(bot, "aim_", aim_x, aim_y)
  local wish = { x = keys.x or 0, y = keys.y or 0, link = keys.link and tap(bot) }
  keys.link = false
  if aim_x ~= 0 or aim_y ~= 0 then
    wish.aim, wish.assist = pf.atan2(aim_y, aim_x), controls.KEY_ASSIST
  end
  return wish
end

function controls.wants_pause() end

-- At a lift, it takes the deck that is offered.
function controls.menu()
  for _, bot in ipairs(bots) do
    hold(bot, "", 0, 0)
    hold(bot, "aim_", 0, 0)
  end
  local is_time = stage.name == "lift" and pf.tick() % 90 == 0
  return { step = { x = 0, y = 0 }, confirmed = is_time and tap(bots[1]) }
end

local start = init

function init()
  reaction = pf.param_int("reaction", 4, 60, 10)
  classes.noon.health = pf.param_int("noon", 1, 9999, classes.noon.health) -- for a short match
  start()
end

require "watch"
