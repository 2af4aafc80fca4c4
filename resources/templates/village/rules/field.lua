-- The field. Its names are in the tileset: the property "tillable", the terrain "soil" and the crops' classes.

local stages = { "seeds", "sprout", "leafy", "turnip" }

local function cellOf(position)
    return string.format("%d,%d", position.x // 1, position.z // 1)
end

-- What can be done at a position, if anything.
function workAt(position)
    if not game.tile(position).tillable then return nil end

    local _, crop = game.getTile("crops", position)
    if crop then return crop == "turnip" and "Harvest" or nil end
    if not game.getTile("soil", position) then return "Till" end
    return vars.seeds > 0 and "Sow" or nil
end

function swingHoe(position)
    local work = workAt(position)
    game.player().gait.attacking = 20

    if work == "Till" then
        game.setTile("soil", position, "soil") -- a terrain, so it joins its neighbours
        game.playSound("till")
    elseif work == "Sow" then
        vars.seeds = vars.seeds - 1
        vars.crops[cellOf(position)] = { position = position, sown = game.day() }
        game.setTile("crops", position, stages[1])
        game.playSound("plant")
    elseif work == "Harvest" then
        vars.turnips = vars.turnips + 1
        vars.crops[cellOf(position)] = nil
        game.setTile("crops", position, nil)
        game.playSound("harvest")
    end
end

-- A crop's stage is its age in days, so it makes up for the nights that the hero was indoors.
local function grow()
    for _, crop in pairs(vars.crops) do
        game.setTile("crops", crop.position, stages[math.min(#stages, 1 + game.day() - crop.sown)])
    end
end

on("start", "village", function(event)
    if event.first then game.startTimer("grow", 1, { repeats = true }) end
    grow()
end)

on("timer", "grow", grow)
