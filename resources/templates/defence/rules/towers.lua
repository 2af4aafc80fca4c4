-- Building, upgrading and selling. Prices are in game.json, and what an upgrade does is in each tower's prefab.

function towerAt(spot)
    return game.query { with = "tower", near = spot, within = 0.5 }[1]
end

-- Why the chosen tower cannot be built there, or nil if it can.
function refusal(spot)
    -- `buildable` is a property of the grass in the tileset. What trees and rocks collide with is a block.
    if not game.tile(spot).buildable or game.block(spot) ~= "air" then
        return "Build on open grass"
    elseif vars.coins < vars.shop[vars.chosen].cost then
        return "Not enough coins"
    end
end

local function refuse(reason)
    game.playSound("refuse")
    game.toast(reason)
end

local function pay(cost, spot)
    vars.coins = vars.coins - cost
    game.playSound("build")
    game.particles("sparkle", spot)
end

local function build(spot)
    if refusal(spot) then
        return refuse(refusal(spot))
    end
    game.spawn(vars.chosen, spot)
    pay(vars.shop[vars.chosen].cost, spot)
end

local function upgrade(entity)
    local tower = entity.tower
    if tower.upgradeCost == 0 then
        return refuse("It cannot get any better")
    elseif vars.coins < tower.upgradeCost then
        return refuse("Not enough coins")
    end
    tower.level = tower.level + 1
    pay(tower.upgradeCost, entity.transform.position)
end

on("start", function() game.toast("Build towers beside the road, then call a wave") end)

-- The pointer is on a tower if it is on its hitbox, and else on the middle of a cell.
on("pointer", function(event)
    if event.entity then
        vars.spot = event.entity.transform.position
    elseif event.cell then
        vars.spot = event.cell + vec(0.5, 0, 0.5)
    end
end)

on("pointer", "press", function(event)
    local tower = towerAt(vars.spot)
    if event.button == "left" and tower then
        upgrade(tower)
    elseif event.button == "left" and event.cell then
        build(vars.spot)
    elseif event.button == "right" and tower then
        earn(tower.tower.refund, vars.spot)
        game.remove(tower)
    end
end)

-- Each tower in the shop has an action of its name, which a key or its button in the HUD sends.
on("action", function(event)
    if vars.shop[event.name] then
        vars.chosen = event.name
    end
end)
