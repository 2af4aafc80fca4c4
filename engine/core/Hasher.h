#pragma once

#include "core/Entity.h"
#include "core/Field.h"
#include "core/Maths.h"
#include "core/Random.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <type_traits>

namespace lapidary {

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
        } else if constexpr (std::is_same_v<T, Entity>) {
            add(value.id());
        } else if constexpr (std::is_same_v<T, std::string>) {
            addBytes(std::as_bytes(std::span(value)));
        } else if constexpr (requires { value.hashInto(*this); }) {
            value.hashInto(*this);
        } else if constexpr (std::ranges::sized_range<T>) {
            add(std::ranges::size(value));
            for (const auto& element : value)
                add(element);
        } else {
            forEachField<T>([&](const auto& field) { add(value.*field.member); });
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
