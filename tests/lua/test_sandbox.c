/* The Lua that scripts get: what repeats, what is missing, and what is stopped. */
#include "lua/stage.h"

static void holds(const char *source) { assert_string_equal(run(source), ""); }

TEST(tables_have_one_order_and_one_length) {
    holds("local t = {b = 1, ab = 1, a = 1, B = 1, [2] = 1, [-1.5] = 1, [true] = 1, [false] = 1}\n"
          "local function keys(...) local s = '' for k in ... do s = s .. tostring(k) .. ' ' end\n"
          "  return s end\n"
          "assert(keys(pairs(t)) == 'false true -1.5 2 B a ab b ')\n"
          "assert(keys(next, t) == keys(pairs(t)) and next({}) == nil)\n"
          "for k in pairs(t) do t[k] = nil t.b = nil assert(k ~= 'b') end\n"
          "assert(not pcall(pairs, {[{}] = 1}))\n"
          "local holes = {} holes[1], holes[4] = 1, 4\n"
          "assert(#holes == 1 and #{1, nil, nil, 4} == 1 and table.concat{1, nil, nil, 4} == '1')\n"
          "local list = {} for i = 1, 99 do table.insert(list, 1, {i % 3, i}) end\n"
          "table.sort(list, function(a, b) return a[1] < b[1] end)\n"
          "for i = 2, #list do local a, b = list[i - 1], list[i]\n"
          "  assert(a[1] < b[1] or a[1] == b[1] and a[2] > b[2]) end\n"
          "list = {3, 1, 2} table.sort(list) table.insert(list, 9)\n"
          "assert(table.remove(list, 1) == 1 and table.remove(list) == 9 and not table.remove{})\n"
          "assert(table.concat(list, ',') == '2,3' and select('#', table.unpack(list)) == 2)");
}

TEST(rewritten_operators_mean_what_they_did) {
    holds(
        "#!/usr/bin/env lua\n"
        "local t, s = {1, 2, 3}, '#^' -- it's # 1\n"
        "--[==[ ]] ' ]==] assert(#s == 2 and s:byte(2) == 94 and #[[#]] == 1 and #'\\'#' == 2)\n"
        "assert(-#t == -3 and 2^#t == 8 and #t .. #t == '33' and #t * 2 == 6 and not#t == false)\n"
        "assert(2^3^2 == 512 and -2^2 == -4 and 2^-1 == 0.5 and 4^1.5 == 8 and '3'^2 == 9)\n"
        "assert(math.type(2^2) == 'float' and 2^(1 + 1^5)^2 == 16)\n"
        "assert(#setmetatable({}, {__len = function() return 2^2 end}) == 4)");
    assert_contains(run("\nprint(#nothing)"), "test.lua:2: attempt to get length of a nil value");
    assert_contains(run("print(true^2)"), "test.lua:1: attempt to");
}

TEST(ordinary_lua_works) {
    holds("local Dog = {} Dog.__index = Dog\n"
          "function Dog:__tostring() return 'dog' end\n"
          "local dog = setmetatable({}, Dog)\n"
          "function Dog:bark() return 'woof' end\n"
          "assert(dog:bark() == 'woof' and getmetatable(dog) == Dog and tostring(dog) == 'dog')\n"
          "local Cat = {legs = 4} local cat = setmetatable({}, Cat) assert(cat.legs == nil)\n"
          "Cat.__index = Cat assert(cat.legs == 4 and ('%.1f'):format(0/0) == 'nan')\n"
          "local shut = setmetatable({}, {__metatable = 1})\n"
          "assert(getmetatable(shut) == 1 and not pcall(setmetatable, shut, {}))\n"
          "assert(tostring({}) == 'table' and ('%s %s'):format(say, dog) == 'function dog')\n"
          "assert(tostring(0/0) == 'nan' and ('%5.2f%%'):format(math.pi) == ' 3.14%')\n"
          "assert(('  a b '):match('^%s*(.-)%s*$') == 'a b' and ('a b'):gsub('%a', '%0%0') == 'aa "
          "bb')\n"
          "local n = 0 for word in ('one two '):rep(99):gmatch('%S+') do n = n + 1 end\n"
          "assert(n == 198 and utf8.len('é') == 1 and math.abs(math.sin(1) - 0.84147) < 1e-4)\n"
          "local seen = {} for i = 1, 99 do seen[math.random(3)] = true end assert(#seen == 3)");
}

