-- The second keeper, who may join and leave at any time. Score, coins and upgrades are variables, and so are shared.

--- A keeper who has not fallen, or nil.
function survivor()
    for _, hero in ipairs(game.players()) do
        if hero.health.points > 0 then
            return hero
        end
    end
end

--- The keeper with the fewest hearts.
function weakest()
    local first, second = game.player(), game.player(2)
    return second and second.health.points < first.health.points and second or first
end

function partnerIsHurt()
    local partner = game.player(2)
    return partner ~= nil and partner.health.points < partner.health.most
end

--- Who has fallen gets up with half their hearts, if the other still stands.
function reviveFallen()
    local hero = weakest()
    if hero.health.points == 0 and survivor() then
        hero.health.points = hero.health.most // 2
        game.playSound("upgrade")
        game.flash("shock", over(hero, 0), { tint = { 0.4, 1, 0.5 } })
    end
end

on("playerJoined", function(event)
    local first, partner = game.player(), event.entity
    partner.partner = {}
    partner.model.tint = { 0.45, 0.75, 1.8 }
    partner.sprite.tint = { 0.14, 0.18, 0.7 }
    -- No more hearts than the first has, so that leaving and joining is no way to be mended in full.
    partner.health = { most = first.health.most, points = math.max(1, first.health.points) }
    partner.target.safe = math.max(first.target.safe, 120)
    game.playSound("upgrade")
    game.flash("shock", over(partner, 0), { tint = { 0.4, 0.55, 1 } })
end)
