-- A mission in play, and its pause menu.

local art = require "view.art"
local audio = require "audio"
local colors = require "colors"
local controls = require "controls"
local draw_duel = require "view.duel"
local draw_world = require "view.world"
local hud = require "view.hud"
local stage = require "stage"
local ui = require "view.ui"

local function choose_song(mission)
  local _, all_duel = mission:duels()
  if all_duel then
    audio.song("duel")
  elseif mission.deck.is_dark then
    audio.song("asleep")
  else
    audio.song(mission.deck.plan.song, mission.deck.ticks) -- after a duel, it goes on where it was
  end
end

return function(mission)
  art.prepare_theme(mission.deck.plan)
  local menu -- while the game is paused
  local screen = { mission = mission }

  local function confirm_giving_up()
    menu = ui.menu({ title = "Give up this game?", pause_cancels = true }, {
      { "No", function() end },
      { "Yes", function() stage.go("result", mission) end },
    })
  end

  local function pause()
    menu = ui.menu({ title = "Paused", pause_cancels = true, width = 130 }, {
      { "Resume", function() end },
      { "Options", function()
        pf.show_options()
        pause()
      end },
      { "Give up", confirm_giving_up },
    })
  end

  function screen.update()
    if menu then
      local asked = menu -- a choice may open another in its place
      if not asked.update() and menu == asked then menu = nil end
    elseif controls.wants_pause() then
      pause()
    else
      mission:update()
      choose_song(mission)
      if mission.outcome == "won" then
        stage.go("story", "ending", mission)
      elseif mission.outcome then
        stage.go("result", mission)
      elseif mission.called_lift then
        mission.called_lift = nil
        stage.go("lift", mission)
      end
    end
  end

  function screen.draw()
    -- Only draw may ask who sits at this machine, since the answer is not the same for all.
    local shown = mission.is_split and mission.players
      or { mission.players[pf.local_player() + 1] or mission.players[1] }
    art.use_theme(mission.deck.plan.name, mission.deck.dusk)
    pf.clear(colors.BRASS + 3) -- which is left as the line between two players
    for _, player in ipairs(shown) do
      draw_world(mission.deck, player)
      if player == shown[1] then controls.give_mouse(player) end
      if not player.duel then hud.draw_hints(mission, player) end
    end
    pf.reset_view()
    for _, player in ipairs(shown) do
      if not player.duel then hud.draw_player(player) end
    end
    hud.draw(mission)
    for _, player in ipairs(shown) do
      if player.duel then draw_duel(player.duel, player) end
    end
    pf.reset_view()
    if menu then
      pf.remap_rect(0, 0, pf.width(), pf.height(), art.theme.glass)
      menu.draw()
    end
  end

  return screen
end
