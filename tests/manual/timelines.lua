test("the flag plays the cutscene, whose cue heals", function(t)
    local player = game.player()
    player.health.points = 1
    player.transform.position = game.query { prefab = "flag" }[1].transform.position
    t.waitUntil(function() return game.timelineSeconds("flyover") end, 1)
    t.wait(2.5)
    t.expectEqual(player.health.points, 1)
    t.waitUntil(function() return not game.timelineSeconds("flyover") end, 2)
    t.expectEqual(player.health.points, player.health.most)
end)
