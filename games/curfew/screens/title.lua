-- The title picture and the main menu.

local Mission = require "rules.mission"
local art = require "view.art"
local audio = require "audio"
local controls = require "controls"
local records = require "records"
local stage = require "stage"
local ui = require "view.ui"

local function open_menu(title, choices, cursor)
  return ui.menu({ title = title, cursor = cursor, must_choose = not title,
    stays_open = true, anchor = "bottom_left", offset = { 132, 20 }, width = 150 }, choices)
end

local function mood_menu(players)
  local choices = {}
  for number, mood in ipairs(Mission.MOODS) do
    choices[number] = { mood.name .. "\t" .. mood.about, function()
      stage.go("story", "opening", { players = players, mood = number })
    end }
  end
  return open_menu("The ship is...", choices, 2)
end

return function()
  local best, checkpoint = records.best(), records.checkpoint()
  local question -- a second menu, in the place of the first
  local choices = {
    { "One player", function() question = mood_menu(1) end },
    { "Two players", function() question = mood_menu(2) end },
    { "How to play", function() stage.go("help") end },
    { "Options, play online", pf.show_options },
    { "Quit", pf.quit },
  }
  if pf.online_players() > 0 then
    choices = { { "Start", choices[2][2] }, choices[3] }
  elseif checkpoint then
    table.insert(choices, 1, { "Continue\tdeck " .. checkpoint.deck, function()
      stage.go("play", Mission.new(checkpoint))
    end })
  end
  local menu = open_menu(nil, choices)
  local screen = {}

  function screen.update()
    audio.song("title")
    if not question then
      menu.update()
    elseif not question.update() then
      question = nil
    end
  end

  function screen.draw()
    local time = pf.tick() / 60
    art.use_theme("sky")
    pf.draw_image(art.sky, 0, 0)
    pf.draw_image("ship.png", 186, 24 + 2 * math.sin(time * 0.7))
    pf.draw_image("hero.png", 4, 116 + 4 * math.sin(time * 1.6))
    pf.draw_image("logo.png", 8, 8)
    ui.text(20, 76, ui.PLAIN, "The ship will not go to sleep.\nMake it.")
    if best then
      ui.text(474, 6, ui.GOLD, ("Best: %d\n%s in %s"):format(best.score,
        best.won and "Won" or best.decks .. " of 6 decks", ui.clock(best.ticks)), "right")
    end
    local shown = question or menu
    shown.draw()
    ui.footer(controls.name(pf.ANY_PLAYER, "confirm") .. ": choose")
  end

  return screen
end
