#include "gameplay/input/RawInput.h"

#include "gameplay/character/Character.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaVectors.h"

namespace lapidary {
namespace {

/// `before` is the input as the tick found it.
void hold(RawInput& input, const RawInput& before, const std::string& action, double strength)
{
    const auto held = std::ranges::find(input.held, action, &RawInput::Held::action);
    const RawInput::Held now{action, std::min(strength, 1.0)};
    if (strength > 0 && held == input.held.end())
        input.held.push_back(now);
    else if (strength > 0)
        *held = now;
    else if (held != input.held.end() && std::ranges::count(before.held, action, &RawInput::Held::action) > 0)
        input.held.erase(held);
    else if (held != input.held.end())
        held->isTap = true;
}

void takeAction(RawInput& input, const RawInput& before, const Action& action, const Game& game)
{
    const ActionType* type = actionTypeOf(action.kind);
    const bool isNamed = action.kind == actions::named || action.kind == actions::strength;
    if (action.kind == actions::move) {
        input.right = std::clamp(action.x, -1.0, 1.0);
        input.forward = std::clamp(action.y, -1.0, 1.0);
    } else if (action.kind == actions::strength && action.name.empty()) {
        input.held.clear();
    } else if (const InputAction* known = isNamed ? game.actions.find(action.name) : nullptr) {
        hold(input, before, known->name, action.x);
        // A screen presses one, and never lets it go.
        if (action.kind == actions::named && action.y == 0 &&
            std::ranges::count(before.held, known->name, &RawInput::Held::action) == 0)
            hold(input, before, known->name, 0);
    } else if (type && type->form == ActionType::Form::Button) {
        hold(input, before, type->name, action.x);
    }
}

double strengthOf(const RawInput& input, const std::string& action)
{
    if (action == "forward" || action == "back")
        return std::max(0.0, action == "forward" ? input.forward : -input.forward);
    if (action == "right" || action == "left")
        return std::max(0.0, action == "right" ? input.right : -input.right);
    const auto held = std::ranges::find(input.held, action, &RawInput::Held::action);
    return held == input.held.end() ? 0 : held->strength;
}

void noteInputOf(World& world, Entity player)
{
    Entities& entities = world.entities;
    const auto* found = entities.find<RawInput>(player);
    if (entities.countOf<Action>() == 0 &&
        (!found || std::ranges::none_of(found->held, &RawInput::Held::isTap)))
        return;
    RawInput before = found ? *found : RawInput();
    std::erase_if(before.held, [](const RawInput::Held& held) { return held.isTap; });
    RawInput input = before;
    entities.forEach<Action>([&](Entity, const Action& action) {
        if (action.player == world.numberOf(player))
            takeAction(input, before, action, *world.game);
    });
    if (input.right == 0 && input.forward == 0 && input.held.empty())
        entities.remove<RawInput>(player);
    else
        entities.add(player, std::move(input));
}

int readInput(lua_State* lua)
{
    static const RawInput idle;
    const World& world = worldToRead(lua);
    const std::string name = takeText(lua, 1, "the action");
    const auto* found = world.entities.find<RawInput>(world.playerAt(takePlayer(lua, 2)));
    const RawInput& input = found ? *found : idle;
    const Named<InputAction>& all = world.game->actions;
    if (name != "move" || all.find(name))
        return answer(lua, strengthOf(input, all[all.require(name, "action")].name));
    // Two keys make a diagonal no faster than a stick does.
    const Vec3 stick(input.right, input.forward, 0);
    pushVector(lua,
               input.right * input.right + input.forward * input.forward > 1 ? directionOf(stick) : stick);
    return 1;
}

} // namespace

Feature inputFeature()
{
    return {.components = {componentType<RawInput>()},
            .actions = {actions::strength},
            .functions = {
                {"input", guarded<readInput>, "action:string player:integer?", "any",
                 "How strongly an input action is held, from 0 to 1. For `\"move\"` it is a vector no longer "
                 "than 1, with x rightwards and y forwards. The `player` is 1 at first.",
                 ApiFunction::Names::Input}}};
}

void noteInput(World& world)
{
    for (const Entity player : world.players())
        noteInputOf(world, player);
}

} // namespace lapidary
