#pragma once

#include "voxel/LightLevels.h"
#include <array>
#include <cstdint>

namespace lapidary {

/// The colour of block light: red, green and blue of 4 bits each from the lowest, with the brightest at 15.
/// 0 is the warm white of a light without a colour.
using LightTint = std::uint16_t;

/// The light of all blocks at a place.
struct BlockLight {
    /// That of the brightest channel.
    float level = 0;
    LightTint tint = 0;
};

/// Mixes the levels of the plain channel and of the three of colour, which need not be whole.
[[nodiscard]] BlockLight mixBlockLight(float plain, const std::array<float, 3>& colours);
[[nodiscard]] BlockLight mixBlockLight(const ChannelLevels& levels);

} // namespace lapidary
