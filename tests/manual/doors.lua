local yard = { level = "yard" }

-- Whether the player gets through the door with this name.
local function passes(t, name)
    game.player().transform.position = game.find(name).transform.position + vec(0, 0, 2)
    t.hold("forward")
    t.wait(1.5)
    t.release()
    return game.player().transform.position.z < -1
end

local function visit(t, prefab)
    game.player().transform.position = game.query { prefab = prefab }[1].transform.position
    t.wait(0.5)
end

test("the key opens the door with a keyhole", yard, function(t)
    t.expect(not passes(t, "front"), "it is locked")
    t.expectEqual(t.effects().toasts, { "You need a key" })
    visit(t, "key")
    t.expect(not passes(t, "vault"), "the vault takes no key")
    t.expect(passes(t, "front"), "it opens")
    t.expectEqual(vars.keys, 0)
end)

test("the lever opens and shuts the vault", yard, function(t)
    for _, opens in ipairs { true, false } do
        visit(t, "lever")
        t.press("pull")
        t.wait(0.1)
        t.expectEqual(passes(t, "vault"), opens)
    end
end)

test("a hitbox does not turn with its door", yard, function(t)
    game.find("front").transform.yaw = 90
    game.player().transform.position = { -3.6, 1, 1.5 }
    t.hold("forward")
    t.wait(1.5)
    t.expect(game.player().transform.position.z > 0, "the whole doorway is still shut")
end)
