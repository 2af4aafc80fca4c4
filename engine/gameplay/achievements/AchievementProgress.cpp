#include "gameplay/achievements/AchievementProgress.h"

#include "content/achievements/Achievements.h"

namespace lapidary {

const CriterionProgress& AchievementRecord::operator[](std::size_t criterion) const
{
    static const CriterionProgress none;
    return criterion < tallies.size() ? tallies[criterion] : none;
}

double shareOf(const Achievement& achievement, const AchievementRecord& record, std::size_t criterion)
{
    constexpr double nearly = 0.999'999;
    const Criterion& own = achievement.criteria[criterion];
    if (!own.isGroup())
        return record[criterion].met ? 1 : std::clamp(record[criterion].value / own.goal, 0.0, nearly);
    double least = 1;
    double most = 0;
    double sum = 0;
    int count = 0;
    for (std::size_t inner = criterion + 1; inner < own.end;
         inner = achievement.criteria[inner].end, ++count) {
        const double share = shareOf(achievement, record, inner);
        least = std::min(least, share);
        most = std::max(most, share);
        sum += share;
    }
    if (own.kind == Criterion::Kind::AnyOf || count == 0)
        return most;
    return least == 1 ? 1 : std::min(sum / count, nearly);
}

AchievementProgress::AchievementProgress(std::shared_ptr<const Game> game)
    : m_game(std::move(game)), m_records(std::vector<AchievementRecord>(achievementsOf(*m_game).all.size()))
{
}

void AchievementProgress::count(std::size_t achievement, int sign)
{
    const Achievement& defined = achievementsOf(*m_game).all[achievement];
    if (m_records[achievement].earnedAt != 0) {
        m_earned += sign;
        m_points += sign * defined.points;
    } else if (!defined.secret && shareOf(defined, m_records[achievement]) > 0) {
        m_begun += sign;
    }
}

void AchievementProgress::set(std::size_t achievement, AchievementRecord record, Epoch now)
{
    ++m_edition;
    count(achievement, -1);
    m_records.edit(achievement, now) = std::move(record);
    count(achievement, 1);
}

} // namespace lapidary
