test("the updated game has a faster player, and the renamed flag works", function(t)
    t.expectEqual(game.player().walker.walkSpeed, 8)
    game.player().transform.position = game.query { prefab = "banner" }[1].transform.position
    t.wait(0.1)
    t.expectEqual(t.effects().toasts, { "Checkpoint" })
end)
