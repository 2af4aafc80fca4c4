#pragma once

#include "core/Field.h"
#include "physics/Collision.h"

namespace lapidary {

struct Walker {
    static constexpr int id = 3;
    static constexpr auto name = "walker";
    static constexpr auto description =
        "A character controller: an upright box that falls, walks, swims and flies by its `controls`.";

    double halfWidth = 0.3125;
    double height = 1.8125;
    double crouchedHeight = 1.4375;
    double walkSpeed = 4.4;
    double jumpSpeed = 8.8;
    double flySpeed = 10;
    double safeFall = 3;

    Vec3 velocity{};
    double fallFrom = 0;
    bool onGround = false;
    bool swimming = false;
    bool flying = false;
    bool crouching = false;
    bool sprinting = false;
    double stride = 0;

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

    void sanitize()
    {
        const Vec3 sizes = snapToGrid({halfWidth, height, std::min(crouchedHeight, height)});
        halfWidth = sizes.x;
        height = sizes.y;
        crouchedHeight = sizes.z;
    }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"halfWidth", &Walker::halfWidth, "Half the width of its box, in blocks.", 0.0625, 2},
            Field{"height", &Walker::height, "The height of its box, in blocks.", 0.25, 8},
            Field{"crouchedHeight", &Walker::crouchedHeight,
                  "The height of its box while it crouches, in blocks.", 0.25, 8},
            Field{"walkSpeed", &Walker::walkSpeed, "Its walking speed, in blocks a second.", 0, 60},
            Field{"jumpSpeed", &Walker::jumpSpeed,
                  "Its upward speed at the start of a jump, in blocks a second.", 0, 60},
            Field{"flySpeed", &Walker::flySpeed, "Its flying speed, in blocks a second.", 0, 60},
            Field{"safeFall", &Walker::safeFall,
                  "Fall damage: each block of a fall beyond this many costs a point of health.", 0, 1024},
            Field{"velocity", &Walker::velocity, "Its velocity, in blocks a second.", -120, 120},
            Field{
                "fallFrom", &Walker::fallFrom,
                "The height from which its fall is measured: the highest since it last stood, swam or flew.",
                0, 1024},
            Field{"onGround", &Walker::onGround, "Whether it stands on something."},
            Field{"swimming", &Walker::swimming, "Whether it is in a liquid."},
            Field{"flying", &Walker::flying, "Whether it flies, free of gravity."},
            Field{"crouching", &Walker::crouching, "Whether it is crouching."},
            Field{"sprinting", &Walker::sprinting, "Whether it is sprinting."},
            Field{"stride", &Walker::stride, "The distance walked since its last footstep, in blocks.", 0,
                  8});
    }
};

} // namespace lapidary
