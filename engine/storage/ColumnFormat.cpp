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

/// The cells of a column, where an empty entry of the palette stands for the ground's block.
struct IndexedCells {
    std::vector<std::optional<BlockState>> palette;
    std::string compressed;
};

SectionStack layOver(SectionStack sections, const IndexedCells& indexed, const BlockTable& blocks)
{
    const std::string bytes = decompress(indexed.compressed, columnBytes);
    const Column ground(sections);
    std::array<BlockState, cellsPerSection> cells{};
    for (std::size_t y = 0; y < bytes.size() / sectionBytes; ++y) {
        ground.section(static_cast<int>(y)).unpack(cells);
        const std::string_view section = std::string_view(bytes).substr(y * sectionBytes);
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            cells[cell] = indexed.palette[indexAt(section, cell)].value_or(cells[cell]);
        sections[y] = CopyOnWrite(Section(cells, blocks));
    }
    return sections;
}

/// Without a ground, all cells are set.
IndexedCells indexCells(const Column& column, const Column* ground)
{
    const std::size_t unset = BlockTable::maxStates;
    std::vector<int> indices(unset + 1, -1);
    IndexedCells indexed;
    std::string bytes(sectionBytes * std::max(column.sectionsInUse(), ground ? ground->sectionsInUse() : 0),
                      '\0');
    std::array<BlockState, cellsPerSection> cells{};
    std::array<BlockState, cellsPerSection> under{};
    for (std::size_t y = 0; y < bytes.size() / sectionBytes; ++y) {
        column.section(static_cast<int>(y)).unpack(cells);
        if (ground)
            ground->section(static_cast<int>(y)).unpack(under);
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            const bool isSet = !ground || cells[cell] != under[cell];
            int& index = indices[isSet ? static_cast<std::size_t>(cells[cell]) : unset];
            if (index < 0) {
                index = static_cast<int>(indexed.palette.size());
                indexed.palette.push_back(isSet ? std::optional(cells[cell]) : std::nullopt);
            }
            bytes[y * sectionBytes + cell] = static_cast<char>(index & 255);
            bytes[y * sectionBytes + cellsPerSection + cell] = static_cast<char>(index >> 8);
        }
    }
    indexed.compressed = compress(bytes);
    return indexed;
}

StoredColumn storedColumnOf(ColumnPos pos, std::uint64_t hash, IndexedCells indexed, const BlockTable& blocks)
{
    Value::List palette;
    for (const std::optional<BlockState>& state : indexed.palette)
        palette.emplace_back(state ? blocks.describe(*state) : "");
    return {pos, hash, packValue(palette), std::move(indexed.compressed)};
}

IndexedCells readCells(StoredColumn column, Placeholders& names)
{
    const Value listed = unpackValue(column.palette);
    const std::string bytes = decompress(column.cells, columnBytes);
    if (bytes.size() % sectionBytes != 0)
        throw Error("a column does not hold whole sections");
    std::size_t highest = 0;
    for (std::size_t start = 0; start < bytes.size(); start += sectionBytes) {
        const std::string_view section = std::string_view(bytes).substr(start);
        for (std::size_t cell = 0; cell < cellsPerSection; ++cell)
            highest = std::max(highest, indexAt(section, cell) + 1);
    }
    if (highest > listed.list().size())
        throw Error("a cell holds a block that its palette lacks");

    IndexedCells indexed{{}, std::move(column.cells)};
    for (const Value& name : listed.list())
        indexed.palette.push_back(name.text().empty() ? std::nullopt
                                                      : std::optional(names.state(name.text())));
    return indexed;
}

/// The hash that Terrain would have come to, by editing the ground into this column.
std::uint64_t hashOfEdits(ColumnPos pos, const Column& ground, const Column& column, const BlockTable& blocks)
{
    std::uint64_t hash = 0;
    ground.forEachDifference(column, pos, [&](BlockPos at) {
        hash ^= hashOfEdit(at, ground.block(at), column.block(at), blocks);
    });
    return hash;
}

} // namespace

StoredColumn packColumn(ColumnPos pos, const EditedColumn& column, const ColumnSource& source, bool isInLevel)
{
    const BlockTable& blocks = source.game().blocks;
    const Column ground(isInLevel ? source.blocks(pos) : SectionStack());
    return storedColumnOf(pos, column.hash,
                          indexCells(Column(column.blocks()), isInLevel ? &ground : nullptr), blocks);
}

Value columnsToValue(std::span<const StoredColumn> columns)
{
    Value::List list;
    for (const StoredColumn& column : columns)
        list.emplace_back(Value::Record{{"x", column.pos.x},
                                        {"z", column.pos.z},
                                        {"hash", static_cast<std::int64_t>(column.hash)},
                                        {"palette", column.palette},
                                        {"cells", column.cells}});
    return list;
}

std::vector<StoredColumn> columnsFromValue(const Value& columns)
{
    std::vector<StoredColumn> all;
    for (const Value& column : columns.list())
        all.push_back({{static_cast<int>(column["x"].integer()), static_cast<int>(column["z"].integer())},
                       static_cast<std::uint64_t>(column["hash"].integer()),
                       column["palette"].text(),
                       column["cells"].text()});
    return all;
}

EditedColumn unpackColumn(StoredColumn column, Placeholders& names, std::shared_ptr<const Game> game)
{
    const std::uint64_t hash = column.hash;
    return {hash,
            [cells = readCells(std::move(column), names), game = std::move(game)] {
                return layOver({}, cells, game->blocks);
            },
            true};
}

LevelColumn unpackLevelColumn(StoredColumn column, Placeholders& names,
                              std::shared_ptr<const ColumnSource> source, const ColumnSource* wholeOver)
{
    const ColumnPos pos = column.pos;
    constexpr int farthest = coordinateLimit / sectionSize + 1024;
    if (std::min(pos.x, pos.z) < -farthest || std::max(pos.x, pos.z) > farthest)
        throw Error("a column is out of range");
    const BlockTable& blocks = source->game().blocks;
    IndexedCells cells = readCells(std::move(column), names);
    if (wholeOver) {
        const Column earlier(wholeOver->blocks(pos));
        cells = indexCells(Column(layOver({}, cells, blocks)), &earlier);
    }
    const Column ground(source->blocks(pos));
    const std::uint64_t hash =
        hashOfEdits(pos, ground, Column(layOver(ground.sections(), cells, blocks)), blocks);
    StoredColumn restated = storedColumnOf(pos, hash, cells, blocks);
    BlocksOnDemand unpack = [cells = std::move(cells), source = std::move(source), pos] {
        return layOver(source->blocks(pos), cells, source->game().blocks);
    };
    return {{hash, std::move(unpack), true}, std::move(restated)};
}

} // namespace lapidary
