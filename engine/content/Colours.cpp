#include "content/Colours.h"

#include "tiles/TileMap.h"
#include <algorithm>
#include <cmath>

namespace lapidary {

std::optional<ElementColour> colourOfText(std::string_view text)
{
    const std::optional read = text.starts_with('#') ? parseColour(text) : std::nullopt;
    return read ? std::optional(ElementColour{read->r, read->g, read->b, read->a}) : std::nullopt;
}

std::string colourText(const ElementColour& colour)
{
    std::string text = "#";
    for (const double channel : {colour[3], colour[0], colour[1], colour[2]}) {
        const auto byte = static_cast<std::size_t>(std::lround(std::clamp(channel, 0.0, 1.0) * 255));
        constexpr std::string_view digits = "0123456789abcdef";
        text += {digits[byte >> 4], digits[byte & 15]};
    }
    return text.starts_with("#ff") ? '#' + text.substr(3) : text;
}

std::string colourText(const Value& vector)
{
    return colourText(ElementColour{vector["x"].number(), vector["y"].number(), vector["z"].number(), 1});
}

} // namespace lapidary
