#include "bench/Bench.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "support/Games.h"

#include <QJsonArray>

namespace lapidary::bench {

namespace {

constexpr int blasts = 8;
constexpr int framesBetween = 400;
/// Until its debris has come down.
constexpr int framesAfter = 120;

/// Wildlands, with an action that sets off an explosion of radius 8 in the ground at a position.
std::shared_ptr<const Game> withDetonator()
{
    auto game = std::make_shared<Game>(*test::wildlands());
    game->actions.add({"detonate"});
    game->rules.push_back({{"detonate.lua"}, R"(
        on("action", "detonate", function(event)
            local at = table.copy(event.value)
            while game.block(at) == "air" or game.block(at):find("leaves") do at.y = at.y - 1 end
            game.explode(at, 8)
        end))"});
    return game;
}

} // namespace

/// The shell draws 60 frames a second, with Qt doing all but the rasterising, while explosions go off round
/// the player.
QJsonObject explosion()
{
    const Vec3 eye(250, 100, -150);
    GameShell shell({.game = CheckedGame{withDetonator(), {}},
                     .start = StartOptions{.seed = 1, .position = eye, .pitch = -50, .flying = true},
                     .interactive = false});
    const WorldSession& world = *shell.world();

    Pacer pacer;
    int frame = -1;
    std::vector<double> all;
    std::vector<double> worst(blasts);
    // The same for as many frames with no explosion, which shows what the machine adds.
    std::vector<double> quiet(blasts);
    std::vector<double> settled(blasts);
    std::shared_ptr<const ColumnMap> before;
    shell.setFrameHandler([&] {
        const double spent = pacer.spentMs();
        pacer.awaitNext();
        if (frame < 0 && !shell.isLoaded())
            return;
        const int blast = ++frame / framesBetween - 1;
        const int since = frame % framesBetween;
        if (blast == blasts)
            return QGuiApplication::exit();
        if (blast < 0)
            return;
        all.push_back(spent);
        if (since == 0) {
            const Vec3 at = eye + lookDirection(45.0 * blast, 0) * 22.0;
            shell.send({.kind = actions::named,
                        .x = 1,
                        .name = "detonate",
                        .value = Value::Record{{"x", at.x}, {"y", at.y + 40}, {"z", at.z}}});
            before = world.snapshot()->columns;
        }
        if (since < framesAfter)
            worst[blast] = std::max(worst[blast], spent);
        else if (since >= framesBetween - framesAfter)
            quiet[blast] = std::max(quiet[blast], spent);
        if (settled[blast] == 0 && world.snapshot()->columns != before && world.scene().isSettled())
            settled[blast] = since;
    });
    shell.run();
    require(std::ranges::count(settled, 0) == 0,
            "each explosion changed the terrain, and that was meshed and uploaded");

    const double median = percentile(all, 0.5);
    const auto ratiosOf = [median](const std::vector<double>& times) {
        QJsonArray ratios;
        for (const double time : times)
            ratios.append(rounded(time / median));
        return ratios;
    };
    return {{QStringLiteral("frame_cpu_ms_p50"), rounded(median)},
            {QStringLiteral("worst_frame_ratios"), ratiosOf(worst)},
            {QStringLiteral("worst_quiet_frame_ratios"), ratiosOf(quiet)},
            {QStringLiteral("most_frames_until_drawn"), percentile(settled, 1)}};
}

} // namespace lapidary::bench
