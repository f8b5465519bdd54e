-- What foes think. Each mind is a script (see script.lua), so it reads as a list of things to do,
-- with no flags or timers to say where it has got to.
--
-- The deck keeps `foe.target` up to date: the nearest player's droid in sight, or nil.

local audio = require "audio"
local effects = require "rules.effects"
local lists = require "lists"
local script = require "script"
local shots = require "rules.shots"

local wait, yield = script.wait, coroutine.yield

local NOTICE = 180 -- pixels within which a foe on patrol sees you
local PACE = 0.55 -- of its body's top speed

-- ---- The steps that minds are made of ----

local function face(foe, angle)
  foe.facing = pf.turn_towards(foe.facing, angle, foe.class.shield and 0.005 or 0.025)
end

local function is_within(foe, range)
  return foe.target and pf.distance(foe, foe.target) < range
end

-- Strolls about its room until it sees a player, or is hit.
local function patrol(foe, deck)
  local spot, ticks = foe, 0
  while not (foe.is_roused or is_within(foe, NOTICE)) do
    ticks = ticks - 1
    if ticks < 0 then spot, ticks = lists.pick(foe.room.spots), math.random(90, 240) end
    if pf.distance(foe, spot) > 10 then
      face(foe, pf.heading(foe, spot))
      foe:go(foe.facing, 0.25)
    else
      foe:stop()
    end
    yield()
  end
  foe.is_roused = true
  foe:stop()
  effects.label(deck, foe, "!", shots.SIDES[0].ramp + 4)
  audio.play("alert", foe)
  wait(20)
  for _, other in ipairs(deck.near) do -- it calls to those in its room that can see the players
    if other.target and other.room == foe.room then other.is_roused = true end
  end
end

-- Follows the deck's flow field, round walls and through doors, until a player is that near.
local function hunt(foe, deck, range)
  while not is_within(foe, range) do
    pf.body_follow(foe.body, deck.flow, PACE)
    foe.way_x, foe.way_y = foe.body.dx, foe.body.dy
    face(foe, pf.atan2(foe.way_y, foe.way_x))
    yield()
  end
end

-- Keeps its eye on the player, and moves at an angle to them: 0 is at them, and 0.5 away.
local function circle(foe, ticks, angle, pace)
  wait(ticks, function()
    if foe.target then face(foe, pf.heading(foe, foe.target)) end
    foe:go(foe.facing + angle, pace or PACE)
  end)
end

-- The pause between attacks, which is shorter on the upper decks.
local function rest(foe, deck, ticks, angle)
  circle(foe, math.floor(ticks * (1.5 - 0.7 * deck.danger)), lists.pick { angle, -angle })
end

-- Stands still and glows, as a fair warning, and then fires.
local function attack(foe, deck, count, gap)
  foe.is_aiming = true
  circle(foe, 18, 0, 0)
  foe.is_aiming = false
  for _ = 1, count do
    shots.fire(deck, foe, foe.facing)
    circle(foe, gap, 0, 0.2)
  end
end

-- ---- One round of each kind's fight ----

local rounds = {}

function rounds.pest(foe, deck)
  hunt(foe, deck, 95)
  attack(foe, deck, 1, 4)
  rest(foe, deck, 45, 0.3)
end

function rounds.brawler(foe, deck)
  hunt(foe, deck, 115)
  attack(foe, deck, 1, 20)
  rest(foe, deck, 55, 0.15)
end

function rounds.nurse(foe, deck)
  hunt(foe, deck, 170)
  attack(foe, deck, 5, 6)
  rest(foe, deck, 70, is_within(foe, 120) and 0.42 or 0.22)
end

function rounds.burner(foe, deck)
  hunt(foe, deck, 80)
  attack(foe, deck, 14, 3)
  rest(foe, deck, 50, 0.2)
end

function rounds.soldier(foe, deck)
  hunt(foe, deck, 170)
  attack(foe, deck, 3, 9)
  rest(foe, deck, 70, 0.25)
end

function rounds.sniper(foe, deck)
  hunt(foe, deck, 200)
  audio.play("charge", foe)
  foe.shows_sight = true
  circle(foe, 35, 0, 0)
  foe.is_aiming = true
  wait(24) -- its aim is fixed now: the time to step aside
  shots.fire(deck, foe, foe.facing)
  foe.shows_sight, foe.is_aiming = false, false
  rest(foe, deck, 110, 0.35)
end

function rounds.tank(foe, deck)
  hunt(foe, deck, 170)
  rest(foe, deck, 80, 0.05)
  attack(foe, deck, 1, 25)
end

rounds.noon = require "rules.noon"

-- Returns a function that thinks for one tick.
return function(foe, deck)
  return script.start(function()
    patrol(foe, deck)
    while true do
      rounds[foe.class.mind](foe, deck)
    end
  end)
end
