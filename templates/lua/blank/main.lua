-- Arrows move. Save this file, or the picture in assets, while the game runs.
pf.game{title = "Untitled", id = "untitled"} -- saves and replays belong to the id, so keep it
pf.load_palette("hero.png")
local x, y = 152, 92
function update()
  x = pf.clamp(x + 2 * pf.axis_x(0), 0, 304)
  y = pf.clamp(y + 2 * pf.axis_y(0), 0, 184)
end
function draw()
  pf.clear(pf.nearest_color("#182048"))
  pf.draw_image("hero.png", x, y)
end
