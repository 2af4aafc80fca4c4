-- `lapidary test` plays these without a window. So does F6 in the editor.

local function click(t, x, z, button)
    t.click(vec(x + 0.5, 1, z + 0.5), button)
    t.wait(0.05)
end

local function towers()
    return game.query { with = "tower" }
end

test("towers in the bends of the road hold every wave", function(t)
    -- Each in turn, as soon as there are coins for it. A second click on a cell upgrades.
    local plan = {
        { "crossbow", 13, 18 }, { "crossbow", 16, 18 }, { "crossbow", 20, 16 }, { "mortar", 21, 16 },
        { "crossbow", 16, 18 }, { "crossbow", 13, 18 }, { "crossbow", 20, 16 }, { "mortar", 21, 16 },
        { "crossbow", 16, 18 }, { "crossbow", 13, 18 }, { "crossbow", 20, 16 }, { "mortar", 21, 16 },
        { "mortar", 25, 16 }, { "mortar", 25, 16 }, { "mortar", 25, 16 },
    }
    while game.phase() == "playing" and game.seconds() < 200 do
        local step = plan[1]
        if step and vars.coins >= vars.shop[step[1]].cost then
            t.press(step[1])
            t.wait(0.05)
            click(t, step[2], step[3])
            table.remove(plan, 1)
        else
            t.press("nextWave")
            t.wait(0.5)
        end
    end
    t.expectEqual(game.phase(), "won")
end)

test("without towers, the keep falls", function(t)
    while game.phase() == "playing" and game.seconds() < 200 do
        t.press("nextWave")
        t.wait(1)
    end
    t.expectEqual({ game.phase(), vars.lives, vars.wave }, { "gameOver", 0, 2 })
end)

test("nothing is built on the road, in water or in a rock", function(t)
    click(t, 11, 15)
    click(t, 26, 23)
    click(t, 15, 10)
    t.expectEqual({ #towers(), vars.coins }, { 0, 100 })
    t.expectEqual(t.effects().sounds, { "refuse", "refuse", "refuse" })
end)

test("a tower needs its price", function(t)
    vars.coins = 49
    t.press("mortar")
    t.wait(0.05)
    click(t, 14, 14)
    t.expectEqual(table.remove(t.effects().toasts), "Not enough coins")
    t.expectEqual(#towers(), 0)
end)

test("clicks upgrade a tower twice, and a right click sells it", function(t)
    for _ = 1, 4 do
        click(t, 14, 14)
    end
    t.reopen()
    t.expectEqual({ #towers(), towers()[1].tower.level, vars.coins }, { 1, 3, 10 })
    click(t, 14, 14, "right")
    t.expectEqual({ #towers(), vars.coins }, { 0, 70 })
end)

test("the next wave waits for the last", function(t)
    for _ = 1, 2 do
        t.press("nextWave")
        t.wait(1)
    end
    t.expectEqual(vars.wave, 1)
end)
