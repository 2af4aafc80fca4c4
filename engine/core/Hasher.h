#pragma once

#include "core/Maths.h"
#include "core/Random.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>

namespace lapidary {

/// One member of a struct, by name. A struct lists these in a static `fields()`, and whatever must visit
/// all of its data follows that list.
template <typename Owner, typename T>
struct Field {
    const char* name;
    T Owner::*member;
};
template <typename Owner, typename T>
Field(const char*, T Owner::*) -> Field<Owner, T>;

/// Hashes values one after another, by value and never by address or padding.
class Hasher {
public:
    template <typename... Values>
    [[nodiscard]] static std::uint64_t of(const Values&... values)
    {
        Hasher hasher;
        (hasher.add(values), ...);
        return hasher.result();
    }

    template <typename T>
    void add(const T& value)
    {
        if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
            m_state = deriveSeed(m_state, static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            add(std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0)); // -0 equals 0
        } else if constexpr (std::is_same_v<T, Vec3> || std::is_same_v<T, BlockPos>) {
            add(value.x);
            add(value.y);
            add(value.z);
        } else if constexpr (std::ranges::sized_range<T>) {
            add(std::ranges::size(value));
            for (const auto& element : value)
                add(element);
        } else {
            std::apply([&](const auto&... field) { (add(value.*field.member), ...); }, T::fields());
        }
    }

    /// For bulk data without padding.
    void addBytes(std::span<const std::byte> bytes);

    [[nodiscard]] std::uint64_t result() const { return m_state; }

private:
    std::uint64_t m_state = 0;
};

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hashText(std::uint64_t hash);

} // namespace lapidary
