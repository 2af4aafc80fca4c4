-- Whole runs, and what ends them.

local function countOf(list, value)
    local count = 0
    for _, entry in ipairs(list) do
        count = count + (entry == value and 1 or 0)
    end
    return count
end

test("a hero whom nothing can hit fights through to victory", { seed = 3 }, function(t)
    local hero, phases, levels, stages = game.player(), {}, {}, {}
    t.hold("fire")
    while game.phase() ~= "victory" do
        if phases[#phases] ~= game.phase() then
            phases[#phases + 1] = game.phase()
        end
        levels[game.level()], stages[vars.bossStage + 1] = true, true
        hero.target.safe = 60
        local foe = game.query { with = "monster", near = hero.transform.position }[1]
        if game.phase() == "upgrade" then
            t.send("choose", vars.offers[1].id)
            t.release("fire")
            t.hold("fire")
        elseif foe then
            t.point(foe.transform.position)
            local step = (game.path(hero.transform.position, foe.transform.position, { nearest = true }))[1]
            local stick = step and (step - hero.transform.position):normalized() or vec()
            t.send("move", stick.x, -stick.z)
        end
        t.expect(game.phase() ~= "gameOver" and game.seconds() < 1000, "the run goes on, in wave " .. vars.wave)
        t.wait(0.1)
    end
    t.expectEqual({ countOf(phases, "intro"), countOf(phases, "upgrade") }, { 9, 8 })
    t.expectEqual(levels, { furnace = true, quarry = true, terrace = true })
    t.expectEqual(#stages, 4, "the boss's stages")
    t.expectEqual(vars.highScores, { { score = vars.score, wave = 9, won = true, run = 1 } })
end)

test("who stands still loses, and can start afresh", { level = "quarry", seed = 3 }, function(t)
    t.hold("fire")
    t.expectEqual(vars.wave, 4)
    t.waitUntil(function() return game.phase() == "gameOver" end, 60)
    t.expectEqual(vars.health, 0)

    t.release("fire")
    t.send("choose", "vigour")
    t.send("restart")
    t.wait(0.05)
    t.expectEqual({ game.phase(), game.level() }, { "intro", "terrace" })
    t.expectEqual({ vars.wave, vars.score, vars.health }, { 1, 0, 6 })
    t.expectEqual(game.bullets() + #game.query { with = "swarm" }, 0, "bullets and monsters")
end)

test("a run is in the table once, with its best score", function(t)
    for _, score in ipairs { 500, 900, 700 } do
        vars.score = score
        endRun(false)
        t.wait(0.05)
    end
    t.expectEqual(#vars.highScores, 1)
    t.expectEqual(vars.highScores[1].score, 900)
end)

test("a restart ends the boss's entrance", { level = "furnace" }, function(t)
    vars.wave = 9
    t.waitUntil(function() return game.timelineSeconds("warden") end, 4)
    t.send("restart")
    t.wait(0.05)
    t.expectEqual(game.timelineSeconds("warden"), nil)
    t.wait(7)
    t.expectEqual(vars.bossStage, 0)
end)
