#include "authoring/voxels/Voxels.h"

#include "authoring/document/Forms.h"
#include "core/Error.h"
#include "core/Text.h"
#include "formats/JsonText.h"
#include "worldgen/Ground.h"

#include <cmath>

namespace lapidary {

namespace {

/// The limit on edited sections, each of which takes 8 KiB.
constexpr std::size_t maxSections = 65'536;

void readSection(const JsonValue& entry, VoxelWriter& writer)
{
    const JsonValue* at = childOf(entry, "at");
    const JsonValue* palette = childOf(entry, "palette");
    const JsonValue* runs = childOf(entry, "runs");
    const auto isCorner = [](const JsonValue& value) {
        return value.kind == JsonValue::Kind::Number && std::fmod(value.number, sectionSize) == 0 &&
               std::abs(value.number) <= coordinateLimit;
    };
    if (entry.kind != JsonValue::Kind::Object || !at || !palette || !runs || entry.children.size() != 3 ||
        runs->kind != JsonValue::Kind::String || at->children.size() != 3 ||
        !std::ranges::all_of(at->children, isCorner) || at->children[1].number < 0 ||
        at->children[1].number >= worldHeight)
        throw Error(
            R"(each entry of "voxels" must have a "palette", "runs", and "at" with three multiples of 16)");
    std::vector<std::uint16_t> entries{0};
    for (const JsonValue& name : palette->children)
        entries.push_back(writer.entryOf(name.text));
    const PatchCells cells = decodeRuns(runs->text, entries.size() - 1);
    const BlockPos corner = blockAt({at->children[0].number, at->children[1].number, at->children[2].number});
    for (int cell = 0; cell < cellsPerSection; ++cell) {
        if (cells[cell] != 0)
            writer.set(cellPlace(cell).offset(corner.x, corner.y, corner.z), entries[cells[cell]]);
    }
}

} // namespace

std::int64_t volumeOf(const CellRange& cells)
{
    const Vec3 size = cornerOf(cells.high) - cornerOf(cells.low) + 1.0;
    return static_cast<std::int64_t>(std::min(size.x * size.y * size.z, 1e18));
}

CellRange cellsBetween(BlockPos a, BlockPos b)
{
    const Fill box = Fill::between(BlockState::Air, a, b);
    return {box.low, box.high};
}

bool holds(const CellRange& cells, BlockPos pos)
{
    return pos.x >= cells.low.x && pos.x <= cells.high.x && pos.y >= cells.low.y && pos.y <= cells.high.y &&
           pos.z >= cells.low.z && pos.z <= cells.high.z;
}

std::optional<CellRange> Voxels::bounds() const
{
    std::optional<CellRange> all;
    for (const auto& [pos, cells] : sections) {
        for (int cell = 0; cell < cellsPerSection; ++cell) {
            const BlockPos at = cellPlace(cell).offset(originOf(pos).x, originOf(pos).y, originOf(pos).z);
            if ((*cells)[cell] != 0 && !(all && holds(*all, at)))
                all = all ? CellRange{cellsBetween(all->low, at).low, cellsBetween(all->high, at).high}
                          : CellRange{at, at};
        }
    }
    return all;
}

std::uint16_t VoxelWriter::entryOf(const std::string& name)
{
    const auto place =
        static_cast<std::size_t>(std::ranges::find(*m_voxels->names, name) - m_voxels->names->begin());
    if (place + 1 >= BlockTable::maxStates)
        throw Error("it uses more than the limit of " + std::to_string(BlockTable::maxStates - 1) +
                    " kinds of block");
    if (place == m_voxels->names->size()) {
        auto more = std::make_shared<std::vector<std::string>>(*m_voxels->names);
        more->push_back(name);
        m_voxels->names = std::move(more);
    }
    return static_cast<std::uint16_t>(place + 1);
}

void VoxelWriter::fill(const CellRange& cells, std::uint16_t entry)
{
    const auto sectionOf = [](BlockPos pos) { return BlockPos{pos.x >> 4, pos.y >> 4, pos.z >> 4}; };
    if (volumeOf(cells) <= 0)
        return;
    CellRange{sectionOf(cells.low), sectionOf(cells.high)}.forEach([&](BlockPos section) {
        open({section.x, section.y, section.z});
        const BlockPos corner = originOf(m_section);
        const BlockPos low{std::max(cells.low.x, corner.x), std::max(cells.low.y, corner.y),
                           std::max(cells.low.z, corner.z)};
        const int length = std::min(cells.high.x, corner.x + 15) - low.x + 1;
        CellRange{low, {low.x, std::min(cells.high.y, corner.y + 15), std::min(cells.high.z, corner.z + 15)}}
            .forEach([&](BlockPos row) { std::fill_n(&(*m_cells)[row.cell()], length, entry); });
    });
}

void VoxelWriter::open(SectionPos pos)
{
    std::shared_ptr<PatchCells>& own = m_written[pos];
    if (!own) {
        if (m_voxels->sections.size() >= maxSections && !m_voxels->sections.contains(pos))
            throw Error("its blocks lie in more than the limit of " + std::to_string(maxSections) +
                        " cubes of 16");
        std::shared_ptr<const PatchCells>& shared = m_voxels->sections[pos];
        shared = own = shared ? std::make_shared<PatchCells>(*shared) : std::make_shared<PatchCells>();
    }
    m_section = pos;
    m_cells = own.get();
}

Voxels voxelsFromJson(const JsonValue& list, const std::string& file)
{
    if (list.kind != JsonValue::Kind::Array)
        throw Error(file, list.line, R"("voxels" must be a list)");
    Voxels voxels;
    VoxelWriter writer(voxels);
    for (const JsonValue& entry : list.children) {
        try {
            readSection(entry, writer);
        } catch (const Error& error) {
            throw Error(file, entry.line, error.what());
        }
    }
    return voxels;
}

std::string jsonOfVoxels(const Voxels& voxels)
{
    std::string text;
    std::vector<std::uint16_t> places(voxels.names->size() + 1);
    for (const auto& [pos, shared] : voxels.sections) {
        PatchCells cells = *shared;
        std::vector<std::string> palette;
        std::ranges::fill(places, 0);
        for (std::uint16_t& cell : cells) {
            if (cell != 0 && places[cell] == 0) {
                palette.push_back(jsonString((*voxels.names)[cell - 1]));
                places[cell] = static_cast<std::uint16_t>(palette.size());
            }
            cell = places[cell];
        }
        const BlockPos at = originOf(pos);
        if (!palette.empty())
            text += (text.empty() ? "" : ",") +
                    ("\n    { \"at\": [" + std::to_string(at.x) + ", " + std::to_string(at.y) + ", " +
                     std::to_string(at.z)) +
                    "], \"palette\": [" + joined(palette, ", ") + R"(], "runs": ")" + encodeRuns(cells) +
                    "\" }";
    }
    return text.empty() ? "[]" : '[' + text + "\n]";
}

Voxels voxelsOf(const VoxelBuffer& buffer, const BlockTable& table)
{
    Voxels result;
    VoxelWriter writer(result);
    std::vector<std::uint16_t> entries(table.stateCount());
    for (const auto& [pos, state] : buffer.blocks) {
        std::uint16_t& entry = entries[static_cast<std::size_t>(state)];
        entry = entry != 0 ? entry : writer.entryOf(table.describe(state));
        writer.set(pos, entry);
    }
    return result;
}

} // namespace lapidary
