#include "core/Zones.h"
#include "engine/storage/Saved.h"
#include "meshing/Mesher.h"
#include "sim/Commands.h"
#include "sim/SimulationThread.h"
#include "sim/history/ReplayAnalyzer.h"
#include "storage/Recorder.h"

namespace lapidary::test {
namespace {

/// What the GUI thread and the tools do with what the simulation's thread publishes.
void lookAtAll(const SimulationThread::Published& now, const BlockModels& models, ReplayAnalyzer& analyzer)
{
    const Snapshot& snapshot = *now.snapshot;
    if (const Neighbourhood around(*snapshot.columns, snapshot.focus); around.isComplete())
        static_cast<void>(meshSection(around, blockAt(snapshot.player.position).section().y, models));
    snapshot.edited.forEachChange({}, [](ColumnPos, const EditedColumn*, const EditedColumn* column) {
        EXPECT_GT(Column(column->blocks()).sectionsInUse(), 0);
    });
    if (now.inspection && now.status.isPresent && snapshot.tick % 40 == 39)
        static_cast<void>(analyzer.explainTick(now.inspection->branch, snapshot.tick - 2));
    static_cast<void>(Zone::take());
}

/// Every thread of a game at once, which is what ThreadSanitizer needs to see.
TEST(Threads, AWorldThatStreamsSavesAndRewindsAtOnceIsSavedAsItWasSeen)
{
    const TemporaryFolder folder;
    const auto& game = wildlands();
    const BlockModels models(game->blocks);
    WorkerPool workers(3);
    std::uint64_t hash = 0;
    Zone::setTiming(true);
    {
        Profile profile(folder.path() / "profile", game);
        WorldFile file(folder.path() / "a.world");
        OpenWorld open(file, &profile, game, {.seed = 5, .viewRadius = 4}, workers);
        Recorder recorder(folder.path() / "a.replay");
        SimulationThread thread(std::move(open.simulation), true,
                                [&](Playhead& playhead) { playhead.machine().setSink(&recorder); });
        thread.setInspected(true);
        ReplayAnalyzer analyzer;
        const auto watchUntil = [&](const auto& isDone) {
            for (auto now = thread.latest(); !isDone(now); now = thread.latest()) {
                lookAtAll(now, models, analyzer);
                static_cast<void>(thread.takeEffects());
                static_cast<void>(open.saver->takeGrants());
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        };
        for (int round = 0; round < 6; ++round) {
            const std::uint64_t start = thread.latest().snapshot->tick;
            for (const char* line :
                 {"invulnerable on", "explode 4 ~ ~-2 ~", "spawn crate", "teleport ~70 130 ~"})
                thread.send(commandAction(*game, line));
            thread.setViewRadius(3 + round % 3);
            thread.post([](Playhead& playhead) { playhead.machine().simulation().save(); });
            open.saver->setThumbnail("picture");
            watchUntil([&](const auto& now) { return now.snapshot->tick > start + 20; });
            thread.post([start](Playhead& playhead) { playhead.goTo(start + 5); });
            watchUntil([&](const auto& now) { return now.status.isHeld && !now.status.isBusy; });
            thread.post([round](Playhead& playhead) {
                round % 2 == 0 ? playhead.resume() : playhead.returnToPresent();
                playhead.hold(false);
            });
            watchUntil([&](const auto& now) { return now.status.isPresent && !now.status.isHeld; });
        }
        thread.halt(Phase::paused);
        hash = thread.latest().snapshot->hash;
        EXPECT_EQ(open.saver->flush(), "");
        EXPECT_EQ(recorder.failure(), "");
    }
    Zone::setTiming(false);
    static_cast<void>(Zone::take());
    EXPECT_EQ(Session(folder.path() / "a.world", game).open.simulation->hash(), hash);
}

} // namespace
} // namespace lapidary::test
