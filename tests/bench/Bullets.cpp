#include "bench/Bench.h"
#include "bench/Frames.h"
#include "content/MapLevel.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Volleys.h"
#include "gameplay/sprites/Sprite.h"
#include "platform/ProcessUsage.h"
#include "scene/WorldScene.h"
#include "shell/GameChecks.h"
#include "shell/GameShell.h"
#include "support/Games.h"

#include <QAbstractListModel>
#include <QQuickItem>

namespace lapidary::bench {

namespace {

constexpr int sprites = 2000;

/// `delegate` has the role `place`.
constexpr auto itemsView = R"(
    import QtQuick
    Window {
        id: window
        required property var places
        required property url picture
        required property bool bound
        width: 1280; height: 720; visible: true
        Repeater {
            model: window.bound ? window.places : 0
            Image { required property point place; x: place.x; y: place.y; source: window.picture; smooth: false }
        }
        Repeater {
            model: window.bound ? 0 : window.places.rowCount()
            Image { objectName: "sprite"; source: window.picture; smooth: false }
        }
    })";

Vec2 spotOf(int sprite, int frame)
{
    return Vec2(20 + sprite % 50 * 0.8, 14 + sprite / 50.0 * 0.8) + aheadOf(3.0 * frame + sprite);
}

class Places : public QAbstractListModel {
public:
    int rowCount(const QModelIndex& /*parent*/) const override { return sprites; }
    QVariant data(const QModelIndex& index, int /*role*/) const override { return points[index.row()]; }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "place"}}; }

    std::vector<QPointF> points = std::vector<QPointF>(sprites);
};

/// One Image each, which follows a row of a list model, or else is moved from C++.
double timeItems(bool bound)
{
    Places places;
    QQmlEngine engine;
    const auto window = show(
        engine, itemsView,
        {{QStringLiteral("places"), QVariant::fromValue<QObject*>(&places)},
         {QStringLiteral("picture"),
          QUrl::fromLocalFile(QString::fromStdString(test::barrage()->folder / "assets/sprites/pellet.png"))},
         {QStringLiteral("bound"), bound}});
    QList<QQuickItem*> items = dynamic_cast<QQuickWindow&>(*window).contentItem()->childItems();
    items.removeIf([](const QQuickItem* item) { return item->width() == 0; });
    require(items.size() == sprites, "every sprite is an item with its picture");
    const auto tick = [&](int frame) {
        for (int index = 0; index < sprites; ++index)
            places.points[index] = QPointF(spotOf(index, frame).x, spotOf(index, frame).y) * 14;
    };
    return timeFrames(*window, tick, [&] {
        if (bound)
            Q_EMIT places.dataChanged(places.index(0), places.index(sprites - 1), {Qt::UserRole});
        for (int index = 0; !bound && index < sprites; ++index)
            items[index]->setPosition(places.points[index]);
    });
}

/// Entities with a sprite, over the map of `stress`. With `churn`, each frame has none of those of the frame
/// before.
double timeSprites(int count, bool churn)
{
    const auto& game = test::barrage();
    WorkerPool workers(0);
    WorldScene scene(std::make_shared<GameModels>(game), workers, minViewRadius);
    const MapViewport sight{game->findLevel("stress")->map->map(), {{640, 480}, 1, true, {1280, 720}}};
    Entities entities;
    // As in a game, where the simulation's thread frees what the view has finished with.
    std::array<FrozenEntities, 4> recent;
    Snapshot snapshot;
    snapshot.game = game;
    snapshot.columns = std::make_shared<ColumnMap>();
    QQmlEngine engine;
    const auto window = show(engine, ourView, {{QStringLiteral("world"), QVariant::fromValue(&scene)}});
    const auto tick = [&](int frame) {
        for (const Entity entity : churn ? entities.all() : std::vector<Entity>())
            entities.destroy(entity);
        while (entities.count() < static_cast<std::size_t>(count))
            entities.add(entities.create(), Sprite{{numberIn(Catalog::Sprite, "pellet", *game)}});
        for (const Entity entity : entities.all()) {
            const Vec2 at = spotOf(static_cast<int>(entity.index), frame);
            entities.add(entity, Transform{{at.x, 1, at.y}});
        }
        snapshot.played = snapshot.tick = frame + 1;
        snapshot.entities = recent[frame % recent.size()] = entities.freeze();
    };
    const double spent = timeFrames(*window, tick, [&] { scene.update(snapshot, sight, 0.5); });
    require(scene.sprites()->layer(3)->count() == count, "every sprite was drawn");
    return spent;
}

