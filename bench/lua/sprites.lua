-- 10,000 sprites that bounce about, as a game would write them. sprites.c has the same in C, and
-- love/main.lua for LÖVE.
local COUNT <const> = 10000
local WIDTH <const> = 320
local HEIGHT <const> = 200
local SIDE <const> = 16
local way = pf.param("way", "calls")

local rows = {}
for y = 0, SIDE - 1 do
  rows[y + 1] = ""
  for x = 0, SIDE - 1 do
    local is_inside = (2 * x - 15) ^ 2 + (2 * y - 15) ^ 2 < 256
    rows[y + 1] = rows[y + 1] .. (is_inside and 1 + (x + y) % 9 or ".")
  end
end
local ball = pf.image_from_text { rows = rows }
local sprites = {}

local function start_of(i)
  return i * 7 % (WIDTH - SIDE) + 0.5, i * 13 % (HEIGHT - SIDE) + 0.5, (i % 17 - 8) / 4, (i % 13 - 6) / 4
end

function init()
  for i = 1, COUNT do
    local x, y, dx, dy = start_of(i)
    sprites[i] = { x = x, y = y, dx = dx, dy = dy }
  end
end

function update()
  for i = 1, COUNT do
    local sprite = sprites[i]
    local x, y = sprite.x + sprite.dx, sprite.y + sprite.dy
    if x < 0 or x > WIDTH - SIDE then sprite.dx = -sprite.dx end
    if y < 0 or y > HEIGHT - SIDE then sprite.dy = -sprite.dy end
    sprite.x, sprite.y = x, y
  end
end

function draw()
  if way == "tables" then return pf.draw_images(ball, sprites) end
  for i = 1, COUNT do
    local sprite = sprites[i]
    pf.draw_image(ball, sprite.x, sprite.y)
  end
end

-- The quickest way: a list for each field, in place of a table for each sprite.
if way == "lists" then
  local lists = { x = {}, y = {}, dx = {}, dy = {} }

  function init()
    for i = 1, COUNT do lists.x[i], lists.y[i], lists.dx[i], lists.dy[i] = start_of(i) end
  end

  function update()
    local xs, ys, dxs, dys = lists.x, lists.y, lists.dx, lists.dy
    for i = 1, COUNT do
      local x, y = xs[i] + dxs[i], ys[i] + dys[i]
      if x < 0 or x > WIDTH - SIDE then dxs[i] = -dxs[i] end
      if y < 0 or y > HEIGHT - SIDE then dys[i] = -dys[i] end
      xs[i], ys[i] = x, y
    end
  end

  function draw() pf.draw_images(ball, lists) end
end
