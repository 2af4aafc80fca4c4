-- How a run begins and ends, and the table of high scores.

local mostScores = 7

function endRun(won)
    local scores, place = vars.highScores, 1
    while scores[place] and scores[place].score >= vars.score do
        place = place + 1
    end
    vars.rank = place <= mostScores and vars.score > 0 and place or 0
    if vars.rank > 0 then
        table.insert(scores, place, { score = vars.score, wave = vars.wave, won = won })
        scores[mostScores + 1] = nil
    end
    vars.underway = false
    game.setMusic()
    game.playSound(won and "victory" or "defeat")
    game.setPhase(won and "victory" or "gameOver")
end

on("death", "keeper", function()
    stopWave()
    game.stopTimer("rest")
    game.startTimer("defeat", 1.4)
end)

on("timer", "defeat", function()
    endRun(false)
end)

on("action", "restart", function()
    vars.wave, vars.score, vars.coins, vars.bonus = 1, 0, 0, 0
    vars.taken = { rapid = 0, power = 0, split = 0, pierce = 0, seek = 0, vigour = 0, swift = 0, magnet = 0 }
    vars.underway = false
    game.player().health = { most = 6, points = 6 }
    game.setMusic()
    game.setLevel("terrace")
end)
