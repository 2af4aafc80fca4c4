-- The level "stress" keeps 1,000 monsters and 10,000 bullets alive. The hero cannot be hurt there.

local kinds = { "spitter", "whirler", "seeker", "mortar" }
local monsters, bullets = 1000, 10000

local function anywhere()
    return { 4 + 72 * math.random(), 1, 4 + 52 * math.random() }
end

local function addMonster(kind)
    local place = anywhere()
    local distance = math.max(4, math.sqrt((place[1] - 40) ^ 2 + (place[3] - 30) ^ 2))
    game.spawn(kind, place, {
        health = { most = 400, points = math.random(100, 400) },
        healthBar = { always = true },
        swarm = { distance = distance, orbit = 0.5 },
        emitter = { range = 0, rate = 0.3, wait = math.random(200) },
    })
end

on("start", "stress", function()
    game.player().target.safe = 1000000000
    for count = 1, monsters do
        addMonster(kinds[count % #kinds + 1])
    end
    vars.foesLeft = monsters
end)

on("death", function(event)
    if game.level() == "stress" and event.entity.monster then
        addMonster(event.entity.prefab)
    end
end)

on("tick", function()
    if game.level() ~= "stress" then
        return
    end
    -- A volley of the hero's team for each tick, to keep the monsters dying; the rest are theirs.
    for volley = 1, math.ceil((bullets - game.bullets()) / 50) do
        local place = anywhere()
        game.fire(volley == 1 and "hail" or "storm", { place[1], 2, place[3] }, { team = volley == 1 and 0 or 1 })
    end
end)
