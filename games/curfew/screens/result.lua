-- How a mission went, won or lost.

local Mission = require "rules.mission"
local art = require "view.art"
local audio = require "audio"
local colors = require "colors"
local records = require "records"
local stage = require "stage"
local ui = require "view.ui"

return function(mission)
  local won, is_best = mission.outcome == "won", records.submit(mission)
  local rows = {
    { "Decks asleep", mission:dark_decks() .. " of 6" },
    { "Bodies taken", tostring(mission.bodies_taken) },
    { "Time", ui.clock(mission.ticks) },
    { "Score", tostring(mission.score) },
  }
  local function play(start)
    return function() stage.go("play", Mission.new(start)) end
  end
  local choices = {
    { "New game", play { players = #mission.players, mood = mission.mood } },
    { "Title", function() stage.go("title") end },
  }
  if mission.last_ride and not won then
    table.insert(choices, 1, { "Back to the last lift", play(mission.last_ride) })
  end
  local menu = ui.menu({ must_choose = true, stays_open = true, offset = { 0, 88 }, width = 200 },
    choices)
  local ticks, is_unsaved = 0, false
  local screen = {}

  function screen.update()
    ticks, is_unsaved = ticks + 1, records.failed()
    audio.song(won and "asleep" or "title")
    if ticks % 15 == 0 and rows[ticks // 15] then audio.play("move") end
    if ticks > 75 then menu.update() end -- so that a last shot does not choose
  end

  function screen.draw()
    art.use_theme("sky", won and 1 or 0)
    pf.draw_image(art.sky, 0, 0)
    pf.draw_image("ship.png", 200, 10)
    ui.panel(140, 56, 200, 128)
    ui.heading(240, 68, won and "Good night" or "Game over")
    for i = 1, math.min(ticks // 15, #rows) do
      ui.text(164, 82 + 16 * i, ui.PLAIN, rows[i][1])
      ui.text(316, 82 + 16 * i, ui.BRIGHT, rows[i][2], "right")
    end
    if ticks <= 75 then return end
    if is_best then
      ui.text(240, 166, is_unsaved and colors.ROSE + 4 or ui.GOLD,
        is_unsaved and "Your best, but it could not be saved" or "Your best so far!", "center")
    end
    menu.draw()
  end

  return screen
end
