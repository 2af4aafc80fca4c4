#pragma once

#include "ecs/Registry.h"
#include "sim/Action.h"
#include "sim/Terrain.h"
#include "sim/components/BlockOwned.h"
#include "sim/components/Builder.h"
#include "sim/components/Controls.h"
#include "sim/components/Inventory.h"
#include "sim/components/Transform.h"
#include "sim/components/Vitals.h"
#include "sim/components/Walker.h"

namespace lapidary {

using Entities =
    Registry<Action, Transform, Controls, Walker, Health, Fullness, Respawn, Inventory, Builder, BlockOwned>;

/// The state of a running game, which the systems read and write.
struct World {
    World(std::shared_ptr<const Game> definitions, std::uint64_t seed, WorkerPool& workers)
        : game(std::move(definitions)), terrain(std::make_shared<ColumnSource>(game, seed), workers)
    {
    }

    [[nodiscard]] const BlockTable& blocks() const { return game->blocks; }

    std::shared_ptr<const Game> game;
    Terrain terrain;
    Entities entities;
    /// An index of the BlockOwned components.
    std::map<BlockPos, Entity> blockEntities;
    Entity player;
    /// The number of ticks that have run.
    std::uint64_t tick = 0;
};

} // namespace lapidary
