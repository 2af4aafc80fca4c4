-- The creeps come, and either fall or reach the keep. The waves are in game.json, and so are the conditions that end the game.

function earn(coins, position)
    vars.coins = vars.coins + coins
    game.flash("digits", position + vec(0, 1, 0), { number = coins })
    game.playSound("gem", nil, { volume = 0.5, pitch = 0.9 + 0.2 * math.random() })
end

on("action", "nextWave", function()
    local wave = vars.waves[vars.wave + 1]
    if wave and vars.creepsLeft == 0 then
        vars.wave, vars.creepsLeft = vars.wave + 1, wave.count
        game.startTimer("creep", wave.gap, { times = wave.count })
    end
end)

-- Its `mover` does the rest.
on("timer", "creep", function()
    local wave = vars.waves[vars.wave]
    local creep = game.spawn(wave.creep, game.places("road")[1])
    local points = math.floor(creep.health.most * wave.might)
    creep.health = { most = points, points = points }
end)

on("death", function(event)
    vars.creepsLeft = vars.creepsLeft - 1
    earn(event.entity.creep.bounty, event.entity.transform.position)
end)

on("pathEnd", function(event)
    vars.creepsLeft = vars.creepsLeft - 1
    vars.lives = vars.lives - event.entity.creep.harm
    game.remove(event.entity)
    game.playSound("hurt")
    game.shake(0.2)
end)

on("phaseEnter", "won", function() game.playSound("win") end)
on("phaseEnter", "gameOver", function() game.playSound("lose") end)
