local function visit(t, entity)
    game.player().transform.position = entity.transform.position
    t.wait(0.5)
end

local function first(prefab) return game.query { prefab = prefab }[1] end

test("coins score, and the last one wins", function(t)
    for count = 1, 5 do
        t.expectEqual(game.phase(), "playing")
        visit(t, first("coin"))
        t.expectEqual(vars.score, 10 * count)
    end
    t.expectEqual(game.phase(), "won")
end)

test("two last coins at once win too", function(t)
    for _, coin in ipairs(game.query { prefab = "coin" }) do
        coin.transform.position = game.player().transform.position
    end
    t.wait(0.5)
    t.expectEqual(game.phase(), "won")
end)

test("the potion waits for a player who is hurt", function(t)
    visit(t, first("potion"))
    visit(t, first("coin"))
    game.damage(game.player(), 1)
    visit(t, first("potion"))
    t.expect(game.player().health.points == 3 and not first("potion"), "it has healed")
end)

test("the player comes back at the camp", function(t)
    visit(t, first("camp"))
    visit(t, first("coin"))
    game.damage(game.player(), 3)
    t.wait(2)
    t.expect(game.player().transform.position:distance(first("camp").transform.position) < 0.5, "at the camp")
end)
