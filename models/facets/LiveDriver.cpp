#include "facets/LiveDriver.h"

namespace lapidary {

void LiveDriver::show(const std::shared_ptr<const Snapshot>& snapshot, const ViewState& view)
{
    m_snapshot = snapshot;
    m_input.snapshot = snapshot.get();
    m_view = view;
    publish();
}

void LiveDriver::supply(FacetSlot& slot)
{
    m_input.player = slot.player();
    if (m_snapshot)
        slot.project(m_input);
    else
        slot.clear();
}

bool LiveDriver::send(const Action& action)
{
    if (m_view.isPast)
        return false;
    Action checked = action;
    if (action.kind == actions::named)
        checked.name = m_game->actions[m_game->actions.require(action.name, "action")].name;
    m_sink(checked);
    return true;
}

} // namespace lapidary
