-- What is heard and seen as blocks are walked on, dug and placed. Each material has a folder of sounds.

local function middleOf(block)
    return { block.x + 0.5, block.y + 0.5, block.z + 0.5 }
end

local function sound(event, name)
    if event.material ~= "" then
        game.playSound(event.material .. "/" .. name, middleOf(event.position))
    end
end

on("step", function(event)
    sound(event, "step" .. math.random(3))
end)

on("land", function(event)
    if event.fall > 0.6 then
        sound(event, event.fall > 3 and "place" or "step1")
    end
end)

on("blockHit", function(event)
    sound(event, "hit")
    game.particles("chips", middleOf(event.position), { item = event.block })
end)

on("blockDug", function(event)
    sound(event, "break")
    game.particles("rubble", middleOf(event.position), { item = event.block })
end)

on("blockPlaced", function(event)
    sound(event, "place")
end)

on("blockLanded", function(event)
    sound(event, "place")
end)

on("blockUsed", function(event)
    if event.block == "door" then
        game.playSound("door", middleOf(event.position))
    elseif event.block == "chest" or event.block == "old_chest" then
        game.playSound("chest", middleOf(event.position))
    end
end)

on("blockUsed", "bedroll", function(event)
    event.entity.respawn.position = { event.position.x + 0.5, event.position.y + 1, event.position.z + 0.5 }
    game.toast("You will wake up here.")
end)

on("explosion", function(event)
    game.playSound("explosion", event.position)
    game.particles("explosion", event.position, { scale = event.radius / 3 })
end)
