#include "bench/Bench.h"

#include "bench/BareStats.h"
#include "facets/FacetHub.h"
#include "facets/LiveDriver.h"
#include "facets/game/HotbarSlots.h"
#include "facets/game/PlayerStats.h"
#include "support/Games.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>

namespace lapidary::bench {
namespace {

constexpr int countRole = roleOf(HotbarSlots::countField);

/// A live driver whose snapshot the benchmark writes, as the peer's benchmark writes its state.
class Feed {
public:
    explicit Feed(int rows = 0) : m_driver(*test::wildlands(), {})
    {
        std::vector<SlotView> slots(rows);
        for (int row = 0; row < rows; ++row)
            slots[row] = {row, {test::itemOf("planks"), 0}};
        m_status->hotbar = SharedList(slots);
        m_status->maxHealth = m_status->health = 20;
        m_snapshot->views.set<const PlayerStatus>(m_status);
        hub.setDriver(&m_driver);
        m_driver.show(m_shown, m_view);
    }

    int changeHealth()
    {
        m_status->health ^= 1;
        m_driver.show(m_shown, m_view);
        return m_status->health;
    }

    int changeRows(int count)
    {
        const Epoch epoch = freshEpoch();
        for (int row = 0; row < count; ++row)
            m_status->hotbar.edit(row, epoch).stack.count ^= 5;
        m_driver.show(m_shown, m_view);
        return m_status->hotbar[0].stack.count;
    }

    /// Changes one row by showing a list that shares nothing with the last, so that all rows must be
    /// compared.
    int swapRows()
    {
        if (m_other.size() == 0) {
            std::vector<SlotView> slots;
            for (std::size_t row = 0; row < m_status->hotbar.size(); ++row)
                slots.push_back(m_status->hotbar[row]);
            slots.front().stack.count ^= 5;
            m_other = SharedList(slots);
        }
        std::swap(m_status->hotbar, m_other);
        m_driver.show(m_shown, m_view);
        return m_status->hotbar[0].stack.count;
    }

    FacetHub hub;

private:
    SharedList<SlotView> m_other;
    std::shared_ptr<PlayerStatus> m_status = std::make_shared<PlayerStatus>();
    std::shared_ptr<Snapshot> m_snapshot = std::make_shared<Snapshot>();
    std::shared_ptr<const Snapshot> m_shown = m_snapshot;
    ViewState m_view;
    LiveDriver m_driver;
};

/// Times `step`, and checks that each one made `expected` calls of an observer.
template <typename Step>
double timeObserved(std::int64_t& calls, int expected, Step step)
{
    return rounded(nanosecondsEach([&](std::int64_t count) {
        calls = 0;
        for (std::int64_t i = 0; i < count; ++i)
            step();
        require(calls == count * expected, "each change was observed once");
    }));
}

double chainToObserver()
{
    Feed feed;
    PlayerStats stats;
    stats.attach(feed.hub);
    std::int64_t calls = 0;
    int width = 0;
    QObject::connect(&stats, &PlayerStats::healthChanged, &stats, [&] {
        width = stats.health() * 20;
        ++calls;
    });
    const double time = timeObserved(calls, 1, [&] { feed.changeHealth(); });
    const int health = feed.changeHealth();
    require(width == health * 20, "the observer saw the new value");
    return time;
}

double listToObserver(int rows, int changed, bool searches = false)
{
    Feed feed(rows);
    HotbarSlots list;
    list.attach(feed.hub);
    const QAbstractItemModel* model = list.rows();
    std::int64_t calls = 0;
    int seen = 0;
    QObject::connect(model, &QAbstractItemModel::dataChanged, &list,
                     [&](const QModelIndex& first, const QModelIndex& last) {
                         for (int row = first.row(); row <= last.row(); ++row, ++calls)
                             seen = model->data(model->index(row, 0), countRole).toInt();
                     });
    const auto change = [&] { return searches ? feed.swapRows() : feed.changeRows(changed); };
    const double time = timeObserved(calls, changed, change);
    const int count = change();
    require(seen == count, "the observer saw the new value");
    return time;
}

/// A QML item that has a `bare` object, and a `probe` item that is 20 times as wide as the value under test.
class Screen {
public:
    Screen(FacetHub& hub, const QByteArray& type, const QByteArray& body)
    {
        hub.serve(engine);
        engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
        QQmlComponent component(&engine);
        component.setData("import QtQuick; import Lapidary.Facets; import Bench; " + type + "{" + body + R"(
            id: root
            property Item probe
            function prepare() { probe = root.itemAtIndex ? (forceLayout(), itemAtIndex(0)) : root }
            Bare { id: bare; state: ({health: 0, rows: Array(2000).fill({count: 0, label: ""})}) }
        })",
                          {});
        m_root.reset(component.create());
        require(m_root != nullptr, "the QML loads: " + component.errorString().toStdString());
        QMetaObject::invokeMethod(m_root.get(), "prepare");
        bare = m_root->findChild<BareStats*>();
    }

