-- Two keepers.

local function join(t)
    t.join(2)
    t.wait(0.05)
    return game.player(2)
end

local function fight(t)
    t.waitUntil(function() return vars.fighting end, 3)
end

local function fell(t, hero)
    game.damage(hero, hero.health.points)
    t.wait(0.05)
end

--- Lets the wave's time run out, which wins it.
local function outlast(t)
    vars.timeLeft = 1
    t.waitUntil(function() return game.phase() == "upgrade" end, 4)
end

test("each keeper fires and dashes alone", function(t)
    local first, second = game.player(), join(t)
    t.hold("fire", 2)
    t.press("dash", 2)
    t.wait(0.1)
    t.expectEqual({ first.emitter.firing, second.emitter.firing }, { false, true })
    t.expectEqual({ isDashing(first), isDashing(second) }, { false, true })
    t.expect(vars.dashCharge == 1 and second.partner.dashCharge < 1, "only the second's dash is spent")

    t.release("fire", 2)
    t.hold("fire")
    t.wait(0.1)
    t.expectEqual({ first.emitter.firing, second.emitter.firing }, { true, false })
end)

test("who joins late has the upgrades that were chosen before", function(t)
    fight(t)
    outlast(t)
    vars.taken.power = 2
    vars.offers = { { id = "vigour", label = "", text = "", level = 1 } }
    t.send("choose", "vigour")
    t.wait(0.05)
    local second = join(t)
    t.expectEqual({ second.health.points, second.health.most, second.emitter.damage }, { 7, 7, 8 })
end)

test("the second keeper's coins are shared, and mend whoever has fewer hearts", function(t)
    local second = join(t)
    second.transform.position = second.transform.position + vec(4, 0, 0)
    game.spawn("coin", second.transform.position)
    t.waitUntil(function() return vars.coins == 1 end, 2)
    t.expectEqual(vars.score, 10)

    fight(t)
    outlast(t)
    vars.coins, second.health.points = 20, 2
    t.send("mend")
    t.wait(0.05)
    t.expectEqual({ vars.health, second.health.points, vars.coins }, { 6, 3, 0 })
end)

for number = 1, 2 do
    test("keeper " .. number .. " comes back when the other ends the wave", function(t)
        join(t)
        fight(t)
        fell(t, game.player(number))
        t.wait(2)
        t.reopen()
        t.expectEqual(game.phase(), "playing")
        outlast(t)
        local hero = game.player(number)
        t.expectEqual({ hero.health.points, hero.health.dead, hero.model.clip }, { 3, false, "idle" })

        t.send("choose", vars.offers[1].id)
        fight(t)
        local start = hero.transform.position
        t.hold("right", number)
        t.wait(0.3)
        t.expect(hero.transform.position.x > start.x + 1, "they walk again")
    end)
end

test("the run is over when both have fallen, and both start the next", function(t)
    local second = join(t)
    fight(t)
    fell(t, second)
    fell(t, game.player())
    t.waitUntil(function() return game.phase() == "gameOver" end, 2)
    t.send("restart")
    t.wait(0.1)
    t.expectEqual({ game.phase(), vars.health, game.player(2).health.points }, { "intro", 6, 6 })
end)

test("the run is over when the last who stands leaves", function(t)
    join(t)
    fight(t)
    fell(t, game.player())
    t.leave(2)
    t.waitUntil(function() return game.phase() == "gameOver" end, 2)
end)

test("the run goes on when a keeper leaves with the trigger held", function(t)
    join(t)
    fight(t)
    t.hold("fire", 2)
    t.wait(0.1)
    t.leave(2)
    t.wait(2)
    t.expectEqual({ game.phase(), #game.players(), vars.trigger }, { "playing", 1, false })
end)

test("both fall when the Warden's time is up", { level = "furnace" }, function(t)
    join(t)
    vars.wave = 9
    t.waitUntil(function() return vars.bossStage > 0 end, 15)
    vars.timeLeft = 1
    t.waitUntil(function() return game.phase() == "gameOver" end, 4)
end)

test("a saved world keeps the second keeper's hearts, dash and colour", function(t)
    local second = join(t)
    second.health.points = 4
    t.press("dash", 2)
    t.wait(0.3)
    local charge, tint = second.partner.dashCharge, second.model.tint
    t.reopen()
    second = game.player(2)
    t.expectEqual({ second.health.points, second.partner.dashCharge, second.model.tint }, { 4, charge, tint })
end)
