#pragma once

#include "storage/StoredState.h"
#include "storage/updates/Merge.h"

namespace lapidary {

/// A level's block that has an entity, such as a chest that has been opened, counts as set by play. Where the
/// new ground has another, this stores the old one among the edits. Returns whether it has stored any.
bool keepUsedBlocks(StoredWorld& stored, const std::shared_ptr<const ColumnSource>& source,
                    const UpdateContext& context);

} // namespace lapidary
