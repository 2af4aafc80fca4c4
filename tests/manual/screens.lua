test("a heart costs 10 points", function(t)
    vars.score = 15
    for _ = 1, 2 do
        t.send("buy", { item = "heart" })
        t.wait(0.1)
    end
    t.expectEqual(vars.score, 5)
    t.expectEqual(game.player().health.points, 8)
end)
