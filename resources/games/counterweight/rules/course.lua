on("triggerEnter", "goal", function(event)
    if event.entity.prefab ~= "player" or vars.platesLeft > 0 then return end
    game.playSound("goal")
    if event.trigger.exit.to == "" then
        game.setPhase("won")
    else
        game.setLevel(event.trigger.exit.to)
    end
end)

on("action", "restart", function()
    vars.restarts = vars.restarts + 1
    game.setLevel(game.level())
end)
