#include "content/Textures.h"

#include "meshing/Vertices.h"

#include <bit>

namespace lapidary {

std::uint16_t TextureLoader::read(const ValueReader& value, std::uint16_t fallback)
{
    constexpr int largestTexture = 128;
    const std::string name = value.name();
    if (!value.is(JsonValue::Kind::String))
        return fallback;
    if (const auto known = m_indices.find(foldCase(name)); known != m_indices.end())
        return known->second;
    if (m_game->textures.size() == maxTextures) {
        value.fault("the game uses more than the limit of " + std::to_string(maxTextures) + " textures");
        return fallback;
    }
    Image image = m_folder->readImage("assets/textures/", value, largestTexture);
    if (image.width > 0 &&
        (image.width != image.height || !std::has_single_bit(static_cast<unsigned>(image.width)))) {
        value.fault("the texture " + inQuotes(name) + " is " + std::to_string(image.width) + "x" +
                    std::to_string(image.height) +
                    " pixels; it must be square, and a power of two such as 16x16");
    }
    if (std::ranges::any_of(image.pixels, [](const Rgba& pixel) { return pixel[3] < 128; }))
        m_holed.insert(m_game->textures.size());
    m_game->textures.push_back(image.pixels.empty() ? chequer() : std::move(image));
    return m_indices[foldCase(name)] = static_cast<std::uint16_t>(m_game->textures.size() - 1);
}

} // namespace lapidary
