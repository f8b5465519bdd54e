-- Things that take time, written from top to bottom: minds, cut scenes, lamps going out.
--
-- A script is a coroutine that is resumed once a tick. `coroutine.yield()` means "that is all for
-- this tick", and its local variables are still there on the next.

local script = {}

-- Returns a function to call on each tick, which is true for as long as `body` has more to do.
function script.start(body, ...)
  local arguments = { ... }
  local running = true
  local resume = coroutine.wrap(function()
    body(table.unpack(arguments))
    running = false
  end)
  return function()
    if running then resume() end
    return running
  end
end

-- In a script, lets ticks go by. On each, any `step` is told how far along they are, up to 1.
function script.wait(ticks, step)
  for tick = 1, ticks do
    if step then step(tick / ticks) end
    coroutine.yield()
  end
end

return script
