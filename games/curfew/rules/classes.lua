-- The kinds of droid. A body is the same whether the ship drives it or a player does.
--
-- Speeds are pixels a tick, and `grip` is the share of a change of speed that a tick makes. The
-- further a foe's `rank` is above yours, the harder the duel. See minds.lua for `mind`.

-- A gun fires `count` shots over the angle `spread`, and then takes `reload` ticks.
local guns = {
  zapper = { sound = "zap", look = "dart", damage = 6, reload = 10, speed = 6.5, range = 230 },
  sparker = { sound = "zap", look = "pellet", damage = 4, reload = 10, speed = 6, range = 130,
    count = 2, spread = 0.025 },
  riveter = { sound = "rivets", look = "pellet", damage = 6, reload = 30, speed = 6, range = 160,
    count = 5, spread = 0.075, kick = 1.5 },
  needler = { sound = "needle", look = "dart", damage = 4, reload = 5, speed = 8, range = 220,
    wobble = 0.012 },
  torch = { sound = "flame", look = "flame", damage = 4, reload = 3, speed = 4, range = 100,
    wobble = 0.04, pierces = true },
  rifle = { sound = "rifle", look = "dart", damage = 10, reload = 8, speed = 7.5, range = 260,
    wobble = 0.008, kick = 0.3 },
  lance = { sound = "lance", look = "beam", damage = 62, reload = 40, speed = 18, range = 340,
    pierces = true, kick = 2.5 },
  mortar = { sound = "shell", look = "shell", damage = 52, reload = 34, speed = 5, range = 250,
    blast = 42, kick = 1 },
  flare = { sound = "needle", look = "pellet", damage = 22, reload = 0, speed = 3, range = 420 },
}

-- In the order of the frames of portraits.png and wrecks.png.
local classes = {
  { name = "wick", rank = 0, health = 45, speed = 2.3, grip = 0.14, gun = guns.zapper,
    hovers = true, about = "You. Quick, and made of glass." },
  { name = "mop", rank = 1, health = 36, speed = 3, grip = 0.1, gun = guns.sparker,
    mind = "pest", about = "The fastest thing aboard." },
  { name = "porter", rank = 2, health = 90, speed = 1.9, grip = 0.2, gun = guns.riveter,
    mind = "brawler", about = "Sturdy. Five rivets at a time." },
  { name = "medic", rank = 3, health = 65, speed = 2.4, grip = 0.12, gun = guns.needler,
    mind = "nurse", hovers = true, repairs = 0.06, about = "Repairs itself and its friends." },
  { name = "welder", rank = 4, health = 100, speed = 2.4, grip = 0.25, gun = guns.torch,
    mind = "burner", about = "Its flame sweeps a crowd." },
  { name = "sentry", rank = 5, health = 130, speed = 2.1, grip = 0.25, gun = guns.rifle,
    mind = "soldier", about = "A soldier: good at everything." },
  { name = "lancer", rank = 6, health = 95, speed = 2.3, grip = 0.25, gun = guns.lance,
    mind = "sniper", about = "One shot pierces a whole row." },
  { name = "bulwark", rank = 7, health = 200, speed = 1.6, grip = 0.15, gun = guns.mortar,
    mind = "tank", shield = 0.45, about = "Shells, and a shield in front." },
}

-- Each can be had by its name too. ipairs does not see these keys, so it leaves out NOON.
for number, class in ipairs(classes) do
  class.frame = number - 1
  classes[class.name] = class
end
classes.noon = { name = "noon", rank = 30, health = 4200, speed = 1, grip = 0.05, gun = guns.flare,
  mind = "noon", hovers = true, size = 44, is_boss = true }

return classes
