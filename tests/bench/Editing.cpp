#include "authoring/voxels/LevelEditor.h"
#include "bench/Bench.h"
#include "bench/Frames.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "meshing/Cavities.h"
#include "meshing/Mesher.h"
#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "scene/GameModels.h"
#include "sim/Snapshot.h"
#include "sim/Survey.h"
#include "studio/EditorWindow.h"
#include "support/Games.h"

namespace lapidary::bench {

namespace {

constexpr CellRange filled{{0, 50, 0}, {99, 149, 99}};
constexpr int columnsAcross = 7;

/// The columns that the box touches, generated, lit and meshed once.
double generateAndMeshMs()
{
    const auto& game = test::wildlands();
    const BlockModels models(game->blocks);
    const auto source = std::make_shared<ColumnSource>(game, 1);
    WorkerPool workers(0);
    const Survey around = surveyWorld(source, {3, 3}, columnsAcross / 2 + 1, workers);
    return nanosecondsEach([&](std::int64_t count) {
               for (std::int64_t pass = 0; pass < count; ++pass) {
                   for (const ColumnPos pos :
                        surveyWorld(source, {3, 3}, columnsAcross / 2, workers).columns.positions()) {
                       const Neighbourhood near(around.columns, pos);
                       for (int y = 0; y < sectionsPerColumn; ++y) {
                           static_cast<void>(meshSection(near, y, models));
                           static_cast<void>(findCavities(near.section({0, y, 0}).opaque()));
                       }
                   }
               }
           }) /
           1e6;
}

void writeHills(const std::filesystem::path& game)
{
    createGame(test::wildlandsFolder(), game, "Bench", test::wildlandsFolder().parent_path().parent_path());
    makeFolder(game / "levels");
    writeFileAtomically(
        game / "levels/hills.json",
        R"({"generated": true, "seed": 1, "voxels": [{"at": [0, 48, 0], "palette": ["stone"], "runs": "512*0 1"}]})");
}

void setField(Workbench& bench, const char* label, const char* value,
              const QString& form = QStringLiteral("inspector"))
{
    const QList<QVariantMap>& rows = bench.rows(form)->all();
    const auto row = std::ranges::find(rows, QLatin1String(label), [](const QVariantMap& one) {
        return one[QStringLiteral("label")].toString();
    });
    bench.setField(form, static_cast<int>(row - rows.begin()), QLatin1String(label), QLatin1String(value));
}

} // namespace

/// The real editor on generated terrain, with Qt's frames in the count.
QJsonObject edit(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    const test::TemporaryFolder folder;
    const std::filesystem::path game = folder.path() / "game";
    writeHills(game);
    EditorWindow window({.game = game,
                         .file = game / "levels/hills.json",
                         .pose = EyePose{{50, 190, 50}, 0, -80},
                         .interactive = false});
    Workbench& bench = window.bench();
    double longestMs = 0;
    // Frames come as they would on a display of 60 Hz, and stop when the view is whole.
    const auto settle = [&](const std::function<void()>& callback, bool untilIdle) {
        Pacer pacer;
        pacer.awaitNext();
        for (callback(); !(untilIdle ? window.isLoaded() : window.isDrawn()); pacer.awaitNext()) {
            drawFrame(window.window());
            longestMs = std::max(longestMs, pacer.spentMs());
        }
    };
    const auto press = [&](int key) {
        return
            [&bench, key] { require(bench.press(key, Qt::ControlModifier), "the editor has the shortcut"); };
    };
    settle([] {}, true);
    settle(press(Qt::Key_A), true);
    setField(bench, "To", "99,149,99");
    auto& editor = dynamic_cast<LevelEditor&>(*bench.editor());
    const auto shown = [&] { return editor.view(0).snapshot->columns->block(filled.high); };

    const auto fillAndUndo = [&](const char* from) {
        setField(bench, "From", from);
        settle([] {}, true);
        double total = 0;
        longestMs = 0;
        for (const int key : {Qt::Key_F, Qt::Key_Z}) {
            const double start = processCpuMs();
            settle(press(key), false);
            total += processCpuMs() - start;
            require((shown() != BlockState::Air) == (key == Qt::Key_F) &&
                        editor.blockAt(filled.high) == shown(),
                    "the view shows the fill, and then its undoing");
            const double kept = longestMs;
            settle([] {}, true);
            longestMs = kept;
        }
        return total;
    };
    std::vector<double> singles;
    std::vector<double> totals;
    std::vector<double> longest;
    for (int round = 0; round < 9; ++round) {
        // What any edit costs, in panels and frames.
        singles.push_back(fillAndUndo("99,149,99"));
        totals.push_back(fillAndUndo("0,50,0"));
        longest.push_back(longestMs);
    }
    const double generating = generateAndMeshMs();
    return {{QStringLiteral("voxels"), static_cast<qint64>(volumeOf(filled))},
            {QStringLiteral("fill_and_undo_cpu_ms"), rounded(percentile(totals, 0.5))},
            {QStringLiteral("one_voxel_cpu_ms"), rounded(percentile(singles, 0.5))},
            {QStringLiteral("generate_and_mesh_cpu_ms"), rounded(generating)},
            {QStringLiteral("times_generating"), rounded(percentile(totals, 0.5) / generating)},
            {QStringLiteral("beyond_one_voxel_times_generating"),
             rounded((percentile(totals, 0.5) - percentile(singles, 0.5)) / generating)},
            {QStringLiteral("longest_frame_ms"), rounded(percentile(longest, 0.5))}};
}

/// A move of the raising brush that makes a dab, with all the frames until the ground is relit and remeshed.
QJsonObject sculpt(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    const test::TemporaryFolder folder;
    const std::filesystem::path game = folder.path() / "game";
    writeHills(game);
    EditorWindow window({.game = game,
                         .file = game / "levels/hills.json",
                         .pose = EyePose{{50, 190, 50}, 0, -80},
                         .interactive = false});
    Workbench& bench = window.bench();
    while (!window.isLoaded())
        drawFrame(window.window());
    bench.run(QStringLiteral("tools.raise"));
    setField(bench, "Radius", "16", QStringLiteral("options"));
    std::vector<double> ownThread;
    std::vector<double> allThreads;
    const Vec2 size(bench.viewSize().width(), bench.viewSize().height());
    for (int round = 0; round < 7; ++round) {
        constexpr int moves = 14;
        const auto at = [&](int move) { return size * Vec2(0.1 + 0.8 * move / moves, 0.2 + 0.1 * round); };
        bench.point({Pointer::Kind::Move, at(0)});
        bench.point({Pointer::Kind::Press, at(0), Pointer::Button::Left});
        for (int move = 1; move <= moves; ++move) {
            Pacer pacer;
            pacer.awaitNext();
            const std::shared_ptr before = bench.editor()->view(0).snapshot->columns;
            const double start = processCpuMs();
            double longest = 0;
            for (bench.point({Pointer::Kind::Move, at(move)}); !window.isDrawn(); pacer.awaitNext()) {
                drawFrame(window.window());
                longest = std::max(longest, pacer.spentMs());
            }
            if (const double spent = processCpuMs() - start;
                bench.editor()->view(0).snapshot->columns != before) {
                allThreads.push_back(spent);
                ownThread.push_back(longest);
            }
        }
        bench.point({Pointer::Kind::Release, at(moves), Pointer::Button::Left});
        while (!window.isLoaded())
            drawFrame(window.window());
    }
    require(allThreads.size() > 50, "most moves change the ground");
    return {{QStringLiteral("move_cpu_ms"), rounded(percentile(allThreads, 0.5))},
            {QStringLiteral("move_cpu_p95_ms"), rounded(percentile(allThreads, 0.95))},
            {QStringLiteral("longest_frame_ms"), rounded(percentile(ownThread, 0.5))}};
}

} // namespace lapidary::bench
