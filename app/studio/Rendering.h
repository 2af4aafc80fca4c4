#pragma once

#include <QImage>

#include "scene/Quality.h"
#include <filesystem>
#include <functional>
#include <optional>

namespace lapidary {

struct RenderOptions {
    bool objects = true;
    bool tilted = false;
    double seconds = 0;
    /// The size of the image. A map is scaled to fit it.
    std::optional<QSize> size = std::nullopt;
    Quality quality = Quality::High;
};

/// The folder of the game that a level, a structure or a timeline belongs to, from its absolute path; or
/// nothing.
std::filesystem::path gameOfFile(const std::filesystem::path& file);

/// Reads a Tiled map, or a level or a structure of a game. Throws Error. What it returns draws that without a
/// window, once the display is open, and throws Error too.
std::function<QImage()> prepareRendering(const std::filesystem::path& file, const RenderOptions& options);

} // namespace lapidary
