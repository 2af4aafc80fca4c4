local function place() return game.player().transform.position end

-- Jumps from the left end of the low ledge, and once more in the air.
local function jumpForTheHighLedge(t)
    game.player().transform.position = { 9.5, 15, 0.5 }
    t.wait(0.2)
    t.hold("jump")
    t.wait(0.3)
    t.release("jump")
    t.wait(0.02)
    t.hold("jump")
    t.wait(0.2)
    t.hold("left")
    t.wait(0.7)
end

test("the power-up brings the high gems within reach", function(t)
    jumpForTheHighLedge(t)
    t.expectEqual(t.effects().toasts, { "Double jump!" })
    t.expect(place().y >= 20 and vars.gems > 0, "on the high ledge")
end)

test("without it they are too high", function(t)
    game.remove(game.query { prefab = "powerup" }[1])
    jumpForTheHighLedge(t)
    t.expectEqual(vars.gems, 0)
end)
