#pragma once

#include "core/Hasher.h"

namespace lapidary {

struct Health {
    int points = 0;
    int most = 0;
    /// Ticks until it may next heal.
    int rest = 0;

    static constexpr auto fields()
    {
        return std::tuple{Field{"points", &Health::points}, Field{"most", &Health::most},
                          Field{"rest", &Health::rest}};
    }
};

struct Fullness {
    int points = 0;
    int most = 0;
    /// Each whole unit costs a point.
    double effort = 0;

    static constexpr auto fields()
    {
        return std::tuple{Field{"points", &Fullness::points}, Field{"most", &Fullness::most},
                          Field{"effort", &Fullness::effort}};
    }
};

/// Where an entity starts again when its health runs out.
struct Respawn {
    Vec3 position{};
    /// The ticks that it has been dead.
    int waited = 0;

    static constexpr auto fields()
    {
        return std::tuple{Field{"position", &Respawn::position}, Field{"waited", &Respawn::waited}};
    }
};

} // namespace lapidary
