#pragma once

#include "core/Hasher.h"

namespace lapidary {

/// Digs and places blocks by its Controls.
struct Builder {
    double reach = 5;
    /// Ticks until a held button acts again.
    int wait = 0;

    static constexpr auto fields()
    {
        return std::tuple{Field{"reach", &Builder::reach}, Field{"wait", &Builder::wait}};
    }
};

} // namespace lapidary
