#pragma once

#include "core/Field.h"
#include "core/Value.h"

namespace lapidary {

/// What the allocator is taken to need for each block that it hands out.
inline constexpr std::size_t bytesPerAllocation = 16;
/// The same with the counts of a shared pointer.
inline constexpr std::size_t bytesPerSharedAllocation = 2 * bytesPerAllocation;

/// The bytes of a Value that it does not share with an earlier version.
[[nodiscard]] std::size_t heapBeyond(const Value& value, const Value& before);

/// The bytes that a value holds beyond its own `sizeof`.
template <typename T>
std::size_t heapOf(const T& value)
{
    if constexpr (std::is_trivially_copyable_v<T>) {
        return 0;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return value.capacity() > std::string().capacity() ? value.capacity() + bytesPerAllocation : 0;
    } else if constexpr (std::is_same_v<T, Value>) {
        return heapBeyond(value, {});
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

} // namespace lapidary
