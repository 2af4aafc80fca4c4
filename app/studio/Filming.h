#pragma once

#include "authoring/document/Editor.h"

#include "scene/Quality.h"
#include <QImage>

namespace lapidary {

/// Reports how many frames of how many are done. It may throw to cancel the export.
using FilmProgress = std::function<void(std::int64_t done, std::int64_t all)>;

/// Draws each frame of a plan without a window, at its exact time and with all of its ground there. Throws
/// Error.
void drawFrames(const std::shared_ptr<const Game>& game, const std::shared_ptr<const Timeline>& timeline,
                const FilmPlan& plan, Quality quality, const std::function<void(const QImage&)>& take);

/// Writes a still of the plan's moment, a sequence or a video, by the output's name. Throws Error, and then
/// no file has changed.
void film(const std::shared_ptr<const Game>& game, const std::shared_ptr<const Timeline>& timeline,
          FilmPlan plan, Quality quality, const std::filesystem::path& output, const FilmProgress& progress);

} // namespace lapidary
