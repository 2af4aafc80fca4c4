#pragma once

#include "gameplay/bullets/FlowFields.h"
#include "gameplay/bullets/Volleys.h"
#include "gameplay/bullets/Walls.h"

namespace lapidary {

/// The systems of swarms, emitters, bullets and collectibles. It holds caches and room to work in, but no
/// state, and allocates nothing once those have grown.
class BulletSimulation {
public:
    // Each does what the function of its name in BulletSystems.h says.
    void gatherTargets(const World& world);
    void prepare(const World& world);
    void glideSwarms(World& world);
    void trackTargets(World& world);
    void hurtByTouch(World& world);
    void runEmitters(World& world);
    void flyBullets(World& world);

    /// Whether this tick began with anything for those to do.
    [[nodiscard]] bool isActive() const { return m_active; }

private:
    struct Hit {
        /// The fraction of the bullet's path at which it hits.
        double share = 0;
        const Targets::Entry* target = nullptr;
    };

    /// Whether a move is sure to meet no wall and no target, and so needs no sweep. It notes that in the
    /// payload.
    bool passesNothing(const Pattern& pattern, BulletPayload& payload, const Vec2& from, const Vec2& to,
                       double y);
    void flyBatch(World& world, std::size_t index);
    /// Turns an emitter that turns. Returns false if it has a range, and no foe in it.
    bool takeAim(Entities& entities, Entity entity, int team);
    void steerBatch(const Pattern& pattern, BulletBatch& batch) const;
    /// Fills `m_hits`, in their order along the bullet's path.
    void findHits(const Vec2& from, const Vec2& to, double y, double radius, BulletPayload& payload);
    /// Returns the fraction of its path at which the bullet ends, if it does.
    std::optional<double> sweep(World& world, const Pattern& pattern, BulletBatch& batch, std::size_t bullet);

    bool m_active = false;
    bool m_collides = true;
    Walls m_walls;
    FlowFields m_flow;
    Targets m_targets;
    /// Working memory: the entities whose Target was written.
    IndexSet m_written;
    std::vector<double> m_toX;
    std::vector<double> m_toZ;
    std::vector<Hit> m_hits;
    /// The volleys that bullets fire. They wait until all bullets have moved.
    std::vector<Volley> m_volleys;
};

/// Moves each Swarm.
void moveSwarms(World& world, Walls& walls, FlowFields& flow, const Targets& targets);
/// Moves each Collectible, and hands over those that have arrived.
void moveCollectibles(World& world, Walls& walls);

} // namespace lapidary
