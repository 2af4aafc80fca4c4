#include "meshing/CaveCulling.h"
#include "engine/Property.h"
#include "physics/Raycast.h"
#include "sim/Survey.h"
#include "support/Sandbox.h"

namespace lapidary::test {
namespace {

class Sight {
public:
    explicit Sight(const ColumnMap& columns)
    {
        for (const ColumnPos pos : columns.positions()) {
            for (int y = 0; y < sectionsPerColumn; ++y)
                m_cavities[pos][y] = findCavities(columns.find(pos)->section(y).opaque());
        }
    }

    [[nodiscard]] VisibleSections from(BlockPos eye) const
    {
        return {eye.section(), 8,
                [this](ColumnPos pos) { return m_cavities.contains(pos) ? &m_cavities.at(pos) : nullptr; }};
    }

private:
    std::map<ColumnPos, ColumnCavities> m_cavities;
};

bool shows(const VisibleSections& visible, BlockPos pos)
{
    return ((visible.in(pos.column()) >> pos.section().y) & 1) != 0;
}

TEST(CaveCulling, ASealedCaveIsHiddenUntilAShaftOpensIt)
{
    Sandbox world({-1, -1}, {1, 1});
    world.fill({-16, 0, -16}, {31, 70, 31}, stateOf("stone"));
    world.fill({2, 20, 2}, {12, 26, 12}, BlockState::Air);
    EXPECT_TRUE(shows(Sight(world.columns).from({8, 75, 8}), {20, 70, 20}));
    EXPECT_FALSE(shows(Sight(world.columns).from({8, 75, 8}), {8, 20, 8}));
    EXPECT_FALSE(shows(Sight(world.columns).from({8, 22, 8}), {20, 70, 20}));

    world.fill({8, 26, 8}, {8, 70, 8}, BlockState::Air);
    EXPECT_TRUE(shows(Sight(world.columns).from({8, 75, 8}), {8, 20, 8}));
    EXPECT_TRUE(shows(Sight(world.columns).from({8, 900, 8}), {8, 20, 8}));
}

TEST(CaveCulling, WhateverARayHitsIsVisible)
{
    WorkerPool workers(0);
    const Survey survey = surveyWorld(std::make_shared<ColumnSource>(wildlands(), 3), {}, 3, workers);
    const BlockTable& blocks = wildlands()->blocks;
    const Sight sight(survey.columns);
    int hits = 0;
    checkProperty(60, 400, [&](Random& random, int rays) -> std::string {
        Vec3 eye;
        do {
            eye = {random.range(-40, 56), random.range(1, 90), random.range(-40, 56)};
        } while (blocks[survey.columns.block(blockAt(eye))].opaque);
        const VisibleSections visible = sight.from(blockAt(eye));
        for (int ray = 0; ray < rays; ++ray) {
            const double yaw = random.range(0, 360);
            const auto hit =
                castRay(survey.columns, blocks, eye, lookDirection(yaw, random.range(-90, 90)), 120);
            hits += hit ? 1 : 0;
            if (hit && !shows(visible, hit->pos))
                return "a block in plain sight was culled";
        }
        return "";
    });
    EXPECT_GT(hits, 3000);
}

} // namespace
} // namespace lapidary::test
