-- A first day, played by input alone.

local flat = vec(1, 0, 1)
local half = vec(0.5, 0.5, 0.5)

local function place()
    return game.player().transform.position
end

local function carried(item)
    return game.count(game.player(), item)
end

-- The middle of the nearest block whose name ends so. It looks in ever wider rings.
local function nearest(ending)
    local feet = place()
    for reach = 0, 30 do
        for x = -reach, reach do
            for z = -reach, reach, math.abs(x) == reach and 1 or 2 * reach do
                for y = -4, 3 do
                    local cell = vec(feet.x // 1 + x, feet.y // 1 + y, feet.z // 1 + z)
                    if game.block(cell):sub(-#ending) == ending then
                        return cell + half
                    end
                end
            end
        end
    end
    error("there is no " .. ending .. " nearby")
end

local function walkTo(t, goal, within)
    t.hold("forward")
    for _ = 1, 400 do
        if ((goal - place()) * flat):length() <= within then
            break
        end
        local step = game.path(place(), goal, { nearest = true })[1] or goal
        t.point(step + half * vec(0, 1, 0))
        t.hold("jump", 1, (step.y >= place().y + 0.5 or game.player().walker.swimming) and 1 or 0)
        t.wait(4 / 60)
    end
    t.release("forward")
    t.release("jump")
    t.wait(0.3)
end

-- Digs whatever is in the way too.
local function gather(t, ending)
    local block = nearest(ending)
    walkTo(t, block, 1.3)
    t.point(block)
    t.hold("dig")
    t.waitUntil(function() return game.block(block) == "air" end, 10)
    t.release("dig")
    t.wait(0.8)
    walkTo(t, block, 1)
end

local function take(t, item)
    for slot, stack in ipairs(game.player().inventory.stacks) do
        if stack.item == item then
            t.press("slot" .. slot)
            return t.wait(0.05)
        end
    end
    error("the player has no " .. item)
end

local function craft(t, item)
    t.craft(item)
    t.wait(0.05)
end

local function expectSounds(t, ...)
    local heard = {}
    for _, sound in ipairs(t.effects().sounds) do
        heard[sound] = true
    end
    for _, sound in ipairs { ... } do
        t.expect(heard[sound], "the sound " .. sound)
    end
end

test("from bare hands to a pickaxe", function(t)
    for _ = 1, 6 do
        if carried("planks") < 12 then
            gather(t, "_log")
            craft(t, "planks")
        end
    end
    craft(t, "workbench")
    craft(t, "stick")
    take(t, "workbench")
    for yaw = 0, 315, 45 do
        if carried("workbench") > 0 then
            t.send("look", yaw, -45)
            t.press("use")
            t.wait(0.05)
        end
    end
    t.reopen()
    craft(t, "wooden_pickaxe")
    t.expectEqual(carried("wooden_pickaxe"), 1)
    expectSounds(t, "grass/step1", "wood/hit", "pickup", "craft")
end)

test("berries from a bush make a meal", function(t)
    gather(t, "berry_bush")
    local berries = carried("berries")
    t.expect(berries >= 2, "a bush has several")
    game.player().fullness.points = 18
    take(t, "berries")
    t.send("look", 0, 60)
    t.press("use")
    t.wait(0.05)
    t.expectEqual({ game.player().fullness.points, carried("berries") }, { 20, berries - 1 })
    expectSounds(t, "eat")
end)

test("a puffcap bursts beside the player, and leaves a crater", function(t)
    local puffcap = game.spawn("puffcap", place() + vec(3, 1, 0))
    local ground
    t.waitUntil(function()
        ground = game.exists(puffcap) and puffcap.transform.position - vec(0, 0.5, 0) or ground
        return not game.exists(puffcap)
    end, 10)
    t.expect(game.player().health.points < 16, "it hurts")
    t.expectEqual(game.block(ground), "air")
    expectSounds(t, "puffcap/attack", "explosion", "hurt")
end)
