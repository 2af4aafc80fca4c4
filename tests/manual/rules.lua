test("a changed beetle leaves a gem", function(t)
    local beetle, gems = game.find("meadowBeetle"), #game.query { prefab = "gem" }
    t.expect(beetle.mover.speed == 3 and beetle.healthBar and not beetle.gait, "it is changed")
    game.damage(beetle, 1)
    t.wait(0.1)
    t.expectEqual(#game.query { prefab = "gem" }, gems + 1)
end)

test("the tenth jump gives a hint", function(t)
    vars.jumps = 9
    t.wait(0.1)
    t.press("jump")
    t.wait(0.1)
    t.expectEqual(t.effects().toasts, { "Hold the button to jump higher" })
end)

test("a landing throws a beetle", function(t)
    local beetle = game.find("meadowBeetle")
    game.player().transform.position = beetle.transform.position + vec(-3.5, 1.5, 0)
    t.waitUntil(function() return beetle.walker.velocity.y > 2 end, 1)
end)
