#pragma once

#include "gameplay/bullets/Components.h"
#include "gameplay/camera/Projection.h"
#include "gameplay/survival/Builder.h"
#include "sim/Feature.h"
#include "sim/Snapshot.h"
#include "sim/World.h"

namespace lapidary {

namespace actions {
/// `value` has the `from` and `to` of a PointerLine, or is nothing once the pointer is gone.
inline constexpr ActionType pointerMove{31, "pointer move", ActionType::Form::Direction};
/// `x` is 1 on press and 0 on release, and `y` is the PointerButton.
inline constexpr ActionType pointerButton{32, "pointer button", ActionType::Form::Internal};
} // namespace actions

namespace events {
inline constexpr EventType pointer{
    "pointer", EventSubject::Any,
    "position:Vector cell:Vector? before:Vector? entity:Entity? button:string? player:integer",
    "The [pointer](pointer.md) moves, or a button of it goes down or up. Narrow it by `move`, `press` or "
    "`release`."};
} // namespace events

enum class PointerButton : std::uint8_t { Left, Right, Middle };
inline constexpr std::array pointerButtonNames{"left", "right", "middle"};

/// The line of sight through a player's pointer. It ends on a map's ground, or on voxels at the position that
/// counts if it hits nothing. With both ends alike, it is that very position.
struct PointerLine : Segment {
    static constexpr int id = 48;
    static constexpr auto name = "#pointer";

    static constexpr auto fields()
    {
        return fieldList(Field{"from", &PointerLine::from}, Field{"to", &PointerLine::to});
    }
};

/// What a pointer is on.
struct PointerHit {
    Vec3 position{};
    /// On voxels: the block, and the cell in front of the face that was hit. On a map, both are the cell that
    /// things stand in there.
    std::optional<BlockPos> cell = {};
    std::optional<BlockPos> before = {};
    Entity entity = {};
};

struct AimRay {
    Vec3 origin{};
    Vec3 direction{};
    double reach = 0;
};

[[nodiscard]] Feature pointerFeature();

/// Takes this tick's pointer actions, and raises their events.
void movePointers(World& world);

[[nodiscard]] Action pointerMoveTo(const std::optional<Segment>& line);

/// Where the view is turned with the mouse, the pointer is its middle. Nothing if that player has no pointer.
[[nodiscard]] std::optional<PointerHit> pointerIn(const Snapshot& snapshot, int player);
/// Whether any rule listens to the pointer.
[[nodiscard]] bool hearsPointer(const Snapshot& snapshot);

/// Whether a player turns to face their pointer: one who shoots, or builds on voxels.
template <typename Source>
[[nodiscard]] bool aimsWithPointer(const Source& entities, Entity player, bool isOnMap)
{
    return entities.template find<Emitter>(player) || (!isOnMap && entities.template find<Builder>(player));
}

/// The ray by which an entity digs, places and strikes within a reach: from its eye, through the crosshair of
/// a camera behind it, or at its pointer.
[[nodiscard]] AimRay aimRayOf(const World& world, Entity entity, double reach);

} // namespace lapidary
