#include "formats/tiled/LayerData.h"

#include "core/Text.h"
#include "formats/Compression.h"
#include "tiles/Gid.h"
#include "tiles/TileMap.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <set>

namespace lapidary {

namespace {

static_assert(std::endian::native == std::endian::little, "cells are copied as the files store them");

Compression compressionOf(const TiledNode& data)
{
    static const std::vector<std::string> names{"", "zlib", "gzip", "zstd"};
    const auto found = std::ranges::find(names, lowerCase(data.get("compression")));
    if (found == names.end())
        throw Error(noSuch("compression", data.get("compression"), std::span(names).subspan(1)));
    return static_cast<Compression>(found - names.begin());
}

} // namespace

TileRect TiledBudget::takeCells(const TiledNode& node)
{
    m_task->check();
    const TilePos first = node.tag == "chunk" ? TilePos{node.integer("x"), node.integer("y")} : TilePos{};
    const TilePos size{node.integer("width"), node.integer("height")};
    const TileRect area{first, first + size - TilePos{1, 1}};
    if (size.x < 0 || size.y < 0 || area.area() > maxLayerCells)
        throw Error("it is " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                    " cells, and the limit is " + std::to_string(maxLayerCells) + " in a layer");
    if (std::max({-area.low.x, -area.low.y, area.high.x, area.high.y}) > tileLimit)
        throw Error("its cells lie further from the origin than the limit of " + std::to_string(tileLimit));
    // Memory is taken in whole chunks.
    if (!area.isEmpty()) {
        TileRect{{area.low.x >> 5, area.low.y >> 5}, {area.high.x >> 5, area.high.y >> 5}}.forEach(
            [&](TilePos chunk) {
                m_cells += node.tag != "chunk" || m_chunks.insert(chunk).second
                               ? CellGrid::chunkSide * CellGrid::chunkSide
                               : 0;
            });
    }
    m_written += area.area();
    if (std::max(m_cells, m_written) > maxMapCells)
        throw Error("the map has more than the limit of " + std::to_string(maxMapCells) +
                    " cells in all its layers");
    return area;
}

void TiledBudget::takeNode(int depth)
{
    m_chunks.clear();
    m_task->check();
    if (depth > maxTiledDepth)
        throw Error("elements are nested deeper than the limit of " + std::to_string(maxTiledDepth));
    if (++m_nodes > maxTiledNodes)
        throw Error("the file holds more than the limit of " + std::to_string(maxTiledNodes) + " elements");
}

void CellFiller::flush()
{
    if (m_area.isEmpty() || m_rows == m_area.height())
        throw Error("the data holds more than its " + std::to_string(m_area.area()) + " cells");
    // Flags on no tile are an empty cell.
    for (std::uint32_t& cell : m_row)
        cell = (cell & gid::number) == 0 ? 0 : cell;
    m_writer.setRow(m_area.low + TilePos{0, m_rows++}, m_row);
    m_row.clear();
}

void CellFiller::finish() const
{
    const std::int64_t given = std::int64_t{m_rows} * m_area.width() + std::ssize(m_row);
    if (given != m_area.area())
        throw Error("the data holds " + std::to_string(given) + " cells, and its size needs " +
                    std::to_string(m_area.area()));
}

void CellFiller::decodeCsv(std::string_view text)
{
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        if (*at == ',' || *at == '\n' || *at == '\r' || *at == ' ' || *at == '\t') {
            ++at;
            continue;
        }
        std::uint32_t value = 0;
        const auto [next, error] = std::from_chars(at, end, value);
        if (error != std::errc()) {
            const std::string_view rest(at, end);
            throw Error(inQuotes(rest.substr(0, rest.find_first_of(",\r\n"))) + " in row " +
                        std::to_string(m_rows + 1) + " is not a tile's number");
        }
        add(value);
        at = next;
    }
}

void CellFiller::decode(const TiledNode& data, std::string_view text)
{
    static const std::vector<std::string> encodings{"csv", "base64"};
    if (sameName(data.get("encoding"), "csv"))
        return decodeCsv(text);
    if (!sameName(data.get("encoding"), "base64"))
        throw Error(noSuch("encoding", data.get("encoding"), encodings));
    const std::string bytes =
        unpack(compressionOf(data), fromBase64(text), static_cast<std::size_t>(m_area.area()) * 4);
    for (std::size_t start = 0; start + 4 <= bytes.size(); start += 4) {
        std::uint32_t value = 0;
        std::memcpy(&value, &bytes[start], 4);
        add(value);
    }
}

