#pragma once

#include "content/Definitions.h"

namespace lapidary {

/// An index of renames, by the old name in any letter case.
class RenameTable {
public:
    /// The bound also ends a cycle.
    static constexpr int longestChain = 64;

    explicit RenameTable(std::span<const Rename> renames);

    /// The name that has directly replaced one, or null.
    [[nodiscard]] const std::string* next(Catalog catalog, std::string_view from) const;
    /// Follows the chain of renames that starts at `from`, to the first later name that the game has. Null if
    /// there is none.
    [[nodiscard]] const std::string* follow(Catalog catalog, std::string_view from, const Game& game) const;

private:
    std::map<std::pair<Catalog, std::string>, std::string> m_next;
};

} // namespace lapidary
