#pragma once

#include "sim/Blocks.h"
#include "sim/Simulation.h"
#include "support/Games.h"

#include <gmock/gmock.h>

namespace lapidary::test {

/// A player on the flat plain, at x = z = 0.5 and facing north.
class Player : public testing::Test {
protected:
    static constexpr int ground = flatGround;

    Player() { run(2); }

    /// Sends the actions with the first of some ticks.
    void run(int ticks, std::initializer_list<Action> actions = {})
    {
        for (int tick = 0; tick < ticks; ++tick)
            simulation.step(tick == 0 ? std::span(actions) : std::span<const Action>());
    }

    void click(ActionKind button) { run(1, {{button, 1}, {button, 0}}); }

    void fill(BlockPos low, BlockPos high, BlockState state)
    {
        for (BlockPos pos = low; pos.y <= high.y; ++pos.y) {
            for (pos.z = low.z; pos.z <= high.z; ++pos.z) {
                for (pos.x = low.x; pos.x <= high.x; ++pos.x)
                    changeBlock(simulation.world(), pos, state);
            }
        }
    }

    template <typename Component>
    Component& own()
    {
        return simulation.world().entities.edit<Component>(simulation.world().player);
    }
    Vec3& position() { return own<Transform>().position; }

    WorkerPool workers{0};
    Simulation simulation{flatland(), {.position = Vec3(0.5, ground, 0.5), .viewRadius = 2}, workers};
};

} // namespace lapidary::test
