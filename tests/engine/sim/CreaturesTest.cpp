#include "engine/Property.h"
#include "engine/sim/WildlandsFixture.h"
#include "gameplay/character/Model.h"
#include "gameplay/combat/Behaviours.h"
#include "gameplay/combat/Combat.h"
#include "gameplay/combat/Health.h"
#include "physics/NavigationQuery.h"
#include "support/Sandbox.h"

namespace lapidary::test {

namespace {

class Creatures : public WildlandsFixture {
protected:
    Creatures() { world().startDays = 0; }

    double distanceTo(Entity entity) { return glm::distance(placeOf(entity), position()); }
};

TEST_F(Creatures, AGrazerRoamsItsPlateauFleesABlowAndLeavesMeat)
{
    fill({4, ground, 4}, {10, ground + 4, 10}, stateOf("stone"));
    const Entity grazer = add("woolback", {7, ground + 5, 7});
    std::set<std::string> clips;
    std::set<BlockPos> cells;
    for (int second = 0; second < 90; ++second) {
        run(ticksPerSecond);
        clips.insert(of<Model>(grazer).now.clip);
        cells.insert(blockAt(placeOf(grazer)));
        ASSERT_EQ(placeOf(grazer).y, ground + 5);
    }
    EXPECT_GT(cells.size(), 4);
    EXPECT_THAT(clips, testing::ElementsAre("idle", "walk"));

    of<Transform>(grazer).position = {0.5, of<Walker>(grazer).fallFrom = ground, -1.5};
    hand() = {itemOf("stone_sword"), 1};
    lookAt(placeOf(grazer) + Vec3(0, 0.8, 0));
    click(actions::dig);
    EXPECT_EQ(of<Health>(grazer).points, 8 - 5);
    run(3 * ticksPerSecond);
    EXPECT_GT(distanceTo(grazer), 10);

    hurt(world(), grazer, 9, DamageCause::Rule);
    run(10);
    EXPECT_EQ(
        std::tuple(of<Model>(grazer).now.clip, of<Model>(grazer).now.loops, of<Model>(grazer).before.clip),
        std::tuple("die", false, "walk"));
    run(60);
    EXPECT_FALSE(exists(grazer));
    EXPECT_GE(lying("raw_meat"), 1);
}

TEST_F(Creatures, AChaserFindsItsWayRoundAWallAndUpAStepAndKnocksThePlayerBack)
{
    fill({-2, ground, -2}, {2, ground, 6}, stateOf("stone"));
    position().y = ground + 1;
    const Entity lurcher = add("lurcher", {0.5, ground, -12.5});
    runUntil([&] { return of<Chase>(lurcher).target == world().player; });
    fill({-6, ground, -6}, {6, ground + 2, -6}, stateOf("stone"));
    fill({-6, ground, -10}, {-6, ground + 2, -6}, stateOf("stone"));
    fill({6, ground, -10}, {6, ground + 2, -6}, stateOf("stone"));
    EXPECT_LT(runUntil([&] { return own<Health>().points < 20; }), 14 * ticksPerSecond);
    EXPECT_EQ(own<Health>().points, 17);
    const Vec3 before = position();
    run(30);
    EXPECT_GT(glm::distance(position(), before), 0.8);
}

TEST_F(Creatures, AShelterWithAClosedDoorKeepsAllOutAndDaylightEndsTheNightWalkers)
{
    std::vector<Entity> foes;
    for (const char* prefab : {"lurcher", "slinger", "puffcap"})
        foes.push_back(add(prefab, {3.5, ground, -12.5}));
    run(20);
    fill({-2, ground, -2}, {2, ground + 3, 2}, stateOf("planks"));
    fill({-1, ground, -1}, {1, ground + 2, 1}, BlockState::Air);
    changeBlocks(world(),
                 std::array{BlockChange{{0, ground, -2}, stateOf("door")},
                            BlockChange{{0, ground + 1, -2}, stateOf("door", {{Property::Part, 1}})}});
    run(30 * ticksPerSecond);
    EXPECT_EQ(own<Health>().points, 20);
    EXPECT_TRUE(std::ranges::all_of(
        foes, [&](Entity foe) { return exists(foe) && of<Chase>(foe).target == Entity{}; }));
    world().startDays = 0.5;
    run(12 * ticksPerSecond);
    EXPECT_FALSE(exists(foes[1]) && distanceTo(foes[1]) < 30);
}

TEST_F(Creatures, ASlingerKeepsItsDistanceAndHitsFromThere)
{
    const Entity slinger = add("slinger", {0.5, ground, -15.5});
    EXPECT_LT(runUntil([&] { return own<Health>().points <= 16; }), 10 * ticksPerSecond);
    EXPECT_GT(distanceTo(slinger), 7);
}

TEST_F(Creatures, APuffcapStopsSwellingIfThePlayerRunsAndBurstsIfNot)
{
    const Entity puffcap = add("puffcap", {0.5, ground, 8.5});
    runUntil([&] { return of<Explosive>(puffcap).lit; });
    EXPECT_EQ(of<Model>(puffcap).clip, "attack");
    run(80, {{actions::move, 0, 1}, {actions::sprint, 1}});
    EXPECT_FALSE(of<Explosive>(puffcap).lit);
    run(1, {{actions::move}});
    EXPECT_LT(runUntil([&] { return !exists(puffcap); }), 6 * ticksPerSecond);
    EXPECT_THAT(own<Health>().points, testing::AllOf(testing::Gt(5), testing::Lt(14)));
}

TEST_F(Creatures, ANestSpawnsUpToItsLimitAndAGeneratedCrateComesLoose)
{
    own<Walker>().flying = true;
    position().y += 8;
    world().terrain.setBlock({5, ground, 5}, stateOf("lurcher_nest"));
    world().terrain.setBlock({30, ground, 5}, stateOf("slinger_nest"));
    world().terrain.setBlock({-9, ground, 5}, stateOf("crate"));
    run(80 * ticksPerSecond);
    EXPECT_EQ(all("lurcher").size(), 3);
    EXPECT_EQ(all("slinger").size(), 0);
    EXPECT_EQ(all("crate").size(), 1);
    position().x += 200;
    run(40);
    EXPECT_TRUE(all("lurcher").empty());
}

TEST(Spawning, ItFollowsLightGroundAndBiome)
{
    const auto census = [](double hour, const char* biome, bool torches) {
        auto game = std::make_shared<Game>(*flatWildlands());
        game->spawnRules = wildlands()->spawnRules;
        game->world.biomes[0].name = biome;
        game->world.biomes[0].top = stateOf(torches ? "lamp" : "grass");
        game->rules.clear();
        WorkerPool workers(0);
        Simulation simulation(
            game,
            {.position = Vec3(0.5, flatGround + 12, 0.5), .flying = true, .hour = hour, .viewRadius = 2},
            workers);
        std::set<std::string> seen;
        for (int tick = 0; tick < 100 * ticksPerSecond; ++tick)
            simulation.step();
        for (const Entity entity : simulation.world().entities.with<Despawnable>())
            seen.insert(simulation.world().entities.get<Identity>(entity).prefab);
        return seen;
    };
    EXPECT_THAT(census(10, "plains", false), testing::ElementsAre("woolback"));
    EXPECT_THAT(census(22, "plains", false), testing::AllOf(testing::IsSupersetOf({"lurcher", "slinger"}),
                                                            testing::Not(testing::Contains("woolback"))));
    EXPECT_THAT(census(22, "forest", false), testing::ElementsAre("lurcher", "puffcap"));
    EXPECT_THAT(census(22, "plains", true), testing::IsEmpty());
}

TEST(Paths, OneIsFoundExactlyWhenAFloodReachesTheGoalAndEachStepOfItCanBeTaken)
{
    const CellRange area{{0, 0, 0}, {15, 255, 15}};
    int reached = 0;
    checkProperty(60, 100, [&](Random& random, int size) -> std::string {
        Sandbox world({0, 0}, {0, 0});
        for (int pillar = 0; pillar < 80 + size; ++pillar) {
            const BlockPos foot{random.between(1, 14), 0, random.below(16)};
            world.fill(foot, foot.offset(0, random.below(4), 0), stateOf("stone"));
        }
        const NavigationQuery footing(world.columns, world.blocks, 2, area);
        const BlockPos goal{15, 0, random.below(16)};
        std::vector<BlockPos> flood{{}};
        for (std::size_t next = 0; next < flood.size() * 9; ++next) {
            const auto cell = footing.step(flood[next / 9], static_cast<int>(next % 3) - 1,
                                           static_cast<int>(next / 3 % 3) - 1);
            if (cell && std::ranges::count(flood, *cell) == 0)
                flood.push_back(*cell);
        }

        const std::vector path = footing.findPath({}, goal, 10'000);
        BlockPos here;
        for (auto step = path.rbegin(); step != path.rend(); here = *step++) {
            if (step->y > here.y + 1 || step->y < here.y - 3 || std::abs(step->x - here.x) > 1 ||
                std::abs(step->z - here.z) > 1 || !footing.canStand(*step))
                return "a step cannot be taken";
        }
        reached += here == goal ? 1 : 0;
        return (here == goal) == (std::ranges::count(flood, goal) > 0) ? ""
                                                                       : "the flood and the path disagree";
    });
    EXPECT_GT(reached, 20);
}

} // namespace

} // namespace lapidary::test
