-- The engine makes blocks fall. These rules break up what lands, and keep the score.

-- The tower's blocks that are still part of the level. What has fallen is a body, and is not counted.
local function countStanding()
    local foot, count = game.find("tower").transform.position, 0
    for y = 0, 17 do
        for x = -3, 3 do
            for z = -3, 3 do
                if game.block { foot.x + x, foot.y + y, foot.z + z } ~= "air" then
                    count = count + 1
                end
            end
        end
    end
    return count
end

local function keepScore()
    vars.down = 100 - 100 * countStanding() // vars.towerBlocks
end

on("start", function()
    vars.towerBlocks = countStanding()
end)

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
