#include "support/ScriptedPlay.h"

#include "gameplay/character/Character.h"
#include "gameplay/survival/Bot.h"
#include "sim/Commands.h"
#include "support/Pilot.h"

#include <glm/trigonometric.hpp>

namespace lapidary::test {

std::vector<Action> battleActions(Simulation& simulation)
{
    const World& world = simulation.world();
    const auto named = [](const char* name, Value value = {}) {
        return Action{.kind = actions::named, .x = 1, .name = name, .value = std::move(value)};
    };
    if (world.phase == "upgrade") {
        const Value& offers = world.variables[world.game->variables.require("offers", "variable")];
        return {named("mend"), named("mend"), named("choose", offers.list().at(0)["id"])};
    }
    if (world.tick % 6 != 0)
        return {};
    const Piloting choice = pilot(*simulation.snapshot());
    const Vec3 way =
        choice.nearestFoe.value_or(Vec3()) - world.entities.get<Transform>(world.player).position;
    std::vector<Action> actions{
        {actions::move, choice.way.x, -choice.way.y},
        {actions::aim, std::round(glm::degrees(std::atan2(way.x, -way.z))), choice.nearestFoe ? 1.0 : -1.0}};
    if (choice.dashes)
        actions.push_back(named("dash"));
    return actions;
}

std::vector<Action> TravellingBot::actions(Simulation& simulation)
{
    const World& world = simulation.world();
    std::vector actions = botActions(*world.game, world.seed, world.tick);
    std::erase_if(actions, [](const Action& action) { return action.kind <= actions::sprint; });
    const auto command = [&](const std::string& line) {
        actions.push_back(commandAction(*world.game, line));
    };
    if (world.tick == 0)
        command("invulnerable");
    // As a hand on the mouse does, it sends a look in every tick.
    actions.push_back({actions::look, 80 + static_cast<double>(world.tick % 200) / 10, -20});
    if (world.tick % 20 == 0) {
        actions.insert(actions.end(), {{actions::move, 0, 1}, {actions::jump, 1}, {actions::sprint, 1}});
        const Vec3 place = world.entities.get<Transform>(world.player).position;
        if (place.x - std::exchange(m_lastX, place.x) < 0.8) {
            BlockPos top = blockAt({place.x + 1, worldHeight - 1, place.z});
            while (top.y > 0 && !world.blocks()[world.terrain.columns().block(top)].solid)
                --top.y;
            command("teleport " + numberText(top.x + 0.5) + ' ' + std::to_string(top.y + 1) + ' ' +
                    numberText(top.z + 0.5));
        }
    }
    for (int crate = 0; crate < 8 && world.tick % 600 == 100; ++crate)
        command("spawn crate ~12 ~" + std::to_string(3 + crate / 2) + " ~" + std::to_string(5 + crate % 2));
    if (world.tick % 600 == 190)
        command("explode 3.5 ~6 ~ ~8");
    return actions;
}

} // namespace lapidary::test
