-- Draws a deck as one player sees it: first all of it as if fully lit, and then the light.

local art = require "view.art"
local colors = require "colors"
local lists = require "lists"
local shots = require "rules.shots"
local ui = require "view.ui"

local DAY, NIGHT = { 84, 86, 116 }, { 44, 52, 104 } -- the light that is everywhere
local ALARM = { 150, 56, 70 }
local UNSEEN = { 104, 108, 140 } -- what is left of all light where the player cannot see
local AROUND = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

-- Stars drift by outside the hull. They shine, so the light leaves them alone.
local function draw_stars(view)
  pf.fill_rect(view.x, view.y, view.width, view.height, 0)
  for i = 1, 90 do
    local depth = 1 + i % 3
    local x = (i * i * 37 - (view.x + pf.tick()) * depth / 8) % 480
    local y = (i * i * i * 11 - view.y * depth / 8) % 270
    pf.fill_rect(view.x + x, view.y + y, depth == 3 and 2 or 1, 1, colors.CYAN + 2 * depth - 2)
  end
end

local function draw_droid(droid)
  local sheet, player = art.droids[droid.class.name], droid.player
  local x, y, radius = droid.x, droid.y, droid.radius
  pf.fill_ellipse(x + 1, y + radius / 2 + 1, radius, radius * 0.55, { remap = art.shadow })
  -- Those that are safe blink, and so do those that are slipping out of sight.
  if droid.safe % 8 > 5 or not player and droid.seen < 8 and droid.seen % 2 == 1 then return end
  local image = sheet[math.floor(droid.stride) * 16 + pf.direction(droid.facing, 16)]
  x, y = x - sheet.width // 2, y - sheet.height // 2 - 2
  if player then -- an outline tells a body that has been taken from its old friends
    for _, step in ipairs(AROUND) do
      pf.draw_image(image, x + step[1], y + step[2], { remap = art.outlines[player.number] })
    end
  end
  local remap = droid.flash > 2 and art.flash or player and art.teams[player.number] or nil
  pf.draw_image(image, x, y, { remap = remap })
end

local function draw_shot(shot)
  local look, ramp, x, y = shot.gun.look, shots.SIDES[shot.side].ramp, shot.x, shot.y
  if shot.gone < 10 then return end -- it is still in the barrel
  if look == "flame" then
    pf.draw_image(art.puff[math.floor(shot.gone / shot.gun.range * 9)], x - 10, y - 10)
  elseif look == "beam" then
    local tail = math.min(shot.gone - 10, 90) / shot.speed
    local end_x, end_y = x - shot.dx * tail, y - shot.dy * tail
    for _, step in ipairs(AROUND) do
      pf.draw_line(x + step[1], y + step[2], end_x + step[1], end_y + step[2], ramp + 2)
    end
    pf.draw_line(x, y, end_x, end_y, ramp + 5)
  else
    art.draw_bolt(shot, shot.side, look, shot.angle)
  end
end

local function gather_lamps(deck, droids)
  local lamps = lists.copy(deck.lamps)
  table.move(deck.effects.flashes, 1, #deck.effects.flashes, #lamps + 1, lamps)
  local function glow(place, radius, color, brightness)
    lamps[#lamps + 1] = { x = place.x, y = place.y, radius = radius, color = color,
      brightness = brightness }
    return lamps[#lamps]
  end

  for _, droid in ipairs(droids) do
    if droid.player then
      glow(droid, 70, droid.player.side.light, 45 + 30 * deck.dusk)
      local torch = glow(droid, 200, { 235, 240, 255 }, 40 + 110 * deck.dusk)
      torch.angle, torch.spread = droid.facing, 0.16
    elseif droid.class.is_boss then
      glow(droid, 240, { 255, 200, 110 }, droid.is_aiming and 140 or 65).flicker = 10
    elseif droid.is_aiming then
      glow(droid, 50, shots.SIDES[0].light, 170)
    else
      glow(droid, 44, nil, 28)
    end
  end
  for _, shot in ipairs(deck.shots) do
    local color = shot.gun.look == "flame" and { 255, 150, 60 } or shots.SIDES[shot.side].light
    glow(shot, 30, color, 60).no_shadows = true
  end
  for _, lift in ipairs(deck.lifts) do
    glow(lift, 60, shots.SIDES[1].light, 70)
  end
  return lamps
end

-- What is drawn over a foe, after the light: its health, and a lancer's line of fire.
local function draw_signs(deck, foe)
  if foe.shows_sight then
    local ray = pf.cast_ray(deck.map, foe, pf.point_add(foe, pf.polar(foe.facing, 340)))
    pf.draw_line(foe.x, foe.y, ray.x, ray.y, colors.ROSE + (foe.is_aiming and 4 or 1))
  end
  if foe.health < foe.full_health and not foe.class.is_boss then
    ui.bar(foe.x - 10, foe.y - 22, 20, 2, foe.health / foe.full_health, colors.ROSE)
  end
end

return function(deck, player)
  pf.use_camera(player.camera)
  draw_stars(pf.camera_view(player.camera))
  pf.draw_terrain(deck.map)
  pf.draw_images(art.wrecks, deck.wrecks)

  local droids, eyes = {}, {}
  for _, each in ipairs(deck.players) do
    if not each.is_out then droids[#droids + 1] = each.droid end
    eyes[#eyes + 1] = { x = each.droid.x, y = each.droid.y, radius = 460, brightness = 400 }
  end
  for _, foe in ipairs(deck.foes) do
    if foe.seen > 0 then droids[#droids + 1] = foe end
  end
  table.sort(droids, function(a, b) return a.y < b.y end)
  for _, droid in ipairs(droids) do
    draw_droid(droid)
  end
  pf.draw_particles(deck.effects.fire)
  pf.draw_particles(deck.effects.sparks)

  local ambient = pf.color_mix(DAY, NIGHT, 255 * deck.dusk)
  if deck.is_alarmed then
    ambient = pf.color_mix(DAY, ALARM, 150 + 100 * pf.sin(deck.ticks / 99))
  end
  pf.draw_lighting { table = art.theme.lights, terrain = deck.map, wall_depth = 60,
    ambient = ambient, lamps = gather_lamps(deck, droids) }
  -- Line of sight is light again: all that the players' eyes do not shine on is dimmed.
  pf.draw_lighting { table = art.theme.sight, terrain = deck.map, wall_depth = 90,
    ambient = UNSEEN, lamps = eyes }

  for _, shot in ipairs(deck.shots) do
    draw_shot(shot)
  end
  for _, droid in ipairs(droids) do
    if droid.in_duel then
      pf.draw_ellipse(droid.x, droid.y, 19, 19, colors.CYAN + pf.tick() // 3 % 5)
    elseif not droid.player then
      draw_signs(deck, droid)
    end
  end
  for _, label in ipairs(deck.effects.labels) do
    ui.text(label.x, label.y, label.color, label.text, "center")
  end
end
