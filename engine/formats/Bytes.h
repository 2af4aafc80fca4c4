#pragma once

#include "core/Error.h"

#include <cstdint>
#include <string>

namespace lapidary {

/// Reads a binary file from the front. It throws Error as `file: at byte N: cause`.
class ByteReader {
public:
    /// Both must outlive it.
    ByteReader(std::string_view bytes, const std::string& file)
        : m_start(bytes.data()), m_rest(bytes), m_file(&file)
    {
    }

    bool isAtEnd() const { return m_rest.empty(); }
    std::size_t left() const { return m_rest.size(); }

    [[noreturn]] void fail(const std::string& cause) const
    {
        throw Error(*m_file + ": at byte " + std::to_string(m_rest.data() - m_start) + ": " + cause);
    }

    std::string_view take(std::uint64_t count)
    {
        if (count > m_rest.size())
            fail("it is cut short: " + std::to_string(count) + " bytes should follow, and " +
                 std::to_string(m_rest.size()) + " do");
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    /// The next bytes, as a reader that still counts from the start of the file.
    ByteReader part(std::uint64_t count)
    {
        ByteReader inner = *this;
        inner.m_rest = take(count);
        return inner;
    }

    std::uint64_t littleEndian(std::size_t size)
    {
        const std::string_view bytes = take(size);
        std::uint64_t value = 0;
        for (std::size_t index = size; index > 0; --index)
            value = value << 8 | static_cast<unsigned char>(bytes[index - 1]);
        return value;
    }

    std::uint64_t bigEndian(std::size_t size)
    {
        std::uint64_t value = 0;
        for (const char byte : take(size))
            value = value << 8 | static_cast<unsigned char>(byte);
        return value;
    }

private:
    const char* m_start;
    std::string_view m_rest;
    const std::string* m_file;
};

inline std::string littleEndianBytes(std::uint64_t value, std::size_t size)
{
    std::string bytes;
    for (std::size_t index = 0; index < size; ++index)
        bytes += static_cast<char>(value >> (8 * index) & 255);
    return bytes;
}

inline std::string bigEndianBytes(std::uint64_t value, std::size_t size)
{
    const std::string bytes = littleEndianBytes(value, size);
    return {bytes.rbegin(), bytes.rend()};
}

} // namespace lapidary
