-- How to play, on three pages.

local art = require "view.art"
local audio = require "audio"
local classes = require "rules.classes"
local controls = require "controls"
local stage = require "stage"
local ui = require "view.ui"

local RULES = {
  { "Put the ship to bed", "Stop every droid on a deck, and its lamps go out. Then find a lift.\n"
    .. "On the plan, the rooms with someone still awake are lit." },
  { "Take a better body", "With your link charged, get close to a droid and link to it.\n"
    .. "Win the duel, and its armour and gun are yours. Kills recharge the link." },
  { "Win the duel", "Send pulses through the gaps to the core, and step out of its beam.\n"
    .. "It is easier if you hurt the droid first, and harder if it outranks you." },
  { "Stay alight", "Lose a body and you are Wick again. Lose Wick, and it costs a spare.\n"
    .. "Green pads repair you. Red canisters explode." },
}

local function draw_rules()
  for i, rule in ipairs(RULES) do
    ui.text(40, 12 + 46 * i, ui.GOLD, rule[1])
    ui.text(40, 24 + 46 * i, ui.PLAIN, rule[2])
  end
end

local function draw_controls()
  local rows = {
    { "Move", "Left stick", "up", "left", "down", "right" },
    { "Shoot that way", "Right stick", "aim_up", "aim_left", "aim_down", "aim_right" },
    { "Shoot ahead", "RT, X", "fire" },
    { "Link, lift", "A, LT", "link" },
    { "Pause", "Start", "pause" },
  }
  for column, title in ipairs { "Player 1", "Player 2", "Pad" } do
    ui.text(20 + 120 * column, 60, ui.GOLD, title)
  end
  for i, row in ipairs(rows) do
    local y = 58 + 22 * i
    ui.text(36, y, ui.GOLD, row[1])
    ui.text(140, y, ui.PLAIN, controls.name(0, table.unpack(row, 3)))
    ui.text(260, y, ui.PLAIN, controls.name(1, table.unpack(row, 3)))
    ui.text(380, y, ui.PLAIN, row[2])
  end
  ui.text(240, 200, ui.PLAIN, "Mouse: the left button shoots at the pointer. The right links.\n"
    .. "The options screen can change any control.", "center")
end

local function draw_droids()
  for i, class in ipairs(classes) do
    local x, y = 24 + (i - 1) // 4 * 220, 50 + (i - 1) % 4 * 47
    local frame = pf.tick() // 7 % 4 * 16 + (pf.tick() // 14 + 3 * i) % 16
    pf.draw_image(art.droids[class.name][frame], x, y)
    ui.text(x + 46, y + 10, ui.GOLD, class.name)
    ui.text(x + 96, y + 10, ui.FAINT, ("Rank %d   Armour %d"):format(class.rank, class.health))
    ui.text(x + 46, y + 22, ui.PLAIN, class.about)
  end
end

local PAGES = {
  { "How to play", draw_rules },
  { "Controls", draw_controls },
  { "The crew", draw_droids },
}

return function()
  local page = 1
  local screen = {}

  function screen.update()
    local input = controls.menu()
    local turned = math.max(1, page + ((input.confirmed or input.clicked) and 1 or input.step.x))
    if input.cancelled or turned > #PAGES then
      stage.go("title")
    elseif turned ~= page then
      page = turned
      audio.play("move")
    end
  end

  function screen.draw()
    art.use_theme("sky")
    pf.draw_image(art.sky, 0, 0)
    ui.panel(14, 14, 452, 234)
    ui.heading(240, 26, PAGES[page][1])
    PAGES[page][2]()
    ui.footer(("%d of %d    %s: next    %s: back"):format(page, #PAGES,
      controls.name(pf.ANY_PLAYER, "confirm"), controls.name(pf.ANY_PLAYER, "cancel")))
  end

  return screen
end
