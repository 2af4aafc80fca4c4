#pragma once

#include "content/Reading.h"
#include "voxel/BlockType.h"

namespace lapidary {

/// The names of a game's blocks, by BlockId.
struct BlockNames {
    std::vector<std::string> names;

    /// Nothing if the value is absent or at fault.
    [[nodiscard]] std::optional<BlockId> read(const ValueReader& value) const
    {
        const auto index = value.choice(names, "block");
        return index ? std::optional(static_cast<BlockId>(*index)) : std::nullopt;
    }
};

} // namespace lapidary
