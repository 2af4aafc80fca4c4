#pragma once

#include "sim/Simulation.h"

/// Long and eventful play, for tests of history.

namespace lapidary::test {

/// What the pilot does in Barrage at this tick. It thinks ten times a second, and takes the first upgrade.
[[nodiscard]] std::vector<Action> battleActions(Simulation& simulation);

/// The bot of Wildlands, headed east and unhurt. Every ten seconds it stacks crates ahead and blows them up,
/// and it
/// is lifted onto any cliff or tree that stops it.
class TravellingBot {
public:
    [[nodiscard]] std::vector<Action> actions(Simulation& simulation);

private:
    double m_lastX = -coordinateLimit;
};

} // namespace lapidary::test
