#include "voxel/Column.h"

#include "core/Hasher.h"

namespace lapidary {
namespace {

std::uint64_t hashOf(const LevelCube& levels)
{
    const auto compute = [](const LevelCube& cube) {
        Hasher hasher;
        hasher.addBytes(std::as_bytes(std::span(cube)));
        return hasher.result();
    };
    static const std::uint64_t dark = compute(LightLevels::allDark);
    static const std::uint64_t bright = compute(LightLevels::allBright);
    if (&levels == &LightLevels::allDark)
        return dark;
    return &levels == &LightLevels::allBright ? bright : compute(levels);
}

/// A sum over the states that occur, so that the order and the unused entries of the palette do not count.
std::uint64_t hashOf(const Section& section)
{
    std::uint64_t sum = 0;
    for (const BlockState state : section.palette()) {
        if (state == BlockState::Air)
            continue;
        CellMask cells{};
        section.select(cells, [state](BlockState other) { return other == state; });
        if (cells == CellMask{})
            continue;
        Hasher hasher;
        hasher.add(state);
        hasher.addBytes(std::as_bytes(std::span(cells)));
        sum += hasher.result();
    }
    return sum;
}

} // namespace

ChannelLevels Column::levelsAt(BlockPos pos) const
{
    ChannelLevels levels{};
    for (const LightChannel channel : lightChannels)
        levels[static_cast<std::size_t>(channel)] = static_cast<std::uint8_t>(lightAt(channel, pos));
    return levels;
}

int Column::sectionsInUse() const
{
    int count = sectionsPerColumn;
    while (count > 0 && section(count - 1).isAir())
        --count;
    return count;
}

CellMask Column::differences(const Column& other, int y) const
{
    CellMask changed =
        &section(y) == &other.section(y) ? CellMask{} : section(y).differences(other.section(y));
    for (const LightChannel channel : lightChannels) {
        const LevelCube& here = light(channel, y).read();
        const LevelCube& there = other.light(channel, y).read();
        if (&here == &there)
            continue;
        for (int layer = 0; layer < sectionSize; ++layer)
            changed[layer] |= here[layer].differences(there[layer]);
    }
    return changed;
}

void Column::forEachDifference(const Column& other, ColumnPos pos,
                               const std::function<void(BlockPos)>& visit) const
{
    for (int y = 0; y < sectionsPerColumn; ++y) {
        if (&section(y) == &other.section(y))
            continue;
        const CellMask changed = section(y).differences(other.section(y));
        for (int layer = 0; layer < sectionSize; ++layer)
            changed[layer].forEach([&](int cell) {
                visit(originOf(SectionPos{pos.x, y, pos.z}).offset(cell & 15, layer, cell >> 4));
            });
    }
}

std::uint64_t Column::hash() const
{
    Hasher hasher;
    for (int y = 0; y < sectionsPerColumn; ++y) {
        hasher.add(hashOf(section(y)));
        for (const LightChannel channel : lightChannels) {
            if (const std::uint64_t levels = hashOf(light(channel, y).read());
                channel <= LightChannel::Block || levels != hashOf(LightLevels::allDark))
                hasher.add(levels);
        }
    }
    return hasher.result();
}

std::size_t Column::memoryBytes() const
{
    std::size_t bytes = sizeof(Column);
    for (int y = 0; y < sectionsPerColumn; ++y) {
        if (const Section* section = m_sections[y].get())
            bytes += section->memoryBytes();
        for (const LightChannel channel : lightChannels)
            bytes += light(channel, y).memoryBytes();
    }
    return bytes;
}

} // namespace lapidary
