-- The engine makes blocks fall. These rules break up what lands, and keep the score.

-- Counts the tower's blocks from the top down. What has fallen is a body, and no longer a block of the level.
local function survey()
    local foot, above = game.find("tower").transform.position, 0
    for y = 17, 0, -1 do
        local layer = 0
        for x = -3, 3 do
            for z = -3, 3 do
                layer = layer + (game.block(foot + vec(x, y, z)) == "air" and 0 or 1)
            end
        end
        -- To the engine, one block can hold up any weight. Here, a few give way under many.
        if layer > 0 and layer <= 6 and above > 60 then
            game.fill(foot + vec(-3, y, -3), foot + vec(3, y, 3), "air")
        end
        above = above + layer
    end
    return above
end

on("start", function()
    vars.towerBlocks = survey()
end)

local function keepScore()
    vars.down = 100 - 100 * survey() // vars.towerBlocks
end

on("explosion", keepScore)
on("collapse", keepScore)

-- A shove at the top of a large piece tips it over, away from the crane.
on("collapse", function(event)
    if event.blocks > 50 then
        local piece = event.entity
        local top = piece.transform.position + vec(0, piece.body.size.y, 0)
        game.impulse(piece, vec(-2, 0, 0) * piece.body.mass, top)
        game.playSound("rumble")
    end
end)

-- A large piece that lands hard cracks into smaller ones, which may crack again.
on("bodyHit", "rubble", function(event)
    local blocks = game.blockCount(event.entity)
    if blocks > 24 and event.speed > 5 then
        game.shatter(event.entity, math.min(blocks // 10, 5))
        game.particles("dust", event.position, { scale = 1.5 })
        game.playSound("rumble", event.position, { volume = 2 })
        game.shake(0.3, 0.6)
    end
end)

on("phaseEnter", "finale", function()
    vars.finishSeconds = game.seconds()
end)

on("phaseEnter", "won", function()
    game.playSound("win")
    game.particles("fireworks", game.find("tower").transform.position + vec(0, 10, 0))
end)
