#include "sim/history/Weighing.h"

namespace lapidary {
namespace {

constexpr std::size_t bytesPerAllocation = 16;

/// What a value holds beyond its own size.
template <typename T>
std::size_t heapOf(const T& value)
{
    if constexpr (std::is_trivially_copyable_v<T>) {
        return 0;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return value.capacity() > std::string().capacity() ? value.capacity() + bytesPerAllocation : 0;
    } else if constexpr (std::is_same_v<T, Value>) {
        const bool isShared = value.template as<Value::List>() || value.template as<Value::Record>();
        return heapOf(value.text()) +
               (isShared ? 4 * bytesPerAllocation + heapOf(value.list()) + heapOf(value.record()) : 0);
    } else if constexpr (requires { value.second; }) {
        return heapOf(value.first) + heapOf(value.second);
    } else if constexpr (requires { value.capacity(); }) {
        std::size_t bytes = value.capacity() * sizeof(typename T::value_type) +
                            (value.capacity() > 0 ? bytesPerAllocation : 0);
        for (const auto& entry : value)
            bytes += heapOf(entry);
        return bytes;
    } else {
        std::size_t bytes = 0;
        forEachField<T>([&](const auto& field) { bytes += heapOf(value.*field.member); });
        return bytes;
    }
}

std::size_t bytesOfColumns(const EditedColumns& edited, const EditedColumns& before)
{
    std::size_t bytes = edited.bytesBeyond(before);
    edited.forEachChange(before, [&](ColumnPos, const EditedColumn* was, const EditedColumn* is) {
        if (!is)
            return;
        const SectionStack sections = is->blocks();
        const SectionStack earlier = was && !was->packed ? was->blocks() : SectionStack();
        bytes += sizeof(EditedColumn) + sizeof(SectionStack) + 3 * bytesPerAllocation;
        for (std::size_t y = 0; y < sections.size(); ++y) {
            if (sections[y].get() && sections[y].get() != earlier[y].get())
                bytes += sections[y].get()->memoryBytes() + 4 * bytesPerAllocation;
        }
    });
    return bytes;
}

} // namespace

std::size_t bytesBeyond(const Keyframe& keyframe, const Keyframe& before)
{
    std::size_t bytes = heapOf(keyframe.progress) + heapOf(keyframe.slots) + heapOf(keyframe.flashes) +
                        heapOf(keyframe.bullets->flocks) + bytesOfColumns(keyframe.edited, before.edited);
    [&]<typename... Components>(TypeList<Components...>) {
        const auto add = [&](Entity, const auto*, const auto* is) { bytes += is ? heapOf(*is) : 0; };
        const std::size_t pages = (keyframe.entities.poolOf<Components>().forEachUnshared(
                                       before.entities.poolOf<Components>(), add) +
                                   ...);
        bytes += pages;
    }(WithComponents<TypeList>());
    constexpr std::size_t bytesPerVariable = 10 * sizeof(Value);
    keyframe.variables.forEachChange(before.variables, [&](std::size_t, const Value&, const Value& value) {
        bytes += bytesPerVariable + heapOf(value);
    });
    return bytes + (keyframe.source == before.source ? 0 : heapOf(keyframe.source->ground()));
}

std::size_t bytesOfTicks(const Chapter& chapter)
{
    constexpr std::size_t bytesPerLedger = 1024;
    return sizeof(Chapter) + heapOf(chapter.prints) + heapOf(chapter.actions) + heapOf(chapter.events) +
           heapOf(chapter.subjects) + chapter.ledgers.size() * bytesPerLedger;
}

} // namespace lapidary
