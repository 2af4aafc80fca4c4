-- `lapidary test` plays these without a window. So does F6 in the editor.

test("walking into a gem scores its worth", function(t)
    local gems = vars.gemsLeft
    t.hold("forward")
    t.waitUntil(function() return vars.gemsLeft < gems end, 3)
    t.expectEqual(vars.score, 10)
end)

test("embers hurt, and send the player back to the flag", function(t)
    local player = game.player()
    local flag = game.query { prefab = "flag" }[1].transform.position
    player.transform.position = flag
    t.wait(0.1)
    t.reopen()

    player.transform.position = { 4, 10, -9 }
    t.waitUntil(function() return player.health.points < player.health.most end, 2)
    t.expect(player.transform.position:distance(flag) < 0.5, "back at the flag")
end)

test("a dash covers more ground than a walk", function(t)
    t.wait(0.1)
    local start = game.player().transform.position
    t.press("dash")
    t.wait(0.5)
    t.expect(game.player().transform.position:distance(start) > 3, "over three blocks in half a second")
end)

test("the last goal wins only with every gem", { level = "heights" }, function(t)
    local function visit(position)
        game.player().transform.position = position
        t.wait(0.1)
    end
    local goal = game.query { prefab = "goal" }[1].transform.position
    visit(goal)
    t.expectEqual(t.effects().toasts, { "Take every gem first" })

    for _, gem in ipairs(game.query { prefab = "gem" }) do
        visit(gem.transform.position)
    end
    visit(goal)
    t.expectEqual(game.phase(), "won")
    t.expectEqual(vars.bestRuns[1].score, 45)
end)
