-- Tobin's stall. The screen Shop only asks, and these rules decide.

on("dialogueCommand", "shop", function() game.open("Shop") end)

on("action", "buy", function()
    if vars.coins < vars.prices.seeds then return game.playSound("refuse") end

    vars.coins = vars.coins - vars.prices.seeds
    vars.seeds = vars.seeds + 1
    game.playSound("coin")
end)

on("action", "sell", function()
    if vars.turnips == 0 then return game.playSound("refuse") end

    vars.turnips = vars.turnips - 1
    vars.coins = vars.coins + vars.prices.turnips
    game.playSound("coin")
end)
