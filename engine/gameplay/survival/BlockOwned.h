#pragma once

#include "core/Coordinates.h"
#include "core/Field.h"

namespace lapidary {

/// The entity came with the block at `pos`, and goes with it.
struct BlockOwned {
    static constexpr int id = 38;
    static constexpr auto name = "#blockOwned";

    BlockPos pos;

    static constexpr auto fields() { return fieldList(Field{"pos", &BlockOwned::pos}); }
};

} // namespace lapidary
