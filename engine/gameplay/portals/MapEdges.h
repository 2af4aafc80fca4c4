#pragma once

#include "core/Field.h"
#include "core/Value.h"

namespace lapidary {

struct World;

/// On a player who has come over a map's edge, until they stand clear of it. Only the leader can cross again
/// meanwhile, or the others would take everyone straight back.
struct CrossedEdge {
    static constexpr int id = 52;
    static constexpr auto name = "#crossedEdge";

    Entity leader = {};
    /// Whether they have stood on the ground, which has become their respawn point.
    bool hasLanded = false;

    static constexpr auto fields()
    {
        return fieldList(Field{"leader", &CrossedEdge::leader}, Field{"hasLanded", &CrossedEdge::hasLanded});
    }
};

/// Takes the players to the map beyond the edge that one of them has come to.
void crossMapEdges(World& world);
/// After a change of level: lets the players go on with the leader's movement, if they came over an edge.
void arriveOverEdge(World& world);

} // namespace lapidary
