-- A player: the droid that they drive, their camera, and their link, which starts duels.

local Droid = require "rules.droid"
local Duel = require "rules.duel"
local audio = require "audio"
local classes = require "rules.classes"
local controls = require "controls"
local effects = require "rules.effects"
local lists = require "lists"
local shots = require "rules.shots"

local Player = {}
Player.__index = Player

local LINK_RANGE = 85
local RECHARGE = 1 / 480 -- of the link on each tick, for a player with no body but their own

-- `window` is their part of the screen.
function Player.new(number, seat, window)
  local player = setmetatable({ number = number, seat = seat, charge = 1 }, Player)
  player.side, player.window = shots.SIDES[number], window
  player.camera = pf.camera { window = window, lag = 7 }
  return player
end

-- Puts them in a fresh body, which nothing can hurt for a moment.
function Player:become(class, place)
  local facing = self.droid and self.droid.facing or 0.25
  local droid = Droid.new(class, place)
  droid.player, droid.facing, droid.safe, droid.seen = self, facing, 100, 1
  self.droid = droid
end

function Player:add_charge(amount)
  if self.charge < 1 and self.charge + amount >= 1 then audio.play("ready") end
  self.charge = math.min(self.charge + amount, 1)
end

-- Bends an angle towards the foe in sight that is most nearly that way.
local function assisted(droid, deck, angle, cone)
  local foe = lists.best(deck.near, function(foe)
    if foe.seen == 0 or foe.in_duel then return nil end
    local miss = math.abs(pf.turn_between(angle, pf.heading(droid, foe)))
    return miss <= cone and miss + pf.distance(droid, foe) / 2000
  end)
  return foe and pf.heading(droid, foe) or angle
end

local function drive(player, deck, wish)
  local droid = player.droid
  local length = math.sqrt(wish.x ^ 2 + wish.y ^ 2)
  droid.way_x, droid.way_y = wish.x / math.max(length, 1), wish.y / math.max(length, 1)
  if wish.aim then
    droid.facing = assisted(droid, deck, wish.aim, wish.assist)
    shots.fire(deck, droid, droid.facing)
  elseif length > 0 then
    droid.facing = pf.turn_towards(droid.facing, pf.atan2(wish.y, wish.x), 0.04)
  end
end

-- Finds what the link button would do now: duel with `prey`, or call the `lift`.
local function look_around(player, deck)
  local droid = player.droid
  player.prey = player.charge >= 1 and lists.best(deck.near, function(foe)
    local distance = pf.distance(droid, foe)
    local is_free = foe.target and foe.health > 0 and not foe.in_duel and not foe.class.is_boss
    return is_free and distance < LINK_RANGE and distance - 8 * foe.class.rank
  end)
  player.lift = not player.prey and lists.find(deck.lifts, function(lift)
    return pf.distance(droid, lift) < 20
  end)
end

local function end_duel(player, mission, outcome)
  local own, foe, deck = player.droid, player.duel.foe, mission.deck
  player.duel, player.charge, own.in_duel, foe.in_duel = nil, 0, false, false
  if outcome == "won" then
    foe.health, foe.is_taken = 0, true
    if own.class ~= classes.wick then deck:wreck(own) end
    player:become(foe.class, foe)
    effects.sparks(deck, foe, 40, player.side.ramp)
    effects.flash(deck, foe, 150, player.side.light)
    mission.bodies_taken = mission.bodies_taken + 1
    mission:announce(foe.class.name, foe.class.about)
  else
    own.safe = 0
    own:hurt(deck, own.full_health * 0.6, own.facing)
    own.safe = 60
  end
end

-- A body that is destroyed throws its player clear. With no body to lose, it costs a spare.
local function fall(player, mission)
  local droid = player.droid
  mission.deck:wreck(droid)
  pf.rumble(player.seat, 100, 60, 400)
  if droid.class ~= classes.wick then
    player:become(classes.wick, droid)
  else
    player.is_out, player.prey, player.lift = true, nil, nil
    mission.deck:after(100, function() mission:revive(player) end)
  end
end

function Player:update(mission)
  local deck, droid, wish = mission.deck, self.droid, controls.read(self)
  if self.is_out then
    droid = deck.friends[1] or droid -- they watch the other player
  elseif self.duel then
    local outcome = self.duel:update(wish)
    if outcome then end_duel(self, mission, outcome) end
  elseif droid.health <= 0 then
    fall(self, mission)
  else
    drive(self, deck, wish)
    look_around(self, deck)
    if droid.class == classes.wick then self:add_charge(RECHARGE) end
    if wish.link and self.prey then
      self.duel, droid.in_duel, self.prey.in_duel = Duel.new(droid, self.prey), true, true
      self.prey = nil
      audio.play("link")
    elseif wish.link and self.lift then
      mission.called_lift = self.lift
    end
  end
  -- The camera looks a little way ahead.
  pf.camera_follow(self.camera, droid.x + 16 * pf.cos(droid.facing),
    droid.y + 16 * pf.sin(droid.facing))
end

return Player
