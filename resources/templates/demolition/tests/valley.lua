-- `lapidary test` plays these without a window. So does F6 in the editor.

local function placeOf(name)
    return game.find(name).transform.position
end

-- Walks to a vehicle, as a player with a mouse does, and gets in.
local function board(t, name, distance)
    t.hold("forward")
    t.waitUntil(function()
        local here = game.player().transform.position
        t.point(vec(placeOf(name).x, here.y, placeOf(name).z))
        return here:distance(placeOf(name)) < distance
    end)
    t.release("forward")
    t.press("use")
    t.wait(0.1)
    t.expectEqual(game.find(name).vehicle.driver, game.player())
end

test("the level can be played to its end", function(t)
    t.wait(0.5)
    t.expectEqual(vars.task, "cart")
    board(t, "cart", 2.5)
    t.expectEqual(vars.task, "bridge")

    -- Through the gates and onto the bridge, which gives under the cart
    t.hold("forward")
    t.waitUntil(function() return placeOf("cart").z < 0 end)
    t.expect(placeOf("plank6").y > 22, "the bridge holds")
    t.reopen()
    t.hold("forward")
    t.waitUntil(function() return placeOf("cart").z < -16 end)
    t.release("forward")
    t.hold("jump")
    t.waitUntil(function() return game.find("cart").body.velocity:length() < 0.5 end)
    t.release("jump")
    t.press("use")
    t.wait(0.3)
    t.expectEqual(vars.task, "crane")

    -- To and fro, ever wider, until the tower has nothing left to stand on
    board(t, "crane", 3.5)
    for swing = 1, 12 do
        t.hold(swing % 2 == 1 and "right" or "left")
        t.wait(2 + swing / 2)
        t.release()
        if game.phase() ~= "playing" then break end
    end
    t.waitUntil(function() return game.phase() == "won" end)
    t.expect(#game.query { prefab = "rubble" } > 5, "the tower has broken into pieces")
end)

test("the bridge carries a walker, and comes to rest", function(t)
    game.player().transform.position = vec(0, 24, 9)
    t.point(vec(0, 24, -30))
    t.hold("forward")
    t.waitUntil(function() return game.player().transform.position.z < -8 end, 5)
    t.release()
    t.expectEqual(game.player().transform.position.y, 24)
    t.waitUntil(function() return game.find("plank6").body.asleep end, 20)
end)

test("a cart in the river goes back to the garage", function(t)
    board(t, "cart", 2.5)
    game.find("cart").transform.position = vec(10, 24, 0)
    t.waitUntil(function() return placeOf("cart").y < 20 end)
    t.waitUntil(function() return game.player().transform.position:distance(placeOf("garage")) < 1 end, 3)
end)

test("the boat floats under the bridge", function(t)
    game.ride(game.player(), game.find("boat"))
    t.hold("forward")
    t.waitUntil(function() return placeOf("boat").x > 5 end)
    t.expect(placeOf("boat").y > 20, "it is afloat")
end)

test("the crane winds its rope in and out", function(t)
    game.ride(game.player(), game.find("crane"))
    t.hold("forward")
    t.waitUntil(function() return placeOf("ball").y > 30 end, 3)
    t.release()
    t.hold("back")
    t.wait(4)
    t.expect(placeOf("ball").y > 24 and placeOf("ball").y < 25, "it stops just over the ground")
end)

test("a blast does not move the crane", function(t)
    local before = placeOf("crane")
    game.explode(before + vec(3, 1, 0), 2.5)
    t.wait(1)
    t.expectEqual(placeOf("crane"), before)
end)
