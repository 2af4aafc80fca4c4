#pragma once

#include "physics/BulletBody.h"
#include <deque>

namespace lapidary {

/// Keeps a BodyPair for each two bodies that are near each other, in Bullet's tree of boxes. A body's box
/// there is a little too large, so most steps leave it alone.
class Broadphase {
public:
    /// In a denser heap, two bodies that each have this many neighbours pass through each other.
    static constexpr std::size_t maxNeighbours = 128;

    /// Adds a body without looking for its pairs, which those that are awake do.
    void add(BulletBody& body);
    void remove(BulletBody& body);
    /// Finds all the pairs of a body that stays within a box. `isFresh` makes it look even if it has been
    /// there.
    void cover(BulletBody& body, const FixedBox& box, const RigidWorld::Surroundings& surroundings,
               bool isFresh = false);

private:
    void link(BulletBody& one, BulletBody& other);
    void unlink(BodyPair& pair);

    btDbvt m_tree;
    std::deque<BodyPair> m_pairs;
    std::vector<BodyPair*> m_unused;
    std::vector<BulletBody*> m_found;
    btAlignedObjectArray<const btDbvtNode*> m_stack;
};

} // namespace lapidary
