-- The ship from the side, where the players choose a deck.

local art = require "view.art"
local audio = require "audio"
local classes = require "rules.classes"
local colors = require "colors"
local controls = require "controls"
local plans = require "rules.plans"
local records = require "records"
local script = require "script"
local stage = require "stage"
local ui = require "view.ui"

local SHAFT = 172
-- Where each deck is cut into the picture of the hull.
local BOXES = {
  { x = 132, y = 152, width = 198, height = 19 },
  { x = 112, y = 131, width = 260, height = 19 },
  { x = 112, y = 110, width = 296, height = 19 },
  { x = 112, y = 89, width = 272, height = 19 },
  { x = 132, y = 68, width = 192, height = 19 },
  { x = 162, y = 47, width = 138, height = 19 },
}

local function draw_deck(mission, number, is_chosen)
  local box, is_dark, is_open = BOXES[number], mission.dark[number], mission:is_open(number)
  local ramp = is_dark and colors.BLUE or is_open and colors.BRASS + 1 or colors.RED
  local edge = is_chosen and colors.CYAN + 3 + pf.tick() // 12 % 2 * 2 or colors.STEEL
  pf.fill_rect(box.x - 1, box.y - 1, box.width + 2, box.height + 2, edge)
  pf.fill_rect(box.x, box.y, box.width, box.height, ramp)
  for x = box.x + 12, box.x + box.width - 10, 24 do
    if not is_dark then
      pf.fill_triangle(x, box.y, x - 10, box.y + 18, x + 10, box.y + 18, ramp + 1)
    end
    pf.fill_rect(x - 2, box.y, 5, 2, is_dark and ramp + 1 or colors.FIRE + 10)
  end
  pf.fill_rect(box.x, box.y + 17, box.width, 2, colors.STEEL + 5)
  ui.text(SHAFT + 22, box.y + 7, is_chosen and ui.BRIGHT or ui.PLAIN, plans[number].title)
end

local function draw_briefing(mission, number)
  local plan, deck = plans[number], mission.decks[number]
  ui.panel(14, 196, 452, 56)
  ui.heading(26, 206, plan.title, "left")
  if mission.dark[number] then return ui.text(27, 231, colors.CYAN + 3, "All asleep.") end
  if not mission:is_open(number) then
    return ui.text(27, 231, colors.ROSE + 4, "Sealed. Put more decks to sleep first.")
  end
  ui.text(27, 231, ui.PLAIN, deck and deck:awake() .. " still awake." or "Not yet visited.")
  local x = 414
  for i = #classes, 1, -1 do
    if plan.crew[classes[i].name] then
      pf.draw_image(art.portraits[classes[i].frame], x, 198)
      x = x - 39
    end
  end
end

return function(mission)
  local here = mission.deck_number
  local chosen, car_y, ride = here, BOXES[here].y, nil
  -- From a dark deck, the cursor starts on the lowest that is still awake.
  for number = #plans, 1, -1 do
    if mission.dark[here] and not mission.dark[number] then chosen = number end
  end

  local function travel()
    if chosen ~= here then
      audio.play("lift")
      script.wait(50, function(progress)
        car_y = pf.lerp(BOXES[here].y, BOXES[chosen].y, progress ^ 2 * (3 - 2 * progress))
      end)
      mission:enter(chosen)
      mission.last_ride = mission:checkpoint()
      records.set_checkpoint(mission.last_ride)
    end
    stage.go("play", mission)
  end

  local screen = {}

  function screen.update()
    if ride then return ride() end
    local input, before = controls.menu(), chosen
    chosen = math.max(1, math.min(chosen - input.step.y, #plans))
    for number, box in ipairs(BOXES) do
      if input.pointed and pf.rect_contains(box, input.pointer) then
        chosen, input.confirmed = number, input.confirmed or input.clicked
      end
    end
    if chosen ~= before then audio.play("move") end
    if input.cancelled then
      stage.go("play", mission)
    elseif input.confirmed and mission:is_open(chosen) then
      ride = script.start(travel)
    elseif input.confirmed then
      audio.play("glance")
    end
  end

  function screen.draw()
    art.use_theme("sky")
    pf.draw_image(art.sky, 0, 0)
    pf.draw_image("ship-side.png", 0, 10)
    for number in ipairs(plans) do
      draw_deck(mission, number, number == chosen)
    end
    local top, bottom = BOXES[#BOXES].y, BOXES[1].y + 20
    pf.fill_rect(SHAFT - 8, top, 17, bottom - top, colors.STEEL + 1)
    pf.draw_rect(SHAFT - 8, top - 1, 17, bottom - top + 2, colors.STEEL + 7)
    pf.draw_line(SHAFT, top, SHAFT, car_y, colors.STEEL + 9)
    pf.draw_image(art.droids.wick[4], SHAFT - 22, car_y - 11)
    draw_briefing(mission, chosen)
    ui.footer(("%s: choose a deck    %s: go    %s: stay"):format(
      controls.name(pf.ANY_PLAYER, "up", "down"), controls.name(pf.ANY_PLAYER, "confirm"),
      controls.name(pf.ANY_PLAYER, "cancel")))
  end

  return screen
end
