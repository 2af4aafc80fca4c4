#pragma once

#include "authoring/document/Panels.h"
#include "content/Definitions.h"
#include <functional>
#include <optional>

namespace lapidary {

struct Game;

/// What an editor draws of an entity's physics, in the world: the outline of its body, and its joint's
/// anchor, axis, limits and other end.
struct JointGizmo {
    struct Line {
        Vec3 from{};
        Vec3 to{};
        Overlay::Tone tone = Overlay::Tone::Path;
    };

    /// A handle that sets one field.
    struct Grip {
        Vec3 at{};
        const char* field = "";
        Overlay::Tone tone = Overlay::Tone::Path;
        /// The field's value, for a handle that has been dragged to a point.
        std::function<Value(const Vec3&)> valueAt;
        /// The normal of the plane that it moves in, if that is not the ground.
        std::optional<Vec3> plane = std::nullopt;
    };

    /// Names are looked up among `all`.
    JointGizmo(const Level::Placement& entity, std::span<const Level::Placement> all, bool isSideView,
               const Game& game);

    std::vector<Line> lines;
    std::vector<Grip> grips;
};

} // namespace lapidary
