#include "authoring/tilesets/TerrainLayouts.h"

#include <algorithm>

namespace lapidary {
namespace {

/// The mean colour of a square of a tile, premultiplied, so that all clear pixels are alike.
glm::dvec4 meanOfPatch(const Image& tile, const Vec2& share)
{
    const glm::ivec2 size = glm::max(glm::ivec2(tile.width, tile.height) / 5, 1);
    const glm::ivec2 corner(share * Vec2(tile.width - size.x, tile.height - size.y));
    const Rgba mean = cropped(tile, corner.x, corner.y, size.x, size.y).mean();
    return {Vec3(mean[0], mean[1], mean[2]) * (mean[3] / 255.0), 2.0 * mean[3]};
}

} // namespace

std::span<const TerrainLayout> terrainLayouts()
{
    constexpr int gap = TerrainLayout::gap;
    // clang-format off
    static const std::vector<TerrainLayout> layouts{
        {"16 corners, 4 by 4", "corner", 4, { 32,  10, 168,  40,
                                             136,  42, 170, 162,
                                               2, 130, 138, 160,
                                               0,   8,  34, 128}},
        {"16 edges, 4 by 4", "edge", 4, {16, 20, 84, 80,
                                         17, 21, 85, 81,
                                          1,  5, 69, 65,
                                          0,  4, 68, 64}},
        {"47 blob, 12 by 4", "mixed", 12, {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
                                           17, 21, 85, 81,  29, 127, 253, 113, 31, 119, gap, 245,
                                            1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
                                            0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {"47 blob, 7 by 7", "mixed", 7, {  0,   4,  92, 124, 116,  80, gap,
                                          16,  20,  87, 223, 241,  21,  64,
                                          29, 117,  85,  71, 221, 125, 112,
                                          31, 253, 113,  28, 127, 247, 209,
                                          23, 199, 213,  95, 255, 245,  81,
                                           5,  84,  93, 119, 215, 193,  17,
                                         gap,   1,   7, 197,  69,  68,  65}},
        {"Patch and inner corners, 5 by 3", "corner", 5, { 8,  40,  32, 162, 138,
                                                          10, 170, 160, 168,  42,
                                                           2, 130, 128, gap, gap}},
        {"Patch, 3 by 3", "corner", 3, { 8,  40,  32,
                                        10, 170, 160,
                                         2, 130, 128}}};
    // clang-format on
    return layouts;
}

std::vector<int> cornersByColour(std::span<const Image> tiles, std::size_t reference)
{
    constexpr int rounds = 8;
    std::vector<glm::dvec4> corners;
    for (const Image& tile : tiles) {
        for (const Vec2& share : {Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(0, 0)})
            corners.push_back(meanOfPatch(tile, share));
    }
    const auto furthestFrom = [&](const glm::dvec4& colour) {
        return std::ranges::max(corners, {},
                                [&](const glm::dvec4& other) { return glm::distance(colour, other); });
    };
    // k-means, with two means.
    std::array means{furthestFrom(corners.front()), furthestFrom(furthestFrom(corners.front()))};
    const auto kindOf = [&](const glm::dvec4& colour) -> std::size_t {
        return glm::distance(colour, means[0]) <= glm::distance(colour, means[1]) ? 0 : 1;
    };
    for (int round = 0; round < rounds; ++round) {
        std::array sums{glm::dvec4(0), glm::dvec4(0)};
        std::array counts{0.0, 0.0};
        for (const glm::dvec4& corner : corners) {
            sums[kindOf(corner)] += corner;
            ++counts[kindOf(corner)];
        }
        for (std::size_t kind = 0; kind < 2; ++kind)
            means[kind] = counts[kind] > 0 ? sums[kind] / counts[kind] : means[kind];
    }
    const bool oneIsClear = std::abs(means[0].a - means[1].a) > 255;
    const std::size_t terrain =
        oneIsClear ? (means[0].a > means[1].a ? 0 : 1) : kindOf(meanOfPatch(tiles[reference], Vec2(0.5)));
    std::vector<int> masks(tiles.size());
    for (std::size_t index = 0; index < corners.size(); ++index)
        masks[index / 4] |= kindOf(corners[index]) == terrain ? 2 << (index % 4 * 2) : 0;
    return masks;
}

} // namespace lapidary
