#include "content/timelines/Elements.h"

#include "content/Reflect.h"
#include "tiles/TileMap.h"

namespace lapidary {

std::span<const std::string> choicesOf(TextAlign /*any*/)
{
    static const std::vector names = splitWords("left center right");
    return names;
}

std::span<const std::string> choicesOf(ImageFit /*any*/)
{
    static const std::vector names = splitWords("stretch fit crop");
    return names;
}

std::span<const std::string> choicesOf(Transport /*any*/)
{
    static const std::vector names = splitWords("nothing pause play toggle end");
    return names;
}

std::span<const ValueType> elementTypes()
{
    static const std::vector types = []<typename... Types>(ElementList<Types...>) {
        std::vector all{typeOf(Types{})...};
        auto type = all.begin();
        ((type->name = Types::name, type->description = Types::description, ++type), ...);
        return all;
    }(WithElements<ElementList>());
    return types;
}

bool isColourField(std::string_view name)
{
    return name == "color" || name == "outline" || name == "fill" || name == "stroke" || name == "background";
}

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

} // namespace lapidary
