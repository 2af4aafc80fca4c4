#include "app/Quick.h"
#include "core/Random.h"
#include "facets/game/HotbarSlots.h"
#include "models/Live.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <numeric>

namespace lapidary::test {
namespace {

using Lists = Live;

constexpr int countRole = roleOf(HotbarSlots::countField);

TEST_F(Lists, OneChangedFieldIsOneDataChangedForItsRowAndRole)
{
    std::vector<int> keys(2000);
    std::iota(keys.begin(), keys.end(), 0);
    setRows(keys);
    frame();
    const auto list = hold<HotbarSlots>();
    const QSignalSpy changes(list->rows(), &QAbstractItemModel::dataChanged);

    status.hotbar.edit(1234, freshEpoch()).stack.count = 5;
    frame();
    frame();
    ASSERT_EQ(changes.size(), 1);
    EXPECT_EQ(changes[0][0].toModelIndex().row(), 1234);
    EXPECT_EQ(changes[0][1].toModelIndex().row(), 1234);
    EXPECT_EQ(changes[0][2].value<QList<int>>(), QList<int>{countRole});
}

TEST_F(Lists, AnyRearrangingKeepsDelegatesCurrentAndRebuildsNone)
{
    QQmlEngine engine;
    hub.serve(engine);
    frame();
    // Each delegate holds a facet too, so that rows subscribe and unsubscribe in the middle of an update.
    const auto screen = createQml(engine, R"(import QtQuick; import Lapidary.Facets
        Repeater {
            id: view
            property int made
            property Item stage: Item {}
            property HotbarSlots slots: HotbarSlots {}
            function shown() { return Array.from({length: count}, (_, row) => itemAt(row).key * 100 + itemAt(row).count) }
            parent: stage
            model: slots.rows
            Item {
                id: row
                required property int key
                required property int count
                HotbarSlot { place: row.key }
                Component.onCompleted: ++view.made
            }
        })");
    const auto list = hold<HotbarSlots>();
    const QAbstractItemModelTester tester(list->rows(),
                                          QAbstractItemModelTester::FailureReportingMode::Warning);
    const QSignalSpy resets(list->rows(), &QAbstractItemModel::modelReset);

    Random random(2);
    std::vector<int> keys;
    int newcomers = 0;
    for (int round = 0; round < 300; ++round) {
        std::erase_if(keys, [&](int) { return random.chance(0.1F); });
        const auto anywhere = [&] { return random.below(static_cast<int>(keys.size())); };
        for (int added = random.below(3); added > 0; --added)
            keys.insert(keys.begin() + anywhere(), newcomers++);
        for (int swaps = keys.empty() ? 0 : random.below(3); swaps > 0; --swaps)
            std::swap(keys.front(), keys[anywhere()]);
        setRows(keys);
        QVariantList expected;
        for (std::size_t row = 0; row < keys.size(); ++row)
            expected << keys[row] * 100 +
                            (status.hotbar.edit(row, freshEpoch()).stack.count = random.below(2));
        frame();

        QVariant shown;
        QMetaObject::invokeMethod(screen.get(), "shown", Q_RETURN_ARG(QVariant, shown));
        ASSERT_EQ(shown.toList(), expected) << "round " << round;
    }
    EXPECT_EQ(screen->property("made"), newcomers);
    EXPECT_EQ(resets.size(), 0);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    EXPECT_EQ(hub.slotCount(), 1 + keys.size()) << "a removed row is still subscribed";
}

} // namespace
} // namespace lapidary::test
