test("the variables start as declared, and the time runs out", function(t)
    t.expectEqual({ vars.lives, vars.alarm, vars.highScore, vars.friendship }, { 3, false, 0, {} })
    t.waitUntil(function() return game.phase() == "timeUp" end, 61)
end)
