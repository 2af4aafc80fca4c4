-- What monsters leave behind, and the stages of the boss.

local stages = { "warden_rings", "warden_flower", "warden_comets" }

local function scatter(prefab, from, range)
    local way = { math.random(-7, 7), 0, math.random(-7, 7) }
    game.spawn(prefab, from.transform.position, { collectible = { velocity = way, range = range } })
end

on("death", function(event)
    local dead = event.entity
    if not dead.monster then
        return
    end
    game.flash("blast", over(dead, 1), { scale = 1.5 * dead.target.radius + 0.3 })
    game.flash("flare", over(dead, 0), { tint = { 0.9, 0.5, 0.2 } })
    game.playSound("pop", dead.transform.position)
    if not vars.fighting then
        return
    end
    vars.score = vars.score + dead.monster.score
    for _ = 1, dead.monster.coins do
        scatter("coin", dead, 2.6 + 2.5 * vars.taken.magnet)
    end
    if (vars.health < vars.mostHealth or partnerIsHurt()) and math.random(30) == 1 then
        scatter("heart", dead)
    end
    game.send("slain", dead.prefab)
end)

on("spawn", "warden", function()
    vars.bossShare, vars.bossStage = 1, 1
end)

on("damage", "warden", function(event)
    local boss = event.entity
    vars.bossShare = boss.health.points / boss.health.most
    if vars.bossStage == #stages or vars.bossShare > 1 - vars.bossStage / #stages then
        return
    end
    vars.bossStage = vars.bossStage + 1
    boss.emitter = { pattern = stages[vars.bossStage], wait = 100, volley = 0 }
    boss.target.safe = 90
    boss.swarm.speed = boss.swarm.speed + 0.3
    game.clearBullets(boss.target.team)
    game.playSound("roar")
    game.flash("shock", over(boss, 0), { scale = 4, tint = { 1, 0.5, 0.2 } })
    scatter("heart", boss)
    for _ = 1, 5 do
        game.spawn("mite", boss.transform.position)
    end
end)
