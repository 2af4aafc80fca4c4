#include "sim/Fingerprint.h"

#include "sim/World.h"

namespace lapidary {

Fingerprint Fingerprint::of(World& world)
{
    const auto hashes = [&]<typename... Components>(TypeList<Components...>) {
        return std::array<std::uint64_t, partCount>{Hasher::of(static_cast<const Progress&>(world)),
                                                    world.terrain.editHash(),
                                                    world.variables.hash(),
                                                    Hasher::of(world.bullets),
                                                    world.entities.count(),
                                                    world.entities.hashOf<Components>()...};
    }(WithComponents<TypeList>());
    Hasher hasher;
    hasher.addBytes(std::as_bytes(std::span(hashes)));
    Fingerprint print{hasher.result()};
    std::ranges::transform(hashes, print.parts.begin(),
                           [](std::uint64_t hash) { return static_cast<std::uint16_t>(hash); });
    return print;
}

std::span<const std::string> Fingerprint::partNames()
{
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all{"world", "blocks", "variables", "bullets", "entities"};
        forEachComponent([&]<typename Component>(const Component&) {
            all.push_back(plainComponentName(Component::name));
        });
        return all;
    }();
    return names;
}

std::string Fingerprint::differenceFrom(const Fingerprint& other) const
{
    std::string names;
    for (std::size_t part = 0; part < partCount; ++part) {
        if (parts[part] != other.parts[part])
            names += (names.empty() ? "" : ", ") + partNames()[part];
    }
    return names;
}

std::string plainComponentName(std::string_view name)
{
    return name == OwnComponents::name ? "own components"
                                       : std::string(name.substr(name.starts_with('#') ? 1 : 0));
}

} // namespace lapidary
