#pragma once

#include "content/ValueType.h"
#include "core/Entity.h"
#include "gameplay/character/Bounds.h"

#include <span>
#include <string>

namespace lapidary {

enum class CameraView : std::uint8_t { First, Behind, Above, Tilted, Side, Fixed };

/// By CameraView, as games write them.
[[nodiscard]] std::span<const std::string> choicesOf(CameraView);

/// An entity, an entity's name, or a list of those.
struct Followed {
    static constexpr int most = 16;

    Value value = Value::List();

    [[nodiscard]] static ValueType valueType();
    static constexpr auto fields() { return fieldList(Field{"value", &Followed::value}); }
};

struct Camera {
    static constexpr int id = 46;
    static constexpr auto name = "camera";
    static constexpr auto description = "A [way to see the world](cameras.md). The player's is used, or else "
                                        "the level's first, until `game.setCamera` chooses another.";

    CameraView view = CameraView::First;
    Followed follows;
    double distance = 0;
    Vec3 offset{};
    double yaw = 0;
    double pitch = 0;
    double fieldOfView = 0;
    double sight = 0;
    double lag = 0;
    Vec3 deadZone{};
    double lookAhead = 0;
    Bounds bounds;
    bool strafe = false;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"view", &Camera::view,
                  "Where it looks from. On a map, a view that the map cannot have gives the map's own."},
            Field{"follows", &Camera::follows,
                  "An entity or a name, or a list of them, all of which it keeps in view. With none, it "
                  "follows its own entity if that moves, and else the players."},
            Field{"distance", &Camera::distance,
                  "On voxels: how far from them it is, in blocks. With 0, `behind` has 5 and the others "
                  "follow `sight`.",
                  0, 96},
            Field{"offset", &Camera::offset,
                  "Shifts the point that it looks at, in blocks. For `behind`, x is rightwards and z "
                  "backwards.",
                  -32, 32},
            Field{"yaw", &Camera::yaw,
                  "On voxels: where it looks, in degrees. `behind` and `fixed` add it to their entity's.",
                  -360, 360},
            Field{"pitch", &Camera::pitch,
                  "On voxels: its angle above the horizon. With 0, `behind` starts at -15 and `tilted` has "
                  "-50.",
                  -90, 90},
            Field{"fieldOfView", &Camera::fieldOfView,
                  "On voxels: the vertical one, in degrees. With 0, `above`, `tilted` and `side` have 35, "
                  "and the others the player's setting.",
                  0, 130},
            Field{"sight", &Camera::sight,
                  "About how many rows or blocks high the view is. For `first`, `behind` and `fixed` on "
                  "voxels: how far it sees things move. 0 is the level's own.",
                  0, 128},
            Field{"lag", &Camera::lag,
                  "Smoothing: the seconds in which it makes up about two thirds of its way.", 0, 10},
            Field{"deadZone", &Camera::deadZone,
                  "How far they can go from the middle before it follows, in blocks. One number counts for "
                  "all axes.",
                  0, 32}
                .uniform(),
            Field{"lookAhead", &Camera::lookAhead,
                  "Where the view does not turn: how far ahead of a single entity it looks, in blocks, "
                  "easing round as that turns.",
                  0, 32},
            Field{"bounds", &Camera::bounds,
                  "A box. On a map the whole view stays in it, and on voxels the point that it looks at."},
            Field{"strafe", &Camera::strafe,
                  "For `behind`: whether the player faces with the camera, and not where they go. One with a "
                  "`builder` or an `emitter` always does."});
    }
};

/// Which camera is in use, and how it stands. The first player has it while a level is not simply seen as its
/// own.
struct CameraState {
    static constexpr int id = 47;
    static constexpr auto name = "#cameraState";

    /// None for the first player's.
    Entity chosen;
    /// The blend from the camera before: that one, and the ticks at which the blend begins and ends.
    Entity before;
    std::int64_t since = 0;
    std::int64_t until = 0;
    /// Whether look actions turn the camera round what it follows, and where it then looks.
    bool orbits = false;
    double yaw = 0;
    double pitch = 0;
    /// The Steering that the players' controls were last worked out for, as its `code`.
    double steering = -1;

    static constexpr auto fields()
    {
        return fieldList(Field{"chosen", &CameraState::chosen}, Field{"before", &CameraState::before},
                         Field{"since", &CameraState::since}, Field{"until", &CameraState::until},
                         Field{"orbits", &CameraState::orbits}, Field{"yaw", &CameraState::yaw},
                         Field{"pitch", &CameraState::pitch}, Field{"steering", &CameraState::steering});
    }
};

} // namespace lapidary
