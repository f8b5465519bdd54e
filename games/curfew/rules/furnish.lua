-- Fills a layout's bare rooms with lamps, furniture, lifts and repair bays.
--
-- A cell's `ring` is how far it is from the room's walls. Nothing solid goes in ring 2, so there is
-- always a way round a room, and that is where droids start.

local tiles = require "rules.tiles"

local function is_wall(tile)
  return tile >= tiles.WALL and tile < tiles.FURNITURE
end

-- For use in a `for`: each cell inside a room, with its ring.
local function cells(room)
  return coroutine.wrap(function()
    for row = room.top + 1, room.bottom - 1 do
      for column = room.left + 1, room.right - 1 do
        local across = math.min(column - room.left, room.right - column)
        local down = math.min(row - room.top, room.bottom - row)
        coroutine.yield(column, row, math.min(across, down), across, down)
      end
    end
  end)
end

local function hang_lamps(layout, room, plan)
  for column = room.left + 1, room.right - 1 do
    if layout.get(column, room.top) == tiles.WALL_ACROSS then
      if column == room.left + 2 or column == room.right - 2 then
        local lamp = tiles.middle(column, room.top + 0.6)
        lamp.radius, lamp.color, lamp.brightness = 190, plan.light, 125
        lamp.flicker = math.random(6) == 1 and 25 or 0
        layout.lamps[#layout.lamps + 1] = lamp
        layout.put(tiles.WALL_LAMP, column, room.top)
      elseif math.random() < 0.45 then
        layout.put(tiles.FITTING + math.random(0, 2), column, room.top)
      end
    end
  end
  local glow = tiles.middle((room.left + room.right) / 2, room.bottom - 2)
  glow.radius, glow.color, glow.brightness = 17 * (room.right - room.left), plan.accent, 85
  layout.lamps[#layout.lamps + 1] = glow
end

-- Whether a cell by the wall is in front of a door or an arch, or next to one that is.
local function is_by_opening(layout, room, column, row)
  for y = row - 1, row + 1 do
    for x = column - 1, column + 1 do
      local is_edge = x == room.left or x == room.right or y == room.top or y == room.bottom
      if is_edge and not is_wall(layout.get(x, y)) then return true end
    end
  end
  return false
end

local function floor_tile(layout, column, row)
  local shadow = (is_wall(layout.get(column, row - 1)) and 1 or 0)
    + (is_wall(layout.get(column - 1, row)) and 2 or 0)
  if shadow > 0 then return tiles.SHADOW + shadow - 1 end
  return math.random(24) == 1 and tiles.VENT or tiles.FLOOR + math.random(0, 2)
end

-- 0, 1 or 2: whether a cell is at the start, in the middle or at the end of a span.
local function third(at, first, last)
  return at == first and 0 or at == last and 2 or 1
end

local function fill(layout, room, has_inlay)
  local usual = tiles.FURNITURE + math.random(0, 2)
  local inset = room.bottom - room.top > 8 and 3 or 2
  room.spots = {}
  for column, row, ring, across, down in cells(room) do
    local tile = floor_tile(layout, column, row)
    if ring == 1 and not is_by_opening(layout, room, column, row) then
      local chance = math.random() - (across + down <= 3 and 0.35 or 0) -- more in the corners
      if chance < 0.2 then
        tile = math.random(3) > 1 and usual or tiles.FURNITURE + math.random(0, 2)
      elseif chance < 0.25 then
        tile = tiles.CANISTER
      end
    elseif has_inlay and across >= 3 and down >= inset then
      tile = tiles.INLAY + third(column, room.left + 3, room.right - 3)
        + 3 * third(row, room.top + inset, room.bottom - inset)
    elseif not has_inlay and across == 3 and down == 3 then
      tile = math.random(6) == 1 and tiles.CANISTER or usual
    end
    if ring == 2 then room.spots[#room.spots + 1] = tiles.middle(column, row) end
    layout.put(tile, column, row)
  end
end

-- Puts a lift or a bay in the middle of a room.
local function add_pad(layout, list, tile, room)
  local column, row = (room.left + room.right) // 2, (room.top + room.bottom) // 2
  layout.put(tile, column, row)
  list[#list + 1] = tiles.middle(column, row)
end

return function(layout, plan)
  local rooms = layout.rooms
  for _, room in ipairs(rooms) do
    hang_lamps(layout, room, plan)
    fill(layout, room, math.random() < 0.5 and not plan.boss)
  end
  add_pad(layout, layout.lifts, tiles.LIFT, rooms[1])
  add_pad(layout, layout.lifts, tiles.LIFT, rooms[#rooms])
  add_pad(layout, layout.bays, tiles.BAY, rooms[2])
  if not plan.boss then add_pad(layout, layout.bays, tiles.BAY, rooms[#rooms - 2]) end
end
