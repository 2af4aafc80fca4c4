-- The third person. In the first, the player has no camera, model or gait at all.

on("action", "changeView", function()
    local player = game.player()
    if player.camera then
        player.camera = nil
        player.gait = nil
        player.model = nil
    else
        -- Over the right shoulder, so that the settler does not hide what the crosshair is on.
        player.camera = { view = "behind", distance = 4, offset = { 0.7, 0.3, 0 } }
        player.model = { file = "settler" }
        player.gait = { jump = "jump" }
    end
    game.setCamera(nil, 0.25)
end)
