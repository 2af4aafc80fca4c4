#include "core/Hasher.h"
#include "core/SpatialHash.h"
#include "core/Value.h"
#include "engine/Property.h"

#include <map>
#include <set>

namespace lapidary::test {
namespace {

std::size_t sizeAfter(std::size_t size, Random& random)
{
    return std::max(0, static_cast<int>(size) +
                           (random.chance(0.2F) ? random.between(-600, 700) : random.between(-2, 2)));
}

/// Makes some edits of a map, and returns them.
Value::Record editAtRandom(std::map<std::string, Value>& model, Random& random)
{
    const float removals = random.unit();
    Value::Record edits;
    for (int count = random.chance(0.2F) ? 400 : 3; count > 0; --count) {
        const std::string key = (random.chance(0.5F) ? "k" : "K") + std::to_string(random.below(250));
        if (edits.emplace_back(key, random.chance(removals) ? Value() : random.below(3)).second.isNothing())
            model.erase(key);
        else
            model[key] = edits.back().second;
    }
    return edits;
}

TEST(LongValues, AnEditedListEqualsAndHashesAsAPlainOneAndKnowsWhatChanged)
{
    checkProperty(40, 60, [](Random& random, int steps) -> std::string {
        Value::List model;
        Value list = model;
        for (int step = 0; step < steps; ++step) {
            const Value::List before = model;
            model.resize(sizeAfter(model.size(), random));
            Value::ListEdits edits;
            std::vector<std::size_t> changed;
            for (std::size_t index = 0; index < model.size(); ++index) {
                if (index >= before.size() || random.chance(0.01F))
                    edits.emplace_back(index, model[index] = random.below(3));
                if (index >= before.size() || before[index] != model[index])
                    changed.push_back(index);
            }
            const Value old = std::exchange(list, list.withEntries(model.size(), edits));
            std::vector<std::size_t> told;
            list.forEachNewEntry(old, [&](std::size_t index, const Value&) { told.push_back(index); });
            if (list != model || old != before || Hasher::of(list) != Hasher::of(Value(model)))
                return "it differs from the plain list";
            if (told != changed || (list == old) != (model == before))
                return "it is wrong about what has changed";
        }
        return "";
    });
}

TEST(LongValues, AnEditedMapEqualsAndHashesAsAPlainOne)
{
    checkProperty(40, 60, [](Random& random, int steps) -> std::string {
        std::map<std::string, Value> model;
        Value map = Value::Record();
        for (int step = 0; step < steps; ++step) {
            const auto before = model;
            const Value old = std::exchange(map, map.withKeys(editAtRandom(model, random)));
            const Value plain = Value::Record(model.begin(), model.end());
            Value::Record fresh;
            std::ranges::copy_if(plain.record(), std::back_inserter(fresh), [&](const auto& entry) {
                return !before.contains(entry.first) || before.at(entry.first) != entry.second;
            });
            Value::Record told;
            map.forEachNewKey(
                old, [&](const std::string& key, const Value& value) { told.emplace_back(key, value); });
            if (map != plain || Hasher::of(map) != Hasher::of(plain) || map.entry("k7") != plain.entry("k7"))
                return "it differs from the plain map";
            if (told != fresh || (map == old) != (model == before))
                return "it is wrong about what has changed";
        }
        return "";
    });
}

TEST(SpatialHash, ItFindsThePointsOfARectangleOnceEach)
{
    checkProperty(30, 400, [](Random& random, int steps) -> std::string {
        SpatialHash hash(1);
        std::map<std::uint32_t, Vec3> points;
        const auto anywhere = [&] {
            return Vec3(random.between(-9, 9), 0, random.between(-9, 9)) *
                   (random.chance(0.9F) ? 1.0 : 256.0);
        };
        for (int step = 0; step < steps; ++step) {
            if (const auto id = static_cast<std::uint32_t>(random.below(150) * 97); random.chance(0.8F)) {
                hash.put(id, points[id] = anywhere());
            } else {
                hash.remove(id);
                points.erase(id);
            }
            const Vec3 low = anywhere();
            const Vec3 high = low + Vec3(random.below(8), 0, random.below(12));
            std::multiset<std::uint32_t> found;
            hash.forEachIn(low, high, [&](std::uint32_t id) { found.insert(id); });
            std::multiset<std::uint32_t> expected;
            for (const auto& [id, at] : points) {
                if (at.x >= low.x && at.x <= high.x && at.z >= low.z && at.z <= high.z)
                    expected.insert(id);
            }
            if (found != expected)
                return "it finds others";
        }
        return "";
    });
}

} // namespace
} // namespace lapidary::test
