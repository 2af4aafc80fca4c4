#include "storage/ReplayFormat.h"

#include "core/Files.h"

namespace lapidary {
namespace {

template <typename Change>
Value withPaths(const Value& rules, Change change)
{
    Value::List files;
    for (const Value& file : rules.list())
        files.push_back(file.with("file", pathText(change(pathFromText(file["file"].text())))));
    return rules.isNothing() ? rules : files;
}

} // namespace

Value rulesForReplay(const Value& rules, const Game& game)
{
    return withPaths(rules, [&](const std::filesystem::path& file) {
        const std::filesystem::path inside = file.lexically_relative(game.folder);
        return inside.empty() || *inside.begin() == ".." ? "rules" / file.filename() : inside;
    });
}

Value rulesFromReplay(const Value& rules, const Game& game)
{
    return withPaths(rules, [&](const std::filesystem::path& file) { return game.folder / file; });
}

} // namespace lapidary
