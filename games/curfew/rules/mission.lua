-- One game, from the hold to the bridge: the players, the decks, the score and how it ends.

local Deck = require "rules.deck"
local Player = require "rules.player"
local audio = require "audio"
local classes = require "rules.classes"
local colors = require "colors"
local effects = require "rules.effects"
local lists = require "lists"
local plans = require "rules.plans"
local script = require "script"
local shift = require "rules.shift"

local Mission = {}
Mission.__index = Mission

local PAR = 25 * 60 -- seconds; each one that a win has in hand is worth points
local MARGIN = 10 -- how far past the map the camera goes

-- `danger` scales that of each deck, and `worth` the points.
Mission.MOODS = {
  { name = "Drowsy", about = "easy", danger = 0.6, worth = 0.6 },
  { name = "Restless", about = "normal", danger = 1, worth = 1 },
  { name = "Wide awake", about = "hard", danger = 1.5, worth = 1.4 },
}

-- `start` has the number of `players` and of the `mood`, and may have all else that `checkpoint`
-- gives.
function Mission.new(start)
  local player_count = math.max(start.players, pf.online_players())
  local mission = setmetatable({
    players = {}, decks = {}, mood = start.mood,
    last_ride = start.dark and start,
    dark = lists.copy(start.dark or {}), -- true for the number of each deck that is asleep
    spares = start.spares or 2 + player_count,
    score = start.score or 0, ticks = start.ticks or 0, bodies_taken = start.bodies_taken or 0,
  }, Mission)
  -- Two at one machine share the screen. Online, each has their own.
  mission.is_split = player_count == 2 and pf.online_players() == 0
  for number = 1, player_count do
    local window = { x = 0, y = 0, width = pf.width(), height = pf.height() }
    if mission.is_split then
      window.width = pf.width() // 2 - 1
      window.x = (number - 1) * (window.width + 2)
    end
    local player = Player.new(number, player_count == 1 and pf.ANY_PLAYER or number - 1, window)
    player:become(classes[start.bodies and start.bodies[number] or "wick"], window)
    mission.players[number] = player
  end
  audio.listeners = mission.players
  mission:enter(start.deck or 1)
  return mission
end

-- All that must be saved to carry on from this deck's lift. The decks themselves are made anew.
function Mission:checkpoint()
  local bodies = {}
  for number, player in ipairs(self.players) do
    bodies[number] = player.droid.class.name
  end
  return { players = #self.players, mood = self.mood, deck = self.deck_number, bodies = bodies,
    dark = lists.copy(self.dark), spares = self.spares, score = self.score, ticks = self.ticks,
    bodies_taken = self.bodies_taken }
end

-- Returns what the points came to.
function Mission:award(points)
  points = math.floor(points * Mission.MOODS[self.mood].worth + 0.5)
  self.score = self.score + points
  return points
end

function Mission:dark_decks()
  local count = 0
  for number in ipairs(plans) do
    count = count + (self.dark[number] and 1 or 0)
  end
  return count
end

-- The lift goes one deck further than is wise. The bridge stays shut until all the rest are dark.
function Mission:is_open(number)
  local reach = self:dark_decks() + (plans[number].boss and 1 or 2)
  return number <= reach or self.decks[number] ~= nil
end

function Mission:announce(title, text)
  self.banner = { title = title, text = text, ticks = 0 }
end

local function put_on_lift(player, class, lift)
  player:become(class, { x = lift.x + 6 * player.number - 9, y = lift.y })
  pf.camera_jump(player.camera, lift.x, lift.y)
end

