#pragma once

#include "designer/Viewing.h"

#include <QImage>

namespace lapidary {

/// One screen, drawn without an editor and by a clock of its own, so that it is the same to the pixel each
/// time.
struct Still {
    struct Plan {
        std::filesystem::path game;
        std::string screen;
        /// Empty for none.
        std::string scenario = {};
        Viewing viewing = {};
        /// Of the scenario, and the frames to draw after that.
        double seconds = 0;
        int frames = 0;
    };

    /// Throws Error if the game, the scenario or the screen has a fault.
    explicit Still(const Plan& plan);

    QImage picture;
    /// Each as `file:line: cause`.
    DiagnosticList warnings;
    std::vector<std::string> findings;
};

} // namespace lapidary
