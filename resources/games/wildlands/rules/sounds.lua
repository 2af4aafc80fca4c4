local function middleOf(block)
    return { block.x + 0.5, block.y + 0.5, block.z + 0.5 }
end

on("blockDug", function(event)
    game.playSound("dig", middleOf(event.position))
end)

on("blockPlaced", function(event)
    game.playSound("place", middleOf(event.position))
end)

on("damage", "player", function()
    game.playSound("hurt")
end)
