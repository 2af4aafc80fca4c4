#include "engine/sim/WildlandsFixture.h"
#include "gameplay/bodies/Driving.h"
#include "gameplay/bodies/Vehicle.h"
#include "gameplay/survival/Bot.h"

namespace lapidary::test {

namespace {

/// scripts/bench has the hour that this is a part of.
TEST(Soak, TheBotPlaysWildlandsIntoTheNightWithoutAFault)
{
    WorkerPool workers(1);
    Simulation simulation(wildlands(), {.seed = 1, .hour = 17, .viewRadius = 2}, workers);
    std::set<std::string> met;
    while (simulation.world().tick < std::uint64_t{240} * ticksPerSecond) {
        simulation.step(botActions(*wildlands(), 1, simulation.world().tick));
        for (const Effect& effect : simulation.takeEffects()) {
            ASSERT_NE(effect.kind, Effect::Kind::Fault) << effect.text;
            met.insert(effect.text);
        }
    }
    EXPECT_THAT(met, testing::IsSupersetOf({"pickup", "lurcher/attack", "hurt"}));
}

TEST(Soak, TheBotDrivesAndDemolishesWithoutAFaultOrABlowUp)
{
    WorkerPool workers(1);
    const std::shared_ptr game = loadGame(wildlands()->folder / "../../templates/demolition");
    Simulation simulation(game, {.seed = 1, .viewRadius = 2}, workers);
    World& world = simulation.world();
    while (world.tick < std::uint64_t{60} * ticksPerSecond) {
        simulation.step(botActions(*game, 1, world.tick));
        if (const std::vector vehicles = world.entities.with<Vehicle>(); world.tick % 600 == 1)
            ride(world, world.player, vehicles.at(world.tick / 600 % vehicles.size()));
        for (const Effect& effect : simulation.takeEffects())
            ASSERT_NE(effect.kind, Effect::Kind::Fault) << effect.text;
        world.entities.forEach<Body>(
            [](Entity, const Body& body) { ASSERT_LT(glm::length(body.velocity), 60); });
    }
}

} // namespace

} // namespace lapidary::test
