-- Curfew: put the decks of a sleepless ship to bed. See docs/curfew.md.
--
-- All that these files keep, in tables, closures or paused coroutines, is the game's state. The kit
-- rewinds it, replays it and shares it online, so there is no code here for any of that.

pf.game {
  title = "Curfew",
  id = "curfew",
  version = "1",
  width = 480,
  height = 270,
  players = 2,
  first_pad_player = 1, -- with one pad between two, the other player gets the keys and the mouse
  help = "Put the decks of a sleepless ship to bed.\n"
    .. "  --set deck=N      start at once, on deck 1 to 6\n"
    .. "  --set players=N   with 1 or 2 players\n"
    .. "  --set mood=N      1 is easy, 2 normal and 3 hard",
  actions = {
    { name = "fire", keys = { "f mouse_left", "u" }, pad = "rt x" },
    { name = "link", keys = { "space e mouse_right", "o kp_0" }, pad = "a lt" },
    "aim", -- four actions for pf.aim: the arrows, the keypad and the right stick
  },
}

local Mission = require "rules.mission"
local stage = require "stage"

stage.screens = {
  title = require "screens.title",
  help = require "screens.help",
  story = require "screens.story",
  play = require "screens.play",
  lift = require "screens.lift",
  result = require "screens.result",
}

function init()
  local deck = pf.param_int("deck", 1, 6, 0)
  if deck > 0 then
    stage.show("play", Mission.new { deck = deck, players = pf.param_int("players", 1, 2, 1),
      mood = pf.param_int("mood", 1, #Mission.MOODS, 2) })
  else
    stage.show("title")
  end
end

function update()
  stage.update()
end

function draw()
  stage.draw()
end
