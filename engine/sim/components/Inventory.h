#pragma once

#include "core/Hasher.h"
#include "voxel/BlockType.h"

namespace lapidary {

/// An empty stack holds no air.
struct Stack {
    BlockId item = BlockId::Air;
    int count = 0;

    bool operator==(const Stack&) const = default;
    static constexpr auto fields()
    {
        return std::tuple{Field{"item", &Stack::item}, Field{"count", &Stack::count}};
    }
};

struct Inventory {
    std::vector<Stack> stacks;
    /// The slot in hand. The hotbar shows its row.
    int selected = 0;

    /// Tops up stacks of the item, then fills empty slots, from the hotbar's row on. Returns what did not
    /// fit.
    Stack add(Stack stack);
    /// Takes up to `count` from a slot.
    Stack take(int slot, int count);

    static constexpr auto fields()
    {
        return std::tuple{Field{"stacks", &Inventory::stacks}, Field{"selected", &Inventory::selected}};
    }
};

} // namespace lapidary
