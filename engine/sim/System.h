#pragma once

#include "sim/WorldGlobals.h"

#include <algorithm>
#include <span>

namespace lapidary {

class Simulation;
struct World;

/// A row of the table of systems: one step of a tick.
struct System {
    /// Whether it runs in this tick. Rows that follow each other with the same condition ask it once.
    bool (*when)(const World&) = nullptr;
    /// Its switch in the console and the tools, and its timing zone. Several rows may share one. With null it
    /// cannot be switched off.
    const char* name = nullptr;
    void (*run)(World&) = nullptr;
    /// What the tools say of the switch. One of the rows that share a name has it.
    const char* description = nullptr;
    /// Called as the switch goes off.
    void (*switchedOff)(World&) = nullptr;
    /// In place of `run`, for the kernel's own steps. These look at their switch themselves.
    void (Simulation::*step)() = nullptr;
};

/// The switches of the kernel's own steps.
inline constexpr auto rulesSystem = "rules";
inline constexpr auto bindingsSystem = "bindings";

/// In the order in which they run. The kernel only declares this. gameplay/Gameplay.cpp defines it.
[[nodiscard]] std::span<const System> systems();
/// The row that describes each switch, in the same order.
[[nodiscard]] std::span<const System> switchableSystems();

[[nodiscard]] inline bool isOn(const WorldGlobals& globals, std::string_view system)
{
    return std::ranges::find(globals.switchedOff, system) == globals.switchedOff.end();
}
/// Throws Error if there is no switch of that name.
void requireSwitch(const std::string& system);
void switchSystem(World& world, const std::string& system, bool on);
[[nodiscard]] std::vector<std::string> systemNames();

} // namespace lapidary
