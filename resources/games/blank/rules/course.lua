-- Rules answer events. All that they remember is in variables and components, so that it is saved.

-- Counting afresh keeps a saved world right when an update adds or removes gems.
local function countGems()
    vars.gemsLeft = #game.query { with = "treasure" }
end

on("tick", countGems)

on("start", function()
    countGems()
    vars.safeSpot = game.player().transform.position
end)

on("triggerEnter", "gem", function(event)
    vars.score = vars.score + event.trigger.treasure.worth
    game.playSound("gem")
    game.remove(event.trigger)
end)

on("triggerEnter", "flag", function(event)
    vars.safeSpot = event.trigger.transform.position
    event.trigger.trigger = nil -- so that it counts once
    game.checkpoint()
    game.playSound("checkpoint")
    game.toast("Checkpoint")
end)

on("land", "player", function(event)
    if event.block == "embers" then
        game.damage(event.entity, 2)
        game.playSound("hurt")
        event.entity.transform.position = vars.safeSpot
        event.entity.walker.velocity = { 0, 0, 0 }
    end
end)

on("action", "dash", function()
    local walker = game.player().walker
    local _, ahead = game.sight(game.player())
    if walker.onGround then
        walker.velocity = { ahead.x * 24, 5, ahead.z * 24 }
        walker.onGround = false
    end
end)

on("triggerEnter", "goal", function(event)
    if vars.gemsLeft > 0 then
        game.toast("Take every gem first")
        return
    end
    game.playSound("goal")
    if event.trigger.exit.to == "" then
        game.setPhase("won")
    else
        game.setLevel(event.trigger.exit.to)
    end
end)

on("phaseEnter", "won", function()
    local runs = vars.bestRuns
    table.insert(runs, { score = vars.score, seconds = game.seconds() })
    table.sort(runs, function(a, b) return a.seconds < b.seconds end)
    runs[6] = nil
end)
