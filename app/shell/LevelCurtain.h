#pragma once

#include "sim/Snapshot.h"

namespace lapidary {

/// Covers the view while play goes from one level to the next. The simulation does not wait for it: the last
/// snapshot of the old level stays on show until it has closed.
class LevelCurtain {
public:
    /// Returns whether `latest` may be shown in place of `shown`.
    bool advance(const Snapshot& shown, const Snapshot& latest, double seconds)
    {
        constexpr double closingSeconds = 0.12;
        constexpr double openingSeconds = 0.25;
        // The first frame of a level is a long one.
        constexpr double longestFrame = 0.05;
        const double step = std::min(seconds, longestFrame);
        if (latest.transition == Transition::None || shown.source->isOfSameVisit(*latest.source)) {
            m_cover = std::max(0.0, m_cover - step / openingSeconds);
            return true;
        }
        m_transition = latest.transition;
        m_cover = std::min(1.0, m_cover + seconds / closingSeconds);
        return m_cover == 1;
    }

    /// From 0 to 1.
    [[nodiscard]] double cover() const { return m_cover; }
    [[nodiscard]] Transition transition() const { return m_transition; }

private:
    double m_cover = 0;
    Transition m_transition = Transition::None;
};

} // namespace lapidary
