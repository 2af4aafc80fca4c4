test("a flag stands at each point of the path", { level = "village" }, function(t)
    local points = game.places("stroll")
    t.expect(#points > 1, "the path has points")
    for _, point in ipairs(points) do
        t.expectEqual(#game.query { prefab = "flag", near = point, within = 0.5 }, 1)
    end
end)

test("the floor and the outside have names", { level = "village" }, function(t)
    t.expectEqual(game.block(game.player().transform.position - vec(0, 0.5, 0)), "ground")
    t.expectEqual(game.block({ -1, 1, 5 }), "edge")
end)
