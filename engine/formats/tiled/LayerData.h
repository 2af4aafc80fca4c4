#pragma once

#include "core/Task.h"
#include "tiles/TiledNode.h"

#include <set>

namespace lapidary {

/// The cells of tile layers, in the encodings that both forms of Tiled's files share. Errors give the cause
/// without a file's name.

inline constexpr std::int64_t maxLayerCells = std::int64_t{4096} * 4096;
inline constexpr std::int64_t maxMapCells = 4 * maxLayerCells;
inline constexpr int maxTiledDepth = 64;
inline constexpr std::size_t maxTiledNodes = 1'000'000;

/// Counts what a file takes, and throws Error before it takes too much.
class TiledBudget {
public:
    explicit TiledBudget(Task& task) : m_task(&task) {}

    /// The cells of a `chunk`, or else of a whole `layer`.
    TileRect takeCells(const TiledNode& node);
    void takeNode(int depth);

private:
    Task* m_task;
    /// The cells that take memory, those that are written, and the chunks of the layer that is being read.
    std::int64_t m_cells = 0;
    std::int64_t m_written = 0;
    std::set<TilePos> m_chunks;
    std::size_t m_nodes = 0;
};

/// Writes values into some cells, row by row.
class CellFiller {
public:
    CellFiller(CellGrid& cells, const TileRect& area) : m_writer(cells), m_area(area) {}

    void add(std::uint32_t value)
    {
        m_row.push_back(value);
        if (std::ssize(m_row) >= m_area.width())
            flush();
    }
    /// From the text of a `data`, in the encoding that this node states.
    void decode(const TiledNode& data, std::string_view text);
    /// Throws Error unless every cell has had its value.
    void finish() const;

private:
    void flush();
    void decodeCsv(std::string_view text);

    CellGrid::Writer m_writer;
    TileRect m_area;
    std::vector<std::uint32_t> m_row;
    int m_rows = 0;
};

/// The chunks in which the cells of an infinite layer are written, from the top.
std::vector<TileRect> chunksOf(const CellGrid& cells);

/// With a line for each row.
void appendCsv(std::string& text, const CellGrid& cells, const TileRect& area);
std::string base64Of(const TiledNode& data, const CellGrid& cells, const TileRect& area);

/// Lines of `x,y: height height ...`.
std::string heightsText(const CellGrid& heights);
CellGrid parseHeights(std::string_view text);

} // namespace lapidary
