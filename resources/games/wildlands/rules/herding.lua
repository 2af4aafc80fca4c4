-- Woolbacks follow wheat. One that has been fed stays for good, and two that are fed together have a lamb.

local moodSeconds, restSeconds, growSeconds = 30, 300, 600

local function near(entity, within)
    return game.query { prefab = "woolback", near = entity.transform.position, within = within }
end

on("timer", "creatures", function()
    local player = game.player()
    local held = player.inventory.stacks[player.inventory.selected + 1]
    local lures = held and held.item == "wheat"
    for _, animal in ipairs(game.query { prefab = "woolback" }) do
        if lures and animal.transform.position:distance(player.transform.position) < 10 then
            animal.chase = { target = player, distance = 2, sight = 0 }
        elseif animal.chase then
            animal.chase = nil
        end
        if animal.lamb and game.seconds() > animal.lamb.grownAt then
            animal.lamb = nil
            animal.model.scale = 1
        end
    end
end)

on("itemUsed", "wheat", function(event)
    local animal, now = event.target, game.seconds()
    if not animal or animal.prefab ~= "woolback" or (animal.fed and now < animal.fed.hungryAt) then return end
    if not game.take(event.entity, "wheat", 1) then return end

    game.keep(animal)
    animal.fed = { hungryAt = now + moodSeconds, courts = not animal.lamb }
    game.playSound("eat", animal.transform.position)
    game.particles("crumbs", animal.transform.position + vec(0, 1, 0), { item = "wheat" })

    for _, mate in ipairs(animal.fed.courts and near(animal, 6) or {}) do
        if mate ~= animal and mate.fed and mate.fed.courts and now < mate.fed.hungryAt then
            mate.fed = { hungryAt = now + restSeconds, courts = false }
            animal.fed = mate.fed
            game.spawn("woolback", animal.transform.position, { model = { scale = 0.6 }, lamb = { grownAt = now + growSeconds } })
            return game.playSound("woolback/idle", animal.transform.position, { pitch = 1.5 })
        end
    end
end)
