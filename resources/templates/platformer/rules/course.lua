-- Gems, the checkpoint and the goal. Each is an object on the map, whose property "prefab" says what it is.

-- Whether a player is the first to enter a trigger, which is then switched off. Beetles and platforms enter them too.
local function reached(event)
    if not game.playerOf(event.entity) or not event.trigger.trigger then return false end
    event.trigger.trigger = nil
    return true
end

on("start", function() vars.allGems = #game.query { prefab = "gem" } end)

on("triggerEnter", "gem", function(event)
    if not reached(event) then return end

    vars.gems = vars.gems + 1
    game.playSound("gem")
    game.particles("sparkle", event.trigger.transform.position + vec(0, 0.5, 0))
    game.remove(event.trigger)
end)

on("triggerEnter", "checkpoint", function(event)
    if not reached(event) then return end

    local flag = event.trigger
    for _, hero in ipairs(game.players()) do
        hero.respawn.position = flag.transform.position
    end
    flag.model = { clip = "idle", tint = vec(1, 1, 1) }
    game.playSound("gem", nil, { pitch = 0.6 })
    game.particles("stars", flag.transform.position + vec(0, 2, 0))
    game.toast("Checkpoint")
    game.checkpoint() -- for "Back to the checkpoint" in the pause menu
end)

on("triggerEnter", "goal", function(event)
    if not reached(event) then return end

    game.playSound("win")
    game.particles("stars", event.trigger.transform.position + vec(0, 3, 0), { scale = 2 })
    game.startTimer("won", 1)
end)

-- For a second level, call game.setLevel here instead.
on("timer", "won", function() game.setPhase("won") end)
