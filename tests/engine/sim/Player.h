#pragma once

#include "gameplay/character/Character.h"
#include "gameplay/character/Walker.h"
#include "gameplay/survival/Blocks.h"
#include "sim/Simulation.h"
#include "support/Games.h"

#include <gmock/gmock.h>

namespace lapidary::test {

/// A player on the flat plain, at x = z = 0.5 and facing north.
class Player : public testing::Test {
protected:
    static constexpr int ground = flatGround;

    explicit Player(const std::shared_ptr<const Game>& game = flatland(),
                    const StartOptions& options = {.position = Vec3(0.5, ground, 0.5), .viewRadius = 2})
        : simulation(game, options, workers)
    {
        run(2);
    }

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
    World& world() { return simulation.world(); }
    Stack& hand() { return own<Inventory>().stacks[own<Inventory>().selected]; }
    std::string at(BlockPos pos)
    {
        return wildlands()->blocks.describe(simulation.world().terrain.block(pos));
    }
    int carried(std::string_view item)
    {
        int count = 0;
        for (const Stack& stack : own<Inventory>().stacks)
            count += stack.item == itemOf(item) ? stack.count : 0;
        return count;
    }

    void lookAt(const Vec3& point)
    {
        const Vec3 to = point - own<Walker>().eyeAt(position());
        constexpr double degrees = 180 / 3.141592653589793;
        run(1, {{actions::look, std::atan2(to.x, -to.z) * degrees,
                 std::atan2(to.y, std::hypot(to.x, to.z)) * degrees}});
    }

    WorkerPool workers{0};
    Simulation simulation;
};

} // namespace lapidary::test
