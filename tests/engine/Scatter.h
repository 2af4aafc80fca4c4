#pragma once

#include "core/Random.h"
#include "support/Sandbox.h"

namespace lapidary::test {

/// A block of any kind that bears on light or meshing, in any of its states.
inline BlockState randomState(Random& random)
{
    static constexpr std::array names{
        "air",        "air",   "air",   "stone",        "stone",      "stone",       "planks",
        "glass",      "water", "lamp",  "glow_crystal", "oak_leaves", "pine_leaves", "torch",
        "plank_slab", "door",  "fence", "plank_stairs", "oak_log",    "poppy",       "kiln"};
    const BlockTable& blocks = wildlands()->blocks;
    BlockState state = stateOf(names[random.below(names.size())]);
    for (const Property property : blocks.type(state).properties) {
        const auto values =
            static_cast<int>(propertyInfos()[static_cast<std::size_t>(property)].values.size());
        state = blocks.with(state, property, random.below(values));
    }
    return state;
}

/// One edit near `centre`: a block, a handful at once, or a wall or roof of them.
inline void editAtRandom(Sandbox& world, Random& random, BlockPos centre, int reach)
{
    const auto near = [&] {
        BlockPos pos = centre.offset(random.between(-reach, reach), random.between(-reach, reach),
                                     random.between(-reach, reach));
        pos.y = std::clamp(pos.y, 0, worldHeight - 1);
        return pos;
    };
    if (random.chance(0.25F)) {
        const BlockPos a = near();
        BlockPos b = near();
        b.y = random.chance(0.6F) ? a.y : b.y;
        world.fill({std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)},
                   {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}, randomState(random));
        return;
    }
    std::vector<std::pair<BlockPos, BlockState>> edits(random.chance(0.5F) ? 1 : 12);
    for (auto& edit : edits)
        edit = {near(), randomState(random)};
    world.apply(edits);
}

} // namespace lapidary::test
