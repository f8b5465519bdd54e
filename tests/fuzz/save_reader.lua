-- For lua_saves.c: loads a slot, puts what it holds to use, and saves it again.
local value = assert(pf.read_save "slot", "the save was not loaded")
if type(value) == "table" then
  for _, item in pairs(value) do
    pcall(tostring, item)
    pcall(function() return item.x, item:get(0, 0) end)
  end
end
pcall(pf.write_save, "slot", value)
