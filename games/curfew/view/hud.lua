-- What is drawn over the deck: each player's body and hints, the plan of the deck, and banners.

local art = require "view.art"
local colors = require "colors"
local controls = require "controls"
local tiles = require "rules.tiles"
local ui = require "view.ui"

local hud = {}

local PLAN_SCALE = 1.5 -- pixels to a tile

-- Call while the player's camera is in use: these are beside things on the deck.
function hud.draw_hints(mission, player)
  local droid, prey, ramp = player.droid, player.prey, player.side.ramp
  local button = controls.name(player.seat, "link")
  if prey then
    local reach = 17 + pf.tick() // 8 % 2
    for corner = 0, 3 do
      local dx, dy = corner % 2 * 2 - 1, corner // 2 * 2 - 1
      local x, y = prey.x + dx * reach, prey.y + dy * reach
      pf.draw_line(x, y, x - dx * 5, y, ramp + 4)
      pf.draw_line(x, y, x, y - dy * 5, ramp + 4)
    end
    ui.text(prey.x, prey.y + 22, ramp + 4, button .. ": take " .. prey.class.name, "center")
  elseif player.lift then
    ui.text(player.lift.x, player.lift.y + 22, ramp + 4, button .. ": lift", "center")
  end
  if mission.ticks < 480 and not prey then
    local move = controls.name(player.seat, "up", "left", "down", "right")
    local aim = controls.name(player.seat, "aim_up", "aim_left", "aim_down", "aim_right")
    ui.text(droid.x, droid.y + 40, ui.BRIGHT, ("Move: %s\nShoot: %s%s"):format(move, aim,
      player.number == 1 and ", or click" or ""), "center")
  end
end

function hud.draw_player(player)
  local droid, ramp = player.droid, player.side.ramp
  local x, y = player.window.x + 3, pf.height() - 41
  if x > 3 then x = pf.width() - 135 end
  ui.panel(x, y, 132, 38)
  if player.is_out then return ui.text(x + 66, y + 15, ui.FAINT, "Snuffed out", "center") end

  pf.draw_image(art.portraits[droid.class.frame], x - 2, y - 10,
    { remap = art.teams[player.number] })
  local share = droid.health / droid.full_health
  ui.text(x + 48, y + 6, ui.BRIGHT, droid.class.name)
  ui.text(x + 125, y + 6, ui.PLAIN, tostring(math.max(math.ceil(droid.health), 0)), "right")
  ui.bar(x + 48, y + 16, 77, 5, share, share < 0.3 and pf.tick() % 30 < 20 and colors.ROSE or ramp)
  ui.text(x + 48, y + 25, player.charge < 1 and ui.FAINT or ui.GOLD, "Link")
  ui.bar(x + 73, y + 27, 52, 3, player.charge, colors.FIRE + (player.charge < 1 and 0 or 6))
end

-- The rooms in which someone is still awake are lit.
local function draw_plan(deck, right, top)
  local last = deck.rooms[#deck.rooms]
  local left = right - math.floor(last.right * PLAN_SCALE)
  local function dot(place, size, color)
    local scale = PLAN_SCALE / tiles.SIDE
    local x, y = left + place.x * scale, top + place.y * scale
    pf.fill_rect(x - size / 2, y - size / 2, size, size, color)
  end

  for _, room in ipairs(deck.rooms) do
    local is_awake = false
    for _, foe in ipairs(deck.foes) do
      local column, row = tiles.cell(foe)
      is_awake = is_awake
        or column >= room.left and column < room.right and row >= room.top and row < room.bottom
    end
    local x, y = math.floor(room.left * PLAN_SCALE), math.floor(room.top * PLAN_SCALE)
    local width = math.floor(room.right * PLAN_SCALE) - x + 1
    local height = math.floor(room.bottom * PLAN_SCALE) - y + 1
    pf.fill_rect(left + x, top + y, width, height, is_awake and colors.BRASS + 2 or colors.BLUE)
    pf.draw_rect(left + x, top + y, width, height, colors.STEEL + 8)
  end
  for _, way in ipairs(deck.ways) do
    dot(way, 3, colors.STEEL + 3)
  end
  for _, bay in ipairs(deck.bays) do
    if bay.stock > 0 then dot(bay, 2, colors.LIME + 2) end
  end
  for _, lift in ipairs(deck.lifts) do
    dot(lift, deck.is_dark and 3 + pf.tick() // 15 % 2 * 2 or 3, colors.CYAN + 2)
  end
  for _, player in ipairs(deck.players) do
    if not player.is_out then dot(player.droid, 3, player.side.ramp + 4 + pf.tick() // 10 % 2) end
  end
end

local function draw_banner(banner)
  local open = math.min(banner.ticks, 170 - banner.ticks, 8) / 8
  if open <= 0 then return end
  local middle, half = pf.width() / 2, math.floor(19 * open)
  pf.remap_rect(0, 72 - half, pf.width(), 2 * half, art.theme.glass)
  pf.fill_rect(0, 71 - half, pf.width(), 1, colors.BRASS + 3)
  pf.fill_rect(0, 72 + half, pf.width(), 1, colors.BRASS + 3)
  if open == 1 then
    ui.heading(middle, 58, banner.title)
    ui.text(middle, 79, ui.PLAIN, banner.text, "center")
  end
end

function hud.draw(mission)
  local deck, boss = mission.deck, mission.deck.boss
  ui.panel(3, 3, 132, 30)
  ui.text(10, 9, ui.GOLD, deck.plan.title)
  ui.text(128, 9, ui.PLAIN, ui.clock(mission.ticks), "right")
  ui.text(10, 20, deck.is_dark and ui.FAINT or colors.ROSE + 4, deck:awake() .. " awake")
  ui.text(128, 20, ui.BRIGHT, tostring(mission.score), "right")
  for i = 1, mission.spares do
    local x = 9 * i - 2
    pf.fill_rect(x - 1, 35, 7, 10, colors.STEEL)
    pf.fill_rect(x, 36, 5, 8, colors.BRASS + 5)
    pf.fill_rect(x, 38, 5, 4, colors.CYAN + 3)
  end
  draw_plan(deck, pf.width() - 6, 5)
  if boss and boss.is_roused and boss.health > 0 then
    ui.text(240, 6, ui.GOLD, "Noon", "center")
    ui.bar(160, 16, 160, 5, boss.health / boss.full_health, colors.FIRE + 4)
  end
  if not mission:duels() then draw_banner(mission.banner) end
end

return hud
