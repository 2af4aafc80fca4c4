-- What grows and withers. The blocks' `ticksEvery` in blocks.json says how fast.

local up = vec(0, 1, 0)
local soil = { dirt = true, farmland = true, grass = true, dry_grass = true, lush_grass = true, moss = true }

local function isLit(position)
    local light, sky = game.light(position)
    return math.max(light, sky) >= 9
end

for sapling, tree in pairs { sapling = "oak", pine_sapling = "pine" } do
    on("blockTick", sapling, function(event)
        local foot = event.position
        for height = 1, 6 do
            if game.block(foot + up * height) ~= "air" then return end
        end
        if soil[game.block(foot - up)] and isLit(foot) then
            game.stamp(tree, foot, { replaces = false })
        end
    end)
end

for stage, later in pairs { wheat_shoots = "young_wheat", young_wheat = "green_wheat", green_wheat = "ripe_wheat" } do
    on("blockTick", stage, function(event)
        if isLit(event.position) then game.setBlock(event.position, later) end
    end)
end

for _, turf in ipairs { "grass", "dry_grass", "lush_grass", "moss" } do
    on("blockTick", turf, function(event)
        local side = math.random(0, 1) * 2 - 1
        local beside = event.position + (math.random(2) == 1 and vec(side, 0, 0) or vec(0, 0, side))
        for rise = 1, -1, -1 do
            local cell = beside + up * rise
            if game.block(cell) == "dirt" and game.block(cell + up) == "air" and isLit(cell + up) then
                return game.setBlock(cell, turf)
            end
        end
    end)
end

-- A hoe turns soil into farmland, and seeds go into that.
on("blockUsed", function(event)
    local inventory, above = event.entity.inventory, event.position + up
    local held = inventory.stacks[inventory.selected + 1]
    if not held or not soil[event.block] or game.block(above) ~= "air" then return end

    if held.item:sub(-4) == "_hoe" and event.block ~= "farmland" then
        game.setBlock(event.position, "farmland")
        game.wear(event.entity)
        game.playSound("soil/break", above)
    elseif held.item == "seeds" and event.block == "farmland" and game.take(event.entity, "seeds", 1) then
        game.setBlock(above, "wheat_shoots")
        game.playSound("leaves/place", above)
    end
end)

-- Leaves fall when no log is left within this many blocks on each axis.
local reach = 4

-- Calls `visit(cell)` for the blocks in reach whose names end so, until it gives true.
local function anyNear(middle, ending, visit)
    for y = -reach, reach do
        for x = -reach, reach do
            for z = -reach, reach do
                local cell = { middle.x + x, middle.y + y, middle.z + z }
                if game.block(cell):sub(-#ending) == ending and visit(cell) then return true end
            end
        end
    end
    return false
end

on("blockDug", function(event)
    if event.block:sub(-4) == "_log" then
        anyNear(event.position, "_leaves", function(cell) game.startBlockTimer(cell, 2 + math.random() * 18) end)
    end
end)

on("blockTimer", function(event)
    if event.block:sub(-7) ~= "_leaves" or anyNear(event.position, "_log", function() return true end) then return end

    local middle = event.position + vec(0.5, 0.5, 0.5)
    game.setBlock(event.position, "air")
    game.particles("chips", middle, { item = event.block })
    if math.random(25) == 1 then
        game.drop(event.block:find("pine") and "pine_sapling" or "sapling", middle)
    end
end)
