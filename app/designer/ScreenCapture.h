#pragma once

#include "designer/ViewOptions.h"

#include <QImage>

namespace lapidary {

/// Renders one screen to an image without an editor. It uses a fixed clock, so the pixels repeat exactly.
struct ScreenCapture {
    struct Plan {
        std::filesystem::path game;
        std::string screen;
        /// Empty for none.
        std::string scenario = {};
        ViewOptions viewOptions = {};
        /// The scenario's time to start at, and how many frames to draw after that.
        double seconds = 0;
        int frames = 0;
    };

    /// Throws Error if the game, the scenario or the screen has a fault.
    explicit ScreenCapture(const Plan& plan);

    QImage picture;
    /// Each as `file:line: cause`.
    DiagnosticList warnings;
    std::vector<std::string> findings;
};

} // namespace lapidary
