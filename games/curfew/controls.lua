-- Turns keys, pads and the mouse into what a player wants. No rule reads them for itself.
--
-- A seat is the kit's number for a player, from 0, or pf.ANY_PLAYER for someone who plays alone.

local controls = {
  KEY_ASSIST = 0.07, -- enough for eight directions to reach every angle
}

-- `x` and `y` are the way to go. `aim` is the way to shoot, as an angle of which 1 is a whole turn,
-- and `assist` is how far that may be bent towards a foe.
function controls.read(player)
  local seat, droid = player.seat, player.droid
  local stick, aim = pf.stick(seat), pf.aim(seat)
  local wish = { x = stick.x, y = stick.y, link = pf.pressed(seat, "link") }
  if aim.x ~= 0 or aim.y ~= 0 then
    wish.aim, wish.assist = pf.atan2(aim.y, aim.x), controls.KEY_ASSIST
    if pf.held(seat, "fire") then wish.assist = 0.015 end -- it is the mouse, which needs little
  elseif pf.held(seat, "fire") then
    wish.aim, wish.assist = droid.facing, 0.15
  end
  return wish
end

-- In draw, with the player's camera in use: makes the mouse their right stick.
function controls.give_mouse(player)
  pf.aim_with_mouse(player.seat, player.droid)
end

function controls.wants_pause()
  return pf.pressed(pf.ANY_PLAYER, "pause") or pf.interrupted()
end

-- For the screens that draw their own choices.
function controls.menu()
  local input = pf.read_menu_input(pf.ANY_PLAYER)
  input.confirmed = input.confirmed or pf.pressed(pf.ANY_PLAYER, "link") and not input.cancelled
  return input
end

-- In draw: what these actions are bound to now, such as "W A S D".
function controls.name(seat, ...)
  local names = {}
  for i, action in ipairs { ... } do
    names[i] = pf.control_name(seat, action)
  end
  return (table.concat(names, " "):gsub("Up Left Down Right", "Arrows"):gsub(" Num", ""))
end

return controls
