#pragma once

#include "content/Patterns.h"
#include "gameplay/bullets/Bullets.h"

namespace lapidary {

/// Changes the speeds and directions of a batch by one tick, and writes where that takes each bullet. It uses
/// the widest vectors that the processor has, and gives the same bits with all of them.
void planFlight(const Pattern& pattern, BulletBatch& batch, std::span<double> toX, std::span<double> toZ);

} // namespace lapidary
