-- The voices and the ways of all that lives, and of what can be broken or thrown.

local function above(entity, height)
    local position = entity.transform.position
    return { position.x, position.y + height, position.z }
end

local function say(entity, what)
    if entity.voice then
        game.playSound(entity.prefab .. "/" .. what, entity.transform.position)
    end
end

on("start", function()
    game.startTimer("creatures", 1, { repeats = true })
end)

on("timer", "creatures", function()
    local nearby = { with = "voice", near = game.player().transform.position, within = 32 }
    for _, entity in ipairs(game.query(nearby)) do
        if math.random(12) == 1 and entity.health.points > 0 then
            say(entity, "idle")
        end
        local light, sky = game.light(above(entity, 1))
        if entity.nocturnal and sky == 15 and light == 15 and entity.health.points > 0 then
            game.damage(entity, 2)
            game.particles("embers", above(entity, 1))
        end
    end
end)

on("attack", function(event)
    say(event.entity, "attack")
end)

on("damage", function(event)
    local entity = event.entity
    if entity.health.points > 0 then
        say(entity, "hurt")
    end
    if entity.wooden then
        game.playSound("wood/hit", entity.transform.position)
    elseif entity ~= game.player() and (event.cause == "blow" or event.cause == "projectile") then
        game.particles("hit", above(entity, 0.9))
    end
end)

on("death", function(event)
    local entity = event.entity
    say(entity, "death")
    if entity.wooden then
        game.playSound("wood/break", entity.transform.position)
        game.particles("rubble", above(entity, 0.5), { item = "planks" })
    elseif entity.voice then
        game.startTimer("fade", 0.8, { data = entity })
    end
end)

on("timer", "fade", function(event)
    if game.exists(event.data) then
        game.particles("fading", above(event.data, 0.3))
    end
end)

-- A blow gives time to run. Another explosion does not.
on("damage", "powder_keg", function(event)
    local explosive = event.entity.explosive
    if not explosive.lit then
        explosive.lit = true
        game.playSound("fuse", event.entity.transform.position)
    end
    if event.cause == "explosion" then
        explosive.burnt = math.max(explosive.burnt, explosive.fuse - math.random(10, 30))
    end
end)

on("spawn", "bomb", function(event)
    game.playSound("fuse", event.entity.transform.position)
end)

on("spawn", "pebble", function(event)
    game.playSound("throw", event.entity.transform.position)
end)

on("impact", function(event)
    game.playSound("impact", event.position)
    game.particles("crumbs", event.position, { item = "stone", scale = 2 })
end)

on("splash", function(event)
    game.playSound("splash", event.entity.transform.position)
    game.particles("splash", above(event.entity, 0.5))
end)
