#pragma once

#include "core/Hasher.h"
#include "physics/Collision.h"

namespace lapidary {

/// An upright box that walks, swims and flies by its Controls. Sizes lie on the grid of `snapToGrid`.
struct Walker {
    double halfWidth = 0.3125;
    double height = 1.8125;
    double crouchedHeight = 1.4375;
    /// In blocks a second.
    double walkSpeed = 4.4;
    double jumpSpeed = 8.8;
    double flySpeed = 10;

    Vec3 velocity{};
    /// The highest that it has been since it last stood, swam or flew.
    double fallFrom = 0;
    bool onGround = false;
    bool swimming = false;
    bool flying = false;
    bool crouching = false;
    bool sprinting = false;

    [[nodiscard]] double currentHeight() const { return crouching ? crouchedHeight : height; }
    [[nodiscard]] Box boxAt(const Vec3& position) const
    {
        return {position - Vec3(halfWidth, 0, halfWidth),
                position + Vec3(halfWidth, currentHeight(), halfWidth)};
    }
    [[nodiscard]] Vec3 eyeAt(const Vec3& position) const
    {
        return position + Vec3(0, currentHeight() - 0.1875, 0);
    }

    static constexpr auto fields()
    {
        return std::tuple{Field{"halfWidth", &Walker::halfWidth},
                          Field{"height", &Walker::height},
                          Field{"crouchedHeight", &Walker::crouchedHeight},
                          Field{"walkSpeed", &Walker::walkSpeed},
                          Field{"jumpSpeed", &Walker::jumpSpeed},
                          Field{"flySpeed", &Walker::flySpeed},
                          Field{"velocity", &Walker::velocity},
                          Field{"fallFrom", &Walker::fallFrom},
                          Field{"onGround", &Walker::onGround},
                          Field{"swimming", &Walker::swimming},
                          Field{"flying", &Walker::flying},
                          Field{"crouching", &Walker::crouching},
                          Field{"sprinting", &Walker::sprinting}};
    }
};

} // namespace lapidary
