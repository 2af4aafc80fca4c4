#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_ACHIEVEMENT(FIELD)                                                                         \
    FIELD(QString, key, {}, "Its id.")                                                                      \
    FIELD(QString, name, {}, "Its display name.")                                                           \
    FIELD(QString, description, {}, "What it asks for.")                                                    \
    FIELD(QString, icon, {}, "An image URL, or empty.")                                                     \
    FIELD(int, points, 0, "What it is worth.")                                                              \
    FIELD(QString, category, {}, "Its category's display name, or empty.")                                  \
    FIELD(QString, colour, {}, "Its category's colour, or empty.")                                          \
    FIELD(QString, follows, {}, "The id of its parent, or empty.")                                          \
    FIELD(QString, reward, {}, "Its reward in words, or empty.")                                            \
    FIELD(                                                                                                  \
        bool, masked, false,                                                                                \
        "Whether it is secret and not earned. Then it has no name, description, icon, reward or progress.") \
    FIELD(bool, earned, false, "Whether the player has it.")                                                \
    FIELD(double, earnedAt, 0, "When, in seconds since 1970.")                                              \
    FIELD(double, progress, 0, "From 0 to 1.")                                                              \
    FIELD(double, value, 0, "How much of `goal` is done.")                                                  \
    FIELD(double, goal, 1, "What it counts to: a number of things, or of its criteria.")

#define LAPIDARY_ACHIEVEMENT_TOTALS(FIELD)                                                     \
    FIELD(int, total, 0, "How many the game has.")                                             \
    FIELD(int, earned, 0, "How many the player has.")                                          \
    FIELD(int, begun, 0, "How many others have some progress.")                                \
    FIELD(int, points, 0, "The points of the earned achievements.")                            \
    FIELD(int, totalPoints, 0, "The points of all achievements.")                              \
    FIELD(int, minutes, 0, "The time played, in all worlds.")                                  \
    FIELD(QString, barred, {},                                                                 \
          "Why nothing is earned now: `cheats`, `past`, `playtest` or `profile`. Else empty.") \
    FIELD(QString, latest, {}, "The id of the one that last made progress in this world, or empty.")

#define LAPIDARY_ACHIEVEMENT_STYLE(FIELD)                                                                    \
    FIELD(QString, layout, {}, "`grid`, `list` or `tree`.")                                                  \
    FIELD(QString, background, {}, "An image URL, or empty.")                                                \
    FIELD(QString, accent, {}, "A colour, or empty.")                                                        \
    FIELD(QString, veil, {}, "The colour over the background, or empty.")                                    \
    FIELD(QVariant, categories, QVariantList(), "A list of objects with a `key`, a `label` and a `colour`.") \
    FIELD(int, generations, 0, "How many columns the tree has.")

#define LAPIDARY_ACHIEVEMENT_CRITERIA(FIELD)                                             \
    FIELD(int, key, 0, "Its index.")                                                     \
    FIELD(QString, kind, {}, "`allOf`, `anyOf`, `once`, `count`, `collect` or `reach`.") \
    FIELD(int, depth, 0, "How many groups it lies in.")                                  \
    FIELD(QString, label, {}, "What it asks for. A group may have none.")                \
    FIELD(bool, met, false, "Whether it is done.")                                       \
    FIELD(double, progress, 0, "From 0 to 1.")                                           \
    FIELD(double, value, 0, "How much of `goal` is done.")                               \
    FIELD(double, goal, 1, "What it counts to.")                                         \
    FIELD(double, within, 0, "Its time limit in seconds, or 0.")                         \
    FIELD(QVariant, things, QVariantList(),                                              \
          "Of a set: a list of objects with a `label`, an `icon` and whether it is `found`.")

#define LAPIDARY_ACHIEVEMENT_TREE(FIELD)                                                                \
    FIELD(int, key, 0, "Its index.")                                                                    \
    FIELD(int, column, 0, "The column of its first achievement, which is the number of its ancestors.") \
    FIELD(QVariant, achievements, QVariantList(),                                                       \
          "Their ids: each but the first is the first child of the one before.")                        \
    FIELD(QVariant, trunks, QVariantList(), "The columns in which a sibling follows further down.")

