#include "core/Hasher.h"

#include <xxhash.h>

#include <string_view>

namespace lapidary {

void Hasher::addBytes(std::span<const std::byte> bytes)
{
    add(XXH3_64bits(bytes.data(), bytes.size()));
}

std::string hashText(std::uint64_t hash)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4)
        text += digits[(hash >> shift) & 15];
    return text;
}

} // namespace lapidary
