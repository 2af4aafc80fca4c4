#include "sim/components/Inventory.h"

#include "content/Game.h"

namespace lapidary {

Stack Inventory::add(Stack stack)
{
    if (stack.item == BlockId::Air)
        return {};
    const auto first = static_cast<std::size_t>(selected - selected % hotbarSize);
    for (const BlockId wanted : {stack.item, BlockId::Air}) {
        for (std::size_t i = 0; i < stacks.size() && stack.count > 0; ++i) {
            Stack& slot = stacks[(first + i) % stacks.size()];
            if (slot.item != wanted)
                continue;
            const int moved = std::min(stack.count, maxStackSize - slot.count);
            slot = {stack.item, slot.count + moved};
            stack.count -= moved;
        }
    }
    return stack.count > 0 ? stack : Stack{};
}

Stack Inventory::take(int slot, int count)
{
    Stack& from = stacks[slot];
    const Stack taken{from.item, std::min(count, from.count)};
    from.count -= taken.count;
    if (from.count == 0)
        from = {};
    return taken;
}

} // namespace lapidary
