#include "content/RenameTable.h"

#include "core/Text.h"

namespace lapidary {

RenameTable::RenameTable(std::span<const Rename> renames)
{
    for (const Rename& rename : renames)
        m_next[{rename.catalog, foldCase(rename.from)}] = rename.to;
}

const std::string* RenameTable::next(Catalog catalog, std::string_view from) const
{
    const auto found = m_next.empty() ? m_next.end() : m_next.find({catalog, foldCase(from)});
    return found == m_next.end() ? nullptr : &found->second;
}

const std::string* RenameTable::follow(Catalog catalog, std::string_view from, const Game& game) const
{
    const std::string* name = next(catalog, from);
    for (int step = 0; name && step < longestChain; ++step, name = next(catalog, *name)) {
        if (const std::string* known = findIn(catalog, *name, game))
            return known;
    }
    return nullptr;
}

} // namespace lapidary
