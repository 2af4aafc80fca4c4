#include "storage/updates/PlacementMatching.h"

#include "content/Reflect.h"
#include "storage/Packing.h"

namespace lapidary {
namespace {

struct MatchingPass {
    /// The keys of a row that must be equal.
    const char* keys;
    /// A key that must be neither empty nor 0, or null.
    const char* needs = nullptr;
    bool onlyIfPrefabIsGone = false;
    /// Pairs rows within `nearDistance` of each other, the nearest first, and not by their order.
    bool byDistance = false;
};

constexpr auto matchingPasses = std::to_array<MatchingPass>({
    {.keys = "prefab name at id"},
    {.keys = "prefab id", .needs = "id"},
    {.keys = "prefab name", .needs = "name"},
    {.keys = "prefab at"},
    {.keys = "name", .needs = "name"},
    {.keys = "at", .onlyIfPrefabIsGone = true},
    {.keys = "prefab name id", .byDistance = true},
    {.keys = "prefab name id"},
});

constexpr double nearDistance = 2;
/// Bounds the work in a heap of entities.
constexpr std::size_t maxCandidatesPerCell = 8;

/// The indices of an earlier row and of a present one.
using Pairing = std::pair<std::size_t, std::size_t>;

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

/// Each earlier row with the first present one that has its key and is not yet taken.
std::vector<Pairing> pairInOrder(std::span<const std::string> earlier, std::span<const std::string> now)
{
    std::multimap<std::string_view, std::size_t> free;
    for (std::size_t index = 0; index < now.size(); ++index)
        free.emplace(now[index], index);
    free.erase("");
    std::vector<Pairing> pairings;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        if (const auto found = free.lower_bound(earlier[index]);
            found != free.end() && found->first == earlier[index]) {
            pairings.emplace_back(index, found->second);
            free.erase(found);
        }
    }
    return pairings;
}

Vec3 placeOf(const Value& row)
{
    return vectorOf(row["at"]);
}

/// All pairs of rows with one key that lie near each other, the nearest first.
std::vector<Pairing> pairByDistance(std::span<const Value> earlier, std::span<const std::string> earlierKeys,
                                    std::span<const Value> now, std::span<const std::string> nowKeys)
{
    using Cell = std::tuple<std::string_view, double, double, double>;
    const auto cellOf = [](std::string_view key, Vec3 place) {
        return Cell{key, std::floor(place.x / nearDistance), std::floor(place.y / nearDistance),
                    std::floor(place.z / nearDistance)};
    };
    std::map<Cell, std::vector<std::size_t>> cells;
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (!nowKeys[index].empty())
            cells[cellOf(nowKeys[index], placeOf(now[index]))].push_back(index);
    }
    std::vector<std::pair<double, Pairing>> near;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        const Vec3 place = placeOf(earlier[index]);
        for (int around = 0; around < 27 && !earlierKeys[index].empty(); ++around) {
            const int x = around % 3 - 1;
            const int y = around / 3 % 3 - 1;
            const int z = around / 9 - 1;
            const auto cell = cells.find(cellOf(earlierKeys[index], place + Vec3(x, y, z) * nearDistance));
            if (cell == cells.end())
                continue;
            for (const std::size_t other :
                 std::span(cell->second).first(std::min(cell->second.size(), maxCandidatesPerCell)))
                near.emplace_back(length(placeOf(now[other]) - place), Pairing(index, other));
        }
    }
    std::ranges::sort(near);
    std::vector<Pairing> pairings;
    for (const auto& [distance, pairing] : near) {
        if (distance <= nearDistance)
            pairings.push_back(pairing);
    }
    return pairings;
}

} // namespace

std::vector<std::optional<std::size_t>> matchPlacements(std::span<const Value> earlier,
                                                        std::span<const Value> now, const Game& game)
{
    std::vector<std::optional<std::size_t>> matches(earlier.size());
    std::vector<bool> isTaken(now.size());
    for (const MatchingPass& pass : matchingPasses) {
        std::vector<std::string> earlierKeys;
        for (const Value& row : earlier) {
            const bool sitsOut = matches[earlierKeys.size()] ||
                                 (pass.onlyIfPrefabIsGone && game.prefabs.find(row["prefab"].text()));
            earlierKeys.push_back(sitsOut ? "" : matchingKey(row, pass));
        }
        std::vector<std::string> nowKeys;
        for (const Value& row : now)
            nowKeys.push_back(isTaken[nowKeys.size()] ? "" : matchingKey(row, pass));
        for (const auto& [was, is] : pass.byDistance ? pairByDistance(earlier, earlierKeys, now, nowKeys)
                                                     : pairInOrder(earlierKeys, nowKeys)) {
            if (!matches[was] && !isTaken[is]) {
                matches[was] = is;
                isTaken[is] = true;
            }
        }
    }
    return matches;
}

} // namespace lapidary
