#include "facets/LiveDriver.h"

namespace lapidary {

void LiveDriver::show(std::shared_ptr<const Snapshot> snapshot, const ViewState& view)
{
    m_snapshot.swap(snapshot);
    m_view = view;
    m_inPast = false;
    publish();
}

void LiveDriver::showPast(std::shared_ptr<const Snapshot> snapshot)
{
    m_snapshot.swap(snapshot);
    m_inPast = true;
    publish();
}

void LiveDriver::supply(FacetSlot& slot)
{
    if (m_snapshot)
        slot.project({m_snapshot.get(), &m_names, &m_view});
    else
        slot.clear();
}

bool LiveDriver::send(const Action& action)
{
    if (m_inPast)
        return false;
    m_sink(action);
    return true;
}

} // namespace lapidary
