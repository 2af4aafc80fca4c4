#include "storage/ColumnFormat.h"

#include "storage/Packing.h"

namespace lapidary {
namespace {

/// A section is the low bytes of its indices and then the high ones, which are nearly always zero.
constexpr std::size_t sectionBytes = 2 * std::size_t{cellsPerSection};
constexpr std::size_t columnBytes = sectionBytes * sectionsPerColumn;

std::size_t indexAt(std::string_view section, std::size_t cell)
{
    return static_cast<std::uint8_t>(section[cell]) +
           std::size_t{256} * static_cast<std::uint8_t>(section[cellsPerSection + cell]);
}

SectionStack sectionsFrom(std::string_view bytes, const std::vector<BlockState>& palette,
                          const BlockTable& blocks)
{
    SectionStack sections;
    std::array<BlockState, cellsPerSection> cells{};
    for (std::size_t y = 0; y < bytes.size() / sectionBytes; ++y) {
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            cells[cell] = palette[indexAt(bytes.substr(y * sectionBytes), cell)];
        sections[y] = CopyOnWrite(Section(cells, blocks));
    }
    return sections;
}

} // namespace

PackedColumn packColumn(const SectionStack& sections, const BlockTable& blocks)
{
    const Column column(sections);
    std::vector<int> indices(blocks.stateCount(), -1);
    Value::List palette;
    std::string bytes(sectionBytes * column.sectionsInUse(), '\0');
    std::array<BlockState, cellsPerSection> cells{};
    for (std::size_t y = 0; y < bytes.size() / sectionBytes; ++y) {
        column.section(static_cast<int>(y)).unpack(cells);
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            int& index = indices[static_cast<std::size_t>(cells[cell])];
            if (index < 0) {
                index = static_cast<int>(palette.size());
                palette.emplace_back(blocks.describe(cells[cell]));
            }
            bytes[y * sectionBytes + cell] = static_cast<char>(index & 255);
            bytes[y * sectionBytes + cellsPerSection + cell] = static_cast<char>(index >> 8);
        }
    }
    return {packValue(palette), compress(bytes)};
}

BlocksOnDemand unpackColumn(PackedColumn column, Placeholders& names, std::shared_ptr<const Game> game)
{
    const Value listed = unpackValue(column.palette);
    const std::string bytes = decompress(column.cells, columnBytes);
    if (bytes.size() % sectionBytes != 0)
        throw Error("it does not hold whole sections");
    std::size_t highest = 0;
    for (std::size_t start = 0; start < bytes.size(); start += sectionBytes) {
        const std::string_view section = std::string_view(bytes).substr(start);
        for (std::size_t cell = 0; cell < cellsPerSection; ++cell)
            highest = std::max(highest, indexAt(section, cell) + 1);
    }
    if (highest > listed.list().size())
        throw Error("a cell holds a block that its palette lacks");

    std::vector<BlockState> palette;
    for (const Value& name : listed.list())
        palette.push_back(names.state(name.text()));
    return [cells = std::move(column.cells), palette = std::move(palette), game = std::move(game)] {
        return sectionsFrom(decompress(cells, columnBytes), palette, game->blocks);
    };
}

} // namespace lapidary
