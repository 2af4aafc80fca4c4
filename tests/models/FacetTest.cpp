#include "app/Quick.h"
#include "core/Error.h"
#include "facets/MockDriver.h"
#include "facets/game/HotbarSlot.h"
#include "facets/game/HotbarSlots.h"
#include "facets/game/PlayerStats.h"
#include "gameplay/character/Character.h"
#include "gameplay/survival/Survival.h"
#include "models/Live.h"
#include "models/ProbeFacets.h"
#include "scene/ItemIcons.h"
#include "sim/Simulation.h"

#include <QJsonDocument>
#include <QSignalSpy>

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Facets : public Live {
protected:
    Facets() { Probe::work() = {}; }

    static QVariantMap scenario(const char* json)
    {
        return QJsonDocument::fromJson(json).toVariant().toMap();
    }
};

TEST_F(Facets, OneThatNobodyHoldsIsNotComputedAndHoldersShare)
{
    frame();
    EXPECT_EQ(Probe::work().projections, 0);
    auto first = hold<Probe>();
    auto second = hold<Probe>();
    frame();
    EXPECT_EQ(Probe::work().projections, 2);
    first.reset();
    frame();
    EXPECT_EQ(Probe::work().projections, 3);
    second.reset();
    frame();
    EXPECT_EQ(Probe::work().projections, 3);
    EXPECT_EQ(hub.slotCount(), 0);
}

TEST_F(Facets, ANewHolderHasTheValueAtOnceOrIsNotReady)
{
    const auto early = hold<Probe>();
    const QSignalSpy readiness(early.get(), &Facet::readyChanged);
    EXPECT_FALSE(early->isReady());
    EXPECT_EQ(early->yaw(), -1);

    status.health = 7;
    frame();
    EXPECT_TRUE(early->isReady());
    EXPECT_EQ(readiness.size(), 1);
    EXPECT_EQ(hold<Probe>()->health(), 7);

    QQmlEngine engine;
    hub.serve(engine);
    const auto screen = createQml(engine, R"(import QtQml; import Lapidary.Facets
        PlayerStats { property var seen: []; property int bound: { seen.push(health); return health } })");
    EXPECT_EQ(screen->property("seen").toList(), QVariantList{7});
}

TEST_F(Facets, EachFieldHasItsOwnSignalAndEqualValuesAreSilent)
{
    next.player.yaw = std::nan("");
    frame();
    const auto probe = hold<Probe>();
    const QSignalSpy health(probe.get(), &Probe::healthChanged);
    const QSignalSpy fullness(probe.get(), &Probe::fullnessChanged);
    const QSignalSpy yaw(probe.get(), &Probe::yawChanged);
    status.health = 3;
    frame();
    frame();
    EXPECT_THAT((std::array{health.size(), fullness.size(), yaw.size()}), ElementsAre(1, 0, 0));
}

TEST_F(Facets, ManyTicksBetweenFramesGiveOneSignal)
{
    WorkerPool workers(0);
    Simulation simulation(flatland(), {.viewRadius = 2}, workers);
    driver.show(simulation.snapshot());
    const auto probe = hold<Probe>();
    const QSignalSpy yaw(probe.get(), &Probe::yawChanged);
    for (int tick = 1; tick <= 50; ++tick) {
        simulation.step(std::array{Action{actions::look, static_cast<double>(tick), 0}});
        static_cast<void>(simulation.snapshot());
    }
    driver.show(simulation.snapshot());
    EXPECT_EQ(yaw.size(), 1);
    EXPECT_EQ(probe->yaw(), 50);
}

TEST_F(Facets, EveryFieldOfEveryFacetIsNewBeforeTheFirstSignal)
{
    setRows({1, 2});
    frame();
    const auto probe = hold<Probe>();
    const auto list = hold<HotbarSlots>();
    const auto stats = hold<PlayerStats>();
    int checks = 0;
    const auto check = [&] {
        const QVariant count = list->rows()->index(0, 0).data(roleOf(HotbarSlots::countField));
        EXPECT_THAT(
            (std::array{probe->fullness(), probe->sum(), stats->health(), count.toInt(), list->count()}),
            ElementsAre(5, 9, 4, 77, 3));
        ++checks;
    };
    QObject::connect(probe.get(), &Probe::healthChanged, check);
    QObject::connect(stats.get(), &PlayerStats::fullnessChanged, check);
    QObject::connect(list->rows(), &QAbstractItemModel::rowsInserted, check);
    QObject::connect(list->rows(), &QAbstractItemModel::dataChanged, check);

    setRows({1, 2, 3});
    status.hotbar.edit(0, freshEpoch()).stack.count = 77;
    status.health = 4;
    status.fullness = 5;
    frame();
    EXPECT_EQ(checks, 4);
}

TEST_F(Facets, ADerivedFieldIsComputedOncePerChangeFromNewValuesOnly)
{
    const auto first = hold<Probe>();
    const auto second = hold<Probe>();
    for (const auto& [health, fullness] : {std::pair{1, 10}, {1, 10}, {2, 20}}) {
        status.health = health;
        status.fullness = fullness;
        frame();
    }
    EXPECT_THAT(Probe::work().sums, ElementsAre(11, 22));
}

