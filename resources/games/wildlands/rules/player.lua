-- What happens to the player, and what they hear around them.

on("damage", "player", function()
    game.playSound("hurt")
end)

on("death", "player", function(event)
    game.playSound("death")
    game.spill(event.entity)
end)

on("itemGained", function()
    game.playSound("pickup")
end)

on("itemCrafted", function()
    game.playSound("craft")
end)

on("itemBroke", function(event)
    game.playSound("wood/break")
    game.particles("crumbs", game.sight(event.entity) - vec(0, 0.4, 0), { item = event.item })
end)

on("itemEaten", function(event)
    local eye, look = game.sight(event.entity)
    game.playSound("eat")
    game.particles("crumbs", { eye.x + look.x * 0.6, eye.y + look.y * 0.6 - 0.2, eye.z + look.z * 0.6 }, { item = event.item })
end)

on("start", function()
    game.startTimer("surroundings", 0.5, { repeats = true })
end)

on("timer", "surroundings", function()
    local eye = game.sight(game.player())
    local _, sky = game.light(eye)
    local time = (game.hour() > 6 and game.hour() < 18.5) and "day" or "night"
    local place = time
    if game.block(eye) == "water" then
        place = "water"
    elseif sky == 0 and eye.y < 60 then
        place = "cave"
    end
    game.setAmbience("ambience/" .. place)
    game.setMusic("music/" .. time)
end)
