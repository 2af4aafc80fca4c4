-- A wave is won by beating all its monsters, for a bonus, or by lasting until its time is up. The boss must be beaten.
-- Monsters appear at the objects that a map calls "gate". The boss enters at its "throne", in the timeline of its name.

local waves = {
    { level = "terrace", seconds = 40, monsters = { mite = 10, spitter = 4 } },
    { level = "terrace", seconds = 45, monsters = { mite = 14, spitter = 6, whirler = 3 } },
    { level = "terrace", seconds = 50, monsters = { mite = 16, spitter = 6, whirler = 5, mortar = 1 } },
    { level = "quarry", seconds = 55, monsters = { mite = 18, spitter = 6, seeker = 7, mortar = 1 } },
    { level = "quarry", seconds = 60, monsters = { mite = 20, whirler = 8, seeker = 5, mortar = 3 } },
    { level = "quarry", seconds = 65, monsters = { mite = 24, spitter = 10, whirler = 6, seeker = 6, mortar = 3 } },
    { level = "furnace", seconds = 70, monsters = { mite = 40, spitter = 10, seeker = 6, mortar = 5 } },
    { level = "furnace", seconds = 75, monsters = { mite = 30, spitter = 12, whirler = 12, seeker = 8, mortar = 6 } },
    { level = "furnace", seconds = 180, monsters = {}, boss = "warden" },
}
local warningSeconds = 0.8

function stopWave()
    vars.fighting = false
    for _, timer in ipairs { "beat", "appear", "second" } do
        game.stopTimer(timer)
    end
end

function nextWave()
    vars.wave = vars.wave + 1
    if waves[vars.wave].level ~= waves[vars.wave - 1].level then
        game.setLevel(waves[vars.wave].level)
    end
    game.setPhase("intro")
end

local function winWave()
    stopWave()
    vars.bonus = 20 * vars.timeLeft
    vars.score, vars.foesLeft = vars.score + vars.bonus, 0
    game.clearBullets(1)
    for _, monster in ipairs(game.query { with = "monster" }) do
        monster.health.points = 0
    end
    for _, prize in ipairs(game.query { with = "collectible" }) do
        prize.collectible.range = 100
    end
    reviveFallen()
    game.playSound("clear")
    game.startTimer("rest", 1.8)
end

local function summon(prefab, place)
    game.flash("rune", place)
    game.startTimer("appear", warningSeconds, { data = { prefab = prefab, place = place } })
end

local function isBesideKeeper(gate)
    for _, hero in ipairs(game.players()) do
        local place = hero.transform.position
        if (gate.x - place.x) ^ 2 + (gate.z - place.z) ^ 2 <= 64 then
            return true
        end
    end
    return false
end

--- Never right beside a keeper.
local function pickGate()
    local hero, gates = game.player().transform.position, game.places("gate")
    local first = math.random(math.max(1, #gates))
    for step = 1, #gates do
        local gate = gates[(first + step) % #gates + 1]
        if not isBesideKeeper(gate) then
            return { gate.x + 2 * math.random() - 1, gate.y, gate.z + 2 * math.random() - 1 }
        end
    end
    return { hero.x + math.random(), hero.y, hero.z - 8 }
end

local function prepare()
    local wave, waiting = waves[vars.wave], {}
    for prefab, count in pairs(wave.monsters) do
        for _ = 1, count do
            table.insert(waiting, math.random(#waiting + 1), prefab)
        end
    end
    vars.waiting, vars.timeLeft, vars.foesLeft = waiting, wave.seconds, #waiting + (wave.boss and 1 or 0)
end

on("start", function(event)
    -- A playtest may begin in any level.
    for number = #waves, 1, -1 do
        if waves[number].level == event.level then
            vars.wave = number
        end
    end
    if event.level ~= "stress" then
        prepare()
    end
    game.setPhase(event.level == "stress" and "playing" or "intro")
end)

on("phaseEnter", "intro", function(event)
    if event.from == "upgrade" then
        prepare()
    end
end)

on("phaseEnter", "playing", function()
    if game.level() == "stress" then
        return
    end
    vars.fighting, vars.underway = true, true
    if vars.run == 0 then
        vars.runs = vars.runs + 1
        vars.run = vars.runs
    end
    game.playSound("wave")
    game.startTimer("second", 1, { repeats = true })
    game.startTimer("beat", 0.7, { repeats = true })
    if waves[vars.wave].boss then
        game.playTimeline(waves[vars.wave].boss)
    end
end)

on("cue", "landed", function(event)
    game.setMusic("music/boss")
    if not event.skipped then
        game.flash("shock", game.places("throne")[1], { scale = 3, tint = { 1, 0.5, 0.2 } })
    end
end)

on("timelineEnd", "warden", function()
    game.spawn("warden", game.places("throne")[1], { transform = { yaw = 180 } })
end)

on("timer", "beat", function()
    local about = vars.foesLeft - #vars.waiting
    for _ = 1, math.min(#vars.waiting, 1 + vars.wave // 3, 5 + 2 * vars.wave - about) do
        summon(table.remove(vars.waiting), pickGate())
    end
end)

on("timer", "appear", function(event)
    local monster = vars.fighting and game.spawn(event.data.prefab, event.data.place)
    if not monster then
        return
    end
    local points = math.floor(monster.health.most * (0.85 + 0.15 * vars.wave))
    monster.health = { most = points, points = points }
    monster.swarm.orbit = monster.swarm.orbit * (math.random(2) * 2 - 3)
    game.flash("flare", event.data.place, { tint = { 1, 0.4, 0.7 } })
    game.playSound("appear", event.data.place)
end)

on("timer", "second", function()
    vars.timeLeft = vars.timeLeft - 1
    if vars.timeLeft == 0 and waves[vars.wave].boss then
        for _, hero in ipairs(game.players()) do
            game.damage(hero, hero.health.points)
        end
    elseif vars.timeLeft == 0 then
        winWave()
    end
end)

on("message", "slain", function(event)
    local boss = waves[vars.wave].boss
    if vars.fighting and (not boss or event.data == boss) then
        vars.foesLeft = vars.foesLeft - 1
        if vars.foesLeft == 0 then
            winWave()
        end
    end
end)

on("timer", "rest", function()
    if vars.wave == #waves then
        endRun(true)
    else
        game.setPhase("upgrade")
    end
end)
