-- Running, jumping and climbing need no rules: tune them in prefabs/player.json. These rules add danger and feedback.

on("jump", "player", function() game.playSound("jump") end)

on("land", "player", function(event)
    if event.fall > 1 then
        game.playSound("land")
        game.particles("dust", event.entity.transform.position)
    end
end)

on("bounce", "player", function(event)
    game.playSound("spring")
    game.particles("stars", event.entity.transform.position)
end)

-- Takes a heart and throws the hero clear, unless they are still blinking from the last time.
local function hurt(hero, velocity)
    if hero.health.safe == 0 and not hero.health.dead then
        game.damage(hero, 1)
        hero.walker.velocity = velocity
    end
end

-- Coming down on a beetle beats it. Any other touch hurts.
on("collision", "beetle", function(event)
    local beetle, hero = event.entity, event.other
    if beetle.health.dead or not game.playerOf(hero) then return end

    local offset = hero.transform.position - beetle.transform.position
    if hero.walker.velocity.y < 0 and offset.y > 0.35 then
        game.damage(beetle, 1, hero)
        hero.walker.velocity = { y = 15 }
        game.playSound("stomp")
        game.particles("stars", beetle.transform.position)
        game.shake(0.1, 0.15)
    else
        hurt(hero, vec(offset.x < 0 and -16 or 16, 6, 0))
    end
end)

-- "hurts" is this game's own property, which the tileset gives to the spikes.
on("tick", function()
    for _, hero in ipairs(game.players()) do
        if game.tile(hero.transform.position).hurts then
            hurt(hero, { y = 18 })
        end
    end
end)

on("fellOut", "player", function(event)
    event.entity.health.safe = 0
    game.damage(event.entity, event.entity.health.points)
end)

on("damage", "player", function()
    game.playSound("hurt")
    game.shake(0.25)
end)

-- The component "respawn" brings the hero back.
on("death", "player", function() game.playSound("lose") end)

on("playerJoined", function(event)
    event.entity.model.tint = vec(0.7, 1.2, 2.4)
    event.entity.respawn.position = game.player().respawn.position
end)
