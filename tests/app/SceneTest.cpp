#include "app/Stage.h"
#include "engine/Scatter.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Walker.h"
#include "sim/Simulation.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

std::size_t quadsDrawn(const WorldScene& scene)
{
    std::size_t count = 0;
    for (const auto& batch : scene.terrain().pool().all())
        count += batch->quadCount();
    return count;
}

/// Wildlands, streamed into a scene a frame at a time.
class Streaming : public testing::Test {
protected:
    static constexpr int radius = 6;

    void frame(std::initializer_list<Action> actions = {})
    {
        simulation.step(actions);
        const auto snapshot = simulation.snapshot();
        scene.update(*snapshot, {snapshot->player.eye, 0, 0});
        std::size_t largest = 0;
        for (const auto& batch : scene.terrain().pool().all())
            largest = std::max(largest, batch->quadCount());
        EXPECT_LE(scene.terrain().uploadedQuads(), TerrainBatches::quadsPerFrame + largest);
    }

    void settle()
    {
        for (frame(); !scene.isSettled() || simulation.snapshot()->pendingColumns > 0; frame())
            std::this_thread::yield();
    }

    WorkerPool workers{2};
    Simulation simulation{creative(), {.seed = 1, .pitch = -90, .viewRadius = radius}, workers};
    WorldScene scene{std::make_shared<GameModels>(creative()), workers, radius};
};

TEST_F(Streaming, TheDayPassesWithoutAnUpload)
{
    settle();
    EXPECT_EQ(scene.terrain().missingColumns(scene.viewDistance()), 0);
    Snapshot later = *simulation.snapshot();
    const QVariant morning = scene.light()->atmosphere()->property("daylight");
    later.days += 0.5;
    scene.update(later, {later.player.eye, 0, 0});
    EXPECT_EQ(scene.terrain().uploadedQuads(), 0);
    EXPECT_NE(scene.light()->atmosphere()->property("daylight"), morning);
}

TEST_F(Streaming, AnEditIsUploadedInTheFrameAfterItsTick)
{
    settle();
    const std::size_t before = quadsDrawn(scene);
    frame({{actions::dig, 1}, {actions::dig, 0}});
    EXPECT_NE(quadsDrawn(scene), before);
    EXPECT_TRUE(scene.isSettled());
}

TEST_F(Streaming, AfterALongJumpTheViewFillsAgainFromTheSameBatches)
{
    settle();
    const std::size_t batches = scene.terrain().pool().all().size();
    simulation.world().entities.edit<Walker>(simulation.world().player).flying = true;
    for (int jump = 0; jump < 3; ++jump) {
        simulation.world().entities.edit<Transform>(simulation.world().player).position +=
            Vec3(600'000'000, 30, 0);
        frame();
        EXPECT_GT(scene.terrain().missingColumns(scene.viewDistance()), 0);
        settle();
        EXPECT_EQ(scene.terrain().missingColumns(scene.viewDistance()), 0);
        EXPECT_LT(scene.property("cameraPosition").value<QVector3D>().length(), 600);
    }
    EXPECT_LE(scene.terrain().pool().all().size(), 2 * batches);
}

TEST(Scene, AtFullSpeedTheUploadBudgetLeavesNothingMissing)
{
    // The frames here wait for the workers, so that only the budget can make something late.
    WorkerPool workers(2);
    Simulation simulation(creative(), {.seed = 3, .position = Vec3(0, 130, 0), .yaw = 70, .flying = true},
                          workers);
    TerrainMeshes meshes(std::make_shared<GameModels>(creative()), workers, defaultViewRadius);
    constexpr double distance = defaultViewRadius * sectionSize - 4;
    TerrainBatches batches(meshes, distance);
    const auto frame = [&] {
        const Vec3 eye = simulation.snapshot()->player.eye;
        std::vector<TerrainMeshes::Change> changes;
        do {
            simulation.world().terrain.stream(blockAt(eye).column(), defaultViewRadius);
            std::ranges::copy(meshes.update(simulation.world().terrain.snapshot(), blockAt(eye).column()),
                              std::back_inserter(changes));
        } while (!meshes.isComplete());
        batches.update(changes, eye, {});
    };
    for (frame(); !batches.isSettled();)
        frame();

    simulation.step(std::array{Action{actions::sprint, 1}, Action{actions::move, 0, 1}});
    for (int tick = 0; tick < 1500; ++tick) {
        simulation.step();
        frame();
        ASSERT_EQ(batches.missingColumns(distance), 0) << "tick " << tick;
    }
    EXPECT_GT(simulation.snapshot()->player.position.x, 400);
}

TEST(Scene, MeshesFollowAnyEditsAsIfMadeAnew)
{
    Sandbox world({-4, -4}, {4, 4});
    WorkerPool workers(1);
    const auto models = std::make_shared<GameModels>(creative());
    TerrainMeshes meshes(models, workers, minViewRadius);
    Random random(5);
    for (int round = 0; round < 25; ++round) {
        // Some edits come while earlier ones, and the first meshes, are still with the workers.
        for (int edit = 0; edit < 3; ++edit) {
            editAtRandom(world, random, {0, 32, 0}, round % 5 == 0 ? 20 : 3);
            meshes.update(world.columns.snapshot(), {});
        }
        while (!meshes.isComplete())
            meshes.update(world.columns.snapshot(), {});
        meshes.range().forEach([&](ColumnPos pos) {
            const Neighbourhood around(world.columns, pos);
            for (int y = 0; y < 5; ++y) {
                ASSERT_EQ(meshes.find(pos)->sections[y].quads, meshSection(around, y, models->models).quads);
                ASSERT_EQ(meshes.find(pos)->cavities[y], findCavities(around.section({0, y, 0}).opaque()));
            }
        });
    }
}

TEST(Scene, HiddenCavesAndWhatIsBehindTheCameraAreNotDrawn)
{
    Stage stage;
    stage.world.fill({-64, 0, -64}, {79, 40, 79}, stateOf("stone"));
    stage.camera = {{8, 45, 8}, 0, -20};
    stage.settle();
    const std::size_t surface = quadsDrawn(stage.scene);
    EXPECT_LT(stage.scene.loadInView(1).triangles, 2 * surface);

    stage.world.fill({2, 4, 2}, {12, 9, 12}, BlockState::Air);
    stage.settle();
    EXPECT_EQ(quadsDrawn(stage.scene), surface);
    stage.camera.eye = {8, 6, 8};
    stage.settle();
    EXPECT_GT(quadsDrawn(stage.scene), 0);
    EXPECT_LE(quadsDrawn(stage.scene), 6 * 9) << "the cave's six walls, each with an occluded rim";
}

TEST(Scene, AShaftRevealsACaveToAnEyeThatKeepsStill)
{
    const auto quadsAfterDigging = [](bool looksFirst) {
        Stage stage;
        stage.world.fill({-64, 0, -64}, {79, 40, 79}, stateOf("stone"));
        stage.world.fill({2, 4, 2}, {12, 9, 12}, BlockState::Air);
        stage.camera = {{8, 45, 8}, 0, -80};
        if (looksFirst)
            stage.settle();
        stage.world.fill({7, 10, 7}, {8, 40, 8}, BlockState::Air);
        stage.settle();
        return quadsDrawn(stage.scene);
    };
    EXPECT_EQ(quadsAfterDigging(true), quadsAfterDigging(false));
}

} // namespace
} // namespace lapidary::test
