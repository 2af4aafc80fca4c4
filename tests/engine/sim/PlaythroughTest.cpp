#include "engine/sim/WildlandsFixture.h"
#include "gameplay/survival/Bot.h"
#include "gameplay/survival/Needs.h"
#include "gameplay/survival/PlayerStatus.h"
#include "gameplay/survival/Survival.h"
#include "physics/NavigationQuery.h"

namespace lapidary::test {

namespace {

/// Plays the real Wildlands from its start, by actions alone.
class Playthrough : public Player {
protected:
    Playthrough() : Player(wildlands(), {.seed = wildlands()->seed, .viewRadius = 2}) {}

    std::optional<BlockPos> nearest(std::string_view ending)
    {
        std::optional<BlockPos> best;
        const BlockPos feet = blockAt(position());
        CellRange{feet.offset(-30, -4, -30), feet.offset(30, 3, 30)}.forEach([&](BlockPos pos) {
            if (world().blocks().type(world().terrain.block(pos)).name.ends_with(ending) &&
                (!best ||
                 glm::distance(middleOf(pos), position()) < glm::distance(middleOf(*best), position())))
                best = pos;
        });
        return best;
    }

    void walkTo(BlockPos goal, double within)
    {
        for (int step = 0;
             step < 400 && glm::distance(middleOf(goal) * Vec3(1, 0, 1), position() * Vec3(1, 0, 1)) > within;
             ++step) {
            const BlockPos feet = blockAt(position());
            const std::vector path =
                NavigationQuery(world().terrain.columns(), world().blocks(), 2, world().awakeArea().cells())
                    .findPath(feet, goal, 2000);
            const BlockPos next = path.empty() ? goal : path.back();
            lookAt(middleOf(next));
            run(4, {{actions::move, 0, 1},
                    {actions::jump, next.y > feet.y || own<Walker>().swimming ? 1.0 : 0.0}});
        }
        run(20, {{actions::move}, {actions::jump}});
    }

    /// Digs whatever is in the way too.
    void gather(std::string_view ending)
    {
        const auto pos = nearest(ending);
        ASSERT_TRUE(pos) << "there is no " << ending;
        walkTo(*pos, 1.3);
        lookAt(middleOf(*pos));
        run(1, {{actions::dig, 1}});
        for (int tick = 0; tick < 600 && at(*pos) != "air"; ++tick)
            run(1);
        run(50, {{actions::dig, 0}});
        walkTo(*pos, 1);
    }

    void hold(const char* item)
    {
        const Stacks& stacks = own<Inventory>().stacks;
        run(1,
            {{actions::selectSlot,
              static_cast<double>(std::ranges::find(stacks, itemOf(item), &Stack::item) - stacks.begin())}});
    }

    void craft(const char* item, int times = 1) { run(1, {crafting(*wildlands(), item, times)}); }
};

TEST_F(Playthrough, FromBareHandsToAToolAMealAndAnExplosion)
{
    EXPECT_EQ(std::ranges::count(own<Inventory>().stacks, Stack{}), 36);
    for (int log = 0; log < 6 && carried("planks") < 12; ++log) {
        gather("_log");
        craft("planks");
    }
    craft("workbench");
    craft("stick");
    hold("workbench");
    for (int yaw = 0; yaw < 360 && carried("workbench") > 0; yaw += 45)
        run(1, {{actions::look, yaw + 0.0, -45}, {actions::use, 1}, {actions::use, 0}});
    craft("wooden_pickaxe");
    ASSERT_EQ(carried("wooden_pickaxe"), 1);

    gather("berry_bush");
    const int berries = carried("berries");
    ASSERT_GE(berries, 2);
    while (own<Fullness>().points > 18)
        run(ticksPerSecond);
    hold("berries");
    run(1, {{actions::look, 0, 60}, {actions::use, 1}, {actions::use, 0}});
    EXPECT_EQ(std::pair(own<Fullness>().points, carried("berries")), std::pair(20, berries - 1));

    // The one thing that is staged: a puffcap does not wait for the night.
    const Prefab& puffcap = *wildlands()->prefabs.find("puffcap");
    const Entity creature = spawn(world(), {puffcap.name}, position() + Vec3(3, 1, 0), puffcap.components);
    const std::uint64_t terrain = world().terrain.editHash();
    EXPECT_EQ(statusIn(*simulation.snapshot()).health, 20);
    for (int tick = 0; tick < 600 && world().entities.isAlive(creature); ++tick)
        run(1);
    EXPECT_LT(statusIn(*simulation.snapshot()).health, 16);
    EXPECT_NE(world().terrain.editHash(), terrain);

    std::set<std::string> heard;
    for (const Effect& effect : simulation.takeEffects())
        heard.insert(effect.kind == Effect::Kind::Fault ? "a fault" : effect.text);
    EXPECT_THAT(heard, testing::IsSupersetOf({"grass/step1", "wood/hit", "rubble", "pickup", "craft", "eat",
                                              "puffcap/attack", "explosion", "hurt"}));
    EXPECT_FALSE(heard.contains("a fault"));
    EXPECT_EQ(simulation.snapshot()->ambience->name, "ambience/day");
}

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
