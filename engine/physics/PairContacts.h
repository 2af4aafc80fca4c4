#pragma once

#include "physics/BulletBody.h"

namespace lapidary {

/// Finds the contacts of pairs, and hands them to the solver.
class PairContacts {
public:
    /// Finds those of a body with blocks, platforms and walkers, and what its wheels stand on. It adds a hit
    /// for each walker that the body runs into.
    void collideWithSurroundings(BulletBody& body, const RigidWorld::Surroundings& surroundings,
                                 std::vector<BodyHit>& hits);
    /// Finds those of two bodies.
    void collide(BodyPair& pair);

    static void addTo(Solver& solver, BodyPair& pair, float seconds);
    /// Once the solver has run: the pair's hit, if the two have closed on each other fast enough.
    [[nodiscard]] static std::optional<BodyHit> hitOf(const BodyPair& pair);

private:
    void collideWithBoxesOf(const BulletBody& body, std::span<const FixedBox> boxes);
    void meetWalkers(BulletBody& body, const RigidWorld::Surroundings& surroundings,
                     std::vector<BodyHit>& hits);
    /// Replaces a pair's contacts with those that were found, each with the impulses of the old ones nearest
    /// it.
    void adopt(BodyPair& pair);

    ContactManifold m_found;
    std::vector<BodyPair::Contact> m_old;
    std::vector<FixedBox> m_boxes;
};

} // namespace lapidary
