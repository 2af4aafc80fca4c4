#pragma once

#include "facets/shell/Pickups.h"

#include <QDeadlineTimer>

namespace lapidary {

/// The pickup feed: what the player has lately gained, with a row for each item.
class PickupQueue {
public:
    void add(const GameNames::Item& item, int count)
    {
        auto entry =
            std::ranges::find(m_entries, item.name, [](const Entry& known) { return known.row.item; });
        if (entry == m_entries.end())
            entry = m_entries.insert(m_entries.end(), {{++m_serial, item.name, item.label, item.icon, 0}});
        entry->row.count += count;
        entry->end.setRemainingTime(3000);
        if (m_entries.size() > maxShown)
            m_entries.erase(m_entries.begin());
        m_changed = true;
    }

    /// Returns whether the rows have changed.
    bool advance()
    {
        const bool expired =
            std::erase_if(m_entries, [](const Entry& entry) { return entry.end.hasExpired(); }) > 0;
        return std::exchange(m_changed, false) || expired;
    }

    [[nodiscard]] std::vector<Pickups::Values> rows() const
    {
        std::vector<Pickups::Values> rows;
        std::ranges::transform(m_entries, std::back_inserter(rows), &Entry::row);
        return rows;
    }

private:
    static constexpr std::size_t maxShown = 5;

    struct Entry {
        Pickups::Values row;
        QDeadlineTimer end = {};
    };

    std::vector<Entry> m_entries;
    int m_serial = 0;
    bool m_changed = true;
};

} // namespace lapidary
