-- The opening and the ending. Each is a script that moves the things in `set`, which draw shows.

local Mission = require "rules.mission"
local art = require "view.art"
local audio = require "audio"
local controls = require "controls"
local script = require "script"
local stage = require "stage"
local ui = require "view.ui"

local wait = script.wait

-- Types a line out, and leaves time to read it.
local function say(set, text)
  wait(#text, function(progress) set.text = text:sub(1, math.ceil(#text * progress)) end)
  wait(70 + #text)
end

local function slide(set, key, to, ticks)
  local from = set[key]
  wait(ticks, function(progress) set[key] = to + (from - to) * (1 - progress) ^ 2 end)
end

local stories = {}

function stories.opening(set)
  set.ship_x = -300
  slide(set, "ship_x", 130, 110)
  say(set, "Four thousand people lie asleep aboard the Halcyon.")
  say(set, "Her mind, Noon, has grown afraid of the dark. For nine years\n"
    .. "it has kept every lamp lit, and every droid at work.")
  say(set, "The reactor will last one more day.")
  slide(set, "hero_y", 96, 40)
  say(set, "You are Wick, the night light. It is past their bedtime.")
end

function stories.ending(set)
  audio.song("asleep")
  say(set, "'Will you stay?' asks Noon. 'Only until I drop off?'")
  audio.play("dusk")
  slide(set, "dusk", 1, 150)
  say(set, "The reactor cools. Four thousand people turn over, and dream on.")
  slide(set, "hero_y", 96, 60)
  say(set, "One small light stays on.")
  slide(set, "ship_x", 150, 90)
end

-- The opening takes what Mission.new does, and the ending the mission that was won.
return function(name, subject)
  local set = { ship_x = 130, hero_y = 280, dusk = 0, text = "" }
  local play = script.start(stories[name], set)
  local screen = {}

  function screen.update()
    local input = controls.menu()
    if play() and not (input.confirmed or input.clicked or input.cancelled) then return end
    if name == "opening" then
      stage.go("play", Mission.new(subject))
    else
      stage.go("result", subject)
    end
  end

  function screen.draw()
    art.use_theme("sky", set.dusk)
    pf.draw_image(art.sky, 0, 0)
    pf.draw_image("ship.png", set.ship_x, 10 + set.ship_x / 8)
    pf.draw_image("hero.png", 14, set.hero_y + 3 * math.sin(pf.tick() / 35))
    if set.text ~= "" then
      ui.panel(50, 214, 380, 38)
      ui.text(62, 224, ui.BRIGHT, set.text)
    end
    ui.footer(controls.name(pf.ANY_PLAYER, "confirm") .. ": skip")
  end

  return screen
end
