#include "gameplay/character/Jumping.h"

#include "sim/Action.h"

namespace lapidary {

bool jumpOrFall(Walker& walker, const Button& jump, bool isHeld, double gravityScale)
{
    if (isHeld) {
        resetJumps(walker);
        walker.coyoteLeft = walker.coyoteTicks;
    }
    const bool isAsked = jump.pressed || walker.bufferLeft > 0;
    const bool fromGround = isHeld ? isAsked || (jump.held && walker.bufferTicks == 0)
                                   : isAsked && walker.coyoteLeft > 0 && walker.velocity.y <= 0;
    if (fromGround || (jump.pressed && walker.airJumpsUsed < walker.airJumps)) {
        walker.airJumpsUsed += fromGround ? 0 : 1;
        walker.coyoteLeft = walker.bufferLeft = 0;
        walker.jumping = walker.jumpCut > 0;
        walker.velocity.y = walker.jumpSpeed;
        return true;
    }

    walker.bufferLeft = jump.pressed ? walker.bufferTicks : std::max(0, walker.bufferLeft - 1);
    walker.coyoteLeft = std::max(0, walker.coyoteLeft - (isHeld ? 0 : 1));
    if (walker.jumping && !jump.held && walker.velocity.y > 0)
        walker.velocity.y *= 1 - walker.jumpCut;
    walker.jumping = walker.jumping && jump.held && walker.velocity.y > 0;
    walker.velocity.y =
        std::max(walker.velocity.y - walker.gravity * gravityScale * secondsPerTick, -walker.maxFall);
    return false;
}

void resetJumps(Walker& walker)
{
    walker.jumping = false;
    walker.airJumpsUsed = walker.coyoteLeft = 0;
}

} // namespace lapidary
