#include "sim/System.h"

#include "core/Error.h"
#include "core/Text.h"
#include "sim/World.h"

namespace lapidary {

std::span<const System> switchableSystems()
{
    static const std::vector<System> all = [] {
        std::vector<System> rows;
        std::ranges::copy_if(systems(), std::back_inserter(rows),
                             [](const System& row) { return row.description != nullptr; });
        return rows;
    }();
    return all;
}

std::vector<std::string> systemNames()
{
    std::vector<std::string> names;
    for (const System& system : switchableSystems())
        names.emplace_back(system.name);
    return names;
}

void requireSwitch(const std::string& system)
{
    if (const std::vector names = systemNames(); std::ranges::count(names, system) == 0)
        throw Error(noSuch("system", system, names));
}

void switchSystem(World& world, const std::string& system, bool on)
{
    std::erase(world.switchedOff, system);
    if (on)
        return;
    world.switchedOff.insert(std::ranges::lower_bound(world.switchedOff, system), system);
    for (const System& row : systems()) {
        if (row.switchedOff && row.name == system)
            row.switchedOff(world);
    }
}

} // namespace lapidary
