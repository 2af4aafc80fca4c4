#pragma once

#include "facets/Facet.h"
#include "facets/game/StackFields.h"
#include "gameplay/survival/Inventory.h"
#include "gameplay/survival/PlayerStatus.h"

#define LAPIDARY_HOTBAR_SLOT(FIELD)                        \
    FIELD(QString, item, {}, "The item's name, or empty.") \
    FIELD(QString, label, {}, "Its display name.")         \
    FIELD(QString, icon, {}, "An image URL, or empty.")    \
    FIELD(int, count, 0, "How many there are.")            \
    FIELD(double, wear, 0, "How worn a tool is, from 0 to 1.")

namespace lapidary {

class HotbarSlot : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The one place in the hotbar that its `place` parameter names.")
    Q_PROPERTY(int place READ place WRITE setPlace NOTIFY placeChanged FINAL)
    LAPIDARY_FACET(HotbarSlot, LAPIDARY_HOTBAR_SLOT)

public:
    HotbarSlot() : PlayerFacet(0) {}

    [[nodiscard]] int place() const { return parameter().toInt(); }
    void setPlace(int place)
    {
        if (changeParameter(place))
            Q_EMIT placeChanged();
    }

    static void project(const FacetInput& in, const QVariant& place, Writer& out)
    {
        const auto index = static_cast<std::size_t>(place.toInt());
        writeStack(in,
                   index < statusIn(*in.snapshot, in.player).hotbar.size()
                       ? statusIn(*in.snapshot, in.player).hotbar[index].stack
                       : Stack{},
                   out);
    }

Q_SIGNALS:
    void placeChanged();
};

} // namespace lapidary
