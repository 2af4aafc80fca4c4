#include "bench/Bench.h"
#include "bench/Frames.h"
#include "facets/WorldAnchor.h"
#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "shell/GameChecks.h"
#include "shell/GameShell.h"
#include "support/TinyGame.h"

namespace lapidary::bench {
namespace {

constexpr auto plateHud = R"(import QtQuick
    import Lapidary.Facets
    import Lapidary.Hud
    Item {
        EntityRows { id: folk; having: ["health", "mover"]; READS }
        Repeater {
            model: folk.rows
            WorldAnchor {
                id: plate
                required property var entityId
                required property string name
                required property var components
                entity: entityId
                width: 48; height: 24
                HudText { text: plate.name }
                Rectangle { y: 20; width: 48 * plate.components.health.points / 20; height: 4; color: "red" }
            }
        }
    })";

int countShownPlates(const QQuickItem& item)
{
    int count = qobject_cast<const WorldAnchor*>(&item) && item.property("shown").toBool() ? 1 : 0;
    for (const QQuickItem* child : item.childItems())
        count += countShownPlates(*child);
    return count;
}

/// The median frame of the whole shell, with entities that move in view and others that move far outside it.
double frameWithPlates(int near, int far, bool hasPlates, bool readsMover = false)
{
    const test::TinyGame tiny;
    tiny.write("prefabs/player.json", R"({"components": {"camera": {"view": "above", "sight": 30}}})");
    tiny.write("prefabs/w.json", R"({"components": {"health": {"most": 20}, "awake": {}}})");
    tiny.write("rules/a.lua", "local near, far = " + std::to_string(near) + ", " + std::to_string(far) + R"(
        on('start', function() for i = 0, near + far - 1 do
            local at = vec(i % 20 * 2 - 20 + (i < near and 0 or 200), 10, i // 20 % 15 * 1.5 - 11)
            game.spawn('w', at, {name = 'Walker ' .. i, mover = {path = {at, at + vec(2, 0, 1)}}})
        end end))");
    tiny.write("screens/Hud.qml",
               hasPlates ? QString::fromUtf8(plateHud)
                               .replace(QStringLiteral("READS"),
                                        readsMover ? QString() : QStringLiteral("reads: 'health'"))
                               .toStdString()
                         : "import QtQuick\nItem {}");
    const test::TemporaryFolder home;
    qputenv("XDG_DATA_HOME", home.path().c_str());
    ShellOptions options;
    options.game = openGame(tiny.path);
    options.start = StartOptions{.viewRadius = 3};
    options.interactive = false;
    GameShell shell(std::move(options));
    Pacer pacer;
    std::vector<double> frames;
    while (frames.size() < 240) {
        pacer.awaitNext();
        drawFrame(shell.window());
        if (shell.world() && shell.world()->snapshot()->played > 60)
            frames.push_back(pacer.spentMs());
    }
    require(countShownPlates(*shell.window().contentItem()) == (hasPlates ? near : 0),
            "the plates in view are shown");
    return percentile(frames, 0.5);
}

} // namespace

QJsonObject plates(int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    const double shown = frameWithPlates(300, 0, true);
    return {{QStringLiteral("in_view_frame_ms"), rounded(shown)},
            {QStringLiteral("in_view_share_of_frame"), rounded(shown * 60 / 1000)},
            {QStringLiteral("in_view_reading_mover_ms"), rounded(frameWithPlates(300, 0, true, true))},
            {QStringLiteral("in_view_without_plates_ms"), rounded(frameWithPlates(300, 0, false))},
            {QStringLiteral("out_of_view_frame_ms"), rounded(frameWithPlates(0, 300, true))},
            {QStringLiteral("out_of_view_without_plates_ms"), rounded(frameWithPlates(0, 300, false))}};
}

} // namespace lapidary::bench
