#include "engine/Property.h"
#include "engine/Scatter.h"
#include "support/ReferenceLight.h"
#include "voxel/LightTint.h"

namespace lapidary::test {
namespace {

/// A closed stone room whose inside runs from -4 to 4 across and from 10 to 14 up.
Sandbox room()
{
    Sandbox world({-2, -2}, {1, 1});
    world.fill({-5, 9, -5}, {5, 15, 5}, stateOf("stone"));
    world.fill({-4, 10, -4}, {4, 14, 4}, BlockState::Air);
    return world;
}

TEST(Light, SkyFallsUndimmedAndTheCellUnderAFloatingBlockHasFourteen)
{
    Sandbox world({-1, -1}, {1, 1});
    world.set({0, 100, 0}, stateOf("stone"));
    EXPECT_EQ(world.sky({1, 0, 0}), 15);
    EXPECT_EQ(world.sky({0, 99, 0}), 14);
    EXPECT_EQ(world.sky({0, 0, 0}), 14);
    world.set({0, 100, 0}, BlockState::Air);
    EXPECT_EQ(world.sky({0, 0, 0}), 15);
}

TEST(Light, ATorchShinesAcrossBordersAndLeavesNothingBehind)
{
    Sandbox world = room();
    world.set({0, 10, 0}, stateOf("torch"));
    EXPECT_EQ(world.glow({0, 10, 0}), 14);
    EXPECT_EQ(world.glow({-3, 12, -4}), 5);
    EXPECT_EQ(world.glow({6, 10, 0}), 0);
    world.set({0, 10, 0}, BlockState::Air);
    EXPECT_EQ(world.glow({-3, 12, -4}), 0);
}

TEST(Light, GlassPassesFullSkyAndWaterDimsIt)
{
    Sandbox world = room();
    world.set({0, 15, 0}, stateOf("glass"));
    EXPECT_EQ(world.sky({0, 10, 0}), 15);
    world.set({0, 15, 0}, stateOf("water"));
    EXPECT_EQ(world.sky({0, 10, 0}), 9);
}

TEST(Light, ShapesStopItOnTheFacesThatTheyClose)
{
    Sandbox world = room();
    world.set({0, 15, 0}, stateOf("plank_slab"));
    EXPECT_EQ(world.sky({0, 15, 0}), 15);
    EXPECT_EQ(world.sky({0, 14, 0}), 0);

    world.set({0, 10, -5}, stateOf("door"));
    EXPECT_EQ(world.sky({0, 10, -4}), 0);
    world.set({0, 10, -5}, stateOf("door", {{Property::Open, 1}}));
    EXPECT_EQ(world.sky({0, 10, -4}), 13);
}

TEST(Light, AfterAnyEditsItEqualsARelightFromScratch)
{
    checkProperty(40, 30, [](Random& random, int edits) -> std::string {
        Sandbox world = room();
        // Round a corner of eight sections, on the floor of the world, and at its top.
        const BlockPos centre{0, std::array{16, 16, 16, 2, 253}[random.below(5)], 0};
        for (int edit = 0; edit < edits; ++edit) {
            editAtRandom(world, random, centre, 7);
            if (random.chance(0.3F))
                world.columns.snapshot();
        }
        return findWrongLight(world.columns, world.blocks);
    });
}

TEST(Light, ColumnsJoinedInAnyOrderGiveTheSameLight)
{
    checkProperty(12, 40, [](Random& random, int edits) -> std::string {
        Sandbox built = room();
        for (int edit = 0; edit < edits; ++edit)
            editAtRandom(built, random, {0, 16, 0}, 14);

        ColumnMap joined;
        for (std::vector rest = built.columns.positions(); !rest.empty(); rest.pop_back()) {
            std::swap(rest.back(), rest[random.below(static_cast<int>(rest.size()))]);
            built.light.join(joined, rest.back(),
                             built.light.lightAlone(built.columns.find(rest.back())->sections()));
        }
        return findWrongLight(joined, built.blocks);
    });
}

TEST(Light, AColourKeepsItsBlocksLevelAndMixesWithOthers)
{
    Sandbox world = room();
    const auto tintAt = [&](BlockPos pos) {
        return mixBlockLight(world.columns.find(pos.column())->levelsAt(pos)).tint;
    };
    world.set({-4, 10, 0}, stateOf("glow_crystal"));
    EXPECT_EQ(world.glow({-2, 10, 0}), 6);
    EXPECT_EQ(tintAt({-3, 10, 0}) >> 8, 15) << "its blue";
    EXPECT_LT(tintAt({-3, 10, 0}) & 15, 6) << "its red";
    world.set({4, 10, 0}, stateOf("torch"));
    EXPECT_EQ(tintAt({4, 10, 1}), 0);
    EXPECT_GT(tintAt({-3, 10, 0}) & 15, 9);
}

} // namespace
} // namespace lapidary::test
