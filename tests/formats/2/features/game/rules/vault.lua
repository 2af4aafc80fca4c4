on("start", "shed", function(event)
    if not event.first then return end
    game.setTile("Floor", { 2.5, 0, 2.5 }, "ground:1")
    game.find("hatch").figure.size = 2
    game.setLevel("yard")
end)

sequence("parade", {
    function() vars.step = 1 end,
    30,
    function() vars.step = 2 end,
})

on("start", "yard", function()
    vars.friends.Mara = 3
    game.setBlock({ 2, 4, 2 }, "crop")
    game.startBlockTimer({ 2, 4, 2 }, 30)
    game.fill({ -10, 4, -10 }, { -9, 5, -10 }, "rock")
    game.detach({ -10, 4, -10 }, { -9, 5, -10 })
    game.tween(game.find("flag"), { figure = { size = 3 } }, 30)
    game.startSequence("parade")
    game.playSound("ding", nil, { loops = true, name = "hum" })
    game.setWeather("drizzle", 30)
    game.setSky({ wind = 1 }, 30)
end)

on("blockTimer", function() vars.rung = true end)
on("playerJoined", function() game.talk("Keeper") end)
