-- The first and the third person.

local function changeView(t)
    t.press("changeView")
    t.wait(0.5)
end

test("the view changes to behind a settler, and back", function(t)
    local player = game.player()
    changeView(t)
    t.reopen()
    t.expectEqual({ player.camera.view, player.model.file, player.model.clip }, { "behind", "settler", "idle" })

    t.hold("forward")
    t.waitUntil(function() return player.model.clip == "walk" end, 1)
    t.release("forward")

    changeView(t)
    t.expect(not (player.camera or player.model or player.gait), "the first person has none of them")
end)

test("from behind, the player digs the block at the crosshair", function(t)
    changeView(t)
    local block = game.player().transform.position + vec(0, 1.5, -3)
    game.fill(block, block + vec(0, 1, 6), "air")
    game.setBlock(block, "dirt")
    t.point(vec(block.x // 1, block.y // 1, block.z // 1) + vec(0.5, 0.5, 0.5))
    t.hold("dig")
    t.waitUntil(function() return game.block(block) == "air" end, 3)
end)
