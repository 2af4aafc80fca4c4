#include "facets/AchievementTexts.h"

#include "content/BlocksFile.h"
#include "core/Files.h"

#include <QLocale>
#include <QUrl>

namespace lapidary {
namespace {

QString urlOf(const std::filesystem::path& picture)
{
    return picture.empty()
               ? QString()
               : QUrl::fromLocalFile(QString::fromStdString(pathText(std::filesystem::absolute(picture))))
                     .toString(QUrl::FullyEncoded);
}

QString wordsFor(const Reward& reward, const Game& game, const GameNames& names)
{
    if (!reward.text.empty())
        return translated(reward.text);
    QStringList parts;
    for (const auto& [item, count] : reward.items)
        parts << (count > 1 ? QLocale().toString(count) + QStringLiteral(" × ") : QString()) +
                     names.item(item).label;
    for (const auto& [variable, amount] : reward.variables)
        parts << (amount < 0 ? QString() : QStringLiteral("+")) + QLocale().toString(amount, 'g', 10) + u' ' +
                     translated(labelFromName(game.variables[variable].name));
    return parts.join(QStringLiteral(", "));
}

/// What one counter best shows of a criterion: how much is done, and of how much.
std::pair<double, double> counterOf(const Achievement& achievement, const AchievementRecord& record,
                                    std::size_t place)
{
    const Criterion& criterion = achievement.criteria[place];
    if (!criterion.isGroup())
        return {record.earnedAt != 0 ? criterion.goal : std::min(record[place].value, criterion.goal),
                criterion.goal};
    std::optional<std::size_t> best;
    int met = 0;
    int count = 0;
    for (std::size_t inner = place + 1; inner < criterion.end;
         inner = achievement.criteria[inner].end, ++count) {
        const double share = shareOf(achievement, record, inner);
        met += share == 1 || record.earnedAt != 0 ? 1 : 0;
        best = best && share <= shareOf(achievement, record, *best) ? best : inner;
    }
    if (best && (count == 1 || criterion.kind == Criterion::Kind::AnyOf))
        return counterOf(achievement, record, *best);
    return {met, std::max(1, count)};
}

} // namespace

AchievementTexts::AchievementTexts(const Game& game, const GameNames& names)
    : m_defined(&achievementsOf(game)), m_blank({std::shared_ptr<const Game>(), &game})
{
    QVariantList categories;
    for (const AchievementCategory& category : m_defined->categories)
        categories << QVariantMap{{QStringLiteral("key"), QString::fromStdString(category.name)},
                                  {QStringLiteral("label"), translated(category.label)},
                                  {QStringLiteral("colour"), QString::fromStdString(category.colour)}};
    m_style = {QString::fromStdString(layoutNames()[static_cast<std::size_t>(m_defined->layout)]),
               urlOf(m_defined->background), QString::fromStdString(m_defined->accent),
               QString::fromStdString(m_defined->veil), categories};

    for (const Achievement& achievement : m_defined->all) {
        const QVariantMap category = achievement.category
                                         ? categories[static_cast<qsizetype>(*achievement.category)].toMap()
                                         : QVariantMap();
        m_rows.push_back({.key = QString::fromStdString(achievement.name),
                          .name = translated(achievement.label),
                          .description = translated(achievement.description),
                          .icon = achievement.picture.empty() ? names.item(achievement.item).icon
                                                              : urlOf(achievement.picture),
                          .points = achievement.points,
                          .category = category[QStringLiteral("label")].toString(),
                          .colour = category[QStringLiteral("colour")].toString(),
                          .follows = QString::fromStdString(
                              achievement.parent ? m_defined->all[*achievement.parent].name : ""),
                          .reward = wordsFor(achievement.reward, game, names)});
        int generation = 1;
        for (auto above = achievement.parent; above && std::cmp_less(generation, maxAchievements);
             above = m_defined->all[*above].parent)
            ++generation;
        m_style.generations = std::max(m_style.generations, generation);
    }
}

AchievementList::Values AchievementTexts::row(std::size_t achievement, const AchievementRecord& record) const
{
    const Achievement& own = m_defined->all[achievement];
    AchievementList::Values values = m_rows[achievement];
    values.earned = record.earnedAt != 0;
    values.earnedAt = static_cast<double>(record.earnedAt);
    values.masked = own.secret && !values.earned;
    if (values.masked) {
        values.name = values.description = values.icon = values.reward = QString();
        return values;
    }
    values.progress = values.earned ? 1 : shareOf(own, record);
    std::tie(values.value, values.goal) = counterOf(own, record, 0);
    return values;
}

} // namespace lapidary
