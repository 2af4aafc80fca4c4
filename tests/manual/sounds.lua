local function hears(t, sound)
    t.waitUntil(function()
        for _, played in ipairs(t.effects().sounds) do
            if played == sound then return true end
        end
    end)
end

test("steps and turning beetles are heard", function(t)
    t.hold("right")
    hears(t, "land")
    t.release("right")
    game.player().transform.position = { 18.5, 14, 0.5 }
    hears(t, "stomp")
end)

test("the goal stops the hum without a failure", function(t)
    game.player().transform.position = game.find("goal").transform.position
    hears(t, "win")
end)
