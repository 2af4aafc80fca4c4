local function beside(x) return game.player().transform.position + vec(x, 0, 0) end

test("the turret fires, and the player shoots it", function(t)
    t.waitUntil(function() return game.phase() == "playing" end)
    local turret = game.spawn("turret", beside(4))
    t.wait(0.3)
    t.expect(game.bullets(1) >= 6, "the turret fires")
    t.expectEqual(game.bullets(0), 0)
    t.point(turret.transform.position)
    t.hold("fire")
    t.waitUntil(function() return not game.exists(turret) end, 2)
end)

test("a gnat reaches the player and hurts them", function(t)
    t.waitUntil(function() return game.phase() == "playing" end)
    game.spawn("gnat", beside(3))
    t.waitUntil(function() return game.player().health.points < 6 end, 1.5)
end)
