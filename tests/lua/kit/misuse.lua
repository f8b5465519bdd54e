-- See test_kit_misuse.c, which gives `calls` and `types`. Most values suit their types, so that a
-- call gets as far as C with the few that do not.
local seed, rounds = ...
local LOAD, UPDATE, DRAW = 1, 3, 4
local random = math.random
local is_traced = os.getenv("PF_MISUSE_TRACE")
math.randomseed(seed)

local function one_of(list) return list[random(#list)] end

local EXTREMES = { 0, -1, 255, 256, 32767, -32768, 65536, 1 << 28, 0x7fffffff, -0x80000000, 0x7ffffffe,
  math.maxinteger, math.mininteger, 1e300, -1e300, math.huge, -math.huge, 1e-300, -0.5 }
local TEXTS = { "", "a", "%s%n", "#", "\0", "\xff\xfe", ("long "):rep(900), "two\nlines\tand é", "ann",
  "reds", "here", "door", "run", "../x", "left" }
local FILES = { "ship.png", "garden/garden.tmx", "dungeon/level.txt", "town.json", "two.world",
  "wedge.obj", "jukebox.s3m" }
local FILE_FOR = { palette = 1, image = 1, sprite = 1, sheet = 1, font = 1, map = 2, town = 4, data = 4,
  world = 5, model = 6, music = 7, sound = 0 }
local LIKE = { terrain = "level", maze = "level", cell_array = "grid", pixels = "grid", surface = "grid" }
local endless = {}
endless[1], endless.x, endless.box, endless.body, endless.__index = endless, endless, endless, endless, endless
setmetatable(endless, endless)

local pool, everything

local function keep(value)
  if type(value) == "table" then
    for _, key in ipairs { 1, "map", "image", "spot" } do keep(rawget(value, key)) end
    if value.id and value.map then table.insert(pool.object, value) end
  elseif type(value) == "userdata" then
    local name = getmetatable(value):sub(4)
    pool[name] = pool[name] or {}
    table.insert(pool[name], value)
    everything[#everything + 1] = value
  end
end

local function stock()
  pool, everything = { object = {} }, {}
  enter(LOAD)
  local sheet = pf.load_sheet("dungeon/tiles.png", 16, 16)
  local rooms = pf.map_create { tiles = sheet, legend = " #D", solid = "#", markers = "@",
    rows = { "######", "#@ D #", "#    #", "######" }, rules = { { letters = "D", class_name = "door" } } }
  local menu, talk, flow = pf.menu { items = { "a", "b\tc" } }, pf.dialogue(), pf.flow()
  local sparks = pf.particles(20)
  talk:open_dialogue("ann", "well, hello")
  pf.add_menu_item(talk, "yes")
  pf.animation_add(sheet, { name = "run", count = 2 })
  pf.set_tile(rooms, 0, 2, 2, 1)
  pf.set_tile(rooms, 0, 3, 2, 1)
  pf.open_door(rooms, 3, 1, 9)
  pf.flow_to_cells(flow, rooms, { { 1, 1 } })
  sparks:emit { count = 9, image = sheet, frame_count = 3, speed = 2 }
  rooms.platforms = { pf.platform(20, 20, 16, 4) }
  for _, value in ipairs {
    sheet, rooms, menu, talk, flow, sparks, pf.load_map("garden/garden.tmx"), pf.load_world("two.world"),
    pf.map_create { column_count = 9, row_count = 7, layout = "hexagonal" },
    pf.map_create { column_count = 9, row_count = 7, wrap_x = true, rules = { { first = 1, joins = "sides" } } },
    pf.load_town("town.json"), pf.load_model("wedge.obj"), pf.load_music("jukebox.s3m"),
    pf.make_sound("a", "coin"), pf.font_create { sheet = sheet }, pf.grid(64, 64), pf.grid(3, 2),
    pf.palette(), pf.app_palette(), pf.remap(), pf.blend_build(), pf.light_build("#000", "#fff"),
    pf.light_table_build(), pf.body(20, 20, 8, 8), pf.body().box, pf.platform(), pf.camera(),
    pf.walker { x = 1.5, y = 1.5 }, pf.eye { at = { 0, -5, 1 } }, pf.timer(), pf.tween(), pf.scenes(),
    pf.rng_seed(1), pf.matrix_of {}, pf.curve_between({ 0, 0 }, 0, { 9, 9 }, 0.25),
    pf.crowd_build { { 0, 0, 9, 9 }, { 4, 4, 90, 9 } }, pf.find_object(rooms, "@"),
  } do
    keep(value)
    assert(type(value) == "table" or is_accepted(value))
  end
end

local function anything()
  return ({ 0 / 0, one_of(EXTREMES), one_of(TEXTS), one_of(FILES), one_of(everything), true, false, {},
    endless, print, coroutine.create(print), { 1, 2 }, { x = 0 / 0, y = {} }, { [2] = 1 } })[random(15)]
end

local wrongness, file
local value_for

local function fields_of(kind, depth)
  local made = {}
  for _, member in ipairs(kind) do
    local is_needed = kind.loose == 1 or kind.name == "color" or member.name:find("^[tn]a[bm]l?e$")
    if member.read_only == 0 and (is_needed or random(depth + 2) == 1) then
      made[member.name] = value_for(member, depth + 1)
    end
  end
  return made
end

local function one_for(member, depth)
  local kind = types[member.type]
  local name = LIKE[kind.name] or kind.name
  if random() < wrongness / 4 then return anything() end
  if kind.values > 0 then return random(0, math.min(kind.values - 1, 8)) end
  if name == "text" or name == "format" then
    return member.name == "name" and file or one_of(TEXTS)
  end
  if name:find("bool") or name == "own_art" then return random(2) == 1 end
  if name == "LuaValue" then
    local item = { x = 3, y = 4, body = one_of(pool.body), frame = one_of(EXTREMES), flip = random(0, 9) }
    return member.name == "draw" and function() pf.clear(random(9)) end or { item, anything() }
  end
  if pool[name] and (#kind == 0 or member.name ~= "fields") then return one_of(pool[name]) end
  if #kind > 0 then return fields_of(kind, depth) end
  if random() < wrongness then return one_of(EXTREMES) end
  return ({ random(0, 3), random(1, 9), random() * 70 })[random(3)]
end

function value_for(member, depth)
  if member.many == 0 or random() < wrongness / 4 then return one_for(member, depth) end
  local list = {}
  for i = 1, member.many > 0 and math.min(member.many, 3) or one_of { 0, 1, 4, 4, 70 } do
    list[i] = one_for(member, depth + 1)
  end
  return list
end

local function show(value, depth)
  if type(value) ~= "table" or depth > 3 then
    return type(value) == "userdata" and getmetatable(value) or tostring(value):sub(1, 30)
  end
  local parts = {}
  for key, item in next, value do parts[#parts + 1] = key .. "=" .. show(item, depth + 1) end
  return "{" .. table.concat(parts, " ", 1, math.min(#parts, 24)) .. "}"
end

local worked = {}

local function try(call)
  local arguments = {}
  file = FILES[FILE_FOR[call.name:match("^load_(%a+)")] or random(20)]
  for i, member in ipairs(call) do arguments[i] = value_for(member, 0) end
  local count = #call - (random() < wrongness / 2 and 1 or 0)
  local phase = one_of { LOAD, UPDATE, DRAW, DRAW }
  enter(phase)
  if is_traced then io.stderr:write(call.name, show(arguments, 0), "\n") end
  if call.name:find("scene") or call.name:find("^draw_[smf]") or call.name:find("3d") then
    pcall(pf.begin_scene, { eye = one_of(pool.eye) })
  end
  local ok, result = pcall(pf[call.name], table.unpack(arguments, 1, count))
  worked[call.name] = worked[call.name] or ok
  -- What is huge is only slow to use.
  if ok and wrongness == 0 then keep(result) end
end

local kinds = {}
for i = 0, #types do kinds["pf." .. types[i].name] = #types[i] > 0 and types[i] or kinds["pf." .. types[i].name] end

local function use_fields(object)
  local kind = kinds[getmetatable(object)]
  local member = kind and random(4) > 1 and one_of(kind)
  local key = member and member.name or one_of { "x", "width", random(0, 300), anything() }
  local value = member and value_for(member, 0) or anything()
  if is_traced then io.stderr:write(show({ object, key, value }, 0), "\n") end
  pcall(function() return object[key] end)
  pcall(function() object[key] = value end)
end

local function spoil(object)
  local part = debug.getuservalue(object, random(4))
  if is_traced then io.stderr:write("spoil ", show({ object, part }, 0), "\n") end
  if type(part) == "userdata" and random(4) > 1 then
    damage(part)
  elseif type(part) == "table" and part ~= endless and random(2) == 1 then
    part[random(-1, 3)] = one_of { object, "load_map", "blend_build", "animation_add", anything() }
  elseif random(4) == 1 then
    debug.setuservalue(object, one_of { object, anything() }, random(4))
  else
    damage(object)
  end
end

for round = 1, rounds do
  if round % 5 == 1 then
    reload()
    stock()
  end
  wrongness = ({ 0, 0.1, 0.3, 0.1, 0.03 })[(round - 1) % 5 + 1]
  if round % 5 == 4 or round % 5 == 0 then
    for _, object in ipairs(everything) do
      if random(2) == 1 then spoil(object) end
    end
    if round % 10 == 0 then reload() end
  end
  for _, call in ipairs(calls) do try(call) end
  for _ = 1, 100 do use_fields(one_of(everything)) end
  collectgarbage()
end

-- Then each object, and each part of one, is damaged again and again before the calls that take it.
local function takers_of(name)
  local found = {}
  for _, call in ipairs(calls) do
    for _, member in ipairs(call) do
      local own = types[member.type].name
      if (LIKE[own] or own) == name then found[#found + 1] = call end
    end
  end
  return found
end

stock()
wrongness = 1e-9
for _, object in ipairs(everything) do
  local name = getmetatable(object):sub(4)
  local takers, others = takers_of(name), pool[name]
  pool[name] = { object }
  for slot = 0, name:find("palette") and -1 or 4 do
    for _ = 1, #takers > 0 and rounds // (slot == 0 and 8 or 1) or 0 do
      local part = slot == 0 and object or debug.getuservalue(object, slot)
      if type(part) ~= "userdata" then break end
      local before = damage(part)
      for _ = 1, 6 do try(one_of(takers)) end
      mend(part, before)
    end
  end
  pool[name] = others
end

-- Otherwise it would show only that wrong types are refused.
local never = {}
for _, call in ipairs(calls) do never[#never + 1] = not worked[call.name] and call.name or nil end
assert(rounds < 100 or #never <= 12, "these never got through: " .. table.concat(never, " "))
if is_traced then print(table.concat(never, " ")) end
