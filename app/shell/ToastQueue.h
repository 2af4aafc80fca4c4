#pragma once

#include "facets/shell/Navigation.h"

#include <QDeadlineTimer>

#include <deque>

namespace lapidary {

/// Short messages. A few show at a time, each for long enough to be read, and the rest wait.
class ToastQueue {
public:
    /// A message that is showing or waiting already is not repeated.
    void add(const QString& text, bool warning = false)
    {
        constexpr std::size_t maxWaiting = 32;
        if (m_toasts.size() < maxWaiting &&
            std::ranges::none_of(m_toasts, [&](const Toast& toast) { return toast.row.text == text; }))
            m_toasts.push_back({{++m_serial, text, warning}});
    }

    /// Returns whether the rows have changed.
    bool advance()
    {
        bool changed = std::erase_if(m_toasts, [](const Toast& toast) { return toast.end.hasExpired(); }) > 0;
        for (std::size_t index = 0; index < std::min(m_toasts.size(), maxShown); ++index) {
            Toast& toast = m_toasts[index];
            changed = changed || toast.end.isForever();
            if (toast.end.isForever())
                toast.end.setRemainingTime(std::min<qint64>(2500 + 60 * toast.row.text.size(), 15'000));
        }
        return changed;
    }

    [[nodiscard]] std::vector<Toasts::Values> rows() const
    {
        std::vector<Toasts::Values> rows;
        for (std::size_t index = 0; index < std::min(m_toasts.size(), maxShown); ++index)
            rows.push_back(m_toasts[index].row);
        return rows;
    }

    /// The number of toasts that show or wait.
    [[nodiscard]] std::size_t size() const { return m_toasts.size(); }

private:
    static constexpr std::size_t maxShown = 3;

    struct Toast {
        Toasts::Values row;
        QDeadlineTimer end{QDeadlineTimer::Forever};
    };

    std::deque<Toast> m_toasts;
    int m_serial = 0;
};

} // namespace lapidary
