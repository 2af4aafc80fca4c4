#include "voxel/ColumnMap.h"

#include <algorithm>

namespace lapidary {

const ColumnMap::Page& ColumnMap::page(ColumnPos key) const
{
    static const Page empty;
    const auto found = m_pages.find(key);
    return found == m_pages.end() ? empty : *found->second.get();
}

CopyOnWrite<Column>& ColumnMap::editSlot(ColumnPos pos)
{
    m_snapshot.reset();
    const Page& current = page(pageOf(pos));
    return m_pages[pageOf(pos)].edit(m_epoch, current)[slotOf(pos)];
}

const Column* ColumnMap::find(ColumnPos pos) const
{
    const auto found = m_pages.find(pageOf(pos));
    return found == m_pages.end() ? nullptr : (*found->second.get())[slotOf(pos)].get();
}

std::shared_ptr<const Column> ColumnMap::share(ColumnPos pos) const
{
    return page(pageOf(pos))[slotOf(pos)].share();
}

std::vector<ColumnPos> ColumnMap::positions() const
{
    std::vector<ColumnPos> positions;
    positions.reserve(m_size);
    forEachChange(ColumnMap(), [&](ColumnPos pos) { positions.push_back(pos); });
    return positions;
}

BlockState ColumnMap::block(BlockPos pos) const
{
    const Column* column = pos.inWorld() ? find(pos.column()) : nullptr;
    return column ? column->block(pos) : BlockState::Air;
}

int ColumnMap::light(LightChannel channel, BlockPos pos) const
{
    if (!pos.inWorld())
        return pos.y > 0 && channel == LightChannel::Sky ? maxLight : 0;
    const Column* column = find(pos.column());
    return column ? column->lightAt(channel, pos) : 0;
}

int ColumnMap::blockLight(BlockPos pos) const
{
    const Column* column = pos.inWorld() ? find(pos.column()) : nullptr;
    const ChannelLevels levels = column ? column->levelsAt(pos) : ChannelLevels();
    return *std::max_element(levels.begin() + 1, levels.end());
}

void ColumnMap::insert(ColumnPos pos, Column column)
{
    m_size += find(pos) ? 0 : 1;
    editSlot(pos) = CopyOnWrite(std::move(column), m_epoch);
}

void ColumnMap::remove(ColumnPos pos)
{
    if (!find(pos))
        return;
    --m_size;
    editSlot(pos) = {};
    if (std::ranges::none_of(page(pageOf(pos)), [](const auto& column) { return column.get() != nullptr; }))
        m_pages.erase(pageOf(pos));
}

Section& ColumnMap::editSection(SectionPos pos)
{
    return editSlot(pos.column()).edit(m_epoch).editSection(pos.y, m_epoch);
}

LevelCube& ColumnMap::editLight(LightChannel channel, SectionPos pos)
{
    return editSlot(pos.column()).edit(m_epoch).light(channel, pos.y).edit(m_epoch);
}

std::shared_ptr<const ColumnMap> ColumnMap::snapshot()
{
    if (!m_snapshot) {
        auto copy = std::make_shared<ColumnMap>();
        copy->m_pages = m_pages;
        copy->m_size = m_size;
        m_snapshot = std::move(copy);
        m_epoch = freshEpoch();
    }
    return m_snapshot;
}

void ColumnMap::forEachChange(const ColumnMap& before, const std::function<void(ColumnPos)>& visit) const
{
    const auto compare = [&](ColumnPos key) {
        const Page& was = before.page(key);
        const Page& now = page(key);
        if (&was == &now)
            return;
        for (int slot = 0; slot < pageWidth * pageWidth; ++slot) {
            if (was[slot].get() != now[slot].get())
                visit({key.x * pageWidth + slot % pageWidth, key.z * pageWidth + slot / pageWidth});
        }
    };
    for (const auto& entry : m_pages)
        compare(entry.first);
    for (const auto& entry : before.m_pages) {
        if (!m_pages.contains(entry.first))
            compare(entry.first);
    }
}

} // namespace lapidary
