test("the player crafts a pickaxe, and gold ore explodes", function(t)
    local player = game.player()
    t.craft("copper_pickaxe")
    t.wait(0.5)
    t.expectEqual(game.count(player, "copper_pickaxe"), 1)
    t.expectEqual(game.count(player, "copper_ingot"), 0)

    for slot, stack in ipairs(player.inventory.stacks) do
        if stack.item == "copper_pickaxe" then player.inventory.selected = slot - 1 end
    end
    local eye, ahead = game.sight(player)
    game.setBlock(eye + ahead * 1.5, "gold_ore")
    t.hold("dig")
    t.waitUntil(function() return player.health.points < 20 end, 10)
end)
