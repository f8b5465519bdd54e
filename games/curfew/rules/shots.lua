-- Firing guns, and what becomes of the shots.

local audio = require "audio"
local colors = require "colors"
local effects = require "rules.effects"
local lists = require "lists"
local tiles = require "rules.tiles"

local shots = {}

-- The ship's side, and then each player's.
shots.SIDES = {
  [0] = { ramp = colors.ROSE, light = { 255, 70, 110 } },
  { ramp = colors.CYAN, light = { 110, 210, 255 } },
  { ramp = colors.LIME, light = { 170, 255, 110 } },
}

local FOE_SPEED = 0.5 -- foes' shots are slow enough to dodge

-- Fires a droid's gun at an angle, if it is loaded.
function shots.fire(deck, droid, angle)
  if droid.reload > 0 then return end
  local gun, side = droid.class.gun, droid.player and droid.player.number or 0
  local speed, damage, count = gun.speed, gun.damage, gun.count or 1
  if side == 0 then speed, damage = speed * FOE_SPEED, damage * deck.danger end
  for i = 1, count do
    local way = angle + (gun.spread or 0) * (i - (count + 1) / 2) / count
      + (gun.wobble or 0) * (math.random() - 0.5) * 2
    deck.shots[#deck.shots + 1] = { x = droid.x, y = droid.y, angle = way, gun = gun, side = side,
      dx = pf.cos(way) * speed, dy = pf.sin(way) * speed, speed = speed, gone = 0,
      damage = damage, struck = gun.pierces and {} }
  end
  droid.reload = gun.reload
  if gun.kick then
    droid:push(angle, -gun.kick)
    effects.flash(deck, droid, 60, shots.SIDES[side].light)
  end
  audio.play(gun.sound, droid)
end

-- Hurts those of a list who are near a place, by less towards the edge.
local function blast(deck, place, radius, damage, victims)
  for _, droid in ipairs(victims) do
    local share = 1.4 - pf.distance(place, droid) / (radius + droid.radius)
    if share > 0.4 and pf.line_of_sight(deck.map, place, droid) then
      droid:hurt(deck, damage * math.min(share, 1), pf.heading(place, droid))
    end
  end
end

-- If that cell holds a canister it blows up, and a moment later so do those beside it.
local function ignite(deck, column, row)
  if deck.get(column, row) ~= tiles.CANISTER then return end
  local place = tiles.middle(column, row)
  deck.put(tiles.SCORCH, column, row)
  effects.explode(deck, place, true)
  blast(deck, place, 70, 90, deck.foes)
  blast(deck, place, 50, 25, deck.friends)
  deck:after(9, function()
    for i = 0, 8 do
      ignite(deck, column + i % 3 - 1, row + i // 3 - 1)
    end
  end)
end

local function finish(deck, shot, victims)
  if shot.gun.blast then
    effects.explode(deck, shot)
    blast(deck, shot, shot.gun.blast, shot.damage, victims)
  end
  return false
end

-- Moves a shot by a share of its speed. Returns whether it flies on.
local function fly(deck, shot, share, victims)
  local ramp = shots.SIDES[shot.side].ramp
  local x, y = shot.x + shot.dx * share, shot.y + shot.dy * share
  local ray = pf.cast_ray(deck.map, shot, x, y)
  if ray.hit then
    effects.sparks(deck, shot, 3, ramp, shot.angle + 0.5)
    ignite(deck, tiles.cell { x = ray.x - ray.normal.x, y = ray.y - ray.normal.y })
    return finish(deck, shot, victims)
  end
  shot.x, shot.y, shot.gone = x, y, shot.gone + shot.speed * share
  for _, droid in ipairs(victims) do
    local dx, dy, reach = droid.x - x, droid.y - y, droid.radius + (droid.player and -1 or 3)
    if dx * dx + dy * dy < reach * reach and not (shot.struck and shot.struck[droid]) then
      if shot.gun.blast then return finish(deck, shot, victims) end
      droid:hurt(deck, shot.damage, shot.angle)
      effects.sparks(deck, shot, 4, ramp, shot.angle + 0.5)
      if not shot.struck then return false end
      shot.struck[droid] = true
    end
  end
  return shot.gone < shot.gun.range or finish(deck, shot, victims)
end

function shots.update(deck)
  lists.keep(deck.shots, function(shot)
    local steps = math.ceil(shot.speed / 9) -- a fast one must not jump over a droid
    for _ = 1, steps do
      if not fly(deck, shot, 1 / steps, shot.side == 0 and deck.friends or deck.near) then
        return false
      end
    end
    return true
  end)
end

return shots
