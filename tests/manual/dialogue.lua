test("the smith mends the hoe for three coins", function(t)
    game.spawn("smith", game.player().transform.position)
    t.waitUntil(game.talking, 1)
    while select(2, game.talking()) == 0 do
        game.advance()
        t.wait(0.05)
    end
    game.advance(1)
    t.waitUntil(function() return not game.talking() end, 1)
    t.expectEqual(vars.coins, 1)
    t.expectEqual(t.effects().toasts, { "The hoe is mended" })
end)
