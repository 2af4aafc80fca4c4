#pragma once

#include "formats/Image.h"
#include <QByteArray>

namespace lapidary {

inline constexpr int cloudDensitySide = 256;

/// A square of bytes that tiles: where they are greatest, clouds gather first. Each value is as common as any
/// other, so the share of those above a bound is the cloud cover. The clouds of the game's picture, which may
/// be empty, come before all others.
[[nodiscard]] QByteArray cloudDensityOf(const Image& picture);

} // namespace lapidary
