-- The pictures, and a theme for each deck: its palette, and the tables that are made from that.

local classes = require "rules.classes"
local colors = require "colors"

pf.load_palette("sky.png") -- a picture is checked against the palette in use as it loads

local art = {
  portraits = pf.load_sheet("droids/portraits.png", 48, 48),
  wrecks = pf.load_sheet("droids/wrecks.png", 44, 44),
  bolts = pf.load_sheet("bolts.png", 20, 20),
  puff = pf.load_sheet("puff.png", 20, 20),
  explosion = pf.load_sheet("explosion.png", 64, 64),
  sky = pf.load_image("sky.png"),
  droids = { noon = pf.load_sheet("droids/noon.png", 80, 72) },
  themes = {},
}
for _, class in ipairs(classes) do
  art.droids[class.name] = pf.load_sheet("droids/" .. class.name .. ".png", 44, 44)
end

local BOLT_ROWS = { dart = 0, pellet = 1, shell = 2 }

-- `side` is 0 for a foe's, or else the player's number.
function art.draw_bolt(place, side, look, angle)
  local frame = (side * 3 + BOLT_ROWS[look]) * 16 + pf.direction(angle, 16)
  pf.draw_image(art.bolts[frame], place.x - 10, place.y - 10)
end

-- A remap that turns each index into what a function makes of it.
local function remap(change)
  local result = pf.remap_identity()
  for index = 0, 255 do
    result[index] = change(index)
  end
  return result
end

local function is_in(index, first, count)
  return index >= first and index < first + count
end

-- Eyes are drawn in the foes' colour, and Wick's flame in the first player's.
local function team(ramp)
  return remap(function(index)
    return is_in(index, colors.ROSE, 12) and ramp + (index - colors.ROSE) % 6 or index
  end)
end

art.teams = { team(colors.CYAN), team(colors.LIME) }
art.outlines = { pf.remap_range(colors.CYAN + 3, 1), pf.remap_range(colors.LIME + 3, 1) }
art.flash = pf.remap_range(colors.FIRE + 11, 1)
art.shadow = remap(function(index)
  return is_in(index, colors.FLOOR, 12) and math.max(index - 3, colors.FLOOR) or index
end)

local function make_glass(palette, amount)
  local glass = pf.remap_tint(palette, { 4, 6, 20 }, amount)
  for index = colors.LAMP, colors.SHADES - 1 do
    glass[index] = colors.STEEL + 2 -- since they may be lit or not
  end
  return glass
end

art.themes.sky = { palette = pf.palette(), glass = make_glass(pf.palette(), 226) }

-- Makes a deck's theme if it is new. That takes a while, so call it as the screen changes.
function art.prepare_theme(plan)
  if art.themes[plan.name] then return end
  local palette, glowing = plan.palette, colors.SHADES - colors.FIRE
  -- This also fills the palette's free indices with the shades that these lights need.
  local lights = pf.light_table_build(palette, {
    first_glowing = colors.FIRE, glowing_count = glowing, first_shade = colors.SHADES,
    lights = { plan.light, plan.accent, { 110, 130, 220 }, { 255, 120, 130 } }, overbright = true,
  })
  local sight = pf.light_table_build(palette,
    { first_glowing = colors.FIRE, glowing_count = glowing, dither = 16 })
  art.themes[plan.name] = { palette = palette, lights = lights, sight = sight,
    glass = make_glass(palette, 185) }
end

-- Call first in draw. `dusk`, from 0 to 1, puts out the lamps that are painted in the pictures.
function art.use_theme(name, dusk)
  art.theme = art.themes[name]
  pf.set_palette(art.theme.palette)
  pf.palette_fade(colors.LAMP, 6, { 14, 18, 40 }, 235 * (dusk or 0))
end

return art
