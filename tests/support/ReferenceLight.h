#pragma once

#include "voxel/ColumnMap.h"

#include <string>

namespace lapidary::test {

/// Relights the loaded columns from scratch, a cell at a time, and describes the first cell whose stored
/// light differs; empty if none does. The columns must form a rectangle.
[[nodiscard]] std::string findWrongLight(const ColumnMap& columns, const BlockTable& blocks);

} // namespace lapidary::test
