-- `lapidary test` plays these without a window. So does F6 in the editor.

local function position() return game.player().transform.position end

-- Walks along one axis, which is "x" or "z".
local function walk(t, axis, to)
    local sign = to > position()[axis] and 1 or -1
    local action = axis == "x" and (sign > 0 and "right" or "left") or (sign > 0 and "back" or "forward")
    t.hold(action)
    t.waitUntil(function() return (to - position()[axis]) * sign < 0.1 end)
    t.release(action)
    t.wait(0.15)
end

local function enter(t, action, level)
    t.hold(action)
    t.waitUntil(function() return game.level() == level end)
    t.release(action)
    t.wait(0.1)
end

local function act(t)
    t.press("act")
    t.wait(0.05)
end

-- Reads to the end of a conversation, and takes the first of any options.
local function agree(t)
    t.expect(game.talking(), "a conversation")
    while game.talking() do
        game.advance(1)
        t.wait(0.1)
    end
end

local function talkToMara(t)
    walk(t, "x", 14.5)
    walk(t, "z", 12)
    act(t)
end

local function goHome(t)
    walk(t, "z", 11.5)
    walk(t, "x", 12.5)
    enter(t, "forward", "house")
    walk(t, "z", 4.8)
end

local function goOut(t)
    walk(t, "x", 5.5)
    enter(t, "back", "village")
end

-- Uses the three cells below the gap in the fence so many times each, and comes back.
local function work(t, times)
    walk(t, "x", 12.5)
    for z = 13.7, 15.7 do
        walk(t, "z", z)
        for _ = 1, times do act(t) end
    end
    walk(t, "z", 11.5)
end

test("Mara gets her turnips, across a save", function(t)
    talkToMara(t)
    game.advance()
    t.reopen() -- in the middle of the conversation
    agree(t)
    t.expectEqual(vars.wanted, 3)

    goHome(t)
    walk(t, "x", 7)
    walk(t, "z", 4.6)
    act(t)
    agree(t)
    goOut(t)

    walk(t, "x", 24)
    walk(t, "z", 10.5)
    act(t)
    agree(t)
    t.expectEqual(t.effects().screens, { "Shop" })
    t.send("buy")
    walk(t, "z", 11.5)
    t.expectEqual({ vars.seeds, vars.coins }, { 3, 2 })

    work(t, 2)
    t.expectEqual(vars.seeds, 0)
    goHome(t)
    t.reopen() -- with the sown field behind a door
    t.expectEqual(game.find("chest").sprite.clip, "open")
    walk(t, "x", 3)
    for _ = 1, 3 do
        act(t)
        agree(t)
    end
    t.expectEqual(game.day(), 4)
    goOut(t)

    work(t, 1)
    t.expectEqual(vars.turnips, 3)
    talkToMara(t)
    agree(t)
    t.expectEqual({ vars.turnips, vars.wanted, vars.coins }, { 0, 0, 22 })
end)

test("a crop grows a stage at midnight", function(t)
    local cell = vec(12.5, position().y, 14.5)
    vars.seeds = 1
    work(t, 2)
    t.expectEqual(select(2, game.getTile("crops", cell)), "seeds")
    game.setHour(23.9)
    t.wait(2.5)
    t.expectEqual(select(2, game.getTile("crops", cell)), "sprout")
end)

test("the stall gives nothing for nothing", function(t)
    vars.coins = 1
    t.send("buy")
    t.send("sell")
    t.wait(0.05)
    t.expectEqual({ vars.coins, vars.seeds, vars.turnips }, { 1, 0, 0 })
end)
