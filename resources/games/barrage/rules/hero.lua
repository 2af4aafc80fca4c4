-- Each keeper's controls, health and pickings. prefabs/keeper.json turns the upgrades into its components' fields.

local dashSeconds = 0.19

-- The first keeper's state is in variables, and the second's in the component "partner".
local function lastDash(hero)
    return hero.partner and hero.partner.dashedAt or vars.dashedAt
end

local function setTrigger(hero, isHeld)
    if hero.partner then
        hero.partner.trigger = isHeld
    else
        vars.trigger = isHeld
    end
end

local function setCharge(hero, charge)
    if hero.partner then
        hero.partner.dashCharge = charge
    else
        vars.dashCharge = charge
    end
end

function holdsTrigger(hero)
    return hero.partner and hero.partner.trigger or not hero.partner and vars.trigger
end

function isDashing(hero)
    return game.seconds() < lastDash(hero) + dashSeconds
end

function canDash(hero)
    return (hero.partner and hero.partner.dashCharge or vars.dashCharge) >= 1 and hero.health.points > 0
end

function over(entity, height)
    local place = entity.transform.position
    return { place.x, place.y + height, place.z }
end

on("action", "fire", function(event)
    setTrigger(game.player(event.player), true)
end)

on("release", "fire", function(event)
    local hero = game.player(event.player)
    if hero then
        setTrigger(hero, false)
    end
end)

-- A world can be saved with the button down.
on("phaseLeave", "title", function()
    for _, hero in ipairs(game.players()) do
        setTrigger(hero, false)
    end
end)

on("action", "dash", function(event)
    local hero = game.player(event.player)
    if not canDash(hero) then
        return
    end
    if hero.partner then
        hero.partner.dashedAt = game.seconds()
    else
        vars.dashedAt = game.seconds()
    end
    setCharge(hero, 0)
    hero.target.safe = math.max(hero.target.safe, 20)
    if hero.controls.forward == 0 and hero.controls.right == 0 then
        local _, ahead = game.sight(hero)
        game.push(hero, { 60 * ahead.x, 0, 60 * ahead.z })
    end
    game.playSound("dash")
    game.flash("shock", over(hero, 0), { scale = 0.5, tint = { 0.3, 0.9, 1 } })
end)

on("tick", function()
    local health = game.player().health
    vars.health, vars.mostHealth = health.points, health.most
    for _, hero in ipairs(game.players()) do
        setCharge(hero, (game.seconds() - lastDash(hero)) / (1.1 - 0.15 * vars.taken.swift))
        if isDashing(hero) then
            game.flash("flare", over(hero, 0), { scale = 0.55, tint = { 0.2, 0.6, 0.7 } })
        end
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
