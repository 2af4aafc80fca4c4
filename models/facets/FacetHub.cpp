#include "facets/FacetHub.h"

#include <QQmlEngine>
#include <QQmlInfo>

#include <bit>

namespace lapidary {
namespace {

constexpr auto hubProperty = "lapidaryFacetHub";

} // namespace

FacetDriver::~FacetDriver()
{
    if (m_hub)
        m_hub->setDriver(nullptr);
}

void FacetDriver::publish()
{
    if (m_hub)
        m_hub->refresh();
}

FacetHub::~FacetHub()
{
    if (m_driver)
        m_driver->m_hub = nullptr;
    for (const auto& slot : m_slots) {
        for (Facet* facet : slot->m_holders) {
            facet->m_hub = nullptr;
            facet->m_slot = nullptr;
        }
    }
}

void FacetHub::serve(QQmlEngine& engine)
{
    engine.setProperty(hubProperty, QVariant::fromValue(this));
}

FacetHub* FacetHub::of(const QObject& object)
{
    const QQmlEngine* engine = qmlEngine(&object);
    auto* hub = engine ? engine->property(hubProperty).value<FacetHub*>() : nullptr;
    if (!hub)
        qmlWarning(&object) << "no game or mock stands behind this screen";
    return hub;
}

void FacetHub::setDriver(FacetDriver* driver)
{
    if (driver && driver->m_hub && driver->m_hub != this)
        driver->m_hub->setDriver(nullptr);
    if (m_driver)
        m_driver->m_hub = nullptr;
    m_driver = driver;
    if (driver)
        driver->m_hub = this;
    refresh();
}

bool FacetHub::send(const Action& action)
{
    return m_driver != nullptr && m_driver->send(action);
}

void FacetHub::dispatch(const ShellCommand& command)
{
    if (m_driver)
        m_driver->dispatch(command);
}

void FacetHub::subscribe(Facet& facet)
{
    const QString key =
        Facet::typeName(*facet.metaObject()) + Facet::keySuffix(facet.m_parameter, facet.m_player);

    FacetSlot* slot = m_byKey.value(key);
    if (!slot) {
        slot = m_byKey[key] = m_slots.emplace_back(facet.makeSlot()).get();
        slot->m_key = key;
        slot->m_parameter = facet.m_parameter;
        slot->m_player = facet.m_player;
        supply(*slot);
        slot->rearrangeRows();
        slot->announceRows();
        slot->m_changed = 0;
    }
    if (slot == facet.m_slot)
        return;

    const FieldMask changed = slot->differences(facet.m_slot ? *facet.m_slot : *facet.makeSlot());
    queue(facet, changed | (facet.isReady() == slot->isReady() ? 0 : FacetSlot::readyBit));
    leaveSlot(facet);
    facet.m_slot = slot;
    slot->m_holders.push_back(&facet);
    settle();
}

void FacetHub::leaveSlot(Facet& facet)
{
    if (FacetSlot* slot = std::exchange(facet.m_slot, nullptr)) {
        std::erase(slot->m_holders, &facet);
        m_hasUnheld = m_hasUnheld || slot->m_holders.empty();
    }
}

void FacetHub::forget(Facet& facet)
{
    std::ranges::replace(m_queue, &facet, nullptr);
    facet.m_due = 0;
    leaveSlot(facet);
    settle();
}

void FacetHub::refresh()
{
    m_stale = true;
    settle();
}

inline void FacetHub::supply(FacetSlot& slot)
{
    if (m_driver)
        m_driver->supply(slot);
    else
        slot.clear();
}

inline void FacetHub::queue(Facet& facet, FieldMask fields)
{
    if (facet.m_due == 0 && fields != 0)
        m_queue.push_back(&facet);
    facet.m_due |= fields;
}

Q_ALWAYS_INLINE void FacetHub::supplyAll()
{
    for (const auto& slot : m_slots) {
        supply(*slot);
        if (const FieldMask changed = std::exchange(slot->m_changed, 0)) {
            for (Facet* facet : slot->m_holders)
                queue(*facet, changed);
        }
        if (slot->m_isList)
            m_lists.push_back(slot.get());
    }
    if (!m_lists.empty())
        updateLists();
}

void FacetHub::updateLists()
{
    for (FacetSlot* list : m_lists)
        list->rearrangeRows();
    for (FacetSlot* list : m_lists)
        list->announceRows();
    m_lists.clear();
}

inline void FacetHub::announce()
{
    // A handler may add to the queue, or destroy the very facet that is being announced.
    for (std::size_t next = 0; next < m_queue.size();) {
        Facet* facet = m_queue[next];
        if (!facet) {
            ++next;
            continue;
        }
        const int field = std::countr_zero(facet->m_due);
        facet->m_due &= facet->m_due - 1;
        next += facet->m_due == 0 ? 1 : 0;
        if ((1U << field) == FacetSlot::readyBit)
            Q_EMIT facet->readyChanged();
        else
            facet->emitChange(field);
    }
    m_queue.clear();
}

void FacetHub::dropUnheldSlots()
{
    m_hasUnheld = false;
    const auto unheld =
        std::ranges::stable_partition(m_slots, [](const auto& slot) { return !slot->m_holders.empty(); });
    // Destroying a list destroys its delegates and their facets, which come back here; so it is done last.
    const std::vector dropped(std::make_move_iterator(unheld.begin()), std::make_move_iterator(unheld.end()));
    m_slots.erase(unheld.begin(), unheld.end());
    for (const auto& slot : dropped)
        m_byKey.remove(slot->m_key);
}

void FacetHub::settle()
{
    if (std::exchange(m_settling, true))
        return;
    do {
        if (std::exchange(m_stale, false))
            supplyAll();
        announce();
        if (m_hasUnheld)
            dropUnheldSlots();
    } while (m_stale || m_hasUnheld || !m_queue.empty());
    m_settling = false;
}

} // namespace lapidary
