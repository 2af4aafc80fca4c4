-- The crane's driver turns it and winds its rope. The swing of the ball is all physics.

on("tick", function()
    local crane = game.find("crane")
    -- The engine puts the driver's input into `steer` and `throttle`. Easing towards it gives the crane weight.
    local wanted = -40 * crane.vehicle.steer -- in degrees a second, anticlockwise
    local spin = crane.body.spin.y
    if spin ~= wanted then
        crane.body.spin = { y = spin + math.max(-2, math.min(wanted - spin, 2)) }
    end

    local ball, winding = game.find("ball"), -3 * crane.vehicle.throttle
    if ball.joint.motor.speed ~= winding then
        ball.joint.motor = { speed = winding }
    end
end)

-- The camera stands back while the player works the crane.
on("ride", "crane", function()
    game.setCamera(game.find("overview"), 1)
end)

on("dismount", "crane", function()
    game.setCamera(nil, 0.7)
end)

-- The faster the ball hits masonry, the larger is the hole.
on("bodyHit", "ball", function(event)
    local isMasonry = not event.other or event.other.prefab == "rubble"
    if not isMasonry or event.speed < 2.5 or game.seconds() - vars.lastHit < 0.5 then
        return
    end
    vars.hits = vars.hits + 1
    vars.lastHit = game.seconds()
    game.explode(event.position, math.min(1.2 + event.speed / 6, 2.6), { damage = 0 })
    game.particles("smash", event.position, { item = "red_bricks" })
    game.particles("dust", event.position)
    game.playSound("smash", nil, { pitch = 0.9 + math.random() * 0.2 })
    game.shake(0.25)
end)
