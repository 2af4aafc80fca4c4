#include "engine/sim/WildlandsFixture.h"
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

} // namespace

} // namespace lapidary::test