-- A deck is generated on the first visit, and after that is as it was left.
function Mission:enter(number)
  local plan = plans[number]
  if not self.decks[number] then
    local danger = plan.danger * Mission.MOODS[self.mood].danger
    local deck = Deck.new(plan, self.players, danger, self.dark[number])
    if #deck.reserve > 0 then deck:run(shift.run, deck, self) end
    self.decks[number] = deck
  end
  self.deck, self.deck_number = self.decks[number], number
  self.deck.shots = {}
  local map = self.deck.map
  for _, player in ipairs(self.players) do
    local old = player.droid
    player.camera.bounds = { -MARGIN, -MARGIN, map.width + 2 * MARGIN, map.height + 2 * MARGIN }
    put_on_lift(player, old.class, self.deck.lifts[1])
    player.droid.health = old.health
    if player.is_out then self:revive(player) end
  end
  local count = self.deck:awake()
  self:announce(plan.title, count == 0 and "All asleep." or count .. " awake.")
end

local function is_about(player)
  return not player.is_out
end

local function has_left(player)
  return player.seat ~= pf.ANY_PLAYER and not pf.player_present(player.seat)
end

-- Brings back a player who is out, if there is a spare. The game is lost when nobody can come back.
function Mission:revive(player)
  if not player.is_out then return end
  if self.spares > 0 and not has_left(player) then
    self.spares, player.is_out, player.charge = self.spares - 1, false, 1
    put_on_lift(player, classes.wick, self.deck.lifts[1])
    audio.play("ready")
  elseif self.spares == 0 and not lists.find(self.players, is_about) then
    self.outcome = self.outcome or "lost"
  end
end

local function win(mission, boss)
  local deck = mission.deck
  deck:run(function()
    for _ = 1, 9 do
      deck.shots = {}
      for _, foe in ipairs(deck.foes) do
        foe.health = foe.in_duel and foe.health or 0
      end
      local place = { x = boss.x + math.random(-36, 36), y = boss.y + math.random(-30, 30) }
      effects.explode(deck, place, true)
      script.wait(16)
    end
    script.wait(200)
    local seconds_in_hand = math.max(PAR - mission.ticks // 60, 0)
    mission:award(10 * seconds_in_hand + 500 * mission.spares)
    mission.outcome = "won"
  end)
end

local function clear_away(mission, foe)
  local deck, points = mission.deck, mission:award((foe.is_taken and 100 or 50) * foe.class.rank)
  effects.label(deck, foe, tostring(points), colors.FIRE + 9)
  if foe.is_taken then return end
  deck:wreck(foe)
  for _, player in ipairs(mission.players) do
    player:add_charge(0.2)
  end
  if foe == deck.boss then win(mission, foe) end
end

local function put_to_sleep(mission)
  mission.deck:put_out_lamps()
  mission.dark[mission.deck_number] = true
  mission:award(500 * mission.deck_number)
  if mission.deck.boss then return end
  mission.spares = mission.spares + 1
  mission:announce("Lights out", "You gain a spare. Find a lift.")
  for _, player in ipairs(mission.players) do
    player.droid:repair(math.huge)
    mission:revive(player)
  end
end

-- Whether anyone is in a duel, and whether everyone is.
function Mission:duels()
  local any, all = false, true
  for _, player in ipairs(self.players) do
    any, all = any or player.duel ~= nil, all and (player.duel ~= nil or player.is_out)
  end
  return any, any and all
end

function Mission:update()
  local deck = self.deck
  self.ticks, self.banner.ticks = self.ticks + 1, self.banner.ticks + 1
  for _, player in ipairs(self.players) do
    if has_left(player) and not player.is_out then player.droid.health = 0 end
    player:update(self)
  end
  local any_duel, all_duel = self:duels()
  if any_duel then self.called_lift = nil end
  if not all_duel then deck:update() end -- the ship waits, unless the other player is still about

  local fallen = {}
  lists.keep(deck.foes, function(foe)
    if foe.health <= 0 then fallen[#fallen + 1] = foe end
    return foe.health > 0
  end)
  for _, foe in ipairs(fallen) do
    clear_away(self, foe)
  end
  if deck:awake() + #deck.reserve == 0 and not deck.is_dark then put_to_sleep(self) end
end

return Mission
