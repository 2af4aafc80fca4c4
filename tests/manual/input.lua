test("the dash throws the hero ahead", function(t)
    local from = game.player().transform.position.x
    t.press("dash")
    t.wait(0.5)
    t.expect(game.player().transform.position.x > from + 1, "the hero has moved right")
end)

test("holding jump glides", function(t)
    t.wait(0.1)
    t.hold("jump")
    t.wait(0.9)
    t.expectEqual(game.player().walker.velocity.y, -3)
end)
