#pragma once

#include "content/Items.h"
#include "core/Field.h"

namespace lapidary {

/// An empty stack holds no item.
struct Stack {
    ItemId item = ItemId::None;
    int count = 0;
    int wear = 0;

    /// The defaults for a stack in a file or a rule.
    [[nodiscard]] static Stack inFiles() { return {ItemId::None, 1}; }

    bool operator==(const Stack&) const = default;
    static constexpr auto fields()
    {
        return fieldList(
            Field{"item", &Stack::item, "The item's name, or empty."},
            Field{"count", &Stack::count, "The number of items.", 0, maxStackSize},
            Field{"wear", &Stack::wear, "How much of the item's `durability` is used up.", 0, 1e6}.sparse());
    }
};

struct Inventory {
    static constexpr int id = 8;
    static constexpr auto name = "inventory";
    static constexpr auto description =
        "Carries stacks of items. The player's shows in the hotbar, nine to a row.";

    int size = hotbarSize;
    std::vector<Stack> stacks = {};
    int selected = 0;

    /// Tops up stacks of the item, then fills empty slots, from the hotbar's row on. Returns what did not
    /// fit.
    Stack add(Stack stack, const ItemTable& items);
    /// The same, but into the slots from `first` up to `end`, which may run on past the last to the first.
    Stack add(Stack stack, const ItemTable& items, int first, int end);

    /// Takes up to `count` from a slot.
    Stack take(int slot, int count);
    [[nodiscard]] const Stack& held() const { return stacks[selected]; }
    /// The first slot of the row that is the hotbar.
    [[nodiscard]] int hotbarStart() const { return selected - selected % hotbarSize; }
    [[nodiscard]] int rows() const { return (size + hotbarSize - 1) / hotbarSize; }

    void sanitize();

    static constexpr auto fields()
    {
        return fieldList(
            Field{"size", &Inventory::size, "The number of slots. It grows to hold `stacks`.", 1,
                  maxInventorySlots},
            Field{"stacks", &Inventory::stacks,
                  "What is in each slot: an `item`, a `count`, and a tool's `wear`.", 0, maxInventorySlots},
            Field{"selected", &Inventory::selected, "The selected slot, from 0.", 0, maxInventorySlots - 1});
    }
};

} // namespace lapidary
