#pragma once

#include "core/Field.h"

namespace lapidary {

struct Builder {
    static constexpr auto name = "builder";
    static constexpr auto description =
        "Digs, places and uses by its controls. It needs a walker and an inventory.";

    double reach = 5;
    int wait = 0;

    static constexpr auto fields()
    {
        return std::tuple{Field{"reach", &Builder::reach, "In blocks.", 0, 8},
                          Field{"wait", &Builder::wait, "Ticks until a held button acts again.", 0, 1e6}};
    }
};

} // namespace lapidary
