#pragma once

#include "core/Named.h"
#include "voxel/BlockTable.h"

namespace lapidary {

/// A kind of item, as an index into an ItemTable.
enum class ItemId : std::uint16_t { None };

inline constexpr int hotbarSize = 9;
inline constexpr int maxStackSize = 99;
/// Of an inventory, and of a block that stores items.
inline constexpr int maxInventorySlots = 256;

/// Something that an inventory can hold.
struct ItemType {
    std::string name;
    std::string label;
    /// What using it places, and what it looks like. Air for an item that is no block.
    BlockId block = BlockId::Air;
    /// The picture of an item that is no block, as an index into the game's textures.
    std::uint16_t texture = 0;
    int stackSize = maxStackSize;
};

/// Every item of a game. Each block that the game defines is one, with the index of the block.
class ItemTable : public Named<ItemType> {
public:
    using Named::operator[];
    [[nodiscard]] const ItemType& operator[](ItemId item) const
    {
        return (*this)[static_cast<std::size_t>(item)];
    }

    /// None for air, and for a block that only stands in for an unknown one.
    [[nodiscard]] ItemId ofBlock(BlockId block) const
    {
        const auto index = static_cast<std::size_t>(block);
        return index < size() && (*this)[index].block == block ? static_cast<ItemId>(index) : ItemId::None;
    }
};

} // namespace lapidary
