local yard = { level = "yard" }

test("the hunter comes and strikes", yard, function(t)
    t.waitUntil(function() return game.player().health.points == 4 end, 5)
end)

test("the guard patrols, and hurts on touch", yard, function(t)
    game.remove(game.find("hunter"))
    game.player().transform.position = { 3.5, 1, 5.5 }
    t.waitUntil(function() return game.player().health.points == 4 end, 5)
end)

test("a beaten hunter leaves a gem, and another comes", yard, function(t)
    local hunter = game.find("hunter")
    for _ = 1, 3 do
        game.player().transform.position = hunter.transform.position + vec(0, 0, 2)
        t.press("strike")
        t.wait(0.1)
    end
    t.expectEqual(#game.query { prefab = "gem" }, 1)
    t.waitUntil(function() return not game.exists(hunter) end, 2)
    t.waitUntil(function() return #game.query { prefab = "hunter" } == 1 end, 11)
end)

test("the guard finds its way round the wall", yard, function(t)
    local behind = vec(-0.5, 1, -5.5)
    game.remove(game.find("hunter"))
    game.player().transform.position = behind
    game.damage(game.player(), 1)
    t.waitUntil(function() return game.find("guard").transform.position:distance(behind) < 1 end)
end)
