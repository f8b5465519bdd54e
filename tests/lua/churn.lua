-- For test_heap.c: it uses all that the runtime remembers something about, and keeps little.
local recent, cache = {}, setmetatable({}, { __mode = "k" })

function update()
  local tick = pf.tick()
  local thing = setmetatable({ ["key" .. tick] = pf.body {} }, { __mode = "v" })
  local task = coroutine.wrap(function() coroutine.yield(thing) end)
  cache[task()] = tostring(task) .. ("x"):rep(tick % 3000)
  for _ in pairs(thing) do next(thing, next(thing)) end
  pcall(coroutine.wrap(error), "at " .. tick)
  recent[tick % 50] = task
end
