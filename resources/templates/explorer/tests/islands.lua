-- `lapidary test` plays these without a window. So does F6 in the editor.

local function place()
    return game.player().transform.position
end

local function onGround()
    return game.player().walker.onGround
end

-- Turns the camera to a spot and walks there, as a player with a mouse does.
local function walkTo(t, x, z)
    t.hold("forward")
    t.waitUntil(function()
        local goal = vec(x, place().y, z)
        t.point(goal)
        return place():distance(goal) < 0.4
    end)
    t.release("forward")
end

local function jumpTo(t, x, z)
    t.hold("jump")
    walkTo(t, x, z)
    t.waitUntil(onGround)
    t.release("jump")
    t.wait(0.1)
end

-- Waits until a lift has just come to a point of its path.
local function awaitLift(t, name, point)
    local lift = game.find(name)
    t.waitUntil(function()
        return lift.mover.waitLeft > 50 and lift.transform.position:distance(lift.mover.path[point]) < 0.1
    end, 15)
end

test("the level can be played to its end", function(t)
    walkTo(t, 0.5, -8.5)
    jumpTo(t, -0.5, -12)
    walkTo(t, 0.5, -14.5)
    jumpTo(t, 1.8, -17.5)
    walkTo(t, 2.5, -20.5)
    jumpTo(t, 2.5, -24)

    -- Past the beetles, and up the ladder
    walkTo(t, 2.5, -36.5)
    t.expectEqual(place().y, 47)

    awaitLift(t, "ferry", 1)
    walkTo(t, 4.6, -36.5)
    jumpTo(t, 7, -36.5)
    awaitLift(t, "ferry", 2)
    walkTo(t, 21, -36.5)

    -- Over the ice to the spring, which throws the player up through the deck
    walkTo(t, 26.5, -39.5)
    t.hold("jump")
    walkTo(t, 26.5, -41.3)
    t.waitUntil(function() return onGround() and place().y == 53 end)
    t.release("jump")

    walkTo(t, 26.5, -46)
    awaitLift(t, "hoist", 1)
    walkTo(t, 26.5, -49)
    awaitLift(t, "hoist", 2)
    walkTo(t, 26.5, -67.3)

    t.waitUntil(function() return game.phase() == "won" end)
    t.expect(vars.gems >= 10, "most gems lie along the way")
end)

test("a fall leads back to the last safe place", function(t)
    t.hold("back")
    t.waitUntil(function() return place().y < 30 end)
    t.release("back")
    t.reopen()
    t.waitUntil(onGround)
    t.expectEqual(place().y, 40)
    t.expectEqual(game.player().health.points, 3)
end)

test("a lift is no safe place", function(t)
    t.wait(0.1)
    local safe = vars.safeSpot
    game.player().transform.position = game.find("ferry").transform.position + vec(0, 1, 0)
    t.wait(1)
    t.expect(onGround(), "the lift carries the player")
    t.expectEqual(vars.safeSpot, safe)
end)

test("a tap on jump is a lower hop than holding it", function(t)
    local function height(seconds)
        t.waitUntil(onGround)
        t.hold("jump")
        t.wait(seconds)
        t.release("jump")
        t.waitUntil(function() return game.player().walker.velocity.y <= 0 end)
        return place().y - 40
    end
    t.expect(height(0.05) < 1.1, "a tap")
    t.expect(height(0.3) > 1.7, "a full jump")
end)

test("walking into a beetle costs a heart, and the third time ends the game", function(t)
    game.spawn("beetle", place() + vec(0, 0, -2))
    t.hold("forward")
    t.waitUntil(function() return game.player().health.points == 2 end, 1)
    t.waitUntil(function() return game.phase() == "gameOver" end, 5)
end)

test("landing on a beetle beats it", function(t)
    local beetle = game.spawn("beetle", place() + vec(0, 0, -2.5))
    jumpTo(t, 0.5, 3.3)
    t.waitUntil(function() return not game.exists(beetle) end, 3)
    t.expectEqual(game.player().health.points, 3)
end)
