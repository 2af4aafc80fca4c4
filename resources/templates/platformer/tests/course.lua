-- `lapidary test` plays these without a window. So does F6 in the editor.

local function position(entity) return (entity or game.player()).transform.position end

local function runTo(t, x)
    t.hold("right")
    t.waitUntil(function() return position().x >= x end)
    t.release("right")
end

local function land(t)
    t.waitUntil(function() return game.player().walker.onGround end)
end

-- Runs to `from`, jumps, and steers as far as `to`.
local function leap(t, from, to)
    runTo(t, from)
    t.hold("jump")
    t.wait(0.05)
    runTo(t, to)
    land(t)
    t.release("jump")
    t.wait(0.05)
end

-- Waits until what has this name comes by x.
local function waitFor(t, name, x)
    t.waitUntil(function() return math.abs(position(game.find(name)).x - x) < 0.1 end)
end

-- Waits until a beetle is about to turn at the near end of its path, and jumps onto it there.
local function stomp(t, name, x)
    local beetle = game.find(name)
    runTo(t, x - 3)
    t.waitUntil(function() return not beetle.mover.backwards and math.abs(position(beetle).x - x - 1) < 0.1 end)
    leap(t, x - 3, x - 0.5)
    t.expect(not game.exists(beetle) or beetle.health.dead, name .. " is beaten")
end

test("the level can be won unhurt, by input alone", function(t)
    leap(t, 22, 26) -- up the planks, over a beetle and the spikes
    leap(t, 27, 31)
    leap(t, 32.5, 36)
    runTo(t, 46.1)
    t.hold("forward") -- up the ladder
    t.waitUntil(function() return position().y >= 20 end)
    t.release("forward")
    stomp(t, "cliffBeetle", 51.5)

    runTo(t, 68.5)
    waitFor(t, "ferry", 72)
    leap(t, 68.5, 71.5)
    waitFor(t, "ferry", 78)
    leap(t, 78, 81)
    runTo(t, 82.5)
    waitFor(t, "lift", 86)
    leap(t, 82.5, 85.5)
    waitFor(t, "lift", 92)
    leap(t, 92, 95.5)

    leap(t, 104, 108) -- from ice to ice
    stomp(t, "hollowBeetle", 120.5)
    runTo(t, 128.5) -- up by the mushroom
    land(t)
    leap(t, 128.5, 130)
    leap(t, 130.5, 133.2) -- along the ruin, over the last beetle
    leap(t, 136.5, 141)
    runTo(t, 149)

    t.waitUntil(function() return game.phase() == "won" end)
    t.expectEqual(game.player().health.points, 3)
    t.expect(vars.gems > 10, "gems lie along the way")
end)

test("a tap is a short hop", function(t)
    local function peak()
        t.wait(0.05)
        t.waitUntil(function() return game.player().walker.velocity.y <= 0 end)
        local y = position().y
        land(t)
        return y
    end
    t.press("jump")
    local hop = peak()
    t.hold("jump")
    t.expect(peak() > hop + 2, "holding jumps two blocks higher")
end)

test("walking into a beetle costs a heart", function(t)
    t.hold("right")
    t.waitUntil(function() return game.player().health.points == 2 end)
    t.expect(not game.find("meadowBeetle").health.dead, "the beetle lives")
end)

test("spikes cost a heart", function(t)
    game.player().transform.position = { 35.5, 13, 0.5 }
    t.wait(1)
    t.expectEqual(game.player().health.points, 2)
end)

test("a fall leads back to the checkpoint, in a saved game too", function(t)
    local flag = position(game.query { prefab = "checkpoint" }[1])
    game.player().transform.position = flag
    t.wait(0.1)
    t.reopen()

    runTo(t, 75)
    t.waitUntil(function() return game.player().health.dead end)
    t.waitUntil(function() return not game.player().health.dead end)
    t.expect(position():distance(flag) < 0.5, "back at the flag")
end)

test("a second player gathers gems for both", function(t)
    t.hold("right", 2)
    t.waitUntil(function() return vars.gems > 0 end, 3)
    t.expect(position().x < 5, "the first player has not moved")
end)
