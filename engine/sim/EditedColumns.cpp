#include "sim/EditedColumns.h"

namespace lapidary {

std::pair<ColumnPos, int> EditedColumns::placeOf(ColumnPos pos)
{
    return {{floorDivide(pos.x, pageWidth), floorDivide(pos.z, pageWidth)},
            (pos.z & (pageWidth - 1)) * pageWidth + (pos.x & (pageWidth - 1))};
}

const EditedColumns::Pages& EditedColumns::pages() const
{
    static const Pages none;
    return m_pages.get() ? *m_pages.get() : none;
}

const EditedColumns::Page& EditedColumns::page(ColumnPos key) const
{
    static const Page empty;
    const auto found = pages().find(key);
    return found == pages().end() ? empty : *found->second.get();
}

const EditedColumn* EditedColumns::find(ColumnPos pos) const
{
    const auto [key, slot] = placeOf(pos);
    return page(key)[slot].get();
}

void EditedColumns::put(ColumnPos pos, EditedColumn column, Epoch now)
{
    const auto [key, slot] = placeOf(pos);
    const Page& current = page(key);
    std::shared_ptr<const EditedColumn>& entry = m_pages.edit(now, pages())[key].edit(now, current)[slot];
    m_size += entry ? 0 : 1;
    m_hash ^= column.hash ^ (entry ? entry->hash : 0);
    entry = std::make_shared<EditedColumn>(std::move(column));
}

void EditedColumns::forEachChange(const EditedColumns& before, const Visit& visit) const
{
    if (m_pages.get() == before.m_pages.get())
        return;
    const auto compare = [&](ColumnPos key) {
        const Page& was = before.page(key);
        const Page& is = page(key);
        for (int slot = 0; &was != &is && slot < pageWidth * pageWidth; ++slot) {
            if (was[slot] != is[slot])
                visit({key.x * pageWidth + slot % pageWidth, key.z * pageWidth + slot / pageWidth},
                      was[slot].get(), is[slot].get());
        }
    };
    for (const auto& entry : pages())
        compare(entry.first);
    for (const auto& entry : before.pages()) {
        if (!pages().contains(entry.first))
            compare(entry.first);
    }
}

std::size_t EditedColumns::bytesBeyond(const EditedColumns& other) const
{
    constexpr std::size_t node = sizeof(Pages::value_type) + 6 * sizeof(void*);
    if (m_pages.get() == other.m_pages.get())
        return 0;
    std::size_t bytes = 0;
    for (const auto& [key, own] : pages())
        bytes += node + (own.get() == &other.page(key) ? 0 : sizeof(Page));
    return bytes;
}

} // namespace lapidary
