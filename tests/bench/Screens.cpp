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
    Stock.Minimap { id: map; range: 64; Stock.MapMarker { position: map.visible ? [900, 0, 40] : null; clings: true } }
})";

MinimapImage* minimapIn(QQuickItem& item)
{
    for (QQuickItem* child : item.childItems()) {
        if (MinimapImage* image = minimapIn(*child))
            return image;
    }
    return qobject_cast<MinimapImage*>(&item);
}

/// Frames differ more between two runs than a minimap costs, so one run shows and hides it by turns.
void timeMinimap(QJsonObject& figures, const QString& name, GameShell& shell, int turns)
{
    constexpr int framesOfTurn = 19;
    constexpr int framesOfSwitch = 2;
    MinimapImage& image = *minimapIn(*shell.window().contentItem());
    const std::size_t painted = image.sheet().paintCount();
    std::array<std::vector<double>, 2> frames;
    Pacer pacer;
    for (int frame = 0; frame < turns * framesOfTurn; ++frame) {
        const bool shows = frame / framesOfTurn % 2 == 1;
        image.parentItem()->setVisible(shows);
        pacer.awaitNext();
        drawFrame(shell.window());
        if (frame % framesOfTurn >= framesOfSwitch)
            frames.at(shows ? 1 : 0).push_back(pacer.spentMs());
    }
    for (const bool shows : {false, true}) {
        const std::vector<double>& times = frames.at(shows ? 1 : 0);
        const QString key = name + QLatin1String(shows ? "_with" : "_without");
        figures.insert(
            key + QStringLiteral("_mean_ms"),
            rounded(std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size())));
        figures.insert(key + QStringLiteral("_median_ms"), rounded(percentile(times, 0.5)));
    }
    figures.insert(name + QStringLiteral("_patches_painted"),
                   static_cast<int>(image.sheet().paintCount() - painted));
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

/// Wildlands with a minimap, hovering and then flying as `flight` does.
QJsonObject minimap(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    const auto& game = test::wildlands();
    GameShell shell(
        {.game = CheckedGame{game, {}},
         .start =
             StartOptions{
                 .seed = game->seed, .position = Vec3(0, 200, 0), .yaw = 90, .pitch = -20, .flying = true},
         .interactive = false,
         .unsaved = {{game->folder / "screens/Hud.qml", minimapHud}}});
    while (!shell.isLoaded())
        drawFrame(shell.window());
    const MinimapImage* image = minimapIn(*shell.window().contentItem());
    require(image != nullptr && image->sheet().paintCount() > 0, "the minimap shows");
    QJsonObject figures;
    timeMinimap(figures, QStringLiteral("still"), shell, 60);
    shell.send({actions::sprint, 1});
    shell.send({actions::move, 0, 1});
    timeMinimap(figures, QStringLiteral("flying"), shell, 260);
    require(shell.world()->snapshot()->player.position.x > 1000, "it has flown");
    return figures;
}

} // namespace lapidary::bench
