#include "scene/Occluders.h"

namespace lapidary {
namespace {

CellMask sealsOf(const ColumnMap& columns, SectionPos pos, Face face, const BlockTable& blocks)
{
    const Column* column = pos.inWorld() ? columns.find(pos.column()) : nullptr;
    const Section& section = column ? column->section(pos.y) : Section::air();
    CellMask seals = section.opaque();
    section.select(seals, [&](BlockState state) {
        return !blocks[state].opaque && (blocks[state].sealedFaces & bitOf(face)) != 0;
    });
    return seals;
}

} // namespace

void Occluders::release(const Entry& entry)
{
    std::ranges::copy_if(entry.rows, std::back_inserter(m_free), [](int row) { return row > 0; });
}

void Occluders::follow(const std::shared_ptr<const ColumnMap>& columns)
{
    const std::shared_ptr before = std::exchange(m_columns, columns);
    if (before && before != columns && !m_entries.empty()) {
        columns->forEachChange(*before, [&](ColumnPos changed) {
            for (const ColumnPos pos : {changed, changed.offset(1, 0), changed.offset(0, 1)}) {
                if (const auto entry = m_entries.extract(pos))
                    release(entry.mapped());
            }
        });
    }
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        const bool isUsed = std::exchange(entry->second.isUsed, false);
        if (!isUsed)
            release(entry->second);
        entry = isUsed ? std::next(entry) : m_entries.erase(entry);
    }
}

int Occluders::rowOf(SectionPos pos, const BlockTable& blocks)
{
    if (!pos.inWorld())
        return 0;
    const auto [entry, isNew] = m_entries.try_emplace(pos.column());
    if (isNew)
        entry->second.rows.fill(-1);
    entry->second.isUsed = true;
    std::int16_t& index = entry->second.rows[pos.y];
    if (index >= 0)
        return index;

    Row row{};
    for (int axis = 0; axis < 3; ++axis) {
        const Face lower = faceOn(axis, false);
        const CellMask facing = sealsOf(*m_columns, pos, opposite(lower), blocks);
        const CellMask beyond = sealsOf(*m_columns, pos.next(lower), opposite(lower), blocks);
        row[axis] = sealsOf(*m_columns, pos, lower, blocks);
        for (int y = 0; y < sectionSize; ++y)
            row[axis][y] |= lookThrough(lower, y, facing, beyond);
    }
    if (row == Row())
        return index = 0;
    if (m_free.empty()) {
        m_free.push_back(static_cast<std::int16_t>(m_rows.size()));
        m_rows.emplace_back();
    }
    index = m_free.back();
    m_free.pop_back();
    m_changed = m_changed || m_rows[index] != row;
    m_rows[index] = row;
    return index;
}

void Occluders::commit()
{
    if (std::exchange(m_changed, false))
        m_texture.set({sizeof(Row) / sizeof(std::uint16_t), static_cast<int>(m_rows.size())},
                      bytesOf(m_rows));
}

} // namespace lapidary
