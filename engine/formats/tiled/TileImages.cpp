#include "formats/tiled/TileImages.h"

#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

void blend(Rgba& under, const Rgba& over, const glm::vec4& tint)
{
    const glm::vec4 top = glm::vec4(over[0], over[1], over[2], over[3]) * tint;
    const float cover = top.a / 255;
    const float shows = static_cast<float>(under[3]) / 255 * (1 - cover);
    if (cover <= 0)
        return;
    for (int channel = 0; channel < 3; ++channel)
        under[channel] = static_cast<std::uint8_t>(
            (top[channel] * cover + static_cast<float>(under[channel]) * shows) / (cover + shows));
    under[3] = static_cast<std::uint8_t>(std::lround(255 * (cover + shows)));
}

} // namespace

void TileImages::stamp(Image& into, const TilePicture& picture, const std::array<Vec2, 4>& corners,
                       const glm::vec4& tint)
{
    constexpr double largest = 1024;
    const glm::dmat2 axes(corners[1] - corners[0], corners[3] - corners[0]);
    if (!picture.image || std::abs(glm::determinant(axes)) < 1e-6)
        return;
    const Image& small = scaled(
        picture, glm::clamp(glm::round(Vec2(glm::length(axes[0]), glm::length(axes[1]))), 1.0, largest));
    const glm::dmat2 inverse = glm::inverse(axes);
    PixelRect bounds;
    for (const Vec2& corner : corners)
        bounds.include(glm::clamp(corner, Vec2(0), Vec2(into.width, into.height)));
    for (auto y = static_cast<int>(bounds.low.y); y < bounds.high.y && !small.pixels.empty(); ++y) {
        for (auto x = static_cast<int>(bounds.low.x); x < bounds.high.x; ++x) {
            const Vec2 share = inverse * (Vec2(x, y) + 0.5 - corners[0]);
            if (std::min(share.x, share.y) >= 0 && std::max(share.x, share.y) < 1)
                blend(into.at(x, y),
                      small.at(static_cast<int>(share.x * small.width),
                               static_cast<int>(share.y * small.height)),
                      tint);
        }
    }
}

const Image& TileImages::scaled(const TilePicture& picture, glm::ivec2 size)
{
    const auto [sheet, isNewSheet] = m_sheets.try_emplace(keyOfImage(*picture.image));
    if (isNewSheet)
        sheet->second = readTiledImage(*picture.image);
    const Image& whole = sheet->second;
    const auto [small, isNew] =
        m_scaled.try_emplace({&whole, picture.corner, picture.size, {size.x, size.y}});
    const TilePos end = picture.corner + picture.size;
    if (isNew && std::min(picture.corner.x, picture.corner.y) >= 0 &&
        std::min(picture.size.x, picture.size.y) > 0 && end.x <= whole.width && end.y <= whole.height)
        small->second =
            resized(cropped(whole, picture.corner.x, picture.corner.y, picture.size.x, picture.size.y),
                    size.x, size.y);
    return small->second;
}

} // namespace lapidary
