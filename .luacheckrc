std = "lua54"
read_globals = {pf = {other_fields = true}}
globals = {"init", "update", "draw"}
max_line_length = 140

-- Events share their globals, and have the commands of docs/scripts.md and of the game.
files["games/village/assets/scripts"] = {
  allow_defined = true,
  max_line_length = false,
  ignore = {"131"},
  read_globals = {
    "ask", "attitude", "battle", "choose", "coins", "count", "doing", "face", "fade", "finish",
    "flag", "follow", "get", "give", "has", "hold", "hour", "minute", "notice", "practise",
    "property", "put", "release", "remove", "say", "set", "skip", "sound", "start", "stat", "take",
    "tile", "trade", "using", "wait", "walk", "where",
  },
}
files["bench/lua/love"] = {globals = {"love"}}

-- These come from the tests' own C.
files["tests/lua/kit"] = {
  read_globals = {"calls", "damage", "enter", "is_accepted", "mend", "note", "reload", "types"},
}
-- What these leave unused or unreached is the point of them.
files["tests/lua/churn.lua"] = {ignore = {"241/recent"}}
files["tests/lua/language.lua"] = {ignore = {"211/guard", "211/skipped", "511"}}
files["tests/stored/lua"] = {allow_defined = true}
