#include "support/ReferenceLight.h"

#include <deque>

namespace lapidary::test {
namespace {

class ReferenceLight {
public:
    ReferenceLight(const ColumnMap& columns, const BlockTable& blocks) : m_columns(columns)
    {
        const std::vector positions = columns.positions();
        const auto [low, high] = std::ranges::minmax(positions);
        m_low = originOf(low);
        m_high = originOf(high).offset(sectionSize - 1, 0, sectionSize - 1);
        // Light from the highest block has died out 16 cells above it.
        for (const ColumnPos pos : positions)
            m_high.y = std::max(
                m_high.y, std::min(worldHeight, (columns.find(pos)->sectionsInUse() + 2) * sectionSize) - 1);
        m_infos.resize(indexAt(m_high) + 1);
        forEachCell([&](BlockPos pos) { m_infos[indexAt(pos)] = &blocks[columns.block(pos)]; });
    }

    std::string check(LightChannel channel)
    {
        m_levels.assign(m_infos.size(), 0);
        forEachCell([&](BlockPos pos) {
            if (channel != LightChannel::Sky)
                raise(pos, m_infos[indexAt(pos)]->emits[static_cast<std::size_t>(channel)]);
            else if (pos.y == m_high.y)
                enter(channel, pos, Face::Down, maxLight);
        });
        for (; !m_queue.empty(); m_queue.pop_front()) {
            const BlockPos pos = m_queue.front();
            const StateInfo& info = *m_infos[indexAt(pos)];
            for (const Face face : allFaces) {
                if (info.opaque || (info.sealedFaces & bitOf(face)) == 0)
                    enter(channel, pos.next(face), face, m_levels[indexAt(pos)]);
            }
        }

        std::string wrong;
        forEachCell([&](BlockPos pos) {
            const int stored = m_columns.light(channel, pos);
            if (wrong.empty() && stored != m_levels[indexAt(pos)]) {
                wrong = "channel " + std::to_string(static_cast<int>(channel)) + " of the" + " light at " +
                        std::to_string(pos.x) + "," + std::to_string(pos.y) + "," + std::to_string(pos.z) +
                        " is " + std::to_string(stored) + ", not " + std::to_string(m_levels[indexAt(pos)]);
            }
        });
        return wrong;
    }

private:
    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        for (int y = m_high.y; y >= 0; --y) {
            for (int z = m_low.z; z <= m_high.z; ++z) {
                for (int x = m_low.x; x <= m_high.x; ++x)
                    visit(BlockPos{x, y, z});
            }
        }
    }

    [[nodiscard]] std::size_t indexAt(BlockPos pos) const
    {
        return (static_cast<std::size_t>(pos.y) * (m_high.z - m_low.z + 1) + (pos.z - m_low.z)) *
                   (m_high.x - m_low.x + 1) +
               (pos.x - m_low.x);
    }

    void raise(BlockPos pos, int level)
    {
        if (level <= m_levels[indexAt(pos)])
            return;
        m_levels[indexAt(pos)] = static_cast<std::uint8_t>(level);
        m_queue.push_back(pos);
    }

    /// Light of this level arrives at a cell, travelling towards `heading`.
    void enter(LightChannel channel, BlockPos pos, Face heading, int level)
    {
        if (pos.x < m_low.x || pos.x > m_high.x || pos.z < m_low.z || pos.z > m_high.z || pos.y < 0 ||
            pos.y > m_high.y)
            return;
        const StateInfo& info = *m_infos[indexAt(pos)];
        if ((info.sealedFaces & bitOf(opposite(heading))) != 0)
            return;
        const bool falls =
            channel == LightChannel::Sky && heading == Face::Down && level == maxLight && !info.shades;
        raise(pos, falls ? level : level - 1);
    }

    const ColumnMap& m_columns;
    BlockPos m_low;
    BlockPos m_high;
    std::vector<const StateInfo*> m_infos;
    std::vector<std::uint8_t> m_levels;
    std::deque<BlockPos> m_queue;
};

} // namespace

std::string findWrongLight(const ColumnMap& columns, const BlockTable& blocks)
{
    ReferenceLight light(columns, blocks);
    std::string wrong;
    for (const LightChannel channel : std::span(lightChannels).first(blocks.hasColouredLight() ? 5 : 2))
        wrong += light.check(channel);
    return wrong;
}

} // namespace lapidary::test
