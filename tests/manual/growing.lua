test("the fence blocks the way", { level = "village" }, function(t)
    t.expectEqual(select(3, game.getTile("Props", { 17, 0, 20 })), "Fence")
    t.expect(game.ray({ 17.5, 1.5, 19.5 }, { 0, 0, 1 }, 2), "a ray hits it")
end)

test("the marsh has grass and water", { level = "marsh", seed = 1 }, function(t)
    local found = {}
    for x = 0, 31 do
        for z = 0, 23 do
            found[select(3, game.getTile("Ground", { x, 0, z })) or "none"] = true
        end
    end
    t.expect(found.Grass and found.Water, "both terrains are there")
end)

test("a shoot ripens overnight", { level = "yard" }, function(t)
    game.setBlock({ 2, 1, 2 }, "shoot")
    t.wait(0.1)
    game.setHour(6)
    t.waitUntil(function() return game.block({ 2, 1, 2 }) == "wheat" end)
end)

test("a kiln glows, and then makes a gem", { level = "yard" }, function(t)
    game.fill({ 0, 1, -1 }, { 0, 2, -1 }, "kiln")
    t.wait(0.1)
    t.press("use")
    t.wait(0.1)
    t.expectEqual(game.blockEntity({ 0, 2, -1 }).light.range, 6)
    t.wait(10.1)
    t.expectEqual(game.blockEntity({ 0, 2, -1 }).light.range, 0)
    t.expectEqual(#game.query { prefab = "gem" }, 1)
end)
