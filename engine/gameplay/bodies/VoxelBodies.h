#pragma once

#include "gameplay/bodies/BodyVoxels.h"
#include "gameplay/survival/Drops.h"
#include "physics/Raycast.h"
#include "sim/Event.h"
#include <span>

namespace lapidary {

/// The prefab that blocks get when they become a body, if the game has it.
inline constexpr auto rubblePrefab = "rubble";

namespace events {
inline constexpr EventType collapse{"collapse", EventSubject::None, "entity:Entity blocks:integer",
                                    "Blocks have lost their support, and have become a body."};
inline constexpr EventType bodySplit{"bodySplit", EventSubject::None, "entity:Entity piece:Entity",
                                     "A `piece` has come off a body of voxels."};
inline constexpr EventType bodySettled{
    "bodySettled", EventSubject::None, "entity:Entity blocks:integer",
    "Such a body has turned back into blocks of the level. It can be read until the tick ends."};
} // namespace events

/// Takes blocks out of the level, with all that they store, and makes one body of them. They must be within
/// the limits of a VoxelGrid. It gives no entity, and changes nothing, if none is solid or the world is full.
Entity detachBlocks(World& world, std::span<const BlockPos> cells, bool settles);

/// Takes blocks out of a body, which splits where that cuts it and goes if nothing solid is left. Returns
/// what they stored, and adds the new bodies to `pieces`.
Stacks removeFromBody(World& world, Entity entity, std::span<const BlockPos> cells,
                      std::vector<Entity>* pieces = nullptr);

/// Cracks a body into about so many pieces. Returns them all.
std::vector<Entity> shatterBody(World& world, Entity entity, int count);

/// Removes a body whose blocks have all gone.
void retireBody(World& world, Entity entity);

/// Turns a body back into blocks of the level, at the nearest right angles. Unless it `insists`, that must
/// change little: it lies nearly square, and there is room for most of it. Returns whether it did.
bool settleBody(World& world, Entity entity, bool insists);

/// The same for bodies that have come to rest, from the lowest up.
void settleResting(World& world, std::vector<Entity> entities);

struct BodyBlockHit {
    Entity body;
    /// In the body's own grid.
    BlockPos cell;
    BlockState state = BlockState::Air;
    Vec3 point{};
    double distance = 0;
};

/// The first block of any body that a ray meets.
[[nodiscard]] std::optional<BodyBlockHit> castRayAtVoxels(const World& world, const Vec3& from,
                                                          const Vec3& direction, double reach);

} // namespace lapidary
