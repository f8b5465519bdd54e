-- The ship's decks, from the keel up. layout.lua makes each anew for every game.
--
-- `columns` and `rows` count rooms. `danger` scales what foes' shots do, and how soon they come.
-- The `crew` is there from the start, and the `shift` comes at the end, up to `rush` at once.
-- `light` is the colour of the lamps, and `accent` that of the glow in the middle of a room.

local tiles = require "rules.tiles"

local plans = {
  { name = "hold", title = "Cargo hold", song = "rounds", columns = 4, rows = 2, danger = 0.55,
    crew = { mop = 12, porter = 5 },
    shift = { mop = 6, porter = 2 }, rush = 3, taunt = "Who is touching my lamps?",
    light = { 255, 205, 135 }, accent = { 120, 170, 230 } },
  { name = "garden", title = "Gardens", song = "rounds", columns = 4, rows = 3, danger = 0.65,
    crew = { mop = 11, porter = 9, medic = 5, welder = 2 },
    shift = { mop = 7, porter = 4, medic = 3 }, rush = 4, taunt = "The tomatoes need the light.",
    light = { 235, 255, 180 }, accent = { 230, 150, 240 } },
  { name = "berths", title = "Sleepers' berths", song = "rounds", columns = 4, rows = 3,
    danger = 0.75, crew = { mop = 8, porter = 7, medic = 7, welder = 4, sentry = 4 },
    shift = { mop = 7, porter = 3, welder = 3, sentry = 3 }, rush = 4,
    taunt = "What if they wake, and it is dark?",
    light = { 145, 185, 215 }, accent = { 60, 160, 155 } },
  { name = "foundry", title = "Foundry", song = "overtime", columns = 5, rows = 3, danger = 0.85,
    crew = { mop = 7, porter = 8, medic = 3, welder = 10, sentry = 5, lancer = 3 },
    shift = { mop = 6, welder = 7, sentry = 3, lancer = 2 }, rush = 5,
    taunt = "I am not even tired.",
    light = { 255, 200, 140 }, accent = { 255, 120, 50 } },
  { name = "armoury", title = "Armoury", song = "overtime", columns = 5, rows = 3, danger = 0.95,
    crew = { mop = 6, medic = 5, welder = 4, sentry = 11, lancer = 6, bulwark = 5 },
    shift = { mop = 7, medic = 2, sentry = 6, lancer = 3, bulwark = 2 }, rush = 5,
    taunt = "Five more minutes. Please.",
    light = { 225, 230, 255 }, accent = { 255, 70, 70 } },
  { name = "bridge", title = "Bridge", song = "noon", columns = 3, rows = 1, danger = 1,
    crew = { medic = 1, sentry = 2, lancer = 1, bulwark = 1 }, boss = "noon", room = { 16, 12 },
    light = { 255, 230, 170 }, accent = { 70, 70, 150 } },
}

-- Each deck's tiles have a palette of their own. The colours of droids are the same in all.
local before = pf.palette()
for _, plan in ipairs(plans) do
  local file = "decks/" .. plan.name .. ".png"
  pf.load_palette(file)
  plan.palette, plan.sheet = pf.palette(), pf.load_sheet(file, tiles.SIDE, tiles.SIDE)
end
pf.set_palette(before)

return plans