TEST(what_could_differ_or_escape_is_gone) {
    holds("for _, name in ipairs{'io', 'os', 'debug', 'package', 'coroutine', 'load', 'dofile',\n"
          "  'loadfile', 'collectgarbage', 'rawlen'} do assert(_G[name] == nil, name) end\n"
          "assert(not (string.dump or string.pack or math.randomseed or math.exp or math.pow))\n"
          "assert(not pcall(string.format, '%-9p', {}) and not getmetatable(''))\n"
          "assert(not pcall(setmetatable, {}, {__gc = say}))\n"
          "assert(not pcall(setmetatable, {}, {__mode = 'k'}))\n"
          "assert(not pcall(function() return 2^0.3 end))\n"
          "local t = {} assert(not pcall(setmetatable, t, {__call = t}))");
}

TEST(runaways_are_stopped_even_under_pcall) {
    static const char *const cases[][2] = {
        {"while true do end", "steps"},
        {"local x <close> = setmetatable({}, {__close = function() say('no') end}) ::a:: goto a",
         "steps"},
        {"local s = 'a' while true do s = s .. s end", "a string may have"},
        {"local s = ('a'):rep(9999) while true do local t = s .. 1 end", "MiB"},
        {"while true do local t = {} end", "MiB"},
        {"local t = {} for i = 1, 1e9 do t[i] = i end", "steps"},
        {"local function f() return 1 + f() end f()", "deep"},
        {"local function f(...) return f(1, ...) end f()", "'...'"},
        {"string.rep('', 1e18)", "a string may have"},
        {"string.rep('ab', 9999)", "a string may have"},
        {"string.find(('a'):rep(99), ('.-'):rep(20) .. 'b')", "pattern"},
        {"string.gsub(('a'):rep(9999), '', ('b'):rep(9999))", "steps"},
        {"table.unpack({}, math.mininteger, math.maxinteger)", "steps"},
        {"table.insert(setmetatable({}, {__len = function() return 1e9 end}), 1, 0)", "steps"},
        {"table.sort(setmetatable({}, {__len = function() return 1e9 end}))", "steps"},
    };
    for (int i = 0; i < PF_COUNT(cases); i++) {
        char source[256];
        snprintf(source, sizeof source, "while true do\nxpcall(function() %s end, say) end",
                 cases[i][0]);
        const char *text = run(source);
        assert_contains(text, "test.lua:2: stopped: ");
        assert_contains(text, cases[i][1]);
    }
}

/* Lua seeds its hashes with addresses, so each heap and each depth of the stack gives another. */
static int rounds_until_stopped(const char *source, int depth) {
    volatile int rounds = 0;
    if (depth > 0) {
        rounds = rounds_until_stopped(source, depth - 1);
    }
    if (depth > 0 || !PF_HAVE_LUA) {
        return rounds;
    }
    listen();
    begin(source);
    play_out();
    assert_contains(warnings(), "stopped");
    rounds = pf_variable(game->variables, "rounds");
    close_app(app);
    return rounds;
}

TEST(limits_trip_at_one_point_whatever_the_seed_and_the_pauses) {
    static const char *const bodies[] = {
        "for i = 1, 200 do t['k' .. (i * n) % 97] = i % 3 == 0 or nil end for k in pairs(t) do end",
        "for i = 1, 90 do t['k' .. i] = {('x'):rep(n)} end"};
    for (int i = 0; i < PF_COUNT(bodies); i++) {
        int first = 0;
        for (int depth = 0; depth < 4; depth++) {
            char source[256];
            snprintf(source, sizeof source,
                     "local t = {} while true do local n = add('rounds') %s\n"
                     "wait(n // 99 * 99 // n * %d) end",
                     bodies[i], depth % 2);
            int rounds = rounds_until_stopped(source, depth);
            first = depth == 0 ? rounds : first;
            assert_true(rounds > 99 && rounds == first);
        }
    }
}

RUN_TESTS(cmocka_unit_test(tables_have_one_order_and_one_length),
          cmocka_unit_test(rewritten_operators_mean_what_they_did),
          cmocka_unit_test(ordinary_lua_works),
          cmocka_unit_test(what_could_differ_or_escape_is_gone),
          cmocka_unit_test(runaways_are_stopped_even_under_pcall),
          cmocka_unit_test(limits_trip_at_one_point_whatever_the_seed_and_the_pauses))
