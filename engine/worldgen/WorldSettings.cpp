#include "worldgen/WorldSettings.h"

#include "core/Random.h"
#include "worldgen/DensityProgram.h"

namespace lapidary {
namespace {

/// Whether each number in a value is within the bounds that its field declares.
template <typename T>
bool isInBounds(const T& value, double low = 0, double high = 0)
{
    if constexpr (std::is_same_v<T, int> || std::is_same_v<T, float>) {
        return value >= low && value <= high;
    } else if constexpr (std::is_same_v<T, IntRange>) {
        return low <= value.low && value.low <= value.high && value.high <= high;
    } else if constexpr (requires { T::fields(); }) {
        bool all = true;
        forEachField<T>(
            [&](const auto& field) { all = all && isInBounds(value.*field.member, field.low, field.high); });
        return all;
    } else if constexpr (requires { T::value_type::fields(); } &&
                         !std::is_same_v<T, std::vector<Structure>>) {
        return value.size() <= maxBiomeEntries &&
               std::ranges::all_of(value, [](const auto& entry) { return isInBounds(entry); });
    } else {
        return true;
    }
}

} // namespace

bool WorldSettings::isValid() const
{
    const auto isSoundTree = [](const TreeKind& tree) { return tree.crown <= TreeKind::Crown::Flat; };
    const auto isSoundBiome = [this](const Biome& biome) {
        return biome.place <= Biome::Place::River &&
               std::ranges::all_of(biome.trees,
                                   [this](const Biome::Trees& some) { return some.kind < trees.size(); }) &&
               std::ranges::all_of(biome.structures, [this](const Biome::Structures& some) {
                   return some.index < structures.size();
               });
    };
    const auto isMeasured = [](const Structure& structure) {
        Structure measured = structure;
        measured.measure();
        return measured.low == structure.low && measured.size == structure.size &&
               std::max(structure.size.x, structure.size.z) <= maxScatteredSide;
    };
    try {
        if (!density.empty())
            static_cast<void>(DensityProgram::compile(density));
    } catch (const DensityError&) {
        return false;
    }
    return isInBounds(*this) && std::ranges::all_of(trees, isSoundTree) &&
           std::ranges::all_of(biomes, isSoundBiome) && std::ranges::all_of(structures, isMeasured) &&
           std::ranges::count(biomes, Biome::Place::Land, &Biome::place) > 0;
}

std::uint64_t seedFor(std::uint64_t worldSeed, Purpose purpose)
{
    return deriveSeed(worldSeed, static_cast<int>(purpose));
}

} // namespace lapidary
