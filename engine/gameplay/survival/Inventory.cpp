#include "gameplay/survival/Inventory.h"

namespace lapidary {

Stack Inventory::add(Stack stack, const ItemTable& items)
{
    return add(stack, items, hotbarStart(), hotbarStart() + size);
}

Stack Inventory::add(Stack stack, const ItemTable& items, int first, int end)
{
    if (stack.item == ItemId::None)
        return {};

    for (const ItemId wanted : {stack.item, ItemId::None}) {
        for (int index = first; index < end && stack.count > 0; ++index) {
            Stack& slot = stacks[index % size];
            if (slot.item != wanted || (wanted != ItemId::None && slot.wear != stack.wear))
                continue;
            const int moved = std::clamp(items[stack.item].stackSize - slot.count, 0, stack.count);
            slot = {stack.item, slot.count + moved, stack.wear};
            stack.count -= moved;
        }
    }
    return stack.count > 0 ? stack : Stack{};
}

Stack Inventory::take(int slot, int count)
{
    Stack& from = stacks[slot];
    const Stack taken{from.item, std::min(count, from.count), from.wear};
    from.count -= taken.count;
    if (from.count == 0)
        from = {};
    return taken;
}

void Inventory::sanitize()
{
    for (Stack& stack : stacks)
        stack = stack.item == ItemId::None || stack.count == 0 ? Stack{} : stack;
    while (!stacks.empty() && stacks.back().count == 0)
        stacks.pop_back();
    size = std::max(size, static_cast<int>(stacks.size()));
    stacks.resize(size);
    selected = std::min(selected, size - 1);
}

} // namespace lapidary
