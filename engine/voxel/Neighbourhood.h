#pragma once

#include "voxel/ColumnMap.h"

#include <algorithm>

namespace lapidary {

/// A column and the eight round it, kept alive and unchanging for a job on any thread.
class Neighbourhood {
public:
    /// `snapshot` must not be written afterwards.
    Neighbourhood(const ColumnMap& snapshot, ColumnPos centre)
    {
        for (int i = 0; i < 9; ++i)
            m_columns[i] = snapshot.share(centre.offset(i % 3 - 1, i / 3 - 1));
    }

    /// Whether all nine are loaded. Only then may the rest be called, and only then is the light final.
    [[nodiscard]] bool isComplete() const
    {
        return std::ranges::all_of(m_columns, [](const auto& column) { return column != nullptr; });
    }

    /// `dx` and `dz` are -1, 0 or 1.
    [[nodiscard]] const Column& column(int dx, int dz) const { return *m_columns[(dz + 1) * 3 + dx + 1]; }

    /// Air above and below the world.
    [[nodiscard]] const Section& section(SectionPos pos) const
    {
        return pos.inWorld() ? column(pos.x, pos.z).section(pos.y) : Section::air();
    }

    [[nodiscard]] const LevelCube& light(LightChannel channel, SectionPos pos) const
    {
        if (pos.inWorld())
            return column(pos.x, pos.z).light(channel, pos.y).read();
        return pos.y > 0 && channel == LightChannel::Sky ? LightLevels::allBright : LightLevels::allDark;
    }

    /// Positions count from the lowest corner of the middle column.
    [[nodiscard]] BlockState block(BlockPos pos) const { return section(pos.section()).at(pos.cell()); }

private:
    std::array<std::shared_ptr<const Column>, 9> m_columns;
};

} // namespace lapidary
