-- What is saved: the best result, and the last ride in the lift. A save is just a table.

local records = {}

-- Has `score`, `ticks`, `decks` and `won`; nil before the first game.
function records.best()
  return pf.read_save("best")
end

-- Keeps a mission's result if it is the best, and says whether it was.
function records.submit(mission)
  if mission.outcome == "won" and pf.online_players() == 0 then pf.write_save("checkpoint", {}) end
  local best = records.best()
  if mission.score <= (best and best.score or 0) then return false end
  pf.write_save("best", {
    score = mission.score,
    ticks = mission.ticks,
    decks = mission:dark_decks(),
    won = mission.outcome == "won",
  })
  return true
end

-- What Mission.new needs to carry on from the last lift; nil if there is nothing to go on with.
function records.checkpoint()
  local start = pf.read_save("checkpoint")
  return start and start.deck and start
end

-- A game online leaves each player's own where it was.
function records.set_checkpoint(start)
  if pf.online_players() == 0 then pf.write_save("checkpoint", start) end
end

function records.failed()
  return pf.save_failed("best") or pf.save_failed("checkpoint")
end

return records
