#include "content/CopiedRules.h"

#include "core/Files.h"

namespace lapidary {

DiagnosticList copiedRules(const Game& game)
{
    DiagnosticList warnings;
    std::map<std::vector<std::string>, const LuaSource*> seen;
    for (const LuaSource& file : game.rules) {
        // Spacing and lines of comment make no difference.
        std::vector<std::string> code;
        for (const std::string& line : splitWords(file.text, "\n")) {
            if (const std::vector words = splitWords(line, " \t");
                !words.empty() && !words.front().starts_with("--"))
                code.insert(code.end(), words.begin(), words.end());
        }
        if (code.empty())
            continue;
        if (const auto [first, isNew] = seen.try_emplace(std::move(code), &file); !isNew) {
            const std::string other =
                pathText(pathFromText(first->second->place.file).lexically_relative(game.folder));
            warnings.push_back(
                file.place.error("it is a copy of " + other + ", so their rules run twice").asWarning());
        }
    }
    return warnings;
}

} // namespace lapidary
