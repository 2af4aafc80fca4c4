#pragma once

#include "core/Field.h"
#include "physics/Collision.h"

namespace lapidary {

struct Walker {
    static constexpr int id = 3;
    static constexpr auto name = "walker";
    static constexpr auto description = "A character controller: an upright box that falls, walks, climbs, "
                                        "swims and flies by its `controls`.";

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

    double gravity = 30;
    double acceleration = 0.3;
    double airControl = 0.07;
    double stepHeight = 0.5625;
    double maxFall = 60;
    int airJumps = 0;
    int coyoteTicks = 0;
    int bufferTicks = 0;
    double jumpCut = 0;
    double cornerSlide = 0;
    bool solid = false;
    double climbSpeed = 3.5;
    double sprintFactor = 1.5;
    double crouchFactor = 0.33;
    double swimFactor = 0.6;
    double swimRise = 3.2;
    double swimSink = 1.1;
    double swimControl = 0.12;
    double flySprintFactor = 2;
    double flyControl = 0.15;
    double eyeDepth = 0.1875;
    double strideLength = 1.9;
    double pushStrength = 60;
    double pushSpeed = 2.2;
    double sprintEffort = 0.001;
    double jumpEffort = 0.02;

    bool climbing = false;
    bool jumping = false;
    int airJumpsUsed = 0;
    int coyoteLeft = 0;
    int bufferLeft = 0;
    int dropLeft = 0;

    [[nodiscard]] double currentHeight() const { return crouching ? crouchedHeight : height; }
    [[nodiscard]] Box boxAt(const Vec3& position) const
    {
        return {position - Vec3(halfWidth, 0, halfWidth),
                position + Vec3(halfWidth, currentHeight(), halfWidth)};
    }
    [[nodiscard]] Vec3 eyeAt(const Vec3& position) const
    {
        return position + Vec3(0, currentHeight() - eyeDepth, 0);
    }

    void sanitize()
    {
        const Vec3 sizes = snapToGrid({halfWidth, height, std::min(crouchedHeight, height)});
        halfWidth = sizes.x;
        height = sizes.y;
        crouchedHeight = sizes.z;
        stepHeight = snapToGrid(Vec3(stepHeight)).y;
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
            Field{"stride", &Walker::stride, "The distance walked since its last footstep, in blocks.", 0, 8},
            Field{"gravity", &Walker::gravity, "Its downward acceleration, in blocks a second each second.",
                  0, 400}
                .sparse(),
            Field{"acceleration", &Walker::acceleration,
                  "On the ground: the share of the gap to its wanted speed that one tick closes.", 0, 1}
                .sparse(),
            Field{"airControl", &Walker::airControl, "The same in the air.", 0, 1}.sparse(),
            Field{"stepHeight", &Walker::stepHeight, "The highest ledge that it walks up, in blocks.", 0, 2}
                .sparse(),
            Field{"maxFall", &Walker::maxFall, "Its terminal velocity, in blocks a second.", 0, 120}.sparse(),
            Field{"airJumps", &Walker::airJumps,
                  "How often it can jump again before it lands. 1 is a double jump.", 0, 100}
                .sparse(),
            Field{"coyoteTicks", &Walker::coyoteTicks,
                  "Coyote time: the ticks after walking off an edge in which it can still jump.", 0, 60}
                .sparse(),
            Field{"bufferTicks", &Walker::bufferTicks,
                  "Jump buffering: the ticks before landing in which a press counts. With any, holding the "
                  "button does not jump again.",
                  0, 60}
                .sparse(),
            Field{"jumpCut", &Walker::jumpCut,
                  "Variable jumps: the share of its upward speed that letting go of the button takes.", 0, 1}
                .sparse(),
            Field{"cornerSlide", &Walker::cornerSlide,
                  "Corner correction: how far it is nudged past a corner that its head clips, in blocks.", 0,
                  1}
                .sparse(),
            Field{"solid", &Walker::solid, "Whether it and other walkers block each other."}.sparse(),
            Field{"climbSpeed", &Walker::climbSpeed,
                  "Its speed on a ladder, in blocks a second. With 0 it does not climb.", 0, 60}
                .sparse(),
            Field{"sprintFactor", &Walker::sprintFactor, "Multiplies its speed while it sprints.", 0, 10}
                .sparse(),
            Field{"crouchFactor", &Walker::crouchFactor, "Multiplies its speed while it crouches.", 0, 10}
                .sparse(),
            Field{"swimFactor", &Walker::swimFactor, "Multiplies its speed in a liquid.", 0, 10}.sparse(),
            Field{"swimRise", &Walker::swimRise, "How fast it swims up or down, in blocks a second.", 0, 60}
                .sparse(),
            Field{"swimSink", &Walker::swimSink, "How fast it sinks, in blocks a second.", -60, 60}.sparse(),
            Field{"swimControl", &Walker::swimControl, "Its `acceleration` in a liquid.", 0, 1}.sparse(),
            Field{"flySprintFactor", &Walker::flySprintFactor,
                  "Multiplies its speed while it sprints in flight.", 0, 10}
                .sparse(),
            Field{"flyControl", &Walker::flyControl, "Its `acceleration` in flight.", 0, 1}.sparse(),
            Field{"eyeDepth", &Walker::eyeDepth, "How far below its top its eye is, in blocks.", 0, 8}
                .sparse(),
            Field{"strideLength", &Walker::strideLength, "The distance between two footsteps, in blocks.",
                  0.1, 4}
                .sparse(),
            Field{"pushStrength", &Walker::pushStrength,
                  "The momentum that it gives a body that it walks into, in kilogram blocks a second.", 0,
                  1e6}
                .sparse(),
            Field{"pushSpeed", &Walker::pushSpeed, "The most speed that it gives one, in blocks a second.", 0,
                  60}
                .sparse(),
            Field{"sprintEffort", &Walker::sprintEffort, "The food points that a tick of sprinting uses up.",
                  0, 1}
                .sparse(),
            Field{"jumpEffort", &Walker::jumpEffort, "The food points that a jump uses up.", 0, 1}.sparse(),
            Field{"climbing", &Walker::climbing, "Whether it is on a ladder."}.sparse(),
            Field{"jumping", &Walker::jumping, "Whether it rises in a jump that `jumpCut` can still shorten."}
                .sparse(),
            Field{"airJumpsUsed", &Walker::airJumpsUsed, "The air jumps since it last stood.", 0, 100}
                .sparse(),
            Field{"coyoteLeft", &Walker::coyoteLeft, "The ticks of coyote time that are left.", 0, 60}
                .sparse(),
            Field{"bufferLeft", &Walker::bufferLeft, "The ticks for which a press of jump still counts.", 0,
                  60}
                .sparse(),
            Field{"dropLeft", &Walker::dropLeft,
                  "The ticks in which it still falls through one-way platforms.", 0, 60}
                .sparse());
    }
};

} // namespace lapidary
