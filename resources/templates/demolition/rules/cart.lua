-- How the cart drives is in prefabs/cart.json. These rules add sounds, forgive a crash, and guide the player.

on("tick", function()
    local cart, player = game.find("cart"), game.player()
    if cart.vehicle.driver then
        -- Playing a loop again changes its pitch.
        game.playSound("engine", nil, { loops = true, follows = cart, pitch = 1 + cart.body.velocity:length() / 8 })
    end

    -- screens/Hud.qml has the words for each task. The river lies along z = 0.
    if player.transform.position.z < -7 then
        vars.task = game.find("crane").vehicle.driver and "swing" or "crane"
    else
        vars.task = cart.vehicle.driver and "bridge" or "cart"
    end
end)

on("dismount", "cart", function()
    game.stopSound("engine", 0.3)
end)

on("start", function()
    game.startTimer("rescue", 2, { repeats = true })
end)

-- A cart that has sunk or lies on its side goes back to the garage, with its driver.
on("timer", "rescue", function()
    local cart = game.find("cart")
    local _, up = game.axes(cart)
    local isOverturned = up.y < 0.3 and cart.body.velocity:length() < 1
    if isOverturned or cart.transform.position.y < 20 then
        cart.transform = { position = game.find("garage").transform.position, yaw = 0 }
        cart.body = { rotation = { x = 0, y = 0, z = 0, w = 1 }, velocity = vec(0, 0, 0), spin = vec(0, 0, 0) }
        game.toast("Back on the road")
    end
end)

local function knock(event)
    game.playSound("hit", event.position, { volume = event.speed / 4, pitch = 0.7 + math.random() * 0.3 })
end

on("bodyHit", "barrel", knock)
on("bodyHit", "crate", knock)
on("bodyHit", "gate", knock)
