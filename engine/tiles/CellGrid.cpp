#include "tiles/CellGrid.h"

namespace lapidary {

namespace {

constexpr CellGrid::Chunk blankChunk{};

TileRect differences(TilePos corner, const CellGrid::Chunk& a, const CellGrid::Chunk& b)
{
    TileRect changed;
    for (int y = 0; y < CellGrid::chunkSide; ++y) {
        const std::ptrdiff_t row = std::ptrdiff_t{y} * CellGrid::chunkSide;
        if (std::equal(a.begin() + row, a.begin() + row + CellGrid::chunkSide, b.begin() + row))
            continue;
        int first = 0;
        int last = CellGrid::chunkSide - 1;
        while (a[row + first] == b[row + first])
            ++first;
        while (a[row + last] == b[row + last])
            --last;
        changed = changed.united({corner + TilePos{first, y}, corner + TilePos{last, y}});
    }
    return changed;
}

} // namespace

TileRect TileRect::united(const TileRect& other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return {between(low, other.low).low, between(high, other.high).high};
}

TileRect TileRect::within(const TileRect& other) const
{
    return {between(low, other.low).high, between(high, other.high).low};
}

void CellGrid::Writer::setRow(TilePos first, std::span<const std::uint32_t> values)
{
    static const Page blankPage;
    while (!values.empty()) {
        const auto part = values.first(std::min<std::size_t>(values.size(), chunkSide - (first.x & 31)));
        const Chunk* now = m_grid->chunkAt(first);
        if (!std::equal(part.begin(), part.end(), (now ? *now : blankChunk).begin() + slotOf(first))) {
            Chunk& chunk = m_grid->m_pages[pageOf(first)].edit(m_epoch, blankPage)[chunkOf(first)].edit(
                m_epoch, blankChunk);
            std::ranges::copy(part, chunk.begin() + slotOf(first));
        }
        first.x += static_cast<int>(part.size());
        values = values.subspan(part.size());
    }
}

const CellGrid::Chunk* CellGrid::chunkAt(TilePos pos) const
{
    const auto page = m_pages.find(pageOf(pos));
    return page == m_pages.end() ? nullptr : (*page->second.get())[chunkOf(pos)].get();
}

TilePos CellGrid::cornerOfChunk(TilePos page, int chunk)
{
    return {(page.x * pageSide + chunk % pageSide) * chunkSide,
            (page.y * pageSide + chunk / pageSide) * chunkSide};
}

void CellGrid::readRow(TilePos first, std::span<std::uint32_t> values) const
{
    while (!values.empty()) {
        const std::size_t length = std::min<std::size_t>(values.size(), chunkSide - (first.x & 31));
        const Chunk* chunk = chunkAt(first);
        std::copy_n((chunk ? *chunk : blankChunk).begin() + slotOf(first), length, values.begin());
        first.x += static_cast<int>(length);
        values = values.subspan(length);
    }
}

void CellGrid::forEachChunk(const std::function<void(const TileRect&, const Chunk&)>& visit) const
{
    for (const auto& [key, page] : m_pages) {
        for (int index = 0; index < pageSide * pageSide; ++index) {
            const TilePos corner = cornerOfChunk(key, index);
            if (const Chunk* chunk = (*page.get())[index].get())
                visit({corner, corner + TilePos{chunkSide - 1, chunkSide - 1}}, *chunk);
        }
    }
}

void CellGrid::forEach(const std::function<void(TilePos, std::uint32_t)>& visit) const
{
    forEachChunk([&](const TileRect& cells, const Chunk& chunk) {
        cells.forEach([&](TilePos pos) {
            if (const std::uint32_t value = chunk[slotOf(pos)]; value != 0)
                visit(pos, value);
        });
    });
}

void CellGrid::forEachIn(const TileRect& cells,
                         const std::function<void(TilePos, std::uint32_t)>& visit) const
{
    std::vector<TilePos> corners;
    TileRect{{cells.low.x >> 5, cells.low.y >> 5}, {cells.high.x >> 5, cells.high.y >> 5}}.forEach(
        [&](TilePos chunk) {
            corners.push_back({chunk.x * chunkSide, chunk.y * chunkSide});
        });
    std::ranges::stable_sort(corners, {}, pageOf);
    for (const TilePos corner : corners) {
        const Chunk* chunk = chunkAt(corner);
        if (!chunk)
            continue;
        cells.within({corner, corner + TilePos{chunkSide - 1, chunkSide - 1}}).forEach([&](TilePos pos) {
            if (const std::uint32_t value = (*chunk)[slotOf(pos)]; value != 0)
                visit(pos, value);
        });
    }
}

void CellGrid::forEachChange(const CellGrid& other, const std::function<void(const TileRect&)>& visit) const
{
    static const Page blankPage;
    const auto compare = [&](TilePos key, const Page& here, const Page& there) {
        for (int index = 0; &here != &there && index < pageSide * pageSide; ++index) {
            const Chunk* a = here[index].get();
            const Chunk* b = there[index].get();
            if (a == b)
                continue;
            if (const TileRect cells =
                    differences(cornerOfChunk(key, index), a ? *a : blankChunk, b ? *b : blankChunk);
                !cells.isEmpty())
                visit(cells);
        }
    };
    auto theirs = other.m_pages.begin();
    for (const auto& [key, page] : m_pages) {
        for (; theirs != other.m_pages.end() && theirs->first < key; ++theirs)
            compare(theirs->first, blankPage, *theirs->second.get());
        const bool shared = theirs != other.m_pages.end() && theirs->first == key;
        compare(key, *page.get(), shared ? *(theirs++)->second.get() : blankPage);
    }
    for (; theirs != other.m_pages.end(); ++theirs)
        compare(theirs->first, blankPage, *theirs->second.get());
}

bool CellGrid::differsFrom(const CellGrid& other) const
{
    bool differs = false;
    forEachChange(other, [&](const TileRect&) { differs = true; });
    return differs;
}

TileRect CellGrid::bounds() const
{
    TileRect all;
    forEachChange({}, [&](const TileRect& cells) { all = all.united(cells); });
    return all;
}

std::int64_t CellGrid::count() const
{
    std::int64_t count = 0;
    forEachChunk([&](const TileRect&, const Chunk& chunk) {
        count += std::ssize(chunk) - std::ranges::count(chunk, 0U);
    });
    return count;
}

} // namespace lapidary
