-- Generates a deck: a grid of rooms of uneven sizes, joined by a maze of doors and arches.
--
-- A room's `left`, `top`, `right` and `bottom` are the columns and rows of its walls.

local furnish = require "rules.furnish"
local lists = require "lists"
local tiles = require "rules.tiles"

-- Where the walls between `count` rooms fall.
local function divide(count, least, most)
  local edges = { 1 } -- with space outside, or the hull would join up with the edge of the map
  for i = 1, count do
    edges[i + 1] = edges[i] + math.random(least, most)
  end
  return edges
end

local function make_rooms(plan, across, down)
  local rooms = {}
  for column = 1, plan.columns do
    for row = 1, plan.rows do
      -- The hull narrows to the bow, and perhaps to the stern.
      local is_flank = plan.rows > 2 and (row == 1 or row == plan.rows)
      if not (is_flank and (column == plan.columns or column == 1 and math.random(3) == 1)) then
        rooms[#rooms + 1] = { left = across[column], right = across[column + 1],
          top = down[row], bottom = down[row + 1] }
      end
    end
  end
  return rooms
end

-- Returns pairs of neighbours to join: enough to reach every room, and a few more for loops.
local function choose_ways(rooms)
  local ways, group = {}, {}
  for _, a in ipairs(rooms) do
    group[a] = a -- tables make good keys
    for _, b in ipairs(rooms) do
      if a.right == b.left and a.top == b.top or a.bottom == b.top and a.left == b.left then
        ways[#ways + 1] = { a, b }
      end
    end
  end
  local function leader(room)
    return group[room] == room and room or leader(group[room])
  end
  lists.keep(lists.shuffle(ways), function(way)
    local a, b = leader(way[1]), leader(way[2])
    group[a] = b
    return a ~= b or math.random() < 0.55
  end)
  return ways
end

-- Opens the wall that room `b` shares with `a`, which is above it or to its left.
local function open(layout, a, b, may_arch)
  local is_across = a.bottom == b.top
  local first, last = b.top + 2, b.bottom - 2
  if is_across then first, last = b.left + 2, b.right - 2 end
  local function cell(along)
    if is_across then return along, b.top end
    return b.left, along
  end

  local along = math.random(first + 1, last - 1)
  table.insert(layout.ways, tiles.middle(cell(along)))
  if may_arch and math.random() < 0.3 then
    for step = -1, 1 do
      layout.put(tiles.FLOOR, cell(along + step))
    end
  else
    local door = tiles.middle(cell(along))
    door.tile, door.stage = is_across and tiles.DOOR_ACROSS or tiles.DOOR_DOWN, 0
    layout.doors[#layout.doors + 1] = door
    layout.put(door.tile, cell(along))
  end
end

-- Returns the map, and lists of the rooms, doors, lamps, lifts and repair bays on it.
return function(plan)
  local width, height = table.unpack(plan.room or {})
  local across = divide(plan.columns, width or 9, width or 12)
  local down = divide(plan.rows, height or 7, height or 9)
  local map = pf.map_create { tiles = plan.sheet, first_tile = 1, rules = tiles.rules,
    column_count = across[#across] + 2, row_count = down[#down] + 2 }
  local rooms = make_rooms(plan, across, down)
  local layout = { map = map, rooms = rooms, ways = {}, doors = {}, lamps = {}, lifts = {},
    bays = {} }

  function layout.get(column, row) return pf.tile_at(map, 0, column, row) end
  function layout.put(tile, column, row) pf.set_tile(map, 0, column, row, tile) end

  for _, room in ipairs(rooms) do
    for row = room.top, room.bottom do
      for column = room.left, room.right do
        local is_edge = row == room.top or row == room.bottom
          or column == room.left or column == room.right
        layout.put(is_edge and tiles.WALL or tiles.FLOOR, column, row)
      end
    end
  end
  for _, way in ipairs(choose_ways(rooms)) do
    open(layout, way[1], way[2], way[1] ~= rooms[1] and not plan.boss) -- you arrive behind doors
  end
  pf.join_tiles(map, 0)
  furnish(layout, plan)
  return layout
end
