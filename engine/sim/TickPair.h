#pragma once

#include "sim/Snapshot.h"

namespace lapidary {

/// The entities of the last two ticks that were shown, to draw a moment between them.
class TickPair {
public:
    /// Call it with the snapshot of each frame. Returns whether time has gone backwards.
    bool follow(const Snapshot& snapshot)
    {
        const std::uint64_t last = std::exchange(m_tick, snapshot.tick);
        if (last != snapshot.tick)
            m_before = last + 1 == snapshot.tick ? m_now : snapshot.entities;
        m_now = snapshot.entities;
        return last > snapshot.tick;
    }

    [[nodiscard]] const FrozenEntities& before() const { return m_before; }

    /// An entity's Transform a tick before it had this one. That is the same one if it was put there, and did
    /// not move there.
    [[nodiscard]] static const Transform& earlier(const FrozenEntities& before, Entity entity,
                                                  const Transform& now)
    {
        constexpr double longestStride = 3;
        const auto* was = before.find<Transform>(entity);
        const Vec3 stride = was ? now.position - was->position : Vec3();
        return was && glm::dot(stride, stride) < longestStride * longestStride ? *was : now;
    }

    /// `share` is from 0 at the tick before to 1 at the last. Nothing if the entity is gone.
    [[nodiscard]] std::optional<Vec3> positionOf(Entity entity, double share) const
    {
        const auto* now = m_now.find<Transform>(entity);
        return now ? std::optional(glm::mix(earlier(m_before, entity, *now).position, now->position, share))
                   : std::nullopt;
    }

private:
    std::uint64_t m_tick = 0;
    FrozenEntities m_now;
    FrozenEntities m_before;
};

} // namespace lapidary
