#pragma once

#include "core/Surface.h"
#include "physics/Collision.h"
#include "sim/World.h"

#include "gameplay/character/TiltedSolids.h"
#include <functional>
#include <vector>

namespace lapidary {

/// Whether an entity's Hitbox stops walkers and bodies.
[[nodiscard]] bool isPlatform(const Registry& entities, Entity entity);
/// That hitbox, on the walkers' grid.
[[nodiscard]] Box platformBoxOf(const Registry& entities, Entity entity);
/// Whether two walkers block each other.
[[nodiscard]] bool blockEachOther(const World& world, Entity one, Entity other);
/// Whether a box rests on top of another.
[[nodiscard]] inline bool standsOn(const Box& box, const Box& floor)
{
    return box.low.y == floor.high.y && box.overlapsOn(floor, 0) && box.overlapsOn(floor, 2);
}

/// The entities that stop something as blocks do: solid bodies, platforms, and walkers that block it.
class Solids {
public:
    Solids() = default;
    /// Those that `self` could meet in a tick from where its box is, but for the ones that it `ignores`. Do
    /// not hold a component for writing across this.
    Solids(const World& world, Entity self, const Box& box, const std::function<bool(Entity)>& ignores = {});

    /// Whether anything awake is solid, so that it is worth looking.
    [[nodiscard]] static bool areAny(const World& world);

    /// It must not outlive this.
    [[nodiscard]] VoxelCollider collider(const World& world) const
    {
        return {world.terrain.columns(), world.blocks(), m_boxes, m_ledges,
                m_tilted.isEmpty() ? nullptr : &m_tilted};
    }
    /// The feel of the platforms that a box stands on.
    [[nodiscard]] Surface surfaceUnder(const Box& box) const;

    [[nodiscard]] const TiltedSolids& tilted() const { return m_tilted; }
    /// The body that a box rests on, if any.
    [[nodiscard]] Entity bodyUnder(const Box& box) const;
    /// The parts of solid bodies that are upright boxes.
    [[nodiscard]] std::span<const std::pair<Entity, Box>> bodies() const { return m_bodies; }

private:
    std::vector<Box> m_boxes;
    std::vector<Box> m_ledges;
    std::vector<std::pair<Entity, Box>> m_bodies;
    std::vector<std::pair<Box, Surface>> m_platforms;
    TiltedSolids m_tilted;
};

/// The move that takes a walker's box out of the solid bodies that overlap it.
[[nodiscard]] Vec3 wayOutOfBodies(const World& world, Entity walker, const Box& box);

} // namespace lapidary
