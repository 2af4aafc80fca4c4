-- The hero's controls, health and pickings. prefabs/keeper.json turns the upgrades into its components' fields.

local dashSeconds = 0.19

function isDashing()
    return game.seconds() < vars.dashedAt + dashSeconds
end

function over(entity, height)
    local place = entity.transform.position
    return { place.x, place.y + height, place.z }
end

on("action", "fire", function()
    vars.trigger = true
end)

on("release", "fire", function()
    vars.trigger = false
end)

-- A world can be saved with the button down.
on("phaseLeave", "title", function()
    vars.trigger = false
end)

on("action", "dash", function()
    local hero = game.player()
    if vars.dashCharge < 1 or hero.health.points == 0 then
        return
    end
    vars.dashedAt, vars.dashCharge = game.seconds(), 0
    hero.target.safe = math.max(hero.target.safe, 20)
    if hero.controls.forward == 0 and hero.controls.right == 0 then
        local _, ahead = game.sight(hero)
        game.push(hero, { 60 * ahead.x, 0, 60 * ahead.z })
    end
    game.playSound("dash")
    game.flash("shock", over(hero, 0), { scale = 0.5, tint = { 0.3, 0.9, 1 } })
end)

on("tick", function()
    local hero = game.player()
    vars.health, vars.mostHealth = hero.health.points, hero.health.most
    vars.dashCharge = (game.seconds() - vars.dashedAt) / (1.1 - 0.15 * vars.taken.swift)
    if isDashing() then
        game.flash("flare", over(hero, 0), { scale = 0.55, tint = { 0.2, 0.6, 0.7 } })
    end
end)

on("damage", "keeper", function(event)
    game.playSound("hurt")
    game.flash("shock", over(event.entity, 0), { tint = { 1, 0.2, 0.4 } })
    game.flash("blast", over(event.entity, 1), { tint = { 1, 0.3, 0.6 } })
    -- Room to get away in.
    local place = event.entity.transform.position
    for _, monster in ipairs(game.query { with = "monster", near = place, within = 3 }) do
        local x, z = monster.transform.position.x - place.x, monster.transform.position.z - place.z
        local speed = 22 / math.max(0.05, math.sqrt(x * x + z * z))
        game.push(monster, { x * speed, 0, z * speed })
    end
end)

on("collect", "coin", function()
    vars.coins = vars.coins + 1
    vars.score = vars.score + 10
    game.playSound("coin")
end)

on("collect", "heart", function(event)
    event.collector.health.points = event.collector.health.points + 1
    game.playSound("upgrade")
    game.flash("shock", over(event.collector, 0), { scale = 0.5, tint = { 0.4, 1, 0.5 } })
end)
