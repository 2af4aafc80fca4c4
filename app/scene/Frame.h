#pragma once

#include "gameplay/camera/Projection.h"
#include "sim/Snapshot.h"
#include "sim/TickPair.h"

#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/MotionPlane.h"
#include "voxel/LightTint.h"
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

namespace lapidary {

class TileMap;

/// The light of the sky and of blocks at a point.
struct PointLight {
    int sky = maxLight;
    int block = 0;
    LightTint tint = 0;

    /// As the shaders of models and sprites read it, in 20 bits.
    [[nodiscard]] float packed() const { return static_cast<float>(block | sky << 4 | tint << 8); }
};

/// What is needed to draw entities at a moment between two ticks.
struct Frame {
    /// An entity's interpolated position and rotation.
    struct EntityPose {
        Vec3 position{};
        /// The rotation, including the yaw. Its centre lies `pivot` above the position.
        glm::quat turn{1, 0, 0, 0};
        float pivot = 0;

        /// On a side view: the degrees by which it leans clockwise in the picture.
        [[nodiscard]] double tilt() const;
    };

    const Snapshot& snapshot;
    /// The entities of the tick before.
    const FrozenEntities& before;
    CameraPose camera;
    /// The block at the zero of the scene.
    BlockPos origin;
    /// Nothing further away is drawn.
    double distance = 0;
    /// The interpolation factor, from 0 at the tick before the snapshot's to 1 at that one.
    double share = 1;
    /// The tile map that is seen from above, if any, and whether its heights are left out.
    const TileMap* map = nullptr;
    bool flat = false;
    /// On a map: how far up the screen a block of height takes something, in blocks of width.
    double rise = 1;
    /// Whether the map is a side view. It is drawn as any other, lying in x and z, and the world is turned
    /// onto its back to fit.
    bool upright = false;
    /// On a map: the points of the view that one of its pixels takes, on which entities are placed. Zeros
    /// leave them where they are.
    Vec2 lattice{0};
    /// Whether what sleeps is left out if it would move when awake.
    bool hidesSleepers = false;

    /// The time played. It stands still in a pause.
    [[nodiscard]] double ticks() const { return static_cast<double>(snapshot.played) - 1 + share; }
    [[nodiscard]] double seconds() const { return ticks() * secondsPerTick; }

    /// On a tile map: the y of the ground under a point.
    double groundUnder(const Vec3& point) const;
    /// The turn from the world's axes to the scene's.
    [[nodiscard]] glm::mat3 turn() const
    {
        return upright ? glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::mat3(1);
    }
    /// A point as the view has it: without the height of the ground if that is left out, or turned in a side
    /// view.
    [[nodiscard]] Vec3 levelled(const Vec3& point) const
    {
        return flat && map ? withoutGround(point) : point;
    }
    [[nodiscard]] Vec3 withoutGround(const Vec3& point) const;
    /// The reverse of `levelled`, in a side view.
    [[nodiscard]] Vec3 standing(const Vec3& point) const;
    /// Like `levelled`, and on the lattice.
    [[nodiscard]] Vec3 placed(const Vec3& point) const
    {
        return lattice.x == 0 ? levelled(point) : onLattice(levelled(point));
    }
    [[nodiscard]] Vec3 onLattice(const Vec3& point) const;
    [[nodiscard]] bool isFrozen(Entity entity, const Vec3& position) const;
    /// These give nothing for what is too far away, and for a player through whose eyes it is seen.
    [[nodiscard]] std::optional<Vec3> placeOf(Entity entity) const
    {
        const auto [was, now] = endsOf(entity);
        return now ? std::optional(placed(glm::mix(was->position, now->position, share))) : std::nullopt;
    }
    [[nodiscard]] std::optional<EntityPose> poseOf(Entity entity) const;
    /// Like `poseOf`, for one that a body or an attachment turns.
    [[nodiscard]] std::optional<EntityPose> freePoseOf(Entity entity) const;
    /// The matrix to the scene from an entity's own axes, whose zero is its position.
    [[nodiscard]] glm::mat4 matrixOf(const EntityPose& pose) const;

    [[nodiscard]] glm::vec3 inScene(const Vec3& point) const { return point - cornerOf(origin); }

    [[nodiscard]] PointLight lightAt(const Vec3& point) const;
    /// Where a bullet is in the world, between its ticks.
    [[nodiscard]] Vec3 placeOfBullet(const BulletBatch& bullets, std::size_t bullet) const
    {
        const double behind =
            bullets.payloads[bullet].age > 0 ? bullets.speed[bullet] * (1 - share) * secondsPerTick : 0;
        return MotionPlane{upright}.point({bullets.x[bullet] - bullets.east[bullet] * behind,
                                           bullets.z[bullet] - bullets.south[bullet] * behind},
                                          bullets.y[bullet]);
    }

    /// The matrix from camera space, in which it looks along -z, to the scene.
    [[nodiscard]] glm::mat4 fromCamera() const;

    /// An entity's transforms before and after this tick, or nulls if it is not drawn.
    [[nodiscard]] std::pair<const Transform*, const Transform*> endsOf(Entity entity) const
    {
        const auto* now = snapshot.entities.find<Transform>(entity);
        if (!now || (!map && !camera.detached && entity == snapshot.player.entity))
            return {};
        const Vec3 away = now->position - camera.eye;
        if (glm::dot(away, away) > distance * distance || (hidesSleepers && isFrozen(entity, now->position)))
            return {};
        return {&TickPair::earlier(before, entity, *now), now};
    }
};

} // namespace lapidary
