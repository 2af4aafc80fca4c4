-- How the player moves is in prefabs/player.json. These rules add sounds, and forgive a fall.

on("jump", "player", function()
    game.playSound("jump", nil, { pitch = 0.95 + math.random() * 0.1 })
end)

on("land", "player", function(event)
    if event.fall > 0.6 then
        game.playSound("land")
        game.particles("dust", event.entity.transform.position)
    end
end)

on("bounce", "player", function(event)
    game.playSound("spring")
    game.particles("stars", event.entity.transform.position)
end)

-- The middle of the last such block underfoot is the place to come back to. Ice and lifts are not safe.
local firm = { grass = true, bricks = true, mossy_bricks = true, carved_stone = true, deck = true }

local function rememberGround(event)
    if firm[event.block] then
        vars.safeSpot = event.position + vec(0.5, 1, 0.5)
    end
end

on("step", "player", rememberGround)
on("land", "player", rememberGround)

on("start", function()
    vars.safeSpot = game.player().transform.position
end)

on("fellOut", "player", function(event)
    event.entity.transform.position = vars.safeSpot
    event.entity.walker.velocity = vec(0, 0, 0)
    game.playSound("hurt")
    game.particles("stars", vars.safeSpot)
end)

on("death", "player", function()
    game.playSound("lose")
end)
