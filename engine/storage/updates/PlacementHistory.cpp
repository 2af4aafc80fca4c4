#include "storage/updates/PlacementHistory.h"

#include "storage/updates/PlacementMatching.h"

namespace lapidary {
namespace {

Value hashOfLayout(std::span<const Value> rows)
{
    Hasher hasher;
    for (const Value& row : rows)
        hasher.add(Hasher::of(row["prefab"], row["name"], row["id"], row["at"]));
    return static_cast<std::int64_t>(hasher.result());
}

} // namespace

PlacementHistory::PlacementHistory(const Value& stored, std::span<const Value> placements)
    : m_layouts(stored["layouts"].list()), m_leftOver(stored["leftOver"].list())
{
    if (!m_layouts.empty() && m_layouts.back()["serials"].list().size() == placements.size())
        return;
    Value::List serials;
    for (std::int64_t serial = 1; serial <= std::ssize(placements); ++serial)
        serials.emplace_back(serial);
    m_layouts = {Value::Record{{"hash", hashOfLayout(placements)}, {"serials", std::move(serials)}}};
    m_leftOver.clear();
}

std::vector<std::optional<std::size_t>> PlacementHistory::match(std::span<const Value> earlier,
                                                                std::span<const Value> now, const Game& game)
{
    constexpr std::size_t maxLayouts = 8;
    const Value hash = hashOfLayout(now);
    Value::List before = m_layouts.back()["serials"].list();
    before.insert(before.end(), m_leftOver.begin(), m_leftOver.end());
    before.resize(earlier.size());
    const auto isThis = [&](const Value& layout) {
        return layout["hash"] == hash && layout["serials"].list().size() == now.size();
    };

    std::vector<std::optional<std::size_t>> matches(earlier.size());
    Value::List serials;
    if (const auto known = std::ranges::find_if(m_layouts, isThis); known != m_layouts.end()) {
        serials = (*known)["serials"].list();
        std::map<std::int64_t, std::size_t> places;
        for (std::size_t index = 0; index < serials.size(); ++index)
            places[serials[index].integer()] = index;
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            if (const auto place = places.find(before[index].integer());
                place != places.end() && !earlier[index].isNothing())
                matches[index] = places.extract(place).mapped();
        }
    } else {
        matches = matchPlacements(earlier, now, game);
        for (std::size_t index = 0; index < now.size(); ++index)
            serials.emplace_back(static_cast<std::int64_t>(Hasher::of(hash, index)));
    }

    m_leftOver.clear();
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        if (const std::optional place = matches[index])
            serials[*place] = before[index];
        else if (!earlier[index].isNothing())
            m_leftOver.push_back(before[index]);
    }
    std::erase_if(m_layouts, isThis);
    if (m_layouts.size() >= maxLayouts)
        m_layouts.erase(m_layouts.begin() + 1);
    m_layouts.emplace_back(Value::Record{{"hash", hash}, {"serials", std::move(serials)}});
    return matches;
}

Value PlacementHistory::toValue() const
{
    return Value::Record{{"layouts", m_layouts}, {"leftOver", m_leftOver}};
}

} // namespace lapidary
