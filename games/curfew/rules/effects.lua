-- Sparks, fire, flashes of light and shaking. They are only for show.

local art = require "view.art"
local audio = require "audio"
local colors = require "colors"
local lists = require "lists"

local effects = {}

local FIRELIGHT = { 255, 170, 80 }

-- What a deck keeps for them.
function effects.new()
  return { sparks = pf.particles(260), fire = pf.particles(60), flashes = {}, labels = {} }
end

-- A lamp that dies away.
function effects.flash(deck, place, radius, color)
  local flashes = deck.effects.flashes
  flashes[#flashes + 1] = { x = place.x, y = place.y, radius = radius, color = color or FIRELIGHT,
    brightness = 2 * radius }
end

-- Words that float up.
function effects.label(deck, place, text, color)
  local labels = deck.effects.labels
  labels[#labels + 1] = { x = place.x, y = place.y - 22, text = text, color = color, life = 70 }
end

function effects.shake(deck, place, pixels)
  for _, player in ipairs(deck.players) do
    if pf.distance(player.droid, place) < 240 then
      pf.camera_shake(player.camera, pixels, 6 + 3 * pixels)
    end
  end
end

-- `ramp` is one of the glowing colours. With no angle, they go all round.
function effects.sparks(deck, place, count, ramp, angle)
  pf.emit_particles(deck.effects.sparks, { x = place.x, y = place.y, count = count, size = 2,
    speed = 2.5 + count / 12, drag = 7, bounce = 60, life = 16 + count,
    angle = angle, spread = angle and 0.4, color = ramp + 5, color_count = -6 })
end

function effects.smoke(deck, place)
  pf.emit_particles(deck.effects.sparks, { x = place.x, y = place.y - 4, size = 4, speed = 0.3,
    dy = -0.4, life = 40, color = colors.STEEL + 7, color_count = -5 })
end

function effects.explode(deck, place, is_large)
  local x, y, fire = place.x, place.y, deck.effects.fire
  if is_large then
    pf.emit_particles(fire, { x = x - 8, y = y - 8, width = 16, height = 16, count = 2, life = 44,
      image = art.explosion, frame_count = 12 })
  end
  pf.emit_particles(fire, { x = x, y = y, count = 7, speed = is_large and 4 or 1.8, drag = 9,
    life = 34, image = art.puff, frame_count = 12 })
  effects.sparks(deck, place, is_large and 36 or 18, colors.FIRE + 5)
  effects.flash(deck, place, is_large and 170 or 110)
  effects.shake(deck, place, is_large and 6 or 2)
  audio.play(is_large and "blast" or "burst", place)
end

function effects.update(deck)
  local own = deck.effects
  pf.move_particles(own.sparks, deck.map)
  pf.move_particles(own.fire)
  lists.keep(own.flashes, function(lamp)
    lamp.brightness = lamp.brightness * 0.86
    return lamp.brightness > 20
  end)
  lists.keep(own.labels, function(label)
    label.y, label.life = label.y - 0.25, label.life - 1
    return label.life > 0
  end)
end

return effects
