-- Coming down on a beetle beats it. Any other touch costs a heart.

on("collision", "beetle", function(event)
    local beetle, player = event.entity, event.other
    if not game.playerOf(player) or player.health.dead or beetle.health.dead then
        return
    end

    local away = player.transform.position - beetle.transform.position
    if away.y > 0.2 and player.walker.velocity.y <= 0 then
        game.damage(beetle, 1, player)
        player.walker.velocity = { y = 10 }
        game.playSound("stomp")
        game.particles("stars", beetle.transform.position)
    else
        game.damage(player, 1, beetle)
        player.walker.velocity = away:normalized() * 18 + vec(0, 5, 0)
        game.playSound("hurt")
        game.shake(0.15)
    end
end)
