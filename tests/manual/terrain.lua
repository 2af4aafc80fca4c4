test("rock fills the top of the cave world", function(t)
    local position = game.player().transform.position
    t.expect(game.block({ position.x, 200, position.z }) ~= "air", "there is rock overhead")
end)
