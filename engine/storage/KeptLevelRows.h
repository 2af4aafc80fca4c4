#pragma once

#include "sim/Keyframe.h"
#include "storage/WorldTables.h"

namespace lapidary {

/// Reads and writes the kept levels of a world's file. A save costs nothing here unless a door has been
/// passed. Failures throw Error.
class KeptLevelRows {
public:
    /// Those that a state lists. One that is damaged comes from the last good copy, or else is left out.
    [[nodiscard]] std::map<std::int64_t, Value> read(WorldTables& tables, const std::filesystem::path& path,
                                                     const Value& state);
    [[nodiscard]] bool hasMetDamage() const { return !m_damaged.empty(); }

    /// Within a transaction: writes those of a keyframe that the file lacks.
    void write(WorldTables& tables, const Keyframe& keyframe);
    /// Within the same, after its states: removes those that no state lists.
    void sweep(WorldTables& tables);

private:
    /// Those that were written last.
    std::optional<KeptLevels> m_written;
    std::set<std::int64_t> m_damaged;
    /// A level that the latest state has dropped stays for one more save, in the state before.
    int m_sweepsDue = 0;
};

} // namespace lapidary
