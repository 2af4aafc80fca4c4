#pragma once

#include "physics/Broadphase.h"

namespace lapidary {

/// Cuts each fast body's move short where it would sink too far into a block or another body, by lowering its
/// `share`. It keeps its speed, and the next step has the contact.
void limitMoves(std::span<BulletBody* const> bodies, Broadphase& broadphase,
                const RigidWorld::Surroundings& surroundings);

} // namespace lapidary
