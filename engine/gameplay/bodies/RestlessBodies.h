#pragma once

#include "gameplay/bodies/Body.h"
#include "sim/World.h"

namespace lapidary {

/// The indices of the bodies that are not asleep, wherever they are. It costs what has changed.
[[nodiscard]] inline const IndexSet& restlessBodies(const World& world)
{
    struct Restless {
        IndexSet changed;
        IndexSet all;
    };
    static const Watcher watcher = Watcher::make();
    auto& index = world.cache<Restless>();
    world.entities.collectChanges<Body>(watcher, index.changed);
    index.changed.forEach([&](std::uint32_t changed) {
        const auto* body = world.entities.find<Body>(world.entities.at(changed));
        index.all.set(changed, body && !body->asleep);
    });
    index.changed.clear();
    return index.all;
}

} // namespace lapidary
