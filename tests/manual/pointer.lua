test("a left click places a gem", function(t)
    local gems = #game.query { prefab = "gem" }
    t.click(vec(2.5, 40, 3.5))
    t.wait(0.05)
    t.expectEqual(#game.query { prefab = "gem" }, gems + 1)
end)

test("a right click removes a beetle", function(t)
    local beetle = game.spawn("beetle", vec(2.5, 40, 3.5))
    t.wait(0.05)
    t.click(beetle.transform.position + vec(0, 0.3, 0), "right")
    t.wait(0.05)
    t.expect(not game.exists(beetle), "the beetle is gone")
end)
