-- Plays both levels by input alone.

-- Goes straight, pushes what is in the way, and then rests. It stops where the level or the game ends.
local function walkTo(t, x, z, jumps)
    local level = game.level()
    t.send("look", 0, 0)
    if jumps then
        t.press("jump")
    end
    for _ = 1, 600 do
        local way = (vec(x, 0, z) - game.player().transform.position) * vec(1, 0, -1)
        if way:length() < 0.1 or game.level() ~= level or game.phase() ~= "playing" then
            break
        end
        local stick = way / math.max(way:length(), 0.5)
        t.send("move", stick.x, stick.z)
        t.wait(1 / 60)
    end
    t.send("move", 0, 0)
    t.wait(0.5)
end

local function follow(t, points)
    for _, point in ipairs(points) do
        walkTo(t, table.unpack(point))
    end
end

local function solveTheGarden(t)
    t.expectEqual(vars.platesLeft, 2)
    follow(t, { { 20.5, 17 }, { 20.5, 13.3 } })
    t.expectEqual(vars.platesLeft, 1)

    -- The other crate goes north, and then west.
    follow(t, { { 17, 14 }, { 17, 17 }, { 15.5, 17 }, { 15.5, 13.3 }, { 17, 14 }, { 17, 12.5 }, { 13.3, 12.5 } })
    t.expectEqual(vars.platesLeft, 0)
    follow(t, { { 16.5, 12.5 }, { 16.5, 9.5 }, { 16.5, 4.5 } })
    t.expectEqual(game.level(), "court")
end

local function solveTheCourt(t)
    -- The crate is a step up to the terrace, from which the weight falls onto its plate.
    t.expectEqual(vars.platesLeft, 2)
    follow(t, { { -3.5, 7 }, { -3.5, 2.4 }, { -3.5, 1.5, true }, { -3.5, 0.4, true } })
    follow(t, { { -4.6, 0.4 }, { -4.6, -1.5 }, { -1.2, -1.5 }, { -6, 1.5 } })
    t.expectEqual(vars.platesLeft, 1)

    walkTo(t, 4.7, 1.5)
    t.expectEqual(vars.platesLeft, 0)
    follow(t, { { 0.5, -5 }, { 0.5, -9.5 } })
    t.expectEqual(game.phase(), "won")
end

test("pushing wins it and earns every achievement", function(t)
    game.playTimeline("title")
    t.waitUntil(function() return not game.timelineSeconds("title") end, 6)
    t.expect(not t.earned("click"), "nothing is earned by watching")
    solveTheGarden(t)
    t.expect(t.earned("click") and not t.earned("heavy"), "the garden earns one")
    t.reopen()
    solveTheCourt(t)
    t.expect(t.earned("heavy") and t.earned("steady"), "the court earns the rest")
end)

test("the gate stays shut, and starting again costs an achievement", function(t)
    follow(t, { { 16.5, 12.5 }, { 16.5, 4.5 } })
    t.expect(game.player().transform.position.z > 9.5, "stopped by the gate")

    t.press("restart")
    t.wait(0.5)
    solveTheGarden(t)
    solveTheCourt(t)
    t.expectEqual(vars.restarts, 1)
    t.expect(t.earned("heavy") and not t.earned("steady"), "all but Steady Hands")
end)
