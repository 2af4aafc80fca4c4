#include "sim/ActionNames.h"

namespace lapidary {

namespace {

constexpr auto steeringNames =
    std::to_array<std::string_view>({"move", "look", "jump", "sprint", "crouch", "dig", "use", "toggleFlight",
                                     "pick", "selectSlot", "cycleSlot", "cycleRow", "moveStack", "quickMove",
                                     "dropStack", "craft", "closeContainer", "aim", "timeline"});
static_assert(steeringNames.size() == static_cast<std::size_t>(ActionKind::Timeline) + 1);

} // namespace

std::string nameOfAction(const Action& action)
{
    return action.kind <= ActionKind::Timeline
               ? std::string(steeringNames[static_cast<std::size_t>(action.kind)])
               : action.name;
}

std::optional<ActionKind> actionKindNamed(std::string_view name)
{
    const auto* found = std::ranges::find(steeringNames, name);
    return found == steeringNames.end()
               ? std::nullopt
               : std::optional(static_cast<ActionKind>(found - steeringNames.begin()));
}

} // namespace lapidary
