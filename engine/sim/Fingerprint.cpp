#include "sim/Fingerprint.h"

#include "sim/ComponentType.h"
#include "sim/World.h"

namespace lapidary {
namespace {

/// It does not depend on the order in which the game declares them, or on those that no entity has.
std::uint64_t hashOfOwnComponents(World& world)
{
    const Named<ValueType>& components = world.game->components;
    std::uint64_t hash = 0;
    for (std::size_t index = engineComponentTypes().size(); index < components.size(); ++index) {
        if (const std::uint64_t pool = world.entities.hashOf(poolOf(index)); pool != 0)
            hash += Hasher::of(components[index].name, pool);
    }
    return hash;
}

} // namespace

Fingerprint Fingerprint::of(World& world)
{
    std::array<std::uint64_t, maxParts> hashes{Hasher::of(static_cast<const WorldGlobals&>(world)) +
                                                   world.kept.hash(),
                                               world.terrain.editHash(), world.variables.hash()};
    std::size_t count = 3;
    for (const auto& state : world.states)
        hashes.at(count++) = state->hash();
    hashes.at(count++) = world.entities.count();
    for (const ComponentType& type : componentTypes())
        hashes.at(count++) = world.entities.hashOf(type.id);
    hashes.at(count++) = hashOfOwnComponents(world);

    Hasher hasher;
    hasher.addBytes(std::as_bytes(std::span(hashes).first(count)));
    Fingerprint print{hasher.result()};
    std::ranges::transform(hashes, print.parts.begin(),
                           [](std::uint64_t hash) { return static_cast<std::uint16_t>(hash); });
    return print;
}

std::size_t Fingerprint::firstComponentPart()
{
    return partNames().size() - componentTypes().size() - 1;
}

std::span<const std::string> Fingerprint::partNames()
{
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all{"world", "blocks", "variables"};
        for (const FeatureStateType& type : featureStateTypes())
            all.emplace_back(type.name);
        all.emplace_back("entities");
        for (const ComponentType& type : componentTypes())
            all.push_back(plainComponentName(type.name));
        all.emplace_back("the game's components");
        return all;
    }();
    return names;
}

bool Fingerprint::matches(const Fingerprint& expected, const PartSet& known) const
{
    return known.all() ? hash == expected.hash : differenceFrom(expected, known).empty();
}

std::string Fingerprint::differenceFrom(const Fingerprint& other, const PartSet& known) const
{
    std::string names;
    for (std::size_t part = 0; part < partNames().size(); ++part) {
        if (parts[part] != other.parts[part] && known[part])
            names += (names.empty() ? "" : ", ") + partNames()[part];
    }
    return names;
}

std::string plainComponentName(std::string_view name)
{
    return std::string(name.substr(name.starts_with('#') ? 1 : 0));
}

} // namespace lapidary
