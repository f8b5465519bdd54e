-- Small helpers for lists.

local lists = {}

-- Any one item. math.random follows --seed, and is rewound with the rest of the game.
function lists.pick(list)
  return list[math.random(#list)]
end

function lists.copy(source)
  local copy = {}
  for key, value in pairs(source) do
    copy[key] = value
  end
  return copy
end

function lists.shuffle(list)
  for i = #list, 2, -1 do
    local j = math.random(i)
    list[i], list[j] = list[j], list[i]
  end
  return list
end

-- Drops the items for which `test` is false, and keeps the order of the rest.
function lists.keep(list, test)
  local kept = 0
  for i = 1, #list do
    local item = list[i]
    list[i] = nil
    if test(item) then
      kept = kept + 1
      list[kept] = item
    end
  end
end

-- The first item for which `test` is true, or nil.
function lists.find(list, test)
  for _, item in ipairs(list) do
    if test(item) then return item end
  end
end

-- The item to which `cost` gives the lowest number. Those for which it gives none are left out.
function lists.best(list, cost)
  local best, lowest = nil, math.huge
  for _, item in ipairs(list) do
    local value = cost(item)
    if value and value < lowest then
      best, lowest = item, value
    end
  end
  return best
end

return lists
