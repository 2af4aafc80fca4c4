#include "support/Sandbox.h"

namespace lapidary::test {

Sandbox::Sandbox(ColumnPos low, ColumnPos high, const BlockTable& table) : blocks(table), light(table)
{
    for (int z = low.z; z <= high.z; ++z) {
        for (int x = low.x; x <= high.x; ++x)
            light.join(columns, {x, z}, light.lightAlone({}));
    }
}

void Sandbox::fill(BlockPos low, BlockPos high, BlockState state)
{
    std::vector<std::pair<BlockPos, BlockState>> edits;
    for (int y = low.y; y <= high.y; ++y) {
        for (int z = low.z; z <= high.z; ++z) {
            for (int x = low.x; x <= high.x; ++x)
                edits.emplace_back(BlockPos{x, y, z}, state);
        }
    }
    apply(edits);
}

void Sandbox::apply(std::span<const std::pair<BlockPos, BlockState>> edits)
{
    std::vector<BlockPos> changed;
    for (const auto& [pos, state] : edits) {
        columns.editSection(pos.section()).set(pos.cell(), state, blocks);
        changed.push_back(pos);
    }
    light.update(columns, changed);
}

} // namespace lapidary::test
