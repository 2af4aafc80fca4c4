#include "core/TypedNames.h"

#include "core/Text.h"

namespace lapidary {

std::vector<TypedName> parseTypedNames(std::string_view list)
{
    std::vector<TypedName> typed;
    for (const std::string& word : splitWords(list)) {
        const std::size_t colon = word.find(':');
        typed.push_back({word.substr(0, colon), colon == std::string::npos ? "" : word.substr(colon + 1)});
    }
    return typed;
}

std::vector<std::string> namesOfTyped(std::string_view list)
{
    std::vector<std::string> names;
    for (TypedName& typed : parseTypedNames(list))
        names.push_back(std::move(typed.name));
    return names;
}

} // namespace lapidary
