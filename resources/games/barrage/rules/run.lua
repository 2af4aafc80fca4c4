-- How a run begins and ends, and the table of high scores.

local mostScores = 7

--- Returns its place, or 0. A run has one entry, however often it goes back to a checkpoint.
local function enterScore(won)
    local scores, place = vars.highScores, 1
    for index, entry in ipairs(scores) do
        if entry.run == vars.run then
            if entry.score >= vars.score then
                return 0
            end
            table.remove(scores, index)
            break
        end
    end
    while scores[place] and scores[place].score >= vars.score do
        place = place + 1
    end
    if place > mostScores or vars.score == 0 then
        return 0
    end
    table.insert(scores, place, { score = vars.score, wave = vars.wave, won = won, run = vars.run })
    scores[mostScores + 1] = nil
    return place
end

function endRun(won)
    vars.rank = enterScore(won)
    vars.underway = false
    game.setMusic()
    game.playSound(won and "victory" or "defeat")
    game.setPhase(won and "victory" or "gameOver")
end

local function loseIfAllFell()
    if not survivor() then
        stopWave()
        game.stopTimer("rest")
        game.startTimer("defeat", 1.4)
    end
end

on("death", "keeper", loseIfAllFell)

on("playerLeft", function()
    if vars.fighting then
        loseIfAllFell()
    end
end)

on("timer", "defeat", function()
    endRun(false)
end)

on("action", "restart", function()
    vars.wave, vars.score, vars.coins, vars.bonus, vars.run = 1, 0, 0, 0, 0
    vars.taken = { rapid = 0, power = 0, split = 0, pierce = 0, seek = 0, vigour = 0, swift = 0, magnet = 0 }
    vars.underway = false
    for _, hero in ipairs(game.players()) do
        hero.health = { most = 6, points = 6 }
        hero.target.safe = 0
    end
    game.setMusic()
    game.setLevel("terrace")
end)
