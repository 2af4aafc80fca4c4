#pragma once

#include "facets/ListFacet.h"
#include "facets/QmlValues.h"

#define LAPIDARY_PLAYER_SEATS(FIELD)                            \
    FIELD(int, key, 0, "The player's number.")                  \
    FIELD(bool, joined, false, "Whether they are in the game.") \
    FIELD(QVariant, entity, {}, "The id of their entity, while they are.")

namespace lapidary {

class PlayerSeats : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list with a row for each [player](players.md) that the game can have.")
    LAPIDARY_LIST(PlayerSeats, LAPIDARY_PLAYER_SEATS)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    static std::uint64_t version(const FacetInput& in)
    {
        Hasher hasher;
        for (int player = 1; player <= in.snapshot->game->players; ++player)
            hasher.add(in.snapshot->playerAt(player).entity);
        return hasher.result();
    }

    static std::vector<Values> list(const FacetInput& in)
    {
        std::vector<Values> seats;
        for (int player = 1; player <= in.snapshot->game->players; ++player) {
            const Entity entity = in.snapshot->playerAt(player).entity;
            seats.push_back({player, entity != Entity{}, valueToQml(entity)});
        }
        return seats;
    }
};

} // namespace lapidary
