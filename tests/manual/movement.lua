local function height() return game.player().transform.position.y end

-- Holds jump until the player stops rising.
local function jump(t)
    t.hold("jump")
    t.wait(0.1)
    t.waitUntil(function() return game.player().walker.velocity.y <= 0 end, 1)
    t.release("jump")
    t.wait(0.02)
end

test("a jump is four blocks high, and a second one goes higher", function(t)
    t.wait(0.2)
    local ground = height()
    jump(t)
    t.expect(math.abs(height() - ground - 4) < 0.3, "the first jump")
    jump(t)
    t.expect(height() - ground > 7, "the second jump")
end)

test("the lift carries the player", function(t)
    game.spawn("lift", vec(8, 13, 0.5))
    game.player().transform.position = vec(8, 14, 0.5)
    t.waitUntil(function() return height() > 18 end, 4)
end)
