#include "bench/Bench.h"
#include "bench/Frames.h"
#include "designer/Designer.h"
#include "designer/ScreenEditor.h"
#include "facets/MinimapImage.h"
#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "studio/EditorWindow.h"
#include "support/TinyGame.h"

#include <QEventLoop>

#include <numeric>

namespace lapidary::bench {
namespace {

struct DragCost {
    /// The processor time of all threads: of a move with its two frames, and of a whole drag.
    double moveMs = 0;
    double dragMs = 0;
};

/// A screen of bars and texts, of which the first is moved or resized over the others.
DragCost dragAmong(int items, bool resizes)
{
    constexpr int moves = 30;
    std::string screen = "import QtQuick\nimport Lapidary.Controls\nimport Lapidary.Theme\n\nItem {\n";
    for (int index = 0; index < items; ++index)
        screen += std::string(index % 2 == 0 ? "    Meter { value: 0.5; width: 40; height: 32"
                                             : "    Label { text: \"Text\"") +
                  "; x: " + std::to_string(20 + index % 25 * 50) +
                  "; y: " + std::to_string(20 + index / 25 * 34) + " }\n";
    const test::TinyGame tiny;
    tiny.write("screens/Hud.qml", screen + "}\n");
    EditorWindow window({.game = tiny.path, .file = tiny.path / "screens/Hud.qml", .interactive = false});
    Workbench& bench = window.bench();
    while (!window.isLoaded())
        drawFrame(window.window());
    ScreenEditState& state = dynamic_cast<ScreenEditor&>(*bench.editor()).state();
    const auto show = [&] {
        state.preview()->draw();
        window.designer().redraw();
        drawFrame(window.window());
    };
    state.choose(1);
    const int edition = window.designer().edition();
    std::vector<double> moveMs;
    std::vector<double> dragMs;
    for (int drag = 0; drag < 7; ++drag) {
        const std::string before = bench.editor()->text();
        const QRectF area = state.onCanvas(state.areaOf(1));
        const Vec2 from = vectorOf(resizes ? area.bottomRight() : area.center());
        const Vec2 step = Vec2(7, 4) * (drag % 2 == 0 ? 1.0 : -1.0);
        const double start = processCpuMs();
        bench.point({Pointer::Kind::Press, from, Pointer::Button::Left});
        for (int move = 1; move <= moves; ++move) {
            const double moved = processCpuMs();
            bench.point({Pointer::Kind::Move, from + step * (1.0 * move)});
            show();
            moveMs.push_back(processCpuMs() - moved);
        }
        bench.point({Pointer::Kind::Release, from + step * (1.0 * moves), Pointer::Button::Left});
        show();
        dragMs.push_back(processCpuMs() - start);
        require((std::abs(state.onCanvas(state.areaOf(1)).width() - area.width()) > 1) == resizes,
                "it was resized or moved as meant");
        require(bench.editor()->text() != before, "the drag has changed the text");
    }
    require(window.designer().edition() == edition, "the screen was not compiled again");
    return {percentile(moveMs, 0.5), percentile(dragMs, 0.5)};
}

constexpr auto minimapHud = R"(import QtQuick
import Lapidary.Hud as Stock
Stock.Hud {
    Stock.Minimap { objectName: "minimap"; range: 64; Stock.MapMarker { position: [900, 0, 40]; clings: true } }
})";

struct FrameCost {
    double meanMs = 0;
    std::size_t patches = 0;
};

/// The mean frame of Wildlands over ten seconds, as `flight` flies or else standing still in the air.
FrameCost framesOfWildlands(bool hasMinimap, bool flies)
{
    const auto& game = test::wildlands();
    ShellOptions options{
        .game = CheckedGame{game, {}},
        .start =
            StartOptions{
                .seed = game->seed, .position = Vec3(0, 200, 0), .yaw = 90, .pitch = -20, .flying = true},
        .interactive = false};
    if (hasMinimap)
        options.unsaved[game->folder / "screens/Hud.qml"] = minimapHud;
    GameShell shell(std::move(options));
    while (!shell.isLoaded())
        drawFrame(shell.window());
    const MinimapImage* image = nullptr;
    const std::function<void(const QQuickItem&)> find = [&](const QQuickItem& item) {
        image = image ? image : qobject_cast<const MinimapImage*>(&item);
        std::ranges::for_each(item.childItems(), [&](const QQuickItem* child) { find(*child); });
    };
    find(*shell.window().contentItem());
    require(hasMinimap == (image && image->sheet().paintCount() > 0), "the minimap shows where it should");
    if (flies) {
        shell.send({actions::sprint, 1});
        shell.send({actions::move, 0, 1});
    }
    const std::size_t painted = image ? image->sheet().paintCount() : 0;
    Pacer pacer;
    std::vector<double> frames;
    while (frames.size() < 600) {
        pacer.awaitNext();
        drawFrame(shell.window());
        frames.push_back(pacer.spentMs());
    }
    require(flies == (shell.world()->snapshot()->player.position.x > 100), "it has flown if it should");
    return {std::accumulate(frames.begin(), frames.end(), 0.0) / 600,
            image ? image->sheet().paintCount() - painted : 0};
}

} // namespace

QJsonObject designer(int& argc, char** argv)
{
    const auto application = openDisplay(argc, argv, false);
    QJsonObject figures;
    for (int round = 0; round < 3; ++round) {
        for (const int items : {20, 500}) {
            for (const bool resizes : {false, true}) {
                const DragCost cost = dragAmong(items, resizes);
                const QString name = QLatin1String(resizes ? "resize_" : "move_") + QString::number(items);
                keepLeast(figures, name + QStringLiteral("_step_ms"), cost.moveMs);
                keepLeast(figures, name + QStringLiteral("_whole_ms"), cost.dragMs);
            }
        }
    }
    return figures;
}

QJsonObject minimap(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    QJsonObject figures;
    for (int round = 0; round < 5; ++round) {
        for (const bool flies : {true, false}) {
            for (const bool hasMinimap : {false, true}) {
                const FrameCost cost = framesOfWildlands(hasMinimap, flies);
                const QString name = QLatin1String(flies ? "flying" : "still") +
                                     QLatin1String(hasMinimap ? "_with" : "_without");
                keepLeast(figures, name + QStringLiteral("_frame_ms"), cost.meanMs);
                if (hasMinimap)
                    keepLeast(figures, name + QStringLiteral("_patches_painted"),
                              static_cast<double>(cost.patches));
            }
        }
    }
    return figures;
}

} // namespace lapidary::bench
