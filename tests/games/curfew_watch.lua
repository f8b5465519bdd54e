-- Prints how a game of Curfew goes, as comments of a replay, and quits at its result.
-- With `--set again=1`, it starts another game instead.

require "game"
local stage = require "stage"

local play, mission, said = update, nil, nil

function update()
  play()
  mission = stage.current.mission or mission
  local news = stage.name
  if mission then
    news = ("%s deck=%d dark=%d spares=%d taken=%d body=%s %s"):format(news, mission.deck_number,
      mission:dark_decks(), mission.spares, mission.bodies_taken,
      mission.players[1].droid.class.name, mission.outcome or "")
  end
  if news ~= said then print("# " .. pf.tick() .. " " .. news) end
  said = news
  if stage.name ~= "result" then return end
  if pf.param("again") then init() else pf.quit() end
end