TEST_F(Facets, AParameterIsFollowedAndUnusedOnesAreFreed)
{
    setRows({10, 11, 12});
    frame();
    const auto slot = hold<HotbarSlot>();
    const QSignalSpy count(slot.get(), &HotbarSlot::countChanged);
    const QSignalSpy label(slot.get(), &HotbarSlot::labelChanged);
    slot->setPlace(2);
    EXPECT_EQ(slot->count(), 12);
    EXPECT_THAT((std::array{count.size(), label.size()}), ElementsAre(1, 0));
    EXPECT_EQ(hub.slotCount(), 1);
    slot->setPlace(-5);
    EXPECT_EQ(slot->label(), QString());
}

TEST_F(Facets, HandlersMaySubscribeUnsubscribeAndAct)
{
    frame();
    auto doomed = hold<Probe>();
    auto bystander = hold<PlayerStats>();
    const auto survivor = hold<Probe>();
    const QSignalSpy survived(survivor.get(), &Probe::fullnessChanged);
    std::unique_ptr<HotbarSlots> late;
    QObject::connect(doomed.get(), &Probe::healthChanged, survivor.get(), [&] {
        bystander.reset();
        late = hold<HotbarSlots>();
        EXPECT_EQ(late->count(), 2);
        EXPECT_TRUE(hub.send({actions::jump, 1}));
        doomed.reset();
    });
    status.health = status.fullness = 9;
    setRows({1, 2});
    frame();
    EXPECT_EQ(survived.size(), 1);
    EXPECT_EQ(sent.size(), 1);
    EXPECT_EQ(hub.slotCount(), 2);
}

TEST_F(Facets, ActionsAreRefusedWhileAPastTickIsShown)
{
    QQmlEngine engine;
    hub.serve(engine);
    const auto screen = createQml(engine, R"(import QtQml; import Lapidary.Facets
        PlayerStats { property bool accepted; onHealthChanged: accepted = Actions.send("selectSlot", health) })");
    status.health = 2;
    driver.show(std::make_shared<Snapshot>(next), {.isPast = true});
    EXPECT_FALSE(screen->property("accepted").toBool());
    status.health = 3;
    frame();
    EXPECT_TRUE(screen->property("accepted").toBool());
    EXPECT_THAT(sent, ElementsAre(Action{actions::selectSlot, 3}));
}

TEST_F(Facets, ValuesAreCurrentAfterTheDriverIsSwappedOrAScreenResubscribes)
{
    status.health = 15;
    setRows({1, 2});
    frame();
    auto stats = hold<PlayerStats>();
    const auto list = hold<HotbarSlots>();
    {
        MockDriver mock;
        mock.set(scenario(
            R"({"PlayerStats": {"health": 2, "maxHealth": 20}, "HotbarSlots": {"rows": [{"key": 2}, {"key": 1}]}})"));
        hub.setDriver(&mock);
        EXPECT_TRUE(stats->inDanger());
        hub.setDriver(&driver);
        EXPECT_EQ(stats->health(), 15);
        EXPECT_EQ(list->rows()->index(1, 0).data(roleOf(HotbarSlots::countField)), 2);
        hub.setDriver(&mock);
    }
    EXPECT_FALSE(stats->isReady());
    EXPECT_EQ(list->count(), 0);
    stats.reset();
    hub.setDriver(&driver);
    EXPECT_EQ(hold<PlayerStats>()->health(), 15);
}

TEST_F(Facets, AMockNamesItsTyposAndThenChangesNothing)
{
    MockDriver mock;
    hub.setDriver(&mock);
    const auto stats = hold<PlayerStats>();
    EXPECT_THAT([&] { mock.set(scenario(R"({"PlayerStats": {"health": 1, "helth": 2}})")); },
                ThrowsMessage<Error>(HasSubstr("did you mean \"health\"")));
    EXPECT_THAT([&] { mock.set(scenario(R"({"PlayerStat": {}})")); },
                ThrowsMessage<Error>(HasSubstr("\"PlayerStats\"")));
    EXPECT_FALSE(stats->isReady());
}

TEST_F(Facets, WithNothingChangingNoPropertyOfTheHudSignals)
{
    WorkerPool workers(0);
    Simulation simulation(flatland(), {.pitch = -60, .viewRadius = 2}, workers);
    driver.show(simulation.snapshot());
    QQmlEngine engine;
    hub.serve(engine);
    engine.addImageProvider(QLatin1String(GameNames::iconProvider),
                            new ItemIcons([] { return std::make_shared<GameModels>(wildlands()); }));
    const auto hud = createQml(engine, "import Lapidary.Hud; Hud { width: 1280; height: 720 }");

    // A binding is evaluated only when something that it read has signalled.
    std::vector<std::unique_ptr<QSignalSpy>> spies;
    for (const QObject* object : hud->findChildren<QObject*>()) {
        for (int index = 0; index < object->metaObject()->propertyCount(); ++index) {
            const QMetaMethod signal = object->metaObject()->property(index).notifySignal();
            if (signal.isValid() && signal.parameterCount() == 0)
                spies.push_back(std::make_unique<QSignalSpy>(object, signal));
        }
    }
    const auto signalsAfter = [&](std::initializer_list<Action> actions) {
        simulation.step(actions);
        driver.show(simulation.snapshot());
        return std::ranges::count_if(spies, [](const auto& spy) { return !spy->isEmpty(); });
    };
    for (int tick = 0; tick < 200; ++tick)
        ASSERT_EQ(signalsAfter({}), 0);
    EXPECT_GT(signalsAfter({{actions::selectSlot, 1}}), 0);
}

} // namespace
} // namespace lapidary::test
