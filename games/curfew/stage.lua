-- Shows one screen at a time, and covers the change from one to the next.
--
-- A screen is a function that returns a table with `update` and `draw`. Those two are closures, so
-- what a screen must remember is simply its local variables.

local stage = { screens = {} }

local HALF = 18 -- ticks to cover the old screen, and again to uncover the new one

local waiting
local ticks = HALF -- into a change; the game starts by uncovering

-- Changes screens at once. The further arguments go to the screen's function.
function stage.show(name, ...)
  stage.name, stage.current = name, stage.screens[name](...)
end

-- The same, behind a transition.
function stage.go(name, ...)
  waiting, ticks = { name, ... }, 0
end

function stage.update()
  ticks = math.min(ticks + 1, 2 * HALF)
  if waiting and ticks == HALF then
    stage.show(table.unpack(waiting))
    waiting = nil
  elseif not waiting then
    stage.current.update()
  end
end

function stage.draw()
  stage.current.draw()
  pf.reset_view()
  pf.draw_transition(pf.transition_amount(ticks, HALF), { kind = "diamonds", size = 30 })
end

return stage
