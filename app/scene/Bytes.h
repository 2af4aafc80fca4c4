#pragma once

#include <QByteArray>

#include <span>

namespace lapidary {

/// A copy of some values, as Qt Quick 3D takes its buffers.
template <typename List>
QByteArray bytesOf(const List& list)
{
    const std::span bytes = std::as_bytes(std::span(list));
    return {reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())};
}

} // namespace lapidary
