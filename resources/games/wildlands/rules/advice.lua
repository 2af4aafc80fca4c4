-- A word at each step of the first day, once in each world.

local function advise(topic, text)
    for _, given in ipairs(vars.advice) do
        if given == topic then
            return
        end
    end
    table.insert(vars.advice, topic)
    game.toast(text)
end

on("timer", "surroundings", function()
    if game.seconds() > 3 then
        advise("wood", "Hold Dig on a tree to gather wood.")
    end
    if game.hour() > 16.5 then
        advise("night", "Night is coming. Build a shelter, and light it.")
    end
    if game.player().fullness.points < 14 then
        advise("food", "You are getting hungry. Use berries, apples or meat to eat.")
    end
end)

on("itemGained", function(event)
    if event.item:sub(-4) == "_log" then
        advise("planks", "Open the inventory to craft planks, and then a workbench.")
    elseif event.item == "seeds" then
        advise("seeds", "Use a hoe on grass, and sow seeds in the farmland.")
    elseif event.item == "wheat" then
        advise("wheat", "Bake wheat in a kiln, or feed it to woolbacks to keep them.")
    end
end)

on("itemCrafted", "workbench", function()
    advise("workbench", "Place the workbench, and craft a pickaxe beside it.")
end)

on("itemCrafted", "wooden_pickaxe", function()
    advise("stone", "Dig stone for better tools and a kiln, and coal for torches.")
end)

on("itemCrafted", "stone_pickaxe", function()
    advise("mines", "Timber frames with a lamp mark the old mines. There is iron below.")
end)
