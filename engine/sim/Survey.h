#pragma once

#include "core/WorkerPool.h"
#include "sim/ColumnSource.h"

namespace lapidary {

/// A square of a world, generated and lit as if nothing lay beyond it, with statistics.
struct Survey {
    ColumnPos centre;
    int radius = 0;
    ColumnMap columns;
    /// By biome: the number of pillars.
    std::vector<std::int64_t> biomePillars;
    std::int64_t trees = 0;
    std::int64_t groundCells = 0;
    std::int64_t caveCells = 0;

    /// A hash of the blocks and the light.
    [[nodiscard]] std::uint64_t hash() const;
};

inline constexpr int maxSurveyRadius = 128;

/// The calling thread works too, beside the pool's.
[[nodiscard]] Survey surveyWorld(const std::shared_ptr<const ColumnSource>& source, ColumnPos centre,
                                 int radius, WorkerPool& workers);

/// Draws a top-down map, with north up and a pixel for each block.
[[nodiscard]] Image drawSurvey(const Survey& survey, const Game& game);

} // namespace lapidary