    /// `step` changes the value and returns it.
    template <typename Step>
    double time(Step step) const
    {
        const auto* probe = m_root->property("probe").value<QQuickItem*>();
        return rounded(nanosecondsEach([&](std::int64_t count) {
            bool followed = true;
            for (std::int64_t i = 0; i < count; ++i) {
                const int value = step();
                followed = followed && probe->width() == value * 20;
            }
            require(followed, "the item follows the value");
        }));
    }

    QQmlEngine engine;
    BareStats* bare = nullptr;

private:
    std::unique_ptr<QObject> m_root;
};

/// The state of a HUD with these facets' fields, made anew as an engine without facets would send it.
QJSValue wholeState(QJSEngine& engine, int health, int rows, const std::function<int(int)>& countOf)
{
    QJSValue state = engine.newObject();
    state.setProperty(QStringLiteral("health"), health);
    for (const auto& field :
         {QStringLiteral("maxHealth"), QStringLiteral("fullness"), QStringLiteral("maxFullness")})
        state.setProperty(field, 20);
    state.setProperty(QStringLiteral("inDanger"), false);
    QJSValue list = engine.newArray(rows);
    for (int row = 0; row < rows; ++row) {
        QJSValue entry = engine.newObject();
        entry.setProperty(QStringLiteral("label"), QStringLiteral("Planks"));
        entry.setProperty(QStringLiteral("count"), countOf(row));
        list.setProperty(row, entry);
    }
    state.setProperty(QStringLiteral("rows"), list);
    return state;
}

void addBars(QJsonObject& result)
{
    Feed feed;
    const Screen faceted(feed.hub, "Rectangle", "width: stats.health * 20; PlayerStats { id: stats }");
    result.insert(u"qml_bar_ns", faceted.time([&] { return feed.changeHealth(); }));

    int health = 20;
    const Screen bare(feed.hub, "Rectangle", "width: bare.health * 20");
    result.insert(u"qml_bare_property_ns", bare.time([&] {
        bare.bare->setHealth(health ^= 1);
        return health;
    }));

    Screen whole(feed.hub, "Rectangle", "width: bare.state.health * 20");
    result.insert(u"qml_bar_whole_state_ns", whole.time([&] {
        whole.bare->setState(wholeState(whole.engine, health ^= 1, 0, {}));
        return health;
    }));
}

/// In a view of ordinary size, which shows 30 of the rows.
void addLists(QJsonObject& result, const QString& name, int changed)
{
    constexpr int rows = 2000;
    Feed feed(rows);
    const Screen faceted(feed.hub, "ListView", R"(
        width: 400; height: 720; model: slots.rows; HotbarSlots { id: slots }
        delegate: Rectangle {
            required property int count; required property string label
            width: count * 20; height: 24; objectName: label
        })");
    result.insert(name + QStringLiteral("_ns"), faceted.time([&] { return feed.changeRows(changed); }));

    // The delegates stay and rebind, which is quicker than a model that is replaced.
    Screen whole(feed.hub, "ListView", R"(
        width: 400; height: 720; model: 2000
        delegate: Rectangle {
            required property int index
            width: bare.state.rows[index].count * 20; height: 24; objectName: bare.state.rows[index].label
        })");
    int count = 0;
    result.insert(name + QStringLiteral("_whole_state_ns"), whole.time([&] {
        count ^= 5;
        whole.bare->setState(
            wholeState(whole.engine, 20, rows, [&](int row) { return row < changed ? count : 0; }));
        return count;
    }));

    // The best that such a HUD could do: the engine patches the object in place, and the HUD only rebinds.
    const QJSValue state = whole.bare->state();
    const QJSValue list = state.property(QStringLiteral("rows"));
    result.insert(name + QStringLiteral("_patched_state_ns"), whole.time([&] {
        count ^= 5;
        for (int row = 0; row < changed; ++row)
            list.property(row).setProperty(QStringLiteral("count"), count);
        whole.bare->setState(state);
        return count;
    }));
}

} // namespace

QJsonObject facets(int& argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    qmlRegisterType<BareStats>("Bench", 1, 0, "Bare");
    QJsonObject result{{QStringLiteral("jit"), !qEnvironmentVariableIsSet("QV4_FORCE_INTERPRETER")},
                       {QStringLiteral("chain_number_ns"), chainToObserver()},
                       {QStringLiteral("list1000_one_ns"), listToObserver(1000, 1)},
                       {QStringLiteral("list10000_one_ns"), listToObserver(10'000, 1)},
                       {QStringLiteral("list1000_search_ns"), listToObserver(1000, 1, true)},
                       {QStringLiteral("list10000_search_ns"), listToObserver(10'000, 1, true)},
                       {QStringLiteral("list1000_all_ns"), listToObserver(1000, 1000)}};
    addBars(result);
    addLists(result, QStringLiteral("qml_list_one"), 1);
    addLists(result, QStringLiteral("qml_list_all"), 2000);
    return result;
}

} // namespace lapidary::bench
