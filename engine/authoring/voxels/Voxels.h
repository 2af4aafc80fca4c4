#pragma once

#include "physics/Obstacles.h"
#include "voxel/Structure.h"
#include "voxel/VoxelBuffer.h"

#include <map>
#include <unordered_map>

namespace lapidary {

struct JsonValue;

/// The blocks of a level or a structure that were set by hand. They go by name, so that they outlast any
/// change to the game's blocks. Copies share their sections.
struct Voxels {
    /// The block names, with their states. A cell holds an index into this, from 1. Names are only ever
    /// added.
    std::shared_ptr<const std::vector<std::string>> names =
        std::make_shared<const std::vector<std::string>>();
    std::map<SectionPos, std::shared_ptr<const PatchCells>> sections = {};

    /// The bounds of all the cells that are set; nothing if there are none.
    std::optional<CellRange> bounds() const;
};

/// Writes into voxels, which must not be copied for as long as it lives.
class VoxelWriter {
public:
    explicit VoxelWriter(Voxels& voxels) : m_voxels(&voxels) {}

    /// What a cell holds for a name. Throws Error if there are too many.
    std::uint16_t entryOf(const std::string& name);
    /// Cells above and below the world are passed over.
    void set(BlockPos pos, std::uint16_t entry)
    {
        if (!pos.inWorld())
            return;
        if (!m_cells || pos.section() != m_section)
            open(pos.section());
        (*m_cells)[pos.cell()] = entry;
    }
    /// The cells must lie in the world.
    void fill(const CellRange& cells, std::uint16_t entry);
    /// The sections that it has written.
    const std::map<SectionPos, std::shared_ptr<PatchCells>>& written() const { return m_written; }

private:
    void open(SectionPos pos);

    Voxels* m_voxels;
    std::map<SectionPos, std::shared_ptr<PatchCells>> m_written;
    SectionPos m_section;
    PatchCells* m_cells = nullptr;
};

/// Parses the `voxels` of a file. Throws Error as `file:line: cause`.
Voxels voxelsFromJson(const JsonValue& list, const std::string& file);
/// The JSON of some voxels, with a line for each section. Equal blocks always give equal text.
std::string jsonOfVoxels(const Voxels& voxels);

Voxels voxelsOf(const VoxelBuffer& buffer, const BlockTable& table);

std::int64_t volumeOf(const CellRange& cells);
CellRange cellsBetween(BlockPos a, BlockPos b);
bool holds(const CellRange& cells, BlockPos pos);

} // namespace lapidary
