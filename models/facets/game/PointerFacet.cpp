#include "facets/game/PointerFacet.h"

#include "content/Reflect.h"
#include "facets/QmlValues.h"
#include "gameplay/pointer/Pointing.h"

namespace lapidary::facets {

void Pointer::project(const FacetInput& in, Writer& out)
{
    const Game& game = *in.snapshot->game;
    const std::optional hit = pointerIn(*in.snapshot, in.player);
    const ViewState::Cursor cursor =
        in.player >= 1 && in.player <= maxPlayers ? in.view->pointers[in.player - 1] : ViewState::Cursor();
    out.found(hit.has_value());
    out.position(hit ? valueToQml(toValue(hit->position, game)) : QVariant());
    out.cell(hit && hit->cell ? valueToQml(toValue(*hit->cell, game)) : QVariant());
    out.entity(hit && hit->entity != Entity{} ? valueToQml(hit->entity) : QVariant());
    out.x(cursor.point.x);
    out.y(cursor.point.y);
    out.steered(cursor.isSteered && hit);
}

} // namespace lapidary::facets
