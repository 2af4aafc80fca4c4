#pragma once

#include "core/Text.h"
#include "formats/tiled/Forms.h"

#include <nlohmann/json.hpp>

namespace lapidary {

using Json = nlohmann::ordered_json;

/// Refuses JSON that is nested too deeply. The library's parser does not recurse, but copying and printing
/// do.
inline void checkJsonDepth(std::string_view text, const std::string& file)
{
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        at += letter == '\\' ? 1 : 0;
        quoted = quoted != (letter == '"');
        depth += !quoted && (letter == '[' || letter == '{') ? 1 : 0;
        depth -= !quoted && (letter == ']' || letter == '}') ? 1 : 0;
        if (depth > 2 * maxTiledDepth)
            throw Error(file, 1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n')),
                        "values are nested deeper than the limit of " + std::to_string(2 * maxTiledDepth));
    }
}

/// The library's message, without its code.
inline std::string causeOf(const Json::exception& error)
{
    const std::string text = error.what();
    return std::string(cutText(text.substr(text.find("] ") + 2), 200));
}

} // namespace lapidary
