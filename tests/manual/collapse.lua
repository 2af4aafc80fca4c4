local function rubble() return #game.query { prefab = "rubble" } end

-- Builds a roof of 50 blocks on a pillar, and takes the pillar away.
local function dropRoof(t, middle)
    game.fill(vec(0, 24, 28), vec(0, 28, 28), "bricks")
    game.fill(vec(-2, 29, 26), vec(2, 30, 30), "bricks")
    game.setBlock(vec(0, 30, 28), middle)
    t.wait(0.1)
    game.fill(vec(0, 24, 28), vec(0, 28, 28), "air")
    t.wait(0.2)
end

test("a roof falls, shatters and settles", function(t)
    dropRoof(t, "bricks")
    t.expectEqual(rubble(), 1)
    t.waitUntil(function() return rubble() > 1 end, 2)
    t.waitUntil(function() return game.block(vec(0, 24, 28)) == "bricks" end, 10)
end)

test("a foundation holds the roof up", function(t)
    dropRoof(t, "foundation")
    t.expectEqual(rubble(), 0)
end)
