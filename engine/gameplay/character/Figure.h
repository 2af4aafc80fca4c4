#pragma once

#include "content/Items.h"
#include "core/Field.h"

namespace lapidary {

struct Figure {
    static constexpr int id = 10;
    static constexpr auto name = "figure";
    static constexpr auto description = "Draws the entity as an item or a block.";

    ItemId item = ItemId::None;
    double size = 1;
    double spin = 0;
    double bob = 0;
    bool glows = false;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"item", &Figure::item, "The item or block. With none, nothing is drawn."},
            Field{"size", &Figure::size, "Its drawn size, in blocks.", 0, 16},
            Field{"spin", &Figure::spin, "How fast the picture turns, in degrees a second.", -3600, 3600},
            Field{"bob", &Figure::bob, "How far the picture floats up and down, in blocks.", 0, 16},
            Field{"glows", &Figure::glows, "Whether it is unlit, and so bright in the dark."});
    }
};

} // namespace lapidary
