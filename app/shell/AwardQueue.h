#pragma once

#include "facets/shell/Awards.h"

#include <QDeadlineTimer>

#include <deque>

namespace lapidary {

/// The achievements whose toasts are due. They show one at a time, and none is dropped.
class AwardQueue {
public:
    void add(const std::string& achievement) { m_waiting.push_back(QString::fromStdString(achievement)); }

    /// Returns whether the values have changed.
    bool advance()
    {
        if (!m_end.hasExpired() || (m_waiting.empty() && !m_values.shown))
            return false;
        m_values.shown = !m_values.shown;
        if (m_values.shown) {
            m_values.achievement = m_waiting.front();
            m_waiting.pop_front();
        }
        // A long queue moves faster.
        m_end.setRemainingTime(!m_values.shown ? 450 : m_waiting.size() > 2 ? 2000 : 4500);
        return true;
    }

    [[nodiscard]] const AchievementToast::Values& values() const { return m_values; }

private:
    std::deque<QString> m_waiting;
    AchievementToast::Values m_values;
    QDeadlineTimer m_end{0};
};

} // namespace lapidary
