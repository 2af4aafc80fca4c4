#pragma once

#include "content/achievements/Achievements.h"
#include "facets/game/Achievements.h"
#include "gameplay/achievements/AchievementProgress.h"

namespace lapidary {

/// A game's achievements in the present language, converted once.
class AchievementTexts {
public:
    /// The game must outlive it.
    AchievementTexts(const Game& game, const GameNames& names);

    [[nodiscard]] const Achievements& defined() const { return *m_defined; }
    /// The snapshot's achievement progress, or else one without any.
    [[nodiscard]] const AchievementProgress& progressOf(const Snapshot& snapshot) const
    {
        return snapshot.achievementProgress ? *snapshot.achievementProgress : m_blank;
    }

    [[nodiscard]] AchievementList::Values row(std::size_t achievement, const AchievementRecord& record) const;
    [[nodiscard]] const AchievementStyle::Values& style() const { return m_style; }

private:
    const Achievements* m_defined;
    AchievementProgress m_blank;
    /// The rows without progress, and with secret ones not masked.
    std::vector<AchievementList::Values> m_rows;
    AchievementStyle::Values m_style;
};

/// Writes each field of one facet's values to those of another with the same fields.
template <typename Values, typename Writer>
void writeAll(const Values& values, Writer& out)
{
    using Into = std::remove_reference_t<decltype(out.values)>;
    Into next = std::apply([&](auto... member) { return Into{values.*member...}; }, Values::members());
    out.changed |= differingFields(out.values, next);
    out.values = std::move(next);
}

} // namespace lapidary
