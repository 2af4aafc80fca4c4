test("three gems earn an achievement", function(t)
    for _, gem in ipairs(game.query { prefab = "gem" }) do
        t.expect(not t.earned("collector"), "not yet")
        game.player().transform.position = gem.transform.position
        t.wait(0.1)
    end
    t.expect(t.earned("collector"), "earned")
end)

test("a message earns an achievement", function(t)
    game.player().health.points = 2
    t.press("dash")
    t.wait(0.1)
    t.expect(t.earned("daredevil"), "earned")
end)
