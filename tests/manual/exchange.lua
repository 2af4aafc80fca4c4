test("the imported map plays, and has its gems", { level = "town" }, function(t)
    t.expectEqual(#game.query { prefab = "gem" }, 5)
end)

test("the imported tree is a structure", function(t)
    local foot = game.player().transform.position + vec(0, 20, 0)
    game.stamp("oak", foot)
    t.expect(game.block(foot) ~= "air", "its trunk stands there")
end)
