#include "engine/Property.h"
#include "engine/sim/PhysicsFixture.h"
#include "engine/sim/WildlandsFixture.h"
#include "gameplay/bodies/BodyVoxels.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/Bot.h"
#include "storage/LoadState.h"
#include "storage/StateWriter.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using VoxelBodies = PhysicsFixture;

TEST_F(VoxelBodies, DetachedBlocksFallAreStoodOnAndDugAndSettleWithWhatTheyStore)
{
    EXPECT_EQ(physics(R"(
        game.fill(vec(3, 15, -1), vec(7, 15, 1), "wood")
        game.setBlock(vec(3, 16, -1), "chest")
        game.give(game.blockEntity(vec(3, 16, -1)), "coin", 7)
        local raft = game.detach(vec(0, 14, -3), vec(9, 18, 3))
        t.expectEqual(game.detach(vec(0, 14, -3), vec(9, 18, 3)), nil)
        t.expectEqual(raft.body.mass, 15 * 50 + 200)
        t.waitUntil(function() return raft.body.asleep end, 4)
        t.reopen()
        me.transform = { position = vec(6.5, 11.2, 0.5), pitch = -90 }
        t.wait(0.5)
        near(at().y, 11, 0.03)
        t.press("dig")
        t.wait(1)
        t.expectEqual(game.blockCount(raft), 15)
        near(at().y, 10, 0)
        t.expect(game.settle(raft), "it settles")
        t.expectEqual(count("wood", 9), 14)
        t.expectEqual(game.count(game.blockEntity(vec(3, 11, -1)), "coin"), 7))"),
              "");
}

