"""Random Lua games, full of all that could differ between runs or machines.

Each folds what it sees into a number, which it prints every 20 ticks; its draw wrecks what it can.
"""

import random

PRELUDE = """\
local sum, pool, tasks = 0, {}, {}
local sets = {{}, {}, {}}
local weak = {setmetatable({}, {__mode = "k"}), setmetatable({}, {__mode = "v"})}
local holes = {1, 2, nil, 4, name = "holes"}
local builtins = {print, pairs, type, math.floor, math.sin, string.rep, table.insert, select}

local function note(value)
  local text = math.type(value) == "float" and string.pack("<d", value) or tostring(value)
  for i = 1, #text do sum = (sum * 31 + text:byte(i)) % 1000000007 end
end

local Thing = {}
Thing.__index = Thing
Thing.__lt = function(a, b) return a.size < b.size end
Thing.__len = function(thing) return thing.size end
Thing.__pow = function(a, b) return Thing.new(#a + 1) end
Thing.__close = function(thing) note(thing.size) end
function Thing.new(size) return setmetatable({size = size % 7}, Thing) end

local function counter(step)
  local count = 0
  return function() count = count + step; return count end
end

local function pick(list) return list[math.random(#list)] end
local function any() return #pool > 0 and pick(pool) or true end
local function keep(value) pool[math.random(math.min(#pool + 1, 40))] = value end
"""

FLOATS = [
    "math.sin({f})",
    "math.cos({f} * 100)",
    "math.tan({f})",
    "math.asin({f} % 1)",
    "math.acos({f} % 1)",
    "math.atan({f}, {f})",
    "math.exp({f} % 20)",
    "math.log(math.abs({f}) + 1)",
    "math.log(math.abs({f}) + 1, 10)",
    "math.sqrt(math.abs({f}))",
    "math.abs({f}) ^ ({f} % 3)",
    "-({f}) ^ 3",
    "({f}) ^ 2",
    "2 ^ -#pool",
    "({f}) / ({f})",
    "({f}) * ({f}) + ({f})",
    "math.fmod({f}, 0.37)",
    "({f}) // 0.3",
    "(tonumber(('%.17g'):format({f})) or 0.5)",
]

VALUES = [
    "{{}}",
    "{{{i}, x = {f}, any()}}",
    "Thing.new({i})",
    "counter({i})",
    "coroutine.create(note)",
    "pick(builtins)",
    "'key' .. {i}",
    "('long key '):rep(6) .. {i} % 5",
    "{i}",
    "{i} + 0.5",
    "math.random(0)",
    "{i} % 2 == 0",
    "pf.body{{x = {i} % 100, y = 2, width = 4, height = 4}}",
]

STATEMENTS = [
    "keep({v})",
    "keep({v})",
    "{set}[{v}] = {v}",
    "{set}[any()] = {i}",
    "{set}[any()] = nil",
    "for key in pairs({set}) do if math.random(4) == 1 then {set}[key] = nil end end",
    "for key, value in pairs({set}) do note(key) note(value) end",
    "for key in next, {set} do note(type(key)) note(key) end",
    "do local set = {set}; local key = next(set); if key ~= nil then set[key] = nil end end",
    "holes[{i} % 24] = math.random(2) == 1 and {i} or nil",
    "holes['k' .. {i} % 9] = {i} % 2 == 0 or nil",
    "note(#holes) note(rawlen({set})) note(select('#', table.unpack(holes)))",
    "if #holes < 30 then table.insert(holes, {i}) else table.remove(holes, 1) end",
    "note({f})",
    "note({f})",
    "note(('%5.2f %g %e %s %p %q %x'):format({f}, {f}, {f}, any(), any(), {i}, {i}))",
    "note(tostring({f} * 1e18)) note({i} .. '') note(tostring(0 / 0)) note(2^53 .. '')",
    "note(('a=1, bb=22'):gsub('(%w+)=(%w+)', function(k, v) return v .. k .. {i} end))",
    "note(utf8.len(utf8.char({i} % 2000 + 32, 228))) note(string.pack('lTs!j', {i}, 1, 'x', 2))",
    "weak[1][{v}] = {i}; weak[1][any()] = {{any()}}; weak[2][{i} % 30] = {v}",
    "for _, each in ipairs(weak) do for key, value in pairs(each) do note(key) note(value) end end",
    "if math.random(30) == 1 then collectgarbage() note(collectgarbage('count')) end",
    "do local list = {{}}; for i = 1, {i} % 300 do list[i] = Thing.new(math.random(99)) end\n"
    "table.sort(list); for i = 1, math.min(#list, 5) do note(list[i]) end end",
    "do local junk = {{}}; for i = 1, {i} % 400 do junk[i] = {{i, 'junk' .. i}} end end",
    "do local value = any(); if type(value) == 'userdata' then value.x = value.x + 1 end end",
    "note(#(Thing.new({i}) ^ 3)) note(Thing.new({i}) <= Thing.new({i}))",
    "note(pcall(function() local thing <close> = Thing.new({i})\n{block}\nerror({{}}) end))",
    "if {i} % 3 == 0 then\n{block}\nelse\n{block}\nend",
    "if pf.held(0, pf.LEFT) then\n{block}\nend",
    "for _ = 1, {i} % 3 do\n{block}\nend",
    "note(load('local t = ... return (#t) ^ 1.5')(holes))",
    "if #tasks < 6 then tasks[#tasks + 1] = coroutine.create(function(own)\n"
    "pcall(function() for key in pairs({set}) do\n{block}\ncoroutine.yield(key) end end)\n"
    "note(own) end) end",
]

ENDING = """
local function run_tasks()
  for i = #tasks, 1, -1 do
    local ok, value = coroutine.resume(tasks[i], any())
    assert(ok, value)
    note(value)
    if coroutine.status(tasks[i]) == "dead" then table.remove(tasks, i) end
  end
end

function update()
  for _ = 1, 6 do pick(steps)() end
  run_tasks()
  if pf.tick() % 20 == 0 then print(pf.tick(), sum) end
end

function draw()
  for _ = 1, 4 do pick(steps)() end
  run_tasks()
  pf.fill_rect(sum % 300, 10, 20, 20, sum % 15 + 1)
  pool, update = nil, nil
end
"""


class Filler(dict):
    """Gives str.format a fresh expression each time that it asks for one."""

    def __init__(self, rng, depth):
        super().__init__()
        self.rng, self.depth = rng, depth

    def fill(self, choices):
        return self.rng.choice(choices).format_map(Filler(self.rng, self.depth + 1))

    def __missing__(self, kind):
        rng = self.rng
        if kind == "i":
            return rng.choice([str(rng.randrange(1000)), "math.random(1000)", "pf.tick()", "#pool"])
        if kind == "f" and self.depth < 4 and rng.random() < 0.6:
            return self.fill(FLOATS)
        if kind == "f":
            return rng.choice([f"({rng.uniform(-9, 9):.5f})", "math.random()", "(sum / 1e7)"])
        if kind == "set":
            return f"sets[{rng.randint(1, 3)}]"
        if kind == "v":
            return f"({self.fill(VALUES)})"
        flat = [each for each in STATEMENTS if "{block}" not in each or self.depth < 2]
        return "\n".join(self.fill(flat) + ";" for _ in range(rng.randint(1, 3)))


def program(seed):
    """The text of a main.lua, which also works as a module."""
    filler = Filler(random.Random(seed), 0)
    steps = "".join(f"function()\n{filler['block']}\nend,\n" for _ in range(40))
    return f"{PRELUDE}\nlocal steps = {{\n{steps}}}\n{ENDING}"
