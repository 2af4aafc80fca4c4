-- One button does what fits the thing or the ground in front of the hero.

local function ahead()
    local hero = game.player().transform
    local angle = math.rad(hero.yaw)
    return hero.position + vec(math.sin(angle), 0, -math.cos(angle)) * 0.8
end

local function faced()
    return game.query { with = "usable", near = ahead(), within = 1 }[1]
end

on("tick", function()
    local thing = faced()
    vars.hint = game.talking() and "" or thing and thing.usable.hint or workAt(ahead()) or ""
end)

on("action", "act", function()
    local thing = faced()
    if thing then
        game.talk(thing.usable.node, thing)
    else
        swingHoe(ahead())
    end
end)

-- The doors themselves need no rule: each is an object on its map with a "portal".
on("start", function(event)
    if event.at then game.playSound("door") end
end)
