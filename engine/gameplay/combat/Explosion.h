#pragma once

#include "sim/World.h"

namespace lapidary {

struct Blast {
    Vec3 centre{};
    /// The crater's radius, up to `maxBlastRadius`.
    double radius = 3;
    int damage = 20;
    Entity source = {};
};

/// Hurts and throws what is within twice the radius, by its distance and by how much of it no block covers.
/// Then it carves the crater, and throws debris and some of the blocks' drops out of it.
void explode(World& world, const Blast& blast);

} // namespace lapidary
