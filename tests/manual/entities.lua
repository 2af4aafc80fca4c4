test("the pet is spawned, and shrinks without meals", function(t)
    local pet = game.find("rex")
    t.expectEqual({ pet.wander.pace, pet.hunger.meals, pet.model.scale }, { 1, 3, 1 })
    pet.hunger.meals = 0
    t.wait(0.1)
    t.expectEqual(pet.model.scale, 0.5)
end)
