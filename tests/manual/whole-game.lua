local function goTo(t, entity, position)
    entity.transform.position = position
    t.wait(0.5)
end

local function first(prefab) return game.query { prefab = prefab }[1] end

test("weighing the plates down leads through both levels", function(t)
    t.expect(first("gate").body.solid, "the gate is shut")
    for index, plate in ipairs(game.query { prefab = "plate" }) do
        goTo(t, game.query { prefab = "crate" }[index], plate.transform.position)
    end
    t.expect(not first("gate").body.solid and t.earned("click"), "the gate is open")
    goTo(t, game.player(), first("goal").transform.position)
    t.expectEqual(game.level(), "court")

    for _, plate in ipairs(game.query { prefab = "plate" }) do
        goTo(t, first(plate.plate.needs > 20 and "weight" or "crate"), plate.transform.position)
    end
    goTo(t, game.player(), first("goal").transform.position)
    t.expectEqual(game.phase(), "won")
    t.expect(t.earned("heavy") and t.earned("steady"), "the other achievements are earned")
end)

test("the level can be started again", function(t)
    t.press("restart")
    t.wait(0.5)
    t.expectEqual({ vars.restarts, vars.platesLeft }, { 1, 2 })
end)
