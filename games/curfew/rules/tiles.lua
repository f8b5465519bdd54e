-- What the tiles of a deck are. The numbers follow art/deck_tiles.py; 0 is empty space.

local tiles = {
  SIDE = 30,
  WALL = 1, -- 16, for each way of joining its neighbours
  WALL_ACROSS = 11,
  WALL_LAMP = 17,
  FITTING = 18, -- 3
  FURNITURE = 21, -- 3
  CANISTER = 24,
  DOOR_ACROSS = 25, -- 4, from shut to open
  DOOR_DOWN = 29, -- 4
  LIFT = 33, -- 4 frames
  BAY = 37, -- 4 frames
  FLOOR = 41, -- 3
  VENT = 44,
  SCORCH = 45,
  SHADOW = 46, -- 3: of a wall above, to the left, and both
  INLAY = 49, -- 3 by 3
}

tiles.rules = {
  { first = tiles.WALL, shape = "solid", joins = "sides" },
  { first = tiles.WALL_LAMP, count = tiles.DOOR_ACROSS - tiles.WALL_LAMP, shape = "solid" },
  { first = tiles.DOOR_ACROSS, count = 3, shape = "solid", class_name = "door" },
  { first = tiles.DOOR_DOWN, count = 3, shape = "solid", class_name = "door" },
  { first = tiles.LIFT, frame_count = 4 },
  { first = tiles.BAY, frame_count = 4 },
}

-- Paths may go through doors, since they open for whoever comes.
tiles.through_doors = { { class_name = "door", cost = 1 } }

-- The pixel in the middle of a cell.
function tiles.middle(column, row)
  return { x = (column + 0.5) * tiles.SIDE, y = (row + 0.5) * tiles.SIDE }
end

-- The column and row that a place is in.
function tiles.cell(place)
  return math.floor(place.x / tiles.SIDE), math.floor(place.y / tiles.SIDE)
end

return tiles
