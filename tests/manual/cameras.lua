-- Rules cannot read which camera is in use, but "forward" leads where it looks.
local function stepForward(t)
    local before = game.player().transform.position
    t.hold("forward")
    t.wait(0.2)
    t.release()
    t.wait(0.4)
    return game.player().transform.position - before
end

test("the arena's camera takes over until the player leaves", function(t)
    local arena = game.spawn("arena", game.player().transform.position, { camera = { yaw = 90 } })
    t.wait(0.1)
    t.expect(stepForward(t).x > 0.5, "forward is east in the arena")
    arena.transform.position = vec(0, 80, 0)
    t.wait(0.1)
    t.point(game.player().transform.position + vec(0, 1, -20))
    t.expect(stepForward(t).z < -0.5, "the mouse turns the view again")
end)
