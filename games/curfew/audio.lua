-- Sounds and songs, by their short names.

local audio = {
  listeners = {}, -- the players, each of whom hears from where their droid is
}

local EARSHOT = 420
local VOLUME = 70 -- percent, which leaves room for a fight

local played_at = {} -- the tick, for each name

-- With a place, it is fainter from afar, comes from that side, and varies a little in pitch.
function audio.play(name, place)
  if played_at[name] and pf.tick() - played_at[name] < 3 then return end -- a volley is one sound
  local options = { quieter = 100 - VOLUME }
  if place then
    local nearest = EARSHOT
    for _, player in ipairs(audio.listeners) do
      local distance = pf.distance(player.droid, place)
      if distance < nearest then
        nearest, options.pan = distance, (place.x - player.droid.x) / 6
      end
    end
    if nearest == EARSHOT then return end
    options.quieter = 100 - VOLUME * (1 - nearest / EARSHOT)
    options.pitch = pf.tick() * 37 % 160 - 80
  end
  played_at[name] = pf.tick()
  pf.play_sound("sounds/" .. name .. ".wav", options)
end

-- It does no harm to ask on every tick. A song that is not yet playing starts `ticks` in.
function audio.song(name, ticks)
  local options = { fade_ms = 400, quieter = 15, start_ms = (ticks or 0) * 1000 // 60 }
  pf.play_music("music/" .. name .. ".s3m", options)
end

return audio
