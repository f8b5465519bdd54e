-- The scene of ../sprites.lua. `love bench/lua/love` draws each sprite with a call, and with
-- `batch` after that through a SpriteBatch. It prints the least time that ten frames took.
local COUNT, WIDTH, HEIGHT, SIDE = 10000, 320, 200, 16
local FRAMES, ROUNDS = 10, 12
local sprites, ball, batch = {}

function love.load(arguments)
  love.window.setMode(WIDTH, HEIGHT, { vsync = 0 })
  local pixels = love.image.newImageData(SIDE, SIDE)
  pixels:mapPixel(function(x, y)
    return (x + y) % 9 / 9, 0.5, 1, (2 * x - 15) ^ 2 + (2 * y - 15) ^ 2 < 256 and 1 or 0
  end)
  ball = love.graphics.newImage(pixels)
  ball:setFilter("nearest")
  batch = arguments[1] == "batch" and love.graphics.newSpriteBatch(ball, COUNT, "stream")
  for i = 1, COUNT do
    sprites[i] = { x = i * 7 % (WIDTH - SIDE) + 0.5, y = i * 13 % (HEIGHT - SIDE) + 0.5,
      dx = (i % 17 - 8) / 4, dy = (i % 13 - 6) / 4 }
  end
end

local frame, began, least = 0, nil, math.huge

function love.update()
  if frame % FRAMES == 0 then
    least = began and math.min(least, os.clock() - began) or least
    began = os.clock()
  end
  frame = frame + 1
  if frame > FRAMES * ROUNDS then
    local _, _, _, device = love.graphics.getRendererInfo()
    print(("%.2f ms of CPU time a frame, on %s"):format(least / FRAMES * 1000, device))
    love.event.quit()
  end
  for i = 1, COUNT do
    local sprite = sprites[i]
    local x, y = sprite.x + sprite.dx, sprite.y + sprite.dy
    if x < 0 or x > WIDTH - SIDE then sprite.dx = -sprite.dx end
    if y < 0 or y > HEIGHT - SIDE then sprite.dy = -sprite.dy end
    sprite.x, sprite.y = x, y
  end
end

function love.draw()
  if batch then batch:clear() end
  for i = 1, COUNT do
    local x, y = math.floor(sprites[i].x), math.floor(sprites[i].y)
    if batch then batch:add(x, y) else love.graphics.draw(ball, x, y) end
  end
  if batch then love.graphics.draw(batch) end
end
