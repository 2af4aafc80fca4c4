#pragma once

#include "storage/updates/Merge.h"
#include "storage/updates/NewGround.h"

namespace lapidary {

/// Brings the entities of a stored state in line with the game's prefabs and with their level. Those that the
/// level has lost are kept unseen, and those that it has gained arrive with the next tick. The state's level
/// must have its current name. Unless `hasNewGround`, only the player is looked at for being buried.
[[nodiscard]] Value updateLevel(const Value& state, NewGround& ground, bool hasNewGround,
                                const UpdateContext& context);

} // namespace lapidary
