#pragma once

#include "facets/AnchorLayer.h"
#include "facets/Facet.h"
#include "facets/FacetDriver.h"

#include <QHash>

class QQmlEngine;

namespace lapidary {

/// Joins facets to a driver. It holds their values, so that they outlast any one QML engine, and it makes
/// each update in order: all values first, then the rows of lists, then the change signals.
class FacetHub : public QObject {
    Q_OBJECT

public:
    FacetHub() = default;
    Q_DISABLE_COPY_MOVE(FacetHub)
    /// Facets that outlive it fall back to their defaults.
    ~FacetHub() override;

    /// Makes this the hub of the facets that the engine creates. It must outlive the engine.
    void serve(QQmlEngine& engine);
    /// The hub of an object made in QML. Warns and gives null if its engine has none.
    [[nodiscard]] static FacetHub* of(const QObject& object);

    /// Sets where the values come from. With no driver, no facet is ready.
    void setDriver(FacetDriver* driver);
    /// Returns false if the action is refused.
    bool send(const Action& action);
    void dispatch(const ShellCommand& command);

    [[nodiscard]] AnchorLayer& anchors() { return m_anchors; }

    /// How many sets of values are held, and so computed.
    [[nodiscard]] std::size_t slotCount() const { return m_slots.size(); }
    [[nodiscard]] std::span<const std::unique_ptr<FacetSlot>> heldSlots() const { return m_slots; }

private:
    friend class Facet;
    friend class FacetDriver;

    /// Moves the facet to the slot of its type and parameter.
    void subscribe(Facet& facet);
    void forget(Facet& facet);
    void leaveSlot(Facet& facet);
    void refresh();

    void supply(FacetSlot& slot);
    void queue(Facet& facet, FieldMask fields);
    /// Does all that is due, unless a call further up the stack is already doing so.
    void settle();
    void supplyAll();
    void updateLists();
    void announce();
    void dropUnheldSlots();

    FacetDriver* m_driver = nullptr;
    AnchorLayer m_anchors;
    std::vector<std::unique_ptr<FacetSlot>> m_slots;
    QHash<QString, FacetSlot*> m_byKey;
    std::vector<FacetSlot*> m_lists;
    /// A facet that is destroyed meanwhile leaves a null.
    std::vector<Facet*> m_queue;
    bool m_stale = false;
    bool m_hasUnheld = false;
    bool m_settling = false;
};

} // namespace lapidary
