#include "content/timelines/Elements.h"

#include "content/Reflect.h"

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

} // namespace lapidary
