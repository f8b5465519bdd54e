-- A deck in play: its foes, doors, repair bays and lamps.

local Droid = require "rules.droid"
local audio = require "audio"
local classes = require "rules.classes"
local colors = require "colors"
local effects = require "rules.effects"
local generate = require "rules.layout"
local lists = require "lists"
local new_mind = require "rules.minds"
local script = require "script"
local shots = require "rules.shots"
local tiles = require "rules.tiles"

local Deck = {}
Deck.__index = Deck

local SIGHT = 300 -- pixels
local STIRRING = 400 -- further from every player than this, a foe on patrol stands still
local BAY_STOCK = 160 -- how much health a repair bay has to give

-- Turns a count of each class into a shuffled list, which is half as long again for two players.
local function muster(counts, players)
  local list = {}
  for _, class in ipairs(classes) do
    for _ = 1, (counts[class.name] or 0) * (#players + 1) // 2 do
      list[#list + 1] = class
    end
  end
  return lists.shuffle(list)
end

-- One that `is_dark` was put to sleep before the game was saved.
function Deck.new(plan, players, danger, is_dark)
  local deck = setmetatable(generate(plan), Deck)
  deck.plan, deck.players, deck.danger = plan, players, danger
  deck.foes, deck.shots, deck.wrecks, deck.scripts = {}, {}, {}, {}
  deck.near, deck.friends = {}, {} -- the foes that stir, and the players' droids
  deck.reserve, deck.coming = {}, 0 -- see shift.lua
  deck.effects, deck.flow = effects.new(), pf.flow()
  deck.ticks, deck.dusk = 0, 0 -- dusk goes to 1 as the lamps go out
  for _, bay in ipairs(deck.bays) do
    bay.stock = BAY_STOCK
  end
  if is_dark then
    deck.is_dark, deck.dusk, deck.lamps = true, 1, {}
    return deck
  end

  deck.reserve = muster(plan.shift or {}, players)
  -- Nobody is in the first room, where the players arrive.
  for i, class in ipairs(muster(plan.crew, players)) do
    local room = deck.rooms[plan.boss and 2 or 2 + i % (#deck.rooms - 1)]
    deck:add_foe(class, lists.pick(room.spots), room)
  end
  if plan.boss then
    local boss = deck:add_foe(classes[plan.boss], deck.lifts[2], deck.rooms[#deck.rooms])
    boss.full_health = boss.health * (#players + 1) / 2
    deck.boss, boss.health = boss, boss.full_health
  end
  return deck
end

-- Until it is roused, it strolls about its `room`.
function Deck:add_foe(class, place, room)
  local foe = Droid.new(class, place)
  foe.room, foe.facing, foe.think = room, math.random(), new_mind(foe, self)
  self.foes[#self.foes + 1] = foe
  return foe
end

function Deck:awake()
  return #self.foes + self.coming + (self.is_alarmed and #self.reserve or 0)
end

-- Runs a script alongside play.
function Deck:run(body, ...)
  self.scripts[#self.scripts + 1] = script.start(body, ...)
end

function Deck:after(ticks, action)
  self:run(function()
    script.wait(ticks)
    action()
  end)
end

-- Blows a droid up, and leaves its shell on the floor.
function Deck:wreck(droid)
  effects.explode(self, droid, droid.class.rank > 1)
  if droid.class.frame then
    table.insert(self.wrecks, { x = droid.x - 22, y = droid.y - 26, frame = droid.class.frame })
    if #self.wrecks > 60 then table.remove(self.wrecks, 1) end
  end
end

-- The lamps go out one by one, from the furthest to those over the players.
function Deck:put_out_lamps()
  self.is_dark, self.is_alarmed = true, false
  self:run(function()
    local lamps, place = self.lamps, self.players[1].droid
    table.sort(lamps, function(a, b) return pf.distance(a, place) < pf.distance(b, place) end)
    script.wait(40)
    audio.play("dusk")
    while #lamps > 0 do
      if pf.distance(table.remove(lamps), place) < 260 then
        audio.play("switch")
        script.wait(14)
      end
    end
    script.wait(40, function(progress) self.dusk = progress end)
  end)
end

-- Finds who sees whom, and which foes are near enough to stir.
local function look(deck)
  deck.friends, deck.near = {}, {}
  for _, player in ipairs(deck.players) do
    if not player.is_out then table.insert(deck.friends, player.droid) end
  end
  for _, foe in ipairs(deck.foes) do
    local stirs, nearest = foe.is_roused, SIGHT
    foe.target = nil
    for _, friend in ipairs(deck.friends) do
      local distance = pf.distance(foe, friend)
      stirs = stirs or distance < STIRRING
      if distance < nearest and pf.line_of_sight(deck.map, foe, friend) then
        foe.target, nearest = friend, distance
      end
    end
    foe.seen = foe.target and 12 or math.max(foe.seen - 1, 0)
    if stirs then table.insert(deck.near, foe) end
  end
end

-- One flow field leads every foe to the nearest player.
local function lay_trail(deck)
  local goals = {}
  for i, friend in ipairs(deck.friends) do
    goals[i] = { tiles.cell(friend) }
  end
  pf.flow_to_cells(deck.flow, deck.map, goals, { classes = tiles.through_doors })
end

local function slide_doors(deck, droids)
  for _, door in ipairs(deck.doors) do
    local step = -1
    for _, droid in ipairs(droids) do
      if math.abs(droid.x - door.x) < 46 and math.abs(droid.y - door.y) < 46 then step = 1 end
    end
    local stage = math.max(0, math.min(door.stage + step, 3))
    if stage ~= door.stage then
      if door.stage == 0 then audio.play("door", door) end
      door.stage = stage
      deck.put(door.tile + stage, tiles.cell(door))
    end
  end
end

local function nurse(deck, medic)
  for _, other in ipairs(medic.player and deck.friends or deck.near) do
    if other.health < other.full_health and pf.distance(medic, other) < 100 then
      other:repair(medic.class.repairs)
      if deck.ticks % 9 == 0 and other.seen > 0 then effects.sparks(deck, other, 1, colors.LIME) end
    end
  end
end

local function use_bays(deck, droid)
  for _, bay in ipairs(deck.bays) do
    if bay.stock > 0 and pf.distance(droid, bay) < 18 then
      bay.stock = bay.stock - 1
      droid:repair(1)
      if bay.stock % 10 == 0 then
        effects.sparks(deck, droid, 6, colors.LIME)
        audio.play("repair", droid)
      end
      if bay.stock == 0 then deck.put(tiles.VENT, tiles.cell(bay)) end
    end
  end
end

function Deck:update()
  look(self)
  if self.ticks % 20 == 0 then lay_trail(self) end
  self.ticks = self.ticks + 1

  local droids, bodies = {}, {}
  for _, side in ipairs { self.friends, self.near } do
    for _, droid in ipairs(side) do
      if not droid.in_duel then
        if droid.think then droid.think() end
        droid:accelerate()
        droids[#droids + 1], bodies[#bodies + 1] = droid, droid.body
      end
    end
  end
  pf.bodies_separate(bodies, self.map)
  for _, droid in ipairs(droids) do
    droid:move(self.map)
    if droid.class.repairs then nurse(self, droid) end
    if droid.player and droid.health < droid.full_health then use_bays(self, droid) end
    if droid.seen > 0 and droid.health < droid.full_health / 3 and self.ticks % 8 == 0 then
      effects.smoke(self, droid)
    end
  end
  if self.ticks % 2 == 0 then slide_doors(self, droids) end

  shots.update(self)
  effects.update(self)
  -- A script may start others, so they are run from a list that is no longer the deck's.
  local running = self.scripts
  self.scripts = {}
  for _, step in ipairs(running) do
    if step() then table.insert(self.scripts, step) end
  end
end

return Deck
