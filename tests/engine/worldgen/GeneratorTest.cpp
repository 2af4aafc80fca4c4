#include "core/Hasher.h"
#include "engine/Property.h"
#include "sim/Survey.h"
#include "support/Games.h"
#include "support/ReferenceLight.h"
#include "worldgen/Heightfield.h"
#include "worldgen/Trees.h"

#include <hwy/targets.h>

#include <numeric>
#include <set>

namespace lapidary::test {
namespace {

Survey surveyOf(std::uint64_t seed, ColumnPos centre, int radius, int threads = 1)
{
    WorkerPool workers(threads);
    return surveyWorld(std::make_shared<ColumnSource>(wildlands(), seed), centre, radius, workers);
}

/// Calls `visit` for the cells of a survey below a height, except those on its outer rim.
template <typename Visit>
void forEachInnerCell(const Survey& survey, int height, Visit visit)
{
    const BlockPos low = originOf(survey.centre.offset(-survey.radius, -survey.radius));
    const int side = (2 * survey.radius + 1) * sectionSize;
    for (int z = 1; z < side - 1; ++z) {
        for (int x = 1; x < side - 1; ++x) {
            for (int y = 1; y < height; ++y)
                visit(low.offset(x, y, z));
        }
    }
}

/// The column at the middle of the first place, on a coarse grid, whose sample passes a test.
template <typename Test>
ColumnPos findPlace(const Landscape& landscape, Test test)
{
    for (int step = 0; step < 10'000; ++step) {
        const ColumnPos pos{step % 100 * 3, step / 100 * 3};
        if (test(landscape.sample(originOf(pos).x, originOf(pos).z)))
            return pos;
    }
    throw std::runtime_error("no such place");
}

TEST(Noise, IsSmoothAndCentredAsFarOutAsNearTheOrigin)
{
    for (const int start : {-500, 1'999'000'000}) {
        std::vector<int> x(20'001);
        std::iota(x.begin(), x.end(), start);
        std::vector<float> values(x.size());
        Noise{7, 50, 1}.sample(x, x, values);
        float steepest = 0;
        for (std::size_t i = 1; i < values.size(); ++i)
            steepest = std::max(steepest, std::abs(values[i] - values[i - 1]));
        EXPECT_LT(steepest, 0.2F);
        EXPECT_NEAR(std::reduce(values.begin(), values.end()) / static_cast<float>(values.size()), 0, 0.05);
        EXPECT_GT(std::ranges::max(values), 0.7F);
    }
}

TEST(Generator, GoldenHashHoldsForEveryVectorWidthAndThreadCount)
{
    int threads = 0;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(hashText(surveyOf(1, {-3, 2}, 2, threads++).hash()), "2db2de2deca93211")
            << hwy::TargetName(target);
        EXPECT_EQ(hashText(surveyOf(99, {625'000, -625'000}, 1).hash()), "5ed50ffc66fe73bd")
            << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Generator, AColumnIsTheSameWhateverWasGeneratedBefore)
{
    const Survey here = surveyOf(5, {0, 0}, 2);
    const Survey there = surveyOf(5, {2, 1}, 3, 3);
    EXPECT_EQ(here.columns.find({1, 0})->hash(), there.columns.find({1, 0})->hash());
    EXPECT_NE(here.columns.find({1, 0})->hash(), surveyOf(6, {0, 0}, 2).columns.find({1, 0})->hash());
    EXPECT_EQ(findWrongLight(here.columns, wildlands()->blocks), "");
}

TEST(Generator, TreesAreWholeAcrossBorders)
{
    const Game& game = *wildlands();
    const Landscape landscape(game.world, 1);
    const Caves caves(landscape);
    const ColumnPos forest = findPlace(
        landscape, [&](const LandSample& land) { return landscape.biomeAt(land).name == "jungle"; });
    const Survey survey = surveyOf(1, forest, 3);

    // Each tree is drawn alone and whole in the middle of a draft; all of that must be filled in the world.
    int crossing = 0;
    for (const ColumnPos pos : survey.columns.positions()) {
        for (Tree tree : findTrees(landscape, pos, Heightfield(landscape, pos),
                                   caves.near(pos, LatticePlace::margin + 1))) {
            if (tree.foot.column() != ColumnPos{} || distanceSquared(pos, forest) > 4)
                continue;
            const BlockPos shift = originOf(pos).offset(tree.foot.x - 8, 0, tree.foot.z - 8);
            tree.foot.x = tree.foot.z = 8;
            ColumnBuffer alone(tree.ceiling());
            drawTrees(alone, {&tree, 1});
            for (int cell = 0; cell < alone.height() * cellsPerLayer; ++cell) {
                const BlockPos at{cell & 15, cell >> 8, (cell >> 4) & 15};
                if (alone.at(at.x, at.y, at.z) == BlockState::Air)
                    continue;
                const BlockPos inWorld = shift.offset(at.x, at.y, at.z);
                ASSERT_NE(survey.columns.block(inWorld), BlockState::Air);
                crossing += inWorld.column() == pos ? 0 : 1;
            }
        }
    }
    EXPECT_GT(crossing, 200);
}

TEST(Generator, WaterNeverStandsBesideOrOverAir)
{
    const Landscape landscape(wildlands()->world, 2);
    const int seaLevel = wildlands()->world.seaLevel;
    const Survey survey =
        surveyOf(2,
                 findPlace(landscape,
                           [&](const LandSample& land) {
                               return land.carved > 12 && land.height < static_cast<float>(seaLevel);
                           }),
                 2);
    int water = 0;
    int leaks = 0;
    forEachInnerCell(survey, seaLevel + 1, [&, wet = stateOf("water")](BlockPos pos) {
        if (survey.columns.block(pos) != wet)
            return;
        ++water;
        for (const Face face : allFaces)
            leaks += face != Face::Up && survey.columns.block(pos.next(face)) == BlockState::Air ? 1 : 0;
    });
    EXPECT_GT(water, 500);
    EXPECT_EQ(leaks, 0);
}

TEST(Generator, MountainsOverhang)
{
    const Landscape landscape(wildlands()->world, 1);
    const ColumnPos peak =
        findPlace(landscape, [](const LandSample& land) { return land.cliffs > 19 && land.height > 120; });
    int overhanging = 0;
    for (int column = 0; column < 9; ++column) {
        const Heightfield heightfield(landscape, peak.offset(column % 3, column / 3));
        for (int index = 0; index < cellsPerLayer; ++index)
            overhanging +=
                std::has_single_bit(heightfield.pillar(index & 15, index >> 4).overhang + 1) ? 0 : 1;
    }
    EXPECT_GT(overhanging, 50);
}

TEST(Generator, CavesOpenToTheSky)
{
    const Survey survey = surveyOf(1, {}, 4);
    const Landscape landscape(wildlands()->world, 1);
    int sunlitUnderground = 0;
    for (const ColumnPos pos : survey.columns.positions()) {
        const Heightfield heightfield(landscape, pos);
        for (int index = 0; index < cellsPerLayer; ++index) {
            const BlockPos deep = originOf(pos).offset(
                index & 15, heightfield.pillar(index & 15, index >> 4).base - 4, index >> 4);
            sunlitUnderground += survey.columns.light(LightChannel::Sky, deep) == maxLight ? 1 : 0;
        }
    }
    EXPECT_GT(sunlitUnderground, 20);
}

TEST(Generator, RiversRunWhereBiomesMeetAndHeightsBlend)
{
    const WorldSettings& settings = wildlands()->world;
    const Landscape landscape(settings, 1);
    const auto landBiome = [&](int x, int z) {
        LandSample land = landscape.sample(x, z);
        land.height = worldHeight;
        return &landscape.biomeAt(land);
    };
    int rivers = 0;
    int onBorders = 0;
    float steepest = 0;
    for (int x = 0; x < 12'000; x += 2) {
        const LandSample land = landscape.sample(x, 0);
        steepest = std::max(steepest, std::abs(land.height - landscape.sample(x + 1, 0).height));
        if (landscape.biomeAt(land).place != Biome::Place::River)
            continue;
        std::set<const Biome*> around;
        for (int step = 0; step < 49; ++step)
            around.insert(landBiome(x + (step % 7 - 3) * 8, (step / 7 - 3) * 8));
        ++rivers;
        onBorders += around.size() > 1 ? 1 : 0;
    }
    EXPECT_GT(rivers, 100);
    EXPECT_GT(onBorders, rivers * 9 / 10);
    EXPECT_LT(steepest, 8);
}

TEST(Generator, TheWorldIsAFullOne)
{
    const Game& game = *wildlands();
    const Generator generator(game.world, game.blocks, game.seed);
    std::set<int> biomes;
    std::set<BlockState> blocks;
    ColumnFacts sum;
    int landColumns = 0;
    for (int step = 0; step < 900; ++step) {
        const GeneratedColumn column = generator.generate({step % 30 * 17 - 250, step / 30 * 17 - 250});
        biomes.insert(column.facts.biomes.begin(), column.facts.biomes.end());
        for (int y = 0; y < 5; ++y)
            std::ranges::copy(Column(column.sections).section(y).palette(),
                              std::inserter(blocks, blocks.end()));
        landColumns += game.world.biomes[column.facts.biomes.front()].place == Biome::Place::Sea ? 0 : 1;
        sum.trees += column.facts.trees;
        sum.caveCells += column.facts.caveCells;
        sum.groundCells += column.facts.groundCells;
    }
    EXPECT_EQ(biomes.size(), game.world.biomes.size());
    EXPECT_GE(sum.trees, landColumns);
    EXPECT_GE(sum.caveCells, sum.groundCells * 3 / 100);
    for (const OreKind& ore : game.world.ores)
        EXPECT_TRUE(blocks.contains(ore.block)) << game.blocks.describe(ore.block);
}

TEST(Generator, PlayersStartOnDryOpenGround)
{
    const Game& game = *wildlands();
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const BlockPos start = Generator(game.world, game.blocks, seed).findStart();
        const Survey survey = surveyOf(seed, start.column(), 0);
        EXPECT_TRUE(game.blocks[survey.columns.block(start.next(Face::Down))].opaque);
        EXPECT_EQ(survey.columns.light(LightChannel::Sky, start), maxLight);
        EXPECT_GT(start.y, game.world.seaLevel);
    }
}

} // namespace
} // namespace lapidary::test
