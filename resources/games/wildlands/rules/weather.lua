-- The weather drifts with a slow noise of the clock, so each world has its own. The first day stays fair.

local function weatherFor(pressure)
    if pressure < -0.72 then
        return "storm"
    elseif pressure < -0.45 then
        return "rain"
    end
    return pressure < -0.2 and "cloudy" or "clear"
end

on("timer", "surroundings", function()
    if game.day() > 1 then
        game.setWeather(weatherFor(game.noise(game.seconds() / 240, 0, 0)), 25)
    end
end)
