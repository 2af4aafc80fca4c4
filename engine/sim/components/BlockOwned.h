#pragma once

#include "core/Hasher.h"

namespace lapidary {

/// The entity came with the block at `pos`, and goes with it.
struct BlockOwned {
    BlockPos pos;

    static constexpr auto fields() { return std::tuple{Field{"pos", &BlockOwned::pos}}; }
};

} // namespace lapidary
