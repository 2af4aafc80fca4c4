#include "storage/updates/PlacementMatching.h"

#include "storage/Packing.h"

namespace lapidary {
namespace {

struct MatchingPass {
    /// The keys of a row that must be equal.
    const char* keys;
    /// A key that must be neither empty nor 0, or null.
    const char* needs = nullptr;
    bool onlyIfPrefabIsGone = false;
};

constexpr auto matchingPasses = std::to_array<MatchingPass>({
    {.keys = "prefab name at id"},
    {.keys = "prefab id", .needs = "id"},
    {.keys = "prefab name", .needs = "name"},
    {.keys = "prefab at"},
    {.keys = "name", .needs = "name"},
    {.keys = "at", .onlyIfPrefabIsGone = true},
    {.keys = "prefab name id"},
});

/// Empty if the row takes no part in the pass.
std::string matchingKey(const Value& row, const MatchingPass& pass)
{
    if (row.isNothing() || (pass.needs && (row[pass.needs] == "" || row[pass.needs] == 0)))
        return {};
    Value::List parts;
    for (const std::string& key : splitWords(pass.keys))
        parts.push_back(row[key]);
    return packValue(parts);
}

} // namespace

std::vector<std::optional<std::size_t>> matchPlacements(std::span<const Value> earlier,
                                                        std::span<const Value> now, const Game& game)
{
    std::vector<std::optional<std::size_t>> matches(earlier.size());
    std::vector<bool> isTaken(now.size());
    for (const MatchingPass& pass : matchingPasses) {
        std::multimap<std::string, std::size_t> free;
        for (std::size_t index = 0; index < now.size(); ++index) {
            if (!isTaken[index])
                free.emplace(matchingKey(now[index], pass), index);
        }
        free.erase("");
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            const Value& row = earlier[index];
            if (matches[index] || (pass.onlyIfPrefabIsGone && game.prefabs.find(row["prefab"].text())))
                continue;
            const std::string key = matchingKey(row, pass);
            if (const auto found = free.lower_bound(key); found != free.end() && found->first == key) {
                matches[index] = found->second;
                isTaken[found->second] = true;
                free.erase(found);
            }
        }
    }
    return matches;
}

} // namespace lapidary
