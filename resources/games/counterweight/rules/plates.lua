local function isDown(plate)
    return plate.load >= plate.needs
end

-- The prefab "plate" binds its figure to this.
function lookOf(plate)
    return isDown(plate) and "plate_down" or plate.needs > 20 and "plate_heavy" or "plate"
end

-- A body comes onto a plate with the sign 1, and leaves it with -1. The player is no body.
local function weigh(event, sign)
    local plate, body = event.trigger.plate, event.entity.body
    if not body then return end
    local wasDown = isDown(plate)
    plate.load = plate.load + sign * body.mass
    if isDown(plate) ~= wasDown then
        vars.platesLeft = vars.platesLeft - sign
        game.playSound(vars.platesLeft == 0 and "checkpoint" or "gem")
        game.send(wasDown and "released" or "pressed", plate.load)
    elseif sign > 0 and not wasDown then
        game.toast("This plate needs more weight")
    end
end

on("start", function() vars.platesLeft = #game.query { with = "plate" } end)
on("triggerEnter", "plate", function(event) weigh(event, 1) end)
on("triggerLeave", "plate", function(event) weigh(event, -1) end)
