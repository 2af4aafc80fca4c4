#pragma once

#include "content/Textures.h"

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

/// Fills the game's blocks, items and textures from blocks.json and items.json.
BlockNames readBlocksFile(const GameFolder& folder, Faults& faults, TextureShelf& textures, Game& game);

/// A label made from a name, such as "Oak log" from `oak_log` or `oakLog`.
[[nodiscard]] std::string labelFromName(std::string_view name);

} // namespace lapidary
