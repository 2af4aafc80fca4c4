test("the statue falls over at a touch", function(t)
    local statue = game.spawn("statue", game.player().transform.position)
    t.waitUntil(function() return statue.model.clip == "die" end)
end)

test("the gait chooses the friend's clip", function(t)
    local friend = game.spawn("friend", game.player().transform.position + vec(1, 0, 0))
    t.waitUntil(function() return friend.model.clip == "idle" end)
end)
