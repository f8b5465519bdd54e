-- The first palette index of each ramp, which runs from dark to light. See art/curfew_inks.py.

return {
  STEEL = 1, -- 15 of them
  WHITE = 15,
  BRASS = 16, -- 9
  RED = 25, -- 7
  BLUE = 32, -- 7
  FLOOR = 52, -- 12, and each deck has its own
  WALL = 64, -- 12, likewise
  -- These shine in the dark.
  FIRE = 76, -- 12
  ROSE = 88, -- 6: the foes'
  CYAN = 94, -- 6: the first player's
  LIME = 100, -- 6: the second's
  LAMP = 106, -- 6, and each deck has its own
  -- The rest are the shades that light makes of the others, or else the colours of the sky.
  SHADES = 112,
}
