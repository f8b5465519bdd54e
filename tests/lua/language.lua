-- What Lua 5.4 promises, in each part that the runtime replaces. Stock Lua passes this too.

local function same(got, expected)
  if got ~= expected or math.type(got) ~= math.type(expected) then
    error(("got %s, and not %s"):format(got, expected), 2)
  end
end

local function fails(saying, ...)
  local ok, message = pcall(...)
  if ok or not tostring(message):find(saying, 1, true) then
    error(("got %s, and not the error %s"):format(message, saying), 2)
  end
end

do -- # and ^ group as ever
  local t, s = { 1, 2, 3, inner = { 1, 2 } }, "four"
  local function two() return t, s end
  same(#t + #s * #t.inner, 11)
  same(-#t, -3)
  same(#two(), 3)
  same(#"#^" .. "#", "2#")
  same(#{ #t, two() }, 3)
  same(#[[
a]] --[[ # ]] + 1, 2)
  same(#s:upper():rep(2), 8)
  same(-2 ^ 2, -4.0)
  same(2 ^ 3 ^ 2, 512.0)
  same(2 ^ 2 ^ 3, 256.0)
  same(2 ^ -1, 0.5)
  same(2 ^ #t * 2, 16.0)
  same(t[2] ^ t.inner[2] ^ 2, 16.0)
  same((1 + 1) ^ (function() return 3 ^ #t end == nil and 1 or 3), 8.0)
  same("2" ^ "3", 8.0)
  same(math.max(2, 3) ^ 3 // 1, 27.0)
  local cube = 3 ^ 3
  (function() cube = cube + 1 end)()
  same(cube, 28.0)
  local odd = setmetatable({}, {
    __len = function() return "long" end,
    __pow = function(a, b) return type(a) .. type(b) end,
  })
  same(#odd, "long")
  same(odd ^ 3, "tablenumber")
  same(3 ^ odd, "numbertable")
  same(odd ^ 2, "tablenumber")
  same(rawlen(odd), 0)
  fails("attempt to get length of a nil value", function() return #t.missing end)
  fails("arithmetic on a nil value", function() return t.missing ^ 3 end)
  fails("attempt to assign to const", assert, load "local a <const> = 1; a = 2")
end

do -- lists
  local t = {}
  for i = 1, 100 do t[#t + 1] = i end
  for _ = 1, 40 do t[#t] = nil end
  same(#t, 60)
  for i = 60, 11, -1 do t[i] = nil end
  same(#t, 10)
  table.insert(t, 1, 0)
  same(table.remove(t), 10)
  same(table.concat(table.move(t, 2, 4, 1, {}), "-"), "1-2-3")
  table.sort(t, function(a, b) return a > b end)
  same(table.concat(t), "9876543210")
  same(select("#", table.unpack { 1, nil, 3 }), 3)
  same(select("#", table.unpack({}, 1, 4)), 4)
  same(table.remove {}, nil)
  fails("wrong number of arguments", table.insert, t, 1, 2, 3)
  fails("attempt to compare", table.sort, { 1, "a", 2 })
end

do -- keys of every type, each met once, even as they are cleared
  local keys = { 1, 2, -1, 0.5, math.maxinteger, 2 ^ 63, "", "a", ("a"):rep(50), true, false, {}, {},
    print, type, math.sin, function() end, coroutine.create(print) }
  for _, traverse in ipairs { pairs, function(t) return next, t end } do
    local t, count = {}, 0
    for i, key in ipairs(keys) do t[key] = i end
    for key, value in traverse(t) do
      same(key, keys[value])
      for _ in traverse(t) do count = count + 1 end
      t[key] = nil
    end
    same(count, #keys * (#keys + 1) // 2)
    same(next(t), nil)
  end
  for key in pairs(setmetatable({}, { __pairs = function() return ipairs { 7 } end })) do
    same(key, 1)
  end
end

do -- weak tables
  local kept = {}
  local keys, values = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "v" })
  keys[kept], keys[{}], values.kept, values.lost = 1, 2, kept, {}
  collectgarbage()
  same(next(keys), kept)
  same(next(keys, kept), nil)
  same(values.kept, kept)
  same(values.lost, nil)
  same(getmetatable(keys).__mode, "k")
end

do -- coroutines
  local log = {}
  local task = coroutine.wrap(function(a)
    local guard <close> = setmetatable({}, { __close = function() log[#log + 1] = "closed" end })
    local _, b = pcall(coroutine.yield, a + 1, "more")
    coroutine.yield(b * 2)
    error { code = 7 }
  end)
  same(select("#", task(1)), 2)
  same(task(5), 10)
  same(select(2, pcall(task)).code, 7)
  same(log[1], "closed")
  fails("cannot resume dead coroutine", task)
  local paused = coroutine.create(coroutine.yield)
  same(coroutine.resume(paused), true)
  same(coroutine.close(paused), true)
  same(coroutine.status(paused), "dead")
  same(coroutine.resume((coroutine.running())), false)
  fails("running coroutine", coroutine.close, (coroutine.running()))
end

do -- text
  local t = {}
  same(tostring(t), "table: " .. ("%p"):format(t))
  same(("%s"):format(t), tostring(t))
  assert(tostring(t) ~= tostring {} and tostring(print):find "^function: ")
  assert(tostring(setmetatable({}, { __name = "Bat" })):find "^Bat: ")
  same(("%d%% %-8p|%5.1f %s %q"):format(3, 1, 2.26, nil, "\n"), '3% (null)  |  2.3 nil "\\\n"')
  same(tostring(1e15) .. " " .. 2 ^ 63 .. " " .. 1 // 0.0, "1e+15 9.2233720368548e+18 inf")
  same(string.packsize "lT", 16)
  same(string.unpack("<s2", string.pack("<s2", "two")), "two")
  same(#string.pack("s", "x"), 9)
  same(utf8.len "häßlich", 7)
end

do -- numbers
  same(10 ^ 15, 1e15)
  same(10 ^ 22, 1e22)
  same(10 ^ -2, 0.01)
  same(2 ^ 1023 * 2, math.huge)
  same(2 ^ -1074, 5e-324)
  same((-2) ^ 3, -8.0)
  same(8 ^ (1 / 3), 2.0)
  same(0 ^ 0, 1.0)
  same(0 ^ -1, math.huge)
  same(0.5 ^ math.huge, 0.0)
  assert((-8) ^ 0.5 ~= (-8) ^ 0.5)
  same(math.log(8, 2), 3.0)
  same(math.log(1000, 10), 3.0)
  same(math.log(0), -math.huge)
  same(math.log(math.exp(1)), 1.0)
  same(math.sin(math.pi), 1.2246467991473532e-16)
  same(math.cos(math.pi), -1.0)
  same(math.atan(1, 1), math.pi / 4)
  same(math.atan(0, -1), math.pi)
  same(math.atan(0, 0), 0.0)
  same(math.atan(-math.huge), -math.pi / 2)
  same(math.acos(-1), math.pi)
  same(math.asin(1), math.pi / 2)
  local seeds = { math.randomseed() }
  local first = math.random(1 << 40)
  math.randomseed(table.unpack(seeds))
  same(math.random(1 << 40), first)
  same(math.type(math.random(0)), "integer")
  same(math.random(3, 3), 3)
  fails("interval is empty", math.random, 2, 1)
end

do -- code
  same(load("return (#x) ^ 3, ...", "=chunk", "t", { x = "ab" })(), 8.0)
  local pieces = { "return ", "1 +", " 2" }
  same(load(function() return table.remove(pieces, 1) end)(), 3)
  fails("chunk:1: unexpected symbol near '#'", assert, load("# = 1", "=chunk"))
  package.preload.made = function(name) return { name = name } end
  same(require("made").name, "made")
  same(package.loaded.made, require "made")
  same(require "string", string)
  same(_G._G, _ENV)
  fails("module 'absent' not found", require, "absent")
end

print "passed"
goto done
local skipped
::done::
