-- Growing and herding, on a lawn high above the ground.

local up = vec(0, 1, 0)

-- Builds the lawn, stands the player on it, and gives the block of it that lies two ahead.
local function lawn(t)
    local feet = game.player().transform.position
    local middle = vec(feet.x // 1, 150, feet.z // 1)
    game.fill(middle - vec(8, 0, 8), middle + vec(8, 0, 8), "grass")
    game.player().transform.position = middle + vec(0.5, 1, 0.5)
    t.wait(0.1)
    return middle + vec(2, 0, 0)
end

local function use(t, item, position)
    game.player().inventory.stacks = { { item = item, count = 1 } }
    t.point(position)
    t.wait(0.3)
    t.press("use")
    t.wait(0.05)
end

-- Blocks catch up on the random ticks of the hours that the clock is moved on by.
local function passDays(t, days)
    for _ = 1, days do
        game.setHour(20)
        t.wait(0.5)
        game.setHour(8)
        t.wait(0.5)
    end
end

test("a hoe, seeds and time make wheat", function(t)
    local plot = lawn(t)
    use(t, "wooden_hoe", plot + vec(0.5, 1, 0.5))
    t.expectEqual({ game.block(plot), game.player().inventory.stacks[1].wear }, { "farmland", 1 })
    use(t, "seeds", plot + vec(0.5, 1, 0.5))
    t.expectEqual(game.block(plot + up), "wheat_shoots")
    t.reopen()
    passDays(t, 2)
    t.expectEqual(game.block(plot + up), "ripe_wheat")
end)

test("a sapling becomes a tree, and grass covers dirt", function(t)
    local plot = lawn(t) + vec(2, 0, 0)
    game.setBlock(plot + up, "sapling")
    game.setBlock(plot - vec(9, 0, 0), "dirt")
    passDays(t, 3)
    t.expectEqual({ (game.block(plot + up)), (game.block(plot - vec(9, 0, 0))) }, { "oak_log", "grass" })
end)

test("leaves fall when their last log is dug", function(t)
    local log = lawn(t) + up
    game.setBlock(log, "oak_log")
    game.setBlock(log + up * 2, "oak_leaves")
    t.point(log + vec(0.5, 0.5, 0.5))
    t.hold("dig")
    t.waitUntil(function() return game.block(log) == "air" end)
    t.release("dig")
    t.expectEqual(game.block(log + up * 2), "oak_leaves")
    t.waitUntil(function() return game.block(log + up * 2) == "air" end, 21)
end)

test("two woolbacks that are fed have a lamb", function(t)
    local plot = lawn(t)
    for side = -1, 1, 2 do
        local animal = game.spawn("woolback", plot + vec(0.5, 1, 0.5 + side), { walker = { walkSpeed = 0 } })
        use(t, "wheat", animal.transform.position + up * 0.7)
    end
    t.expectEqual(#game.query { with = "lamb" }, 1)
end)
