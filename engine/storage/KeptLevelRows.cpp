#include "storage/KeptLevelRows.h"

#include "storage/KeptLevelFormat.h"
#include "storage/Packing.h"
#include "storage/WorldRepair.h"

namespace lapidary {

std::map<std::int64_t, Value> KeptLevelRows::read(WorldTables& tables, const std::filesystem::path& path,
                                                  const Value& state)
{
    *this = {};
    std::map<std::int64_t, Value> levels;
    for (const KeptLevelEntry& entry : keptLevelsListedIn(state)) {
        if (std::optional bytes = tables.validKeptLevel(entry.key()))
            levels[entry.key()] = std::move(*bytes);
        else
            m_damaged.insert(entry.key());
    }
    const std::unique_ptr lastGood = m_damaged.empty() ? nullptr : openLastGood(path);
    for (const std::int64_t key : m_damaged) {
        if (std::optional bytes = lastGood ? lastGood->validKeptLevel(key) : std::nullopt)
            levels[key] = std::move(*bytes);
    }
    return levels;
}

void KeptLevelRows::write(WorldTables& tables, const Keyframe& keyframe)
{
    if (m_written && m_written->isIdenticalTo(keyframe.kept))
        return;
    const std::set held = tables.keptLevelKeys();
    for (const auto& [key, level] : keptLevelsByKey(keyframe)) {
        if (m_damaged.erase(key) > 0 || !held.contains(key))
            tables.putKeptLevel(key, packKeptLevel(*level));
    }
    m_written = keyframe.kept;
    m_sweepsDue = held.empty() && keyframe.kept.size() == 0 ? 0 : 2;
}

void KeptLevelRows::sweep(WorldTables& tables)
{
    using enum WorldTables::Slot;
    if (m_sweepsDue == 0)
        return;
    --m_sweepsDue;
    std::set unused = tables.keptLevelKeys();
    for (const WorldTables::Slot slot : {Latest, Checkpoint, Previous, Resumable}) {
        PackedSize used;
        const std::optional stored = tables.validState(slot);
        for (const KeptLevelEntry& entry :
             keptLevelsListedIn(stored ? unpackCompressed(*stored, used) : Value()))
            unused.erase(entry.key());
    }
    for (const std::int64_t key : unused)
        tables.removeKeptLevel(key);
}

} // namespace lapidary
