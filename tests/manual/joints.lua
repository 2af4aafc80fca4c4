test("the door swings open, shuts itself, and has a motor", function(t)
    local door = game.spawn("door", vec(0, 24.15, 27))
    t.wait(0.1)
    game.impulse(door, vec(0, 0, -40), vec(0.8, 24.7, 27))
    t.waitUntil(function() return math.abs(door.joint.travel) > 20 end, 1)
    t.waitUntil(function() return math.abs(door.joint.travel) < 3 end, 5)
    door.joint.motor = { speed = 90 }
    t.waitUntil(function() return door.joint.travel > 80 end, 1.2)
end)

test("the rope holds its crate, but not 40 kg", function(t)
    local bait = game.spawn("bait", vec(0, 26, 27))
    t.wait(0.5)
    t.expect(bait.transform.position.y > 25.9, "it hangs")
    bait.body.mass = 40
    t.waitUntil(function() return not bait.joint end, 1)
    t.expectEqual(t.effects().toasts, { "Snap!" })
end)

test("the footbridge hangs at both ends", function(t)
    game.spawn("footbridge", vec(0, 27, 28))
    t.wait(1)
    t.expect(game.find("second").transform.position.y > 26.7, "it holds")
end)

test("the crate moves with the player, and falls when let go", function(t)
    local load = game.find("load")
    t.hold("back")
    t.wait(0.5)
    t.expect(load.transform.position:distance(game.player().transform.position + vec(0, 1.5, 0)) < 0.2, "it is carried")
    load.attached = nil
    t.waitUntil(function() return load.transform.position.y < 24.5 end, 2)
end)