std::vector<TileRect> chunksOf(const CellGrid& cells)
{
    constexpr int side = 16;
    std::set<std::pair<int, int>> corners;
    cells.forEach([&](TilePos pos, std::uint32_t) { corners.emplace(pos.y & -side, pos.x & -side); });
    std::vector<TileRect> chunks;
    for (const auto& [y, x] : corners)
        chunks.push_back({{x, y}, {x + side - 1, y + side - 1}});
    return chunks;
}

void appendCsv(std::string& text, const CellGrid& cells, const TileRect& area)
{
    constexpr std::size_t longest = 11;
    std::vector<std::uint32_t> row(std::max(0, area.width()));
    std::string line(row.size() * longest + 1, '\0');
    if (const std::size_t likely = text.size() + static_cast<std::size_t>(area.area()) * 4;
        likely > 2 * text.capacity())
        text.reserve(likely);
    for (int y = area.low.y; y <= area.high.y && !row.empty(); ++y) {
        cells.readRow({area.low.x, y}, row);
        char* at = line.data();
        for (const std::uint32_t value : row) {
            at = std::to_chars(at, at + longest, value).ptr;
            *at++ = ',';
        }
        text.append(line.data(), y == area.high.y ? at - 1 : at) += '\n';
    }
}

std::string base64Of(const TiledNode& data, const CellGrid& cells, const TileRect& area)
{
    std::vector<std::uint32_t> values(static_cast<std::size_t>(area.area()));
    for (int y = 0; y < area.height() && !values.empty(); ++y)
        cells.readRow(area.low + TilePos{0, y},
                      std::span(values).subspan(static_cast<std::size_t>(y) * area.width(), area.width()));
    return toBase64(
        compressAs(compressionOf(data), {reinterpret_cast<const char*>(values.data()), values.size() * 4}));
}

std::string heightsText(const CellGrid& heights)
{
    std::map<std::pair<int, int>, std::uint32_t> byRow;
    heights.forEach([&](TilePos pos, std::uint32_t height) { byRow[{pos.y, pos.x}] = height; });
    std::string text;
    std::optional<std::pair<int, int>> expected;
    for (const auto& [pos, height] : byRow) {
        if (pos != expected)
            text += (text.empty() ? "" : "\n") + std::to_string(pos.second) + ',' +
                    std::to_string(pos.first) + ':';
        text += ' ' + std::to_string(height);
        expected = {pos.first, pos.second + 1};
    }
    return text;
}

CellGrid parseHeights(std::string_view text)
{
    constexpr std::size_t maxRuns = 1'000'000;
    CellGrid heights;
    CellGrid::Writer writer(heights);
    std::set<TilePos> chunks;
    const std::vector lines = splitWords(text, "\r\n");
    if (lines.size() > maxRuns)
        throw Error("the heights have more than the limit of " + std::to_string(maxRuns) + " lines");
    for (const std::string& line : lines) {
        std::vector<int> numbers;
        for (const std::string& word : splitWords(line, ",: \t")) {
            const double number = parseNumber(word).value_or(0.5);
            const bool isPlace = numbers.size() < 2;
            if (number != std::floor(number) || number < (isPlace ? -tileLimit : 0) ||
                number > (isPlace ? tileLimit : static_cast<int>(maxTileHeight)))
                throw Error(inQuotes(line) + " must be `x,y:` and then heights from 0 to " +
                            std::to_string(maxTileHeight));
            numbers.push_back(static_cast<int>(number));
        }
        for (int index = 2; index < std::ssize(numbers); ++index) {
            const TilePos pos{numbers[0] + index - 2, numbers[1]};
            chunks.insert({pos.x >> 5, pos.y >> 5});
            if (std::ssize(chunks) * CellGrid::chunkSide * CellGrid::chunkSide > maxLayerCells)
                throw Error("the heights cover more than the limit of " + std::to_string(maxLayerCells) +
                            " cells");
            writer.set(pos, numbers[index]);
        }
    }
    return heights;
}

} // namespace lapidary
