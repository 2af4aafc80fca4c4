#pragma once

#include "core/Field.h"
#include "sim/AwakeArea.h"

#include <memory>

namespace lapidary {

struct World;

struct Awake {
    static constexpr int id = 43;
    static constexpr auto name = "awake";
    static constexpr auto description =
        "Keeps the world running round the entity, however far from the players it is.";

    double radius = 16;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"radius", &Awake::radius, "How far round it entities move and act, in blocks.", 0, 128});
    }
};

/// The area that the state calls for: round the players, in their camera's sight, round entities with Awake,
/// and all of a level that says so. It gives `known`, which may be null, for as long as that is the same.
[[nodiscard]] std::shared_ptr<const AwakeArea> findAwakeArea(const World& world,
                                                             std::shared_ptr<const AwakeArea> known);

/// Brings the world's awake area up to date, and loads its columns if it has changed.
void updateAwakeArea(World& world);

} // namespace lapidary
