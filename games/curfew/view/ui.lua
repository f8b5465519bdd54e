-- Text, panels, bars and menus, in the game's own style.

local art = require "view.art"
local colors = require "colors"

local ui = {
  BRIGHT = colors.WHITE,
  PLAIN = colors.STEEL + 11,
  FAINT = colors.STEEL + 8,
  GOLD = colors.BRASS + 6,
}

local CHARACTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'-+=/_<>()"

local function load_font(file, width, height, spacing, colored)
  return pf.load_font(file, {
    sheet = { import = { frame_width = width, frame_height = height } },
    desc = { characters = CHARACTERS, proportional = true, spacing = spacing, colored = colored },
  })
end

local SMALL = load_font("small-font.png", 5, 7, 1, false)
local LARGE = load_font("large-font.png", 13, 17, 0, true)
local FRAME = pf.load_sprite("frame.png")

-- `align` is "left", "center" or "right".
function ui.text(x, y, color, text, align)
  pf.draw_text(x, y, { font = SMALL, color = color, align = align, line_height = 11,
    outline = true, shadow_color = colors.STEEL }, text)
end

function ui.heading(x, y, text, align)
  pf.draw_text(x, y, { font = LARGE, align = align or "center" }, text)
end

function ui.panel(x, y, width, height)
  pf.remap_rect(x + 2, y + 2, width - 4, height - 4, art.theme.glass)
  pf.draw_border(FRAME, x, y, width, height)
end

-- `share` is how full it is, from 0 to 1, and `ramp` one of the glowing colours.
function ui.bar(x, y, width, height, share, ramp)
  local filled = math.ceil(width * math.max(0, math.min(share, 1)))
  pf.fill_rect(x - 1, y - 1, width + 2, height + 2, colors.STEEL)
  pf.fill_rect(x, y, width, height, colors.STEEL + 3)
  pf.fill_rect(x, y, filled, height, ramp + 2)
  pf.fill_rect(x, y, filled, height // 2, ramp + 3)
end

-- The line at the foot of a screen that names its controls.
function ui.footer(text)
  ui.text(pf.width() / 2, pf.height() - 12, ui.PLAIN, text, "center")
end

function ui.clock(ticks)
  return ("%d:%02d"):format(ticks // 3600, ticks // 60 % 60)
end

-- The look of the kit's menus. It keeps to the colours that all the palettes share.
ui.look = pf.look_build(art.themes.sky.palette, { 4, 6, 20 })
ui.look.text = { font = SMALL, color = ui.PLAIN, line_height = 13 }
ui.look.accent_color, ui.look.disabled_color = ui.GOLD + 1, ui.FAINT
ui.look.border, ui.look.padding = FRAME, 10
ui.look.glass = pf.remap_range(colors.STEEL + 1, 1)
ui.look.bar = pf.remap_range(colors.BLUE + 1, 1)
ui.look.move_sound = pf.load_sound("sounds/move.wav")
ui.look.choose_sound = pf.load_sound("sounds/choose.wav")

-- A menu of { text, function } pairs. Its `update` calls the function of the one that is chosen.
function ui.menu(options, choices)
  options.items, options.player = {}, pf.ANY_PLAYER
  for i, choice in ipairs(choices) do
    options.items[i] = choice[1]
  end
  local menu = pf.menu(options)
  return {
    update = function()
      local choice = choices[pf.update_menu(menu, ui.look)]
      if choice then choice[2]() end
      return menu.open
    end,
    draw = function() pf.draw_menu(menu, ui.look) end,
  }
end

return ui
