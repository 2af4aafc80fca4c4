#pragma once

#include "core/CopyOnWrite.h"
#include "voxel/LightLevels.h"
#include "voxel/Section.h"

#include <functional>

namespace lapidary {

/// The blocks of a column from the bottom up. An absent section is air.
using SectionStack = std::array<CopyOnWrite<Section>, sectionsPerColumn>;

/// The blocks and light of 16 by 256 by 16 cells. Copies share their sections.
class Column {
public:
    /// All air, and dark.
    Column() = default;
    explicit Column(SectionStack sections) : m_sections(std::move(sections)) {}

    [[nodiscard]] const SectionStack& sections() const { return m_sections; }
    [[nodiscard]] const Section& section(int y) const
    {
        const Section* section = m_sections[y].get();
        return section ? *section : Section::air();
    }
    Section& editSection(int y, Epoch now) { return m_sections[y].edit(now, Section::air()); }

    [[nodiscard]] const LightLevels& light(LightChannel channel, int y) const
    {
        return m_light[static_cast<std::size_t>(channel)][y];
    }
    LightLevels& light(LightChannel channel, int y) { return m_light[static_cast<std::size_t>(channel)][y]; }

    /// These two take a position in the world, and use its place within its column.
    [[nodiscard]] BlockState block(BlockPos pos) const { return section(pos.y >> 4).at(pos.cell()); }
    [[nodiscard]] int lightAt(LightChannel channel, BlockPos pos) const
    {
        return light(channel, pos.y >> 4).read()[pos.y & 15].at(pos.cell() & 255);
    }

    [[nodiscard]] ChannelLevels levelsAt(BlockPos pos) const;

    /// The number of sections up to the highest that is not air.
    [[nodiscard]] int sectionsInUse() const;

    /// The cells of a section whose block or light differs from another version of the column.
    [[nodiscard]] CellMask differences(const Column& other, int y) const;

    /// Visits the cells whose block differs in another version of the column at `pos`.
    void forEachDifference(const Column& other, ColumnPos pos,
                           const std::function<void(BlockPos)>& visit) const;
    /// A hash of the blocks and the light, however they are stored.
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::size_t memoryBytes() const;

private:
    SectionStack m_sections;
    std::array<std::array<LightLevels, sectionsPerColumn>, lightChannels.size()> m_light;
};

} // namespace lapidary
