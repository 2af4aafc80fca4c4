#include "scene/DepthRaster.h"

#include <algorithm>
#include <glm/common.hpp>

namespace lapidary {
namespace {

/// A little more is covered, so that rounding opens no crack between two shapes.
constexpr float overlap = 0.004F;

/// Like `std::ceil`, for the few thousand texels round a map, and without a call.
int roundUp(float number)
{
    constexpr int bias = 1 << 14;
    return bias - static_cast<int>(bias - static_cast<double>(number));
}

/// The columns of a row between the two sides of a shape that run along one edge.
struct Band {
    Band(const glm::vec3& corner, const glm::vec3& along, const glm::vec3& other)
    {
        if (std::abs(along.y) < 1e-3F)
            return;
        slope = along.x / along.y;
        const float across = other.x - other.y * slope;
        const float start = corner.x - corner.y * slope;
        from = start + std::min(across, 0.0F) - overlap * (1 + std::abs(slope));
        to = start + std::max(across, 0.0F) + overlap * (1 + std::abs(slope));
    }

    float slope = 0;
    float from = -1e9F;
    float to = 1e9F;
};

} // namespace

void DepthRaster::draw(const Shape& shape, const Stencil& stencil) const
{
    const auto& [given, first, second] = shape;
    const glm::vec3 corner = given - glm::vec3(0.5F, 0.5F, 0);
    const glm::vec3 least = corner + glm::min(first, 0.0F) + glm::min(second, 0.0F);
    const glm::vec3 most = corner + glm::max(first, 0.0F) + glm::max(second, 0.0F);
    const glm::ivec2 from = glm::max(glm::ivec2(roundUp(least.x - overlap), roundUp(least.y - overlap)),
                                     low - glm::ivec2(offset));
    const glm::ivec2 to =
        glm::min(glm::ivec2(roundUp(most.x + overlap), roundUp(most.y + overlap)), high - glm::ivec2(offset));
    const float area = first.x * second.y - first.y * second.x;
    if (from.x >= to.x || from.y >= to.y || std::abs(area) < 1e-6F)
        return;

    // How far along each edge, and how much deeper, a column and a row lead.
    const glm::vec2 perColumn = glm::vec2(second.y, -first.y) / area;
    const glm::vec2 perRow = glm::vec2(-second.x, first.x) / area;
    const float deeper = perColumn.x * first.z + perColumn.y * second.z;
    const Band one(corner, first, second);
    const Band two(corner, second, first);
    for (int row = from.y; row < to.y; ++row) {
        const auto y = static_cast<float>(row);
        const int start =
            std::max(from.x, roundUp(std::clamp(std::max(one.from + y * one.slope, two.from + y * two.slope),
                                                least.x - 1, most.x + 1)));
        const int end =
            std::min(to.x, roundUp(std::clamp(std::min(one.to + y * one.slope, two.to + y * two.slope),
                                              least.x - 1, most.x + 1)));
        const glm::vec2 atZero = perRow * (y - corner.y) - perColumn * corner.x;
        const float depthAtZero = corner.z + atZero.x * first.z + atZero.y * second.z;
        std::uint16_t* texels = &depths[static_cast<std::size_t>(row + offset.y) * width];
        const auto write = [&](int column) {
            const float depth =
                std::min(std::max(depthAtZero + deeper * static_cast<float>(column), least.z), most.z);
            std::uint16_t& texel = texels[column + offset.x];
            texel = static_cast<std::uint16_t>(
                std::max<int>(texel, std::min(static_cast<int>(depth) + offset.z, 0xFFFF)));
        };
        if (stencil.bits == solid) {
            for (int column = start; column < end; ++column)
                write(column);
            continue;
        }
        for (int column = start; column < end; ++column) {
            const glm::ivec2 bit(stencil.start +
                                 (atZero + perColumn * static_cast<float>(column)) * stencil.size);
            if ((stencil.bits >> ((bit.y & 7) * 8 + (bit.x & 7)) & 1) != 0)
                write(column);
        }
    }
}

void DepthRaster::draw(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) const
{
    const glm::vec3 least = glm::min(glm::min(a, b), c);
    const glm::vec3 most = glm::max(glm::max(a, b), c);
    const glm::vec2 lowest(low - glm::ivec2(offset));
    const glm::vec2 highest(high - glm::ivec2(offset));
    const glm::vec2 start = glm::clamp(glm::vec2(least) - 0.5F, lowest, highest);
    const glm::vec2 end = glm::clamp(glm::vec2(most) - 0.5F, lowest, highest);
    const glm::ivec2 from(roundUp(start.x), roundUp(start.y));
    const glm::ivec2 to(roundUp(end.x), roundUp(end.y));
    const glm::vec3 first = b - a;
    const glm::vec3 second = c - a;
    const float area = first.x * second.y - first.y * second.x;
    // This also leaves out what is no number.
    if (!(std::abs(area) > 1e-6F) || from.x >= to.x || from.y >= to.y)
        return;
    const glm::vec2 perColumn = glm::vec2(second.y, -first.y) / area;
    const glm::vec2 perRow = glm::vec2(-second.x, first.x) / area;
    for (int row = from.y; row < to.y; ++row) {
        std::uint16_t* texels = &depths[static_cast<std::size_t>(row + offset.y) * width];
        for (int column = from.x; column < to.x; ++column) {
            const glm::vec2 along = perColumn * (static_cast<float>(column) + 0.5F - a.x) +
                                    perRow * (static_cast<float>(row) + 0.5F - a.y);
            const bool isInside = std::min(std::min(along.x, along.y), 1 - along.x - along.y) >= -1e-4F;
            const float depth = std::clamp(a.z + along.x * first.z + along.y * second.z, 0.0F, 65535.0F);
            std::uint16_t& texel = texels[column + offset.x];
            texel = std::max(texel, static_cast<std::uint16_t>(isInside ? depth : 0));
        }
    }
}

} // namespace lapidary
