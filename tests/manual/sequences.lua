local yard = { level = "yard" }

local function beetles() return game.query { prefab = "beetle" } end

test("the timer counts down", yard, function(t)
    t.wait(5)
    t.expectEqual(t.effects().toasts, { "3", "2", "1" })
end)

test("the ambush sends three beetles, and waits until they are beaten", yard, function(t)
    game.stopTimer("countdown")
    game.player().transform.position = { 0.5, 1, 0 }
    t.wait(1)
    t.reopen()
    t.wait(2)
    t.expectEqual({ #beetles(), t.effects().toasts }, { 3, { "Something stirs" } })
    for _, beetle in ipairs(beetles()) do
        game.damage(beetle, 1)
    end
    t.wait(2)
    t.expectEqual(t.effects().toasts, { "The way is clear" })
end)

test("the last gem makes the flag grow", yard, function(t)
    game.player().transform.position = game.find("gem").transform.position
    t.wait(2)
    t.expectEqual(game.find("goal").model.scale, 3)
    t.expectEqual(t.effects().sounds, { "gem", "win" })
end)
