#include "app/Quick.h"
#include "content/achievements/Achievements.h"
#include "core/Random.h"
#include "facets/game/Achievements.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "models/Live.h"

#include <QSignalSpy>

namespace lapidary::test {
namespace {

class Awarding : public Live {
protected:
    Awarding()
    {
        next.game = wildlands();
        show();
    }

    void show()
    {
        next.achievementProgress = std::make_shared<AchievementProgress>(achievementProgress);
        frame();
    }

    void advance(std::size_t achievement, double value, std::int64_t earnedAt = 0)
    {
        achievementProgress.set(
            achievement, {earnedAt, std::vector(all[achievement].criteria.size(), CriterionProgress{value})});
        show();
    }

    static QStringList column(const ListFacet& list, int field)
    {
        QStringList cells;
        for (int row = 0; row < list.count(); ++row)
            cells << list.rows()->index(row, 0).data(roleOf(field)).toString();
        return cells;
    }

    const Named<Achievement>& all = achievementsOf(*wildlands()).all;
    AchievementProgress achievementProgress{wildlands()};
};

TEST_F(Awarding, OneChangeOfProgressUpdatesOneRow)
{
    const auto list = hold<AchievementList>();
    const std::size_t nearestFoe = all.require("quarry", "id");
    const QSignalSpy changes(list->rows(), &QAbstractItemModel::dataChanged);
    advance(nearestFoe, 25);
    show();
    ASSERT_EQ(changes.size(), 1);
    EXPECT_EQ(changes[0][0].toModelIndex().row(), nearestFoe);
    EXPECT_EQ(changes[0][1], changes[0][0]);
    EXPECT_EQ(changes[0][2].value<QList<int>>(),
              QList({roleOf(AchievementList::progressField), roleOf(AchievementList::valueField)}));
}

TEST_F(Awarding, AListThatHasFollowedChangesEqualsANewOne)
{
    Random random(1);
    for (const char* query : {"all progress", "begun order", "locked name", "earned date", "all points"}) {
        const auto ask = [&](const QString& search) {
            auto list = hold<AchievementList>();
            list->setTab(QString::fromLatin1(query).section(u' ', 0, 0));
            list->setSort(QString::fromLatin1(query).section(u' ', 1));
            list->setSearch(search);
            return list;
        };
        const auto followed = ask({});
        for (int step = 0; step < 60; ++step) {
            advance(random.next() % all.size(), static_cast<double>(random.next() % 3),
                    random.next() % 3 == 0 ? step + 1 : 0);
            // A blank makes it another parameter, and so a list of its own.
            for (const int field :
                 {AchievementList::keyField, AchievementList::progressField, AchievementList::nameField})
                ASSERT_EQ(column(*followed, field), column(*ask(QStringLiteral(" ")), field)) << query;
        }
    }
    const auto begun = hold<AchievementList>();
    begun->setTab(QStringLiteral("begun"));
    EXPECT_EQ(begun->count(), hold<AchievementTotals>()->begun());
}

TEST_F(Awarding, ASecretGivesNothingAwayUntilItIsEarned)
{
    const std::size_t secret = all.require("chain_reaction", "id");
    const auto found = hold<AchievementList>();
    const auto details = hold<AchievementDetails>();
    const auto criteria = hold<AchievementCriteria>();
    found->setSearch(QStringLiteral("EXPLOSIONS four"));
    details->setAchievement(QStringLiteral("chain_reaction"));
    criteria->setAchievement(details->achievement());
    advance(secret, 2);
    EXPECT_EQ(found->count() + criteria->count(), 0);
    EXPECT_EQ(details->name() + details->description() + details->icon(), QString());
    EXPECT_EQ(details->progress(), 0);
    advance(secret, 4, 1);
    EXPECT_EQ(column(*found, AchievementList::nameField), QStringList(QStringLiteral("Chain Reaction")));
    EXPECT_EQ(criteria->count(), 1);
}

TEST_F(Awarding, TheTreeHasEachOnceAndOneColumnRightOfItsParent)
{
    const auto tree = hold<AchievementTree>();
    std::map<std::size_t, int> columns;
    for (int row = 0; row < tree->count(); ++row) {
        const QModelIndex line = tree->rows()->index(row, 0);
        int place = line.data(roleOf(AchievementTree::columnField)).toInt();
        for (const QString& id : line.data(roleOf(AchievementTree::achievementsField)).toStringList()) {
            const std::size_t index = all.require(id.toStdString(), "id");
            EXPECT_EQ(place, all[index].parent ? columns.at(*all[index].parent) + 1 : 0);
            EXPECT_TRUE(columns.emplace(index, place++).second);
        }
    }
    EXPECT_EQ(columns.size(), all.size());
}

} // namespace
} // namespace lapidary::test
