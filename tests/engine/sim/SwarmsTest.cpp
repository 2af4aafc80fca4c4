#include "engine/sim/Battlefield.h"

#include <glm/geometric.hpp>

namespace lapidary::test {

namespace {

class Swarms : public Battlefield {
protected:
    Vec2 placeOf(Entity entity)
    {
        return MotionPlane().flat(world().entities.get<Transform>(entity).position);
    }
    void wall(int x, int z) { world().terrain.setBlock({x, 10, z}, world().blocks().parse("rock")); }
};

TEST_F(Swarms, FindThePlayerRoundWallsAndNeverEnterOne)
{
    checkProperty(10, 60, [&](Random& random, int size) -> std::string {
        startWith("");
        // Cups that open away from the player, on a lattice that leaves lanes between them.
        for (int count = 0; count < size; ++count) {
            const glm::ivec2 middle(6 * random.between(1, 3), 6 * random.between(-3, 3));
            for (const glm::ivec2& part :
                 {glm::ivec2(-1, -1), {-1, 0}, {-1, 1}, {0, -1}, {1, -1}, {0, 1}, {1, 1}})
                wall(middle.x + part.x, middle.y + part.y);
        }
        const Entity foe = addFoe(18.5, 6 * random.between(-3, 3) + 0.5);
        world().entities.add(foe, Swarm{random.range(5, 30)});
        for (int tick = 0; tick < 900 && glm::distance(placeOf(foe), placeOf(world().player)) > 1; ++tick) {
            run(1);
            if (world().terrain.block(blockAt(world().entities.get<Transform>(foe).position)) !=
                BlockState::Air)
                return "it is in a wall";
        }
        return glm::distance(placeOf(foe), placeOf(world().player)) <= 1 ? "" : "it is stuck";
    });
}

TEST_F(Swarms, SpreadOutAndKeepTheirDistance)
{
    startWith("");
    std::vector<Entity> foes;
    for (int count = 0; count < 12; ++count) {
        foes.push_back(addFoe(20, 20));
        world().entities.add(foes.back(), Swarm{4, 7, 0.5});
    }
    run(900);
    for (const Entity foe : foes) {
        EXPECT_NEAR(glm::distance(placeOf(foe), placeOf(world().player)), 7, 1);
        for (const Entity other : foes)
            EXPECT_TRUE(other == foe || glm::distance(placeOf(foe), placeOf(other)) > 0.7);
    }
}

TEST_F(Swarms, ACollectibleWaitsSlidesAndIsCollectedOnceWithinItsRange)
{
    write("prefabs/gem.json",
          R"({"components": {"collectible": {"range": 3, "wait": 30, "velocity": [-20, 0, 0]}}})");
    startWith(
        "",
        "on('collect', 'gem', function(e) print(e.collector == game.player(), game.exists(e.entity)) end)");
    wall(7, 0);
    const Prefab& gem = *world().game->prefabs.find("gem");
    const Entity far = spawn(world(), gem, {9.5, 10, 0.5});
    const Entity near = spawn(world(), gem, {3.5, 10, 0.5});
    EXPECT_EQ(run(30), Lines());
    EXPECT_EQ(run(60), Lines{"true false"});
    EXPECT_FALSE(world().entities.isAlive(near));
    EXPECT_NEAR(placeOf(far).x, 8.3, 0.1);
}

} // namespace

} // namespace lapidary::test
