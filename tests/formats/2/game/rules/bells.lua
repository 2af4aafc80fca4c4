on("action", "ring", function()
    vars.rings = vars.rings + 1
    vars.spot = {vars.rings + 2.5, 48, -2.5}
    vars.lastBell = game.spawn("bell", vars.spot, {name = "bell" .. vars.rings, chime = {note = vars.rings + 1}})
    table.insert(vars.peals, {count = vars.rings, loud = vars.rings > 1, pitch = vars.rings / 4})
    game.setBlock({-20, 60, vars.rings}, "ledge[half=top]")
    game.damage(game.find("north"), 2)
    game.fire("halo", {0.5, 55, 0.5})
    game.particles("glitter", vars.spot)
    game.playSound("ding")
    game.startTimer("echo", 900, {data = {rings = vars.rings}})
    if vars.rings == 1 then
        game.checkpoint()
    end
end)

on("cue", "unfurled", function(event)
    vars.motto = event.data
end)
