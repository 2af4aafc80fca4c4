#include "scene/TileAtlas.h"

#include "formats/tiled/TiledFile.h"
#include "scene/MapText.h"

#include <cmath>

namespace lapidary {

TileAtlas::TileAtlas(int largestPage) : m_largestPage(largestPage), m_chequer(chequer()), m_table(1)
{
    m_entries.push_back({&m_chequer, {}, {m_chequer.width, m_chequer.height}});
}

int TileAtlas::slotOf(const TilePicture& picture)
{
    if (!picture.image || std::max(picture.size.x, picture.size.y) > m_largestPage)
        return 0;
    const auto [image, isNewImage] = m_images.try_emplace(keyOfImage(*picture.image));
    if (isNewImage)
        image->second = readTiledImage(*picture.image);
    return image->second.pixels.empty() ? 0 : slotOf(image->second, picture.corner, picture.size);
}

int TileAtlas::slotOfText(const TiledNode& object)
{
    const TiledNode& text = *object.child("text");
    std::string key = "\ntext " + object.get("width") + ' ' + object.get("height") + ' ' + text.text;
    for (const auto& [name, value] : text.attributes)
        key.append("\n").append(name).append("=").append(value);
    const auto [image, isNew] = m_images.try_emplace(key);
    if (isNew)
        image->second = drawMapText(object);
    return slotOf(image->second, {}, {image->second.width, image->second.height});
}

int TileAtlas::slotOf(const Image& image, TilePos corner, TilePos size)
{
    const auto [slot, isNew] = m_slots.try_emplace({&image, corner, size}, static_cast<int>(m_table.size()));
    if (isNew) {
        m_entries.push_back({&image, corner, size, slot->second});
        m_table.emplace_back(0);
    }
    return slot->second;
}

int TileAtlas::slotOf(const Tileset* tileset, int id)
{
    const auto [known, isNew] = m_tiles.try_emplace({tileset, id}, 0);
    if (!isNew || !tileset)
        return known->second;
    std::vector frames = tileset->framesOf(id);
    if (frames.empty())
        return known->second = slotOf(tileset->pictureOf(id));
    for (Tileset::Frame& frame : frames)
        frame.id = slotOf(tileset->pictureOf(frame.id));
    m_animations.push_back({static_cast<int>(m_table.size()), std::move(frames)});
    m_table.emplace_back(0);
    return known->second = m_animations.back().slot;
}

bool TileAtlas::place(const Entry& entry, int pages)
{
    auto shelf = std::ranges::find_if(m_shelves, [&](const Shelf& one) {
        return one.height >= entry.size.y && one.next.x + entry.size.x <= m_side;
    });
    if (shelf == m_shelves.end()) {
        Shelf fresh{0, {}, entry.size.y};
        if (!m_shelves.empty())
            fresh = {
                m_shelves.back().page, {0, m_shelves.back().next.y + m_shelves.back().height}, entry.size.y};
        if (fresh.next.y + entry.size.y > m_side)
            fresh = {fresh.page + 1, {}, entry.size.y};
        if (fresh.page >= pages || std::max(entry.size.x, entry.size.y) > m_side)
            return false;
        shelf = m_shelves.insert(shelf, fresh);
    }
    m_table[entry.slot] = {shelf->page * pageStride + shelf->next.x, shelf->next.y, entry.size.x,
                           entry.size.y};
    shelf->next.x += entry.size.x;
    return true;
}

void TileAtlas::copy(const Entry& entry)
{
    const glm::ivec4 at(m_table[entry.slot]);
    const auto page = static_cast<std::size_t>(at.x / pageStride);
    while (m_pages.size() <= page)
        m_pages.emplace_back(m_side, m_side);
    const Image& from = *entry.image;
    for (int y = 0; y < entry.size.y && entry.corner.y + y < from.height && entry.corner.x < from.width; ++y)
        std::copy_n(&from.at(entry.corner.x, entry.corner.y + y),
                    std::min(entry.size.x, from.width - entry.corner.x),
                    &m_pages[page].at(at.x % pageStride, at.y + y));
    m_changedPages |= 1U << page;
}

void TileAtlas::repack()
{
    constexpr int smallestPage = 128;
    std::vector sorted = m_entries;
    std::ranges::stable_sort(sorted, std::greater(), [](const Entry& entry) { return entry.size.y; });
    m_pages.clear();
    for (m_side = std::min(m_largestPage, std::max(m_side, smallestPage)); m_side < m_largestPage;
         m_side *= 2) {
        m_shelves.clear();
        if (std::ranges::all_of(sorted, [this](const Entry& entry) { return place(entry, 1); }))
            break;
    }
    m_shelves.clear();
    std::vector<int> homeless;
    for (const Entry& entry : sorted) {
        if (place(entry, maxPages))
            copy(entry);
        else
            homeless.push_back(entry.slot);
    }
    for (const int slot : homeless)
        m_table[slot] = m_table[0];
    m_packed = m_entries.size();
}

void TileAtlas::update(double seconds)
{
    m_tableChanged = m_tableChanged || m_packed < m_entries.size();
    for (; m_packed < m_entries.size() &&
           place(m_entries[m_packed], std::max(1, static_cast<int>(m_pages.size())));
         ++m_packed)
        copy(m_entries[m_packed]);
    if (m_packed < m_entries.size())
        repack();

    m_secondsToNextFrame.reset();
    for (const Animation& animation : m_animations) {
        double length = 0;
        for (const Tileset::Frame& frame : animation.frames)
            length += frame.milliseconds;
        double left = length > 0 ? std::fmod(std::max(0.0, seconds) * 1000, length) : -1;
        const auto now =
            std::find_if(animation.frames.begin(), animation.frames.end() - 1,
                         [&](const Tileset::Frame& frame) { return (left -= frame.milliseconds) < 0; });
        if (const double wait = (left < 0 ? -left : now->milliseconds - left) / 1000;
            length > 0 && animation.frames.size() > 1)
            m_secondsToNextFrame = std::min(m_secondsToNextFrame.value_or(wait), wait);
        m_tableChanged =
            std::exchange(m_table[animation.slot], m_table[now->id]) != m_table[now->id] || m_tableChanged;
    }
}

} // namespace lapidary
