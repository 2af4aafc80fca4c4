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
#include <string_view>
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
            forEachField<T>([&](const auto& field) { addField(value, field); });
        }
    }

    /// For bulk data without padding.
    void addBytes(std::span<const std::byte> bytes);

    [[nodiscard]] std::uint64_t result() const { return m_state; }

private:
    template <typename T, typename Owner, typename Member>
    [[gnu::always_inline]] void addField(const T& value, const Field<Owner, Member>& field)
    {
        if constexpr (std::is_arithmetic_v<Member> && std::is_default_constructible_v<T>) {
            if (field.isSparse && value.*field.member == T().*field.member)
                return;
            if (field.isSparse)
                addBytes(std::as_bytes(std::span(std::string_view(field.name))));
        }
        if constexpr (requires { Member::catalog; }) {
            if (field.isSparse && !(value.*field.member))
                return;
        }
        if constexpr (std::ranges::sized_range<Member>) {
            if (field.isSparse && std::ranges::empty(value.*field.member))
                return;
        }
        add(value.*field.member);
    }

    std::uint64_t m_state = 0;
};

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hashText(std::uint64_t hash);

} // namespace lapidary
