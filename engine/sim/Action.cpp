#include "sim/Action.h"

#include "sim/Feature.h"

namespace lapidary {

std::span<const ActionType> actionTypes()
{
    static const std::vector all = sortedById(
        collect(&Feature::actions,
                {actions::named, actions::profile, actions::shell, actions::command, actions::tamper,
                 actions::rules, actions::nothing, actions::changes, actions::join, actions::leave}));
    return all;
}

const ActionType* actionTypeOf(ActionKind kind)
{
    const auto found = std::ranges::find(actionTypes(), static_cast<int>(kind), &ActionType::id);
    return found == actionTypes().end() ? nullptr : &*found;
}

const ActionType* actionTypeNamed(std::string_view name)
{
    const auto found = std::ranges::find(actionTypes(), name, &ActionType::name);
    return found == actionTypes().end() || found->form == ActionType::Form::Internal ? nullptr : &*found;
}

std::string nameOfAction(const Action& action)
{
    const ActionType* type = action.kind == actions::named ? nullptr : actionTypeOf(action.kind);
    return type ? type->name : action.name;
}

} // namespace lapidary
