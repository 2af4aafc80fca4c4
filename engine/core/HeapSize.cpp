#include "core/HeapSize.h"

namespace lapidary {

std::size_t heapBeyond(const Value& value, const Value& before)
{
    if (!value.isList() && !value.isRecord())
        return heapOf(value.text());
    const std::size_t slotBytes = value.isList() ? sizeof(Value) : sizeof(Value::Record::value_type);
    // An edit of a tree copies a path of about five nodes, each with eight slots.
    const std::size_t pathBytes = 5 * 8 * sizeof(Value);
    std::size_t bytes = 4 * bytesPerAllocation;
    std::size_t edits = 0;
    if (value.isList()) {
        value.forEachNewEntry(before, [&](std::size_t index, const Value& entry) {
            ++edits;
            bytes += heapBeyond(entry, before.at(index));
        });
    } else {
        value.forEachNewKey(before, [&](const std::string& key, const Value& entry) {
            ++edits;
            bytes += heapOf(key) + heapBeyond(entry, before.entry(key));
        });
    }
    const std::size_t whole = value.size() * slotBytes;
    return bytes + (value.isTree() ? std::min(2 * whole, edits * pathBytes) : whole);
}

} // namespace lapidary
