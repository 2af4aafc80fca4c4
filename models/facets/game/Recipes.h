#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_RECIPES(FIELD)                                                                           \
    FIELD(int, key, 0, "The number by which `craft` knows it.")                                           \
    FIELD(QString, item, {}, "The name of what it makes.")                                                \
    FIELD(QString, label, {}, "The display name of what it makes.")                                       \
    FIELD(QString, icon, {}, "An image URL.")                                                             \
    FIELD(int, count, 0, "How many it makes.")                                                            \
    FIELD(QVariant, needs, QVariantList(),                                                                \
          "A list of objects with a `label`, an `icon`, a `count`, and how many the player does `have`.") \
    FIELD(QString, station, {}, "The display name of its crafting station, or empty.")                    \
    FIELD(bool, atStation, false, "Whether the station is near, or none is needed.")                      \
    FIELD(bool, fits, false, "Whether there would be room for what it makes.")                            \
    FIELD(bool, possible, false, "Whether `craft` would make it now.")

namespace lapidary {

class Recipes : public lapidary::PlayerListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the game's recipes, in the order of its file.")
    LAPIDARY_LIST(Recipes, LAPIDARY_RECIPES)

public:
    static std::uint64_t version(const FacetInput& in);
    static std::vector<Values> list(const FacetInput& in);
};

} // namespace lapidary
