#pragma once

#include "core/Zones.h"
#include "sim/Progress.h"

namespace lapidary {

/// The parts of a tick that can be switched off, in the order in which they run.
enum class System : std::uint8_t {
    Timelines,
    Behaviour,
    Walking,
    Building,
    Attacks,
    Projectiles,
    Fuses,
    Physics,
    Swarms,
    Emitters,
    Bullets,
    Settling,
    Tidying,
    Spawning,
    Vitals,
    Collisions,
    Rules,
    Bindings,
    Animation
};

struct SystemInfo {
    const char* name;
    const char* description;
};

/// By System.
inline constexpr auto systemInfos = std::to_array<SystemInfo>({
    {"timelines", "Plays timelines"},
    {"behaviour", "Lets creatures wander, flee and chase"},
    {"walking", "Moves walkers, the player too"},
    {"building", "Digs, places, strikes and uses items"},
    {"attacks", "Lets creatures strike and throw"},
    {"projectiles", "Finds what projectiles hit"},
    {"fuses", "Sets off explosives"},
    {"physics", "Moves rigid bodies"},
    {"swarms", "Moves swarms and collectibles"},
    {"emitters", "Fires patterns"},
    {"bullets", "Moves bullets"},
    {"settling", "Lets liquids flow and blocks fall"},
    {"tidying", "Hands out pickups and loot"},
    {"spawning", "Makes and removes strays"},
    {"vitals", "Hunger, breath, healing and respawning"},
    {"collisions", "Meetings of entities, triggers and bullets"},
    {"rules", "Answers events in Lua"},
    {"bindings", "Keeps bound fields up to date"},
    {"animation", "Chooses the models' clips"},
});
static_assert(systemInfos.size() == static_cast<std::size_t>(System::Animation) + 1);

[[nodiscard]] constexpr const char* nameOf(System system)
{
    return systemInfos[static_cast<std::size_t>(system)].name;
}

[[nodiscard]] inline bool isOn(const Progress& progress, System system)
{
    return progress.switchedOff.empty() ||
           std::ranges::find(progress.switchedOff, nameOf(system)) == progress.switchedOff.end();
}

/// Does its work in a zone, unless it is off.
template <typename Work>
void runSystem(const Progress& progress, System system, Work&& work)
{
    if (!isOn(progress, system))
        return;
    const Zone zone(nameOf(system));
    work();
}

} // namespace lapidary
