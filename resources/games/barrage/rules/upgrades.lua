-- The choice between waves, and what coins buy there.

local upgrades = {
    { id = "rapid", most = 4, label = "Quick Wick", text = "Fire a quarter faster" },
    { id = "power", most = 4, label = "Bright Oil", text = "Each shot does 4 more damage" },
    { id = "split", most = 3, label = "Prism", text = "One more bolt in each shot" },
    { id = "pierce", most = 2, label = "Keen Flame", text = "Bolts pass through one more foe" },
    { id = "seek", most = 1, label = "Fireflies", text = "A mote that hunts joins each shot" },
    { id = "vigour", most = 3, label = "Stout Heart", text = "One more heart, and all are mended" },
    { id = "swift", most = 3, label = "Tailwind", text = "Run faster, and dash more often" },
    { id = "magnet", most = 2, label = "Lodestone", text = "Coins come from twice as far" },
}

local function offer()
    local open, offers = {}, {}
    for _, upgrade in ipairs(upgrades) do
        if vars.taken[upgrade.id] < upgrade.most then
            open[#open + 1] = upgrade
        end
    end
    for place = 1, math.min(3, #open) do
        local one = table.remove(open, math.random(#open))
        offers[place] = { id = one.id, label = one.label, text = one.text, level = vars.taken[one.id] + 1 }
    end
    vars.offers = offers
end

local function pay(cost)
    if game.phase() ~= "upgrade" or vars.coins < cost then
        return false
    end
    vars.coins = vars.coins - cost
    game.playSound("coin")
    return true
end

on("phaseEnter", "upgrade", offer)

on("action", "reroll", function()
    if pay(vars.rerollCost) then
        offer()
    end
end)

on("action", "mend", function()
    local health = weakest().health
    if health.points < health.most and pay(vars.mendCost) then
        health.points = health.points + 1
        vars.health = game.player().health.points
    end
end)

on("action", "choose", function(event)
    for _, one in ipairs(vars.offers) do
        if one.id == event.value and game.phase() == "upgrade" then
            vars.taken[one.id] = one.level
            if one.id == "vigour" then
                for _, hero in ipairs(game.players()) do
                    hero.health = { most = vars.mostHealth + 1, points = vars.mostHealth + 1 }
                end
            end
            vars.offers = {}
            game.playSound("upgrade")
            return nextWave()
        end
    end
end)
