#pragma once

#include "core/CopyOnWrite.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>

namespace lapidary {

/// How far a cell may lie from the origin on either axis.
inline constexpr int tileLimit = 1'000'000;

/// A cell of a tile map.
struct TilePos {
    int x = 0;
    int y = 0;

    constexpr TilePos operator+(TilePos by) const { return {x + by.x, y + by.y}; }
    constexpr TilePos operator-(TilePos by) const { return {x - by.x, y - by.y}; }
    auto operator<=>(const TilePos&) const = default;
};

/// Cells from `low` to `high`, both included. The default has none.
struct TileRect {
    TilePos low{0, 0};
    TilePos high{-1, -1};

    static TileRect between(TilePos a, TilePos b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    bool isEmpty() const { return high.x < low.x || high.y < low.y; }
    int width() const { return high.x - low.x + 1; }
    int height() const { return high.y - low.y + 1; }
    std::int64_t area() const { return isEmpty() ? 0 : std::int64_t{width()} * height(); }
    bool contains(TilePos pos) const
    {
        return pos.x >= low.x && pos.x <= high.x && pos.y >= low.y && pos.y <= high.y;
    }
    TileRect grown(int by) const { return {low - TilePos{by, by}, high + TilePos{by, by}}; }
    TileRect united(const TileRect& other) const;
    TileRect within(const TileRect& other) const;

    /// Row by row from the top.
    template <typename Visit>
    void forEach(Visit&& visit) const
    {
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x)
                visit(TilePos{x, y});
        }
    }
    bool operator==(const TileRect&) const = default;
};

/// A number for each cell of an endless plane, 0 at first. Copies share their chunks, and a copy costs the
/// same for a map of any usual size. Safe on any thread.
class CellGrid {
public:
    static constexpr int chunkSide = 32;
    using Chunk = std::array<std::uint32_t, std::size_t{chunkSide} * chunkSide>;

    /// Writes into a grid, which must not be copied for as long as the writer lives.
    class Writer {
    public:
        explicit Writer(CellGrid& grid) : m_grid(&grid) {}
        void set(TilePos pos, std::uint32_t value) { setRow(pos, {&value, 1}); }
        void setRow(TilePos first, std::span<const std::uint32_t> values);

    private:
        CellGrid* m_grid;
        Epoch m_epoch = freshEpoch();
    };

    std::uint32_t at(TilePos pos) const
    {
        const Chunk* chunk = chunkAt(pos);
        return chunk ? (*chunk)[slotOf(pos)] : 0;
    }
    void readRow(TilePos first, std::span<std::uint32_t> values) const;

    /// Calls `visit` with each cell that is not 0.
    void forEach(const std::function<void(TilePos, std::uint32_t)>& visit) const;
    /// The same within a rectangle, in the same order.
    void forEachIn(const TileRect& cells, const std::function<void(TilePos, std::uint32_t)>& visit) const;
    /// The same for the chunks that have ever been written.
    void forEachChunk(const std::function<void(const TileRect&, const Chunk&)>& visit) const;
    /// Calls `visit` with the bounds of the cells that differ, once for each chunk that has any.
    void forEachChange(const CellGrid& other, const std::function<void(const TileRect&)>& visit) const;
    bool differsFrom(const CellGrid& other) const;

    /// The bounds of the cells that are not 0.
    TileRect bounds() const;
    std::int64_t count() const;
    /// Whether nothing has ever been written. It costs nothing, unlike `count`.
    bool isBlank() const { return m_pages.empty(); }

private:
    static constexpr int pageSide = 8;
    using Page = std::array<CopyOnWrite<Chunk>, std::size_t{pageSide} * pageSide>;

    static TilePos pageOf(TilePos pos) { return {pos.x >> 8, pos.y >> 8}; }
    static int chunkOf(TilePos pos) { return ((pos.y >> 5) & 7) * pageSide + ((pos.x >> 5) & 7); }
    static int slotOf(TilePos pos) { return (pos.y & 31) * chunkSide + (pos.x & 31); }
    static TilePos cornerOfChunk(TilePos page, int chunk);
    const Chunk* chunkAt(TilePos pos) const;

    std::map<TilePos, CopyOnWrite<Page>> m_pages;
};

} // namespace lapidary
