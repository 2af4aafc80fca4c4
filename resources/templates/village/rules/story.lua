-- The commands and the functions that dialogues/ uses.

-- The house is kept, so the chest stays open.
on("dialogueCommand", "open", function(event)
    event.entity.sprite.clip = "open"
    game.playSound("chest")
end)

on("dialogueCommand", "sleep", function() game.setHour(6) end)

on("dialogueCommand", "sound", function(event) game.playSound(event.arguments[1]) end)

function isEvening()
    return game.hour() >= 18 or game.hour() < 5
end

function today()
    return game.day()
end