namespace lapidary {

class AchievementList : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO(
        "description",
        "A list of achievements. Its parameters are `tab` (`all`, `begun`, `locked` or `earned`), `sort` "
        "(`order`, `progress`, `name`, `points` or `date`), the key of a `category`, and text to `search` "
        "for.")
    Q_PROPERTY(QString tab READ tab WRITE setTab NOTIFY queryChanged FINAL)
    Q_PROPERTY(QString sort READ sort WRITE setSort NOTIFY queryChanged FINAL)
    Q_PROPERTY(QString category READ category WRITE setCategory NOTIFY queryChanged FINAL)
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY queryChanged FINAL)
    LAPIDARY_LIST(AchievementList, LAPIDARY_ACHIEVEMENT)

public:
    static constexpr auto from = FacetSlot::Source::Game;
    /// The lines of the parameter.
    enum Part : std::uint8_t { Tab, Sort, Category, Search };

    AchievementList() : ListFacet(QStringLiteral("all\norder\n\n")) {}

    static std::unique_ptr<FacetSlot> ownSlot();

    [[nodiscard]] QString tab() const { return part(Tab); }
    [[nodiscard]] QString sort() const { return part(Sort); }
    [[nodiscard]] QString category() const { return part(Category); }
    [[nodiscard]] QString search() const { return part(Search); }
    void setTab(const QString& tab) { setPart(Tab, tab); }
    void setSort(const QString& sort) { setPart(Sort, sort); }
    void setCategory(const QString& category) { setPart(Category, category); }
    void setSearch(const QString& search) { setPart(Search, search); }

Q_SIGNALS:
    void queryChanged();

private:
    [[nodiscard]] QString part(Part which) const { return parameter().toString().split(u'\n').value(which); }
    void setPart(Part which, QString text);
};

class AchievementDetails : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description",
                "The achievement whose id is its `achievement` parameter. `key` is empty if there is none.")
    Q_PROPERTY(QString achievement READ achievement WRITE setAchievement NOTIFY achievementChanged FINAL)
    LAPIDARY_FACET(AchievementDetails, LAPIDARY_ACHIEVEMENT)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    AchievementDetails() : Facet(QStringLiteral("")) {}

    [[nodiscard]] QString achievement() const { return parameter().toString(); }
    void setAchievement(const QString& id)
    {
        if (changeParameter(id))
            Q_EMIT achievementChanged();
    }

    static void project(const FacetInput& in, const QVariant& id, Writer& out);

Q_SIGNALS:
    void achievementChanged();
};

class AchievementCriteria : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description",
                "A list of the criteria of the achievement whose id is its `achievement` parameter, with "
                "each group before what lies in it. It is empty while that is masked.")
    Q_PROPERTY(QString achievement READ achievement WRITE setAchievement NOTIFY achievementChanged FINAL)
    LAPIDARY_LIST(AchievementCriteria, LAPIDARY_ACHIEVEMENT_CRITERIA)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    AchievementCriteria() : ListFacet(QStringLiteral("")) {}

    [[nodiscard]] QString achievement() const { return parameter().toString(); }
    void setAchievement(const QString& id)
    {
        if (changeParameter(id))
            Q_EMIT achievementChanged();
    }

    static std::unique_ptr<FacetSlot> ownSlot();

Q_SIGNALS:
    void achievementChanged();
};

class AchievementTotals : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The player's achievements in sum.")
    LAPIDARY_FACET(AchievementTotals, LAPIDARY_ACHIEVEMENT_TOTALS)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    static void project(const FacetInput& in, Writer& out);
};

class AchievementStyle : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "How the game wants its screen of achievements to look.")
    LAPIDARY_FACET(AchievementStyle, LAPIDARY_ACHIEVEMENT_STYLE)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    static void project(const FacetInput& in, Writer& out);
};

class AchievementTree : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the lines of the tree of achievements, which grows to the right.")
    LAPIDARY_LIST(AchievementTree, LAPIDARY_ACHIEVEMENT_TREE)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    static int version(const FacetInput& /*in*/) { return 0; }
    static std::vector<Values> list(const FacetInput& in);
};

} // namespace lapidary