TEST_F(VoxelBodies, OneSplitsWhereItIsBlownApartAndShattersWithoutLoss)
{
    EXPECT_EQ(physics(R"(
        game.fill(vec(-12, 10, 12), vec(12, 11, 13), "wood")
        local beam = game.detach(vec(-12, 10, 12), vec(12, 11, 13))
        step(2)
        game.explode(vec(0.5, 11, 13), 2.5)
        t.wait(1)
        local halves = game.query { with = "body", near = vec(0, 10, 13) }
        local large = {}
        for _, half in ipairs(halves) do
            if game.blockCount(half) > 0 then large[#large + 1] = half end
        end
        t.expectEqual(#large, 2)
        local blocks, sum = game.blockCount(beam), 0
        local pieces = game.shatter(beam, 6)
        for _, piece in ipairs(pieces) do sum = sum + game.blockCount(piece) end
        t.expectEqual(#pieces, 6)
        t.expectEqual(sum, blocks))"),
              "");
}

TEST_F(VoxelBodies, OnlyWhatLosesItsSupportFalls)
{
    declare(R"("collapse": true)");
    EXPECT_EQ(physics(R"(
        game.fill(vec(4, 10, 4), vec(4, 14, 4), "rock")
        game.fill(vec(8, 10, 4), vec(8, 14, 4), "rock")
        game.fill(vec(4, 15, 4), vec(8, 15, 4), "wood")
        game.fill(vec(-5, 10, 4), vec(-5, 14, 4), "rock")
        game.setBlock(vec(-5, 15, 4), "magic")
        game.fill(vec(-40, 12, -40), vec(-20, 31, -20), "rock")
        game.fill(vec(-30, 10, -30), vec(-30, 11, -30), "rock")
        game.fill(vec(4, 10, 4), vec(4, 14, 4), "air")
        game.setBlock(vec(-5, 10, 4), "air")
        game.setBlock(vec(-30, 10, -30), "air")
        step(5)
        t.expectEqual(#game.query { with = "body" }, 0)
        game.fill(vec(8, 10, 4), vec(8, 14, 4), "air")
        step(5)
        t.expectEqual(count("wood", 9), 0)
        t.waitUntil(function() return game.block(vec(6, 10, 4)):find("wood") end, 5)
        t.expectEqual(count("wood", 9), 5)
        t.expectEqual(#game.query { with = "body" }, 0))"),
              "");
}

TEST_F(VoxelBodies, AFloatingIslandStaysAndWhatIsCutOffItFalls)
{
    declare(R"("collapse": true)");
    EXPECT_EQ(physics(R"(
        game.fill(vec(3, 16, -4), vec(9, 17, 4), "rock")
        game.fill(vec(6, 18, 0), vec(6, 22, 0), "wood")
        game.fill(vec(-9, 16, -4), vec(-3, 17, 4), "rock")
        game.setBlock(vec(-6, 15, 0), "magic")
        game.setBlock(vec(6, 18, 0), "air")
        game.fill(vec(4, 16, -4), vec(4, 17, 4), "air")
        step(3)
        t.expectEqual(count("wood", 9), 0)
        t.expectEqual(count("rock", 9), (5 + 7) * 18)
        game.setBlock(vec(-6, 15, 0), "air")
        step(3)
        t.expectEqual(count("rock", 9), 5 * 18))"),
              "");
}

TEST_F(VoxelBodies, ATowerFallsWhenMoreIsTakenFromUnderItThanOneTickLooksAt)
{
    declare(R"("collapse": true)");
    EXPECT_EQ(physics(R"(
        game.fill(vec(3, 10, -10), vec(22, 19, 9), "rock")
        game.fill(vec(4, 20, 0), vec(7, 24, 3), "wood")
        game.fill(vec(3, 10, -10), vec(22, 19, 9), "air")
        step(10)
        t.expectEqual(count("wood", 9), 0))"),
              "");
}

TEST_F(VoxelBodies, WhatFallsIsWhatAFloodFromTheGroundMisses)
{
    declare(R"("collapse": true)");
    const CellRange yard{{4, 10, 4}, {9, 17, 9}};
    const auto grounded = [&](const std::set<BlockPos>& cells) {
        std::set<BlockPos> reached;
        std::vector<BlockPos> open;
        std::ranges::copy_if(cells, std::back_inserter(open), [](BlockPos pos) { return pos.y == 10; });
        while (!open.empty()) {
            const BlockPos pos = open.back();
            open.pop_back();
            if (cells.contains(pos) && reached.insert(pos).second)
                std::ranges::transform(allFaces, std::back_inserter(open),
                                       [&](Face face) { return pos.next(face); });
        }
        return reached;
    };
    start("");
    run(1);
    checkProperty(60, 1, [&](Random& random, int) {
        std::set<BlockPos> cells;
        yard.forEach([&](BlockPos pos) {
            if (random.chance(0.5F))
                cells.insert(pos);
        });
        cells = grounded(cells);
        yard.forEach([&](BlockPos pos) {
            world().terrain.setBlock(pos,
                                     cells.contains(pos) ? world().blocks().parse("rock") : BlockState::Air);
        });
        std::erase_if(cells, [&, share = random.unit() / 5](BlockPos pos) {
            return random.chance(share) && changeBlock(world(), pos, BlockState::Air).empty();
        });
        run(2);
        std::set<BlockPos> standing;
        yard.forEach([&](BlockPos pos) {
            if (world().terrain.block(pos) != BlockState::Air)
                standing.insert(pos);
        });
        for (const Entity entity : bodies())
            world().entities.destroy(entity);
        return standing == grounded(cells) ? "" : std::string("other blocks stand");
    });
}

using FelledTrees = WildlandsFixture;

TEST_F(FelledTrees, OneTopplesAwayFromThePlayerAndLeavesItsNeighbourItsCrown)
{
    for (const int x : {0, 5}) {
        fill({x - 2, ground + 5, -5}, {x + 2, ground + 7, -1}, stateOf("oak_leaves"));
        fill({x, ground, -3}, {x, ground + 6, -3}, stateOf("oak_log"));
    }
    fill({0, ground + 1, -3}, {0, ground + 1, -3}, BlockState::Air);
    run(2);
    const Entity tree = world().entities.with<BodyVoxels>().at(0);
    EXPECT_EQ(std::tuple(at({2, ground + 7, -1}), at({3, ground + 7, -1}), at({0, ground, -3})),
              std::tuple("air", "oak_leaves", "oak_log[axis=y]"));
    run(2 * ticksPerSecond);
    EXPECT_LT((of<Body>(tree).orientation(0) * Vec3(0, 1, 0)).z, -0.7);
}

TEST_F(FelledTrees, OneSettlesWithItsTrunkOnTheGround)
{
    fill({-2, ground + 4, -5}, {2, ground + 6, -1}, stateOf("oak_leaves"));
    fill({0, ground, -3}, {0, ground + 5, -3}, stateOf("oak_log"));
    fill({0, ground, -3}, {0, ground, -3}, BlockState::Air);
    run(10 * ticksPerSecond);
    EXPECT_EQ(world().entities.countOf<BodyVoxels>(), 0);
    int lying = 0;
    for (int z = -14; z < 0; ++z)
        lying += at({0, ground, z}) == "oak_log[axis=z]" ? 1 : 0;
    EXPECT_EQ(lying, 5);
}

/// A scene with some of everything, which a rule keeps in motion.
constexpr auto busyYard = R"(
    on("start", function()
        game.fill(vec(6, 10, 6), vec(9, 22, 9), "wood")
        game.fill(vec(-12, 7, -12), vec(-5, 9, -5), "water")
        local last
        for link = 1, 6 do
            last = game.spawn("box", vec(link, 16, -4), { body = { shape = "cylinder", size = 0.8 }, joint = { kind = link % 2 == 0 and "hinge" or "point", to = last, at = { -0.5, 0.4, 0 }, limits = { -40, 40 }, breaksAt = 9000 } })
            game.spawn("box", vec(-8, 10 + link, -8 + link / 5), { body = { buoyancy = 2 } })
        end
        game.spawn("post", vec(0, 0, 0), { attached = { to = last, offset = { 0, 1, 0 } } })
        game.spawn("box", vec(0.5, 10, 2.5), { body = { kinematic = true, spin = { 0, 40, 0 }, size = { 3, 0.4, 1 } } })
        game.spawn("box", vec(-2, 10.5, 0), { body = { mass = 300 }, vehicle = { wheels = { { at = { 1, 0, -1 }, steers = true }, { at = { -1, 0, -1 }, steers = true }, { at = { 0, 0, 1 } } } } })
    end)
    on("tick", function() if game.tick() == 50 then game.explode(vec(7.5, 11, 7), 4) end end)
    on("collapse", function(event) game.shatter(event.entity, 5) end))";

TEST_F(VoxelBodies, AWorldThatIsSavedAtAnyTickGoesOnToTheSameHashes)
{
    declare(R"("collapse": true)");
    start(busyYard);
    const std::shared_ptr game = world().game;
    std::vector<std::uint64_t> hashes;
    std::vector<StoredWorld> saves;
    for (std::uint64_t tick = 0; tick < 600; ++tick) {
        if (tick % 47 == 3)
            saves.push_back(storeWorld(simulation->keyframe()));
        simulation->step(botActions(*game, 2, tick));
        hashes.push_back(simulation->hash());
    }
    EXPECT_EQ(run(0), Lines());
    WorkerPool threads(2);
    for (const StoredWorld& save : saves) {
        std::vector<std::string> notices;
        Simulation resumed(loadState(save, *game, notices).world, 3, threads);
        for (std::uint64_t tick = resumed.world().tick,
                           last = std::min<std::uint64_t>(tick + 150, hashes.size());
             tick < last; ++tick) {
            resumed.step(botActions(*game, 2, tick));
            ASSERT_EQ(resumed.hash(), hashes[tick]) << tick;
        }
    }
}

TEST_F(VoxelBodies, OnePastTheLimitsIsRefused)
{
    EXPECT_THAT(printed("game.detach(vec(0, 9, 0), vec(64, 9, 0))"),
                testing::ElementsAre(testing::HasSubstr("be 64 long")));
    EXPECT_THAT(printed("game.detach(vec(9, 5, 9), vec(72, 9, 72))"),
                testing::ElementsAre(testing::HasSubstr("at most 16384 blocks")));
    EXPECT_EQ(printed("print(game.blockCount(game.detach(vec(9, 6, 9), vec(72, 9, 72))))"), Lines{"16384"});
    prefab("raft", R"("body": {"shape": "voxels", "structure": "raft"})");
    write("structures/raft.json", R"({"voxels": [{"at": [0, 0, 0], "palette": ["wood"], "runs": "3*1"}]})");
    EXPECT_EQ(
        printed(
            R"(local body = game.spawn("raft", vec(5, 12, 5)).body print(body.mass == 150, body.buoyancy == 2))"),
        Lines{"true true"});
    write(
        "structures/raft.json",
        R"({"voxels": [{"at": [0, 0, 0], "palette": ["wood"], "runs": "1"}, {"at": [64, 0, 0], "palette": ["wood"], "runs": "1"}]})");
    EXPECT_THAT(faults(), testing::HasSubstr("past the limit of a body"));
}

} // namespace
} // namespace lapidary::test
