#pragma once

#include "gameplay/bodies/Attached.h"

namespace lapidary {

struct ModelAsset;
struct World;
struct WorldGlobals;
class FrozenRegistry;

/// Puts each entity that is Attached where it belongs, and lets go of those whose other entity is gone.
void followAttachments(World& world);

/// Whether an entity is attached to a player, directly or not.
[[nodiscard]] bool isAttachedToPlayer(const FrozenRegistry& entities, const WorldGlobals& globals,
                                      Entity entity);

/// The same as `followAttachments` for entities that stand still, such as an editor's, whose names it looks
/// up.
void placeAttachments(Entities& entities, const Game& game);

/// Empty if a model, which must have its file, has a node of that name.
[[nodiscard]] std::string faultOfNode(const ModelAsset& model, const std::string& name);

} // namespace lapidary
