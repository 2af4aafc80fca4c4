-- The gems are for the score, and the flag ends the game.

on("start", function()
    vars.gemsInLevel = #game.query { prefab = "gem" }
end)

on("collect", "gem", function(event)
    vars.gems = vars.gems + 1
    game.playSound("gem")
    game.particles("sparkle", event.entity.transform.position)
end)

on("triggerEnter", "flag", function(event)
    if game.playerOf(event.entity) and game.phase() == "playing" then
        vars.finishSeconds = game.seconds()
        game.setPhase("finale")
        game.setCamera(game.find("finaleCamera"), 2) -- blends in two seconds
        game.tween(event.entity, { transform = { yaw = 165 } }, 0.8) -- turns to face it
        game.playSound("win")
        game.particles("fireworks", event.trigger.transform.position + vec(0, 3, 0))
    end
end)
