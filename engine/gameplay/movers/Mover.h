#pragma once

#include "content/ValueType.h"
#include "core/Field.h"
#include "core/Value.h"

#include <span>
#include <string>

namespace lapidary {

/// A list of points, or the name of a map's path.
struct Path {
    static constexpr int maxPoints = 4096;

    Value value = Value::List();

    [[nodiscard]] static ValueType valueType();
    static constexpr auto fields() { return fieldList(Field{"value", &Path::value}); }
};

enum class PathMode : std::uint8_t { Loop, PingPong, Once };

/// By PathMode, as games write them.
[[nodiscard]] std::span<const std::string> choicesOf(PathMode);

struct Mover {
    static constexpr int id = 45;
    static constexpr auto name = "mover";
    static constexpr auto description = "Moves the entity along a path. With a `hitbox` it is a platform "
                                        "that carries and pushes. A walker walks the path by its `controls`.";

    Path path;
    double speed = 2;
    PathMode mode = PathMode::Loop;
    double wait = 0;
    bool carries = true;
    bool turns = false;
    int next = 1;
    bool backwards = false;
    bool arrived = false;
    int waitLeft = 0;
    double travelled = 0;

    [[nodiscard]] bool isMoving() const { return speed > 0 && !arrived && waitLeft == 0; }

    static constexpr auto fields()
    {
        return fieldList(
            Field{"path", &Mover::path,
                  "Its points in the world, or the name of a map's path. It goes to the first from where it "
                  "is. Changing it starts again."},
            Field{"speed", &Mover::speed, "Its speed, in blocks a second.", 0, 120},
            Field{"mode", &Mover::mode,
                  "After the last point it goes on to the first, turns back, or stops."},
            Field{"wait", &Mover::wait, "The seconds that it rests at each end.", 0, 3600},
            Field{"carries", &Mover::carries,
                  "Whether its `hitbox` is solid. Turn it off for a foe or a blade."},
            Field{"turns", &Mover::turns, "Whether it faces where it goes."},
            Field{"next", &Mover::next, "The point that it is heading for, from 1.", 1, 1e6},
            Field{"backwards", &Mover::backwards, "Whether it is on its way back."},
            Field{"arrived", &Mover::arrived, "Whether it has stopped at the end."},
            Field{"waitLeft", &Mover::waitLeft, "The ticks of rest that are left.", 0, 1e6},
            Field{"travelled", &Mover::travelled, "How far it has come, in blocks.", 0, maxSafeInteger});
    }
};

} // namespace lapidary