/// Of whole ticks of `stress`, with their hashes and snapshots, once it has run for five seconds.
std::vector<double> timeTicks(int bullets)
{
    auto game = std::make_shared<Game>(*test::barrage());
    for (LuaSource& rules : game->rules) {
        if (const std::size_t at = rules.text.find("1000, 10000"); at != std::string::npos)
            rules.text.replace(at + 6, 5, std::to_string(bullets));
    }
    WorkerPool workers(0);
    Simulation simulation(game, {.seed = 1, .level = game->levels.indexOf("stress"), .viewRadius = 2},
                          workers);
    std::vector<double> times;
    std::shared_ptr<const Snapshot> held;
    for (int tick = 0; tick < 900; ++tick) {
        const double start = threadCpuMs();
        simulation.step();
        held = simulation.snapshot();
        const std::vector effects = simulation.takeEffects();
        if (tick < 300)
            continue;
        times.push_back(threadCpuMs() - start);
        require(std::ranges::count(effects, Effect::Kind::Fault, &Effect::kind) == 0, "no rule fails");
        require(bulletsIn(*held)->count() >= static_cast<std::size_t>(bullets) &&
                    simulation.world().entities.countOf<Swarm>() >= 1000,
                "all the bullets and monsters are there");
    }
    return times;
}

/// The real shell with its HUD, at 60 frames a second.
void timeStressFrames(QJsonObject& result)
{
    const test::TemporaryFolder home;
    qputenv("XDG_DATA_HOME", home.path().c_str());
    ShellOptions options;
    options.game = openGame(test::barrage()->folder);
    options.start = StartOptions{.seed = 1, .level = test::barrage()->levels.indexOf("stress")};
    options.interactive = false;
    GameShell shell(std::move(options));
    Pacer pacer;
    std::vector<double> frames;
    double others = 0;
    while (frames.size() < 1200) {
        pacer.awaitNext();
        drawFrame(shell.window());
        if (shell.world() && shell.world()->snapshot()->played > 300)
            frames.push_back(pacer.spentMs());
        else
            others = processCpuMs() - threadCpuMs();
    }
    require(shell.world()->scene().sprites()->layer(3)->count() > 10'000, "the bullets are drawn");
    result.insert(u"stress_frame_ms", rounded(percentile(frames, 0.5)));
    result.insert(u"stress_frame_p99_ms", rounded(percentile(frames, 0.99)));
    result.insert(u"stress_other_threads_ms",
                  rounded((processCpuMs() - threadCpuMs() - others) / static_cast<double>(frames.size())));
}

} // namespace

void timeBullets(QJsonObject& result)
{
    // By turns, since the machine's speed drifts.
    std::array<std::vector<double>, 5> rounds;
    for (int round = 0; round < 5; ++round) {
        const std::array times{timeSprites(0, false), timeSprites(sprites, false), timeSprites(sprites, true),
                               timeItems(true), timeItems(false)};
        for (std::size_t index = 0; index < times.size(); ++index)
            rounds[index].push_back(times[index]);
    }
    const double bare = percentile(rounds[0], 0.5);
    const double steady = percentile(rounds[1], 0.5);
    const double churning = percentile(rounds[2], 0.5);
    const double bound = percentile(rounds[3], 0.5);
    const double moved = percentile(rounds[4], 0.5);
    result.insert(u"no_sprites_frame_ms", rounded(bare));
    result.insert(u"sprites_frame_ms", rounded(steady));
    result.insert(u"sprites_churn_times_steady", rounded(churning / steady));
    result.insert(u"items_bound_frame_ms", rounded(bound));
    result.insert(u"items_moved_frame_ms", rounded(moved));
    result.insert(u"sprites_times_less_than_bound", rounded(bound / steady));
    result.insert(u"sprites_times_less_than_moved", rounded(moved / steady));

    const std::vector ticks = timeTicks(10'000);
    const double tick = percentile(ticks, 0.5);
    result.insert(u"stress_tick_ms", rounded(tick));
    result.insert(u"stress_tick_p99_ms", rounded(percentile(ticks, 0.99)));
    result.insert(u"stress_times_real_time", rounded(1000.0 / ticksPerSecond / tick));
    result.insert(u"tick_times_that_of_1000_bullets", rounded(tick / percentile(timeTicks(1000), 0.5)));
    result.insert(u"tick_of_100000_bullets_times", rounded(percentile(timeTicks(100'000), 0.5) / tick));
    timeStressFrames(result);
}

} // namespace lapidary::bench
