-- Draws a duel over a player's part of the screen.

local Duel = require "rules.duel"
local art = require "view.art"
local colors = require "colors"
local controls = require "controls"
local ui = require "view.ui"

local ROSE, STEEL = colors.ROSE, colors.STEEL

-- Fills the part of a ring between two radii and two angles.
local function arc(inner, outer, from, to, paint)
  local corners, steps = {}, math.ceil((to - from) * 50)
  for i = 0, steps do
    local angle = from + (to - from) * i / steps
    corners[i + 1] = pf.polar(angle, outer)
    corners[2 * steps + 2 - i] = pf.polar(angle, inner)
  end
  pf.fill_polygon(corners, paint)
end

local function draw_dial(duel)
  pf.fill_ellipse(0, 0, 104, 104, STEEL)
  pf.draw_ellipse(0, 0, 104, 104, colors.BRASS + 2)
  pf.draw_ellipse(0, 0, 103, 103, colors.BRASS + 5)
  for i, radius in ipairs { 98, 72, 46 } do
    pf.fill_ellipse(0, 0, radius, radius, STEEL + (i == 3 and 2 or i - 1))
  end
  -- Traces, along which signals run in to the core.
  for i = 0, 23 do
    local from, to = pf.polar(i / 24, 26), pf.polar(i / 24, 97)
    local signal = pf.polar(i / 24, 97 - (pf.tick() + i * i * 7) % 70)
    pf.draw_line(from.x, from.y, to.x, to.y, colors.BLUE)
    pf.fill_rect(signal.x, signal.y, 2, 2, colors.BLUE + 2)
  end
  for _, ring in ipairs(duel.rings) do
    pf.draw_ellipse(0, 0, ring.radius, ring.radius, colors.BLUE + 1)
  end
end

local function draw_beams(duel)
  for _, angle in ipairs(duel.beams) do
    local function wedge(share, color)
      local half = Duel.BEAM_WIDTH * share
      arc(Duel.CORE, 98, angle - half, angle + half, color)
    end
    if duel.is_burning then
      wedge(1, ROSE + 2)
      wedge(0.7, ROSE + 4)
      wedge(0.35, ROSE + 5)
    else
      wedge(1, pf.tick() % 12 < 6 and ROSE or colors.RED + 1)
    end
  end
end

local function draw_shields(duel)
  for _, ring in ipairs(duel.rings) do
    for plate = 0, ring.plates - 1 do
      local from = ring.turn + plate / ring.plates
      local to, radius = from + ring.cover / ring.plates, ring.radius
      arc(radius - 5, radius + 5, from - 0.004, to + 0.004, STEEL)
      arc(radius - 4, radius + 4, from, to, colors.BRASS + 3)
      arc(radius - 1, radius + 4, from, to, colors.BRASS + 5)
      arc(radius + 2, radius + 4, from, to, colors.BRASS + 7)
    end
  end
end

local function draw_spark(duel, player)
  local ramp = player.side.ramp
  arc(Duel.RIM - 1, Duel.RIM + 2, 0.25 - Duel.REACH, 0.25 + Duel.REACH, ramp + 1)
  for radius = Duel.CORE + 6, Duel.RIM, 6 do
    local dot = pf.polar(duel.spark, radius)
    pf.draw_point(dot.x, dot.y, ramp + 3)
  end
  for _, pulse in ipairs(duel.pulses) do
    local at, side = pf.polar(pulse.angle, pulse.radius), pulse.speed < 0 and player.number or 0
    art.draw_bolt(at, side, "shell", pulse.angle)
  end
  local at = pf.polar(duel.spark, Duel.RIM)
  pf.draw_image(art.droids.wick[pf.direction(duel.spark + 0.5, 16)], at.x - 22, at.y - 22,
    { remap = duel.change < 0 and duel.jolt > 8 and art.flash or art.teams[player.number] })
end

return function(duel, player)
  local window, ramp = player.window, player.side.ramp
  pf.reset_view()
  pf.set_viewport(window.x, window.y, window.width, window.height)
  pf.remap_rect(window.x, window.y, window.width, window.height, art.theme.glass)
  pf.fill_rect(window.x, 0, window.width, 34, STEEL)
  -- From here on, the core is at (0, 0). The dial drops into place, and shakes when it is hit.
  local drop = math.max(-56 - duel.ticks, 0) ^ 2
  local shake = duel.jolt // 4 * (duel.jolt % 2 * 2 - 1)
  pf.set_origin(window.x + window.width // 2 + shake, 142 - drop)

  draw_dial(duel)
  draw_beams(duel)
  draw_shields(duel)
  local is_struck = duel.change > 0 and duel.jolt > 6
  local core = (duel.outcome == "won" or is_struck) and ramp or ROSE
  pf.fill_ellipse(0, 0, 23, 23, core + 3)
  pf.fill_ellipse(0, 0, 21, 21, core)
  pf.draw_image(art.portraits[duel.foe.class.frame], -24, -28,
    { remap = is_struck and art.flash or nil })
  draw_spark(duel, player)

  ui.text(-100, -134, ramp + 4, "Your grip")
  ui.text(100, -134, ROSE + 4, duel.foe.class.name, "right")
  ui.bar(-100, -123, 200, 9, 1, ROSE)
  ui.bar(-100, -123, math.max(1, math.min(200 * duel.grip, 200)), 9, 1, ramp)
  if duel.outcome or duel.ticks < 0 then
    ui.heading(0, -92, ({ won = "Taken", lost = "Thrown out" })[duel.outcome] or "Ready")
  end
  ui.text(0, 107, ui.BRIGHT, ("%s: dodge    %s: pulse"):format(
    controls.name(player.seat, "left", "right"), controls.name(player.seat, "link")), "center")
  ui.text(0, 118, ui.PLAIN, "Hit the core through the gaps", "center")
end
