#pragma once

#include "content/Catalog.h"
#include "core/Entity.h"
#include "physics/VehicleDef.h"

namespace lapidary {

struct Vehicle : VehicleDef {
    static constexpr int id = 57;
    static constexpr auto name = "vehicle";
    static constexpr auto description =
        "Makes the entity's `body` a [car or a boat](vehicles.md) that a walker can drive.";

    Ref<Catalog::Model> wheelModel;
    Vec3 seat{0, 0.5, 0};
    bool boardable = true;
    Entity driver;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"wheels", &Vehicle::wheels,
                  "Its wheels. Without any it is a boat, whose body needs `buoyancy`.", 0, 16},
            Field{"power", &Vehicle::power, "Its acceleration, in blocks a second each second.", 0, 200},
            Field{"steering", &Vehicle::steering,
                  "The most that its wheels turn, in degrees. A boat turns by twice that in a second.", 0,
                  80},
            Field{"topSpeed", &Vehicle::topSpeed, "In blocks a second. Backwards it is half of that.", 0,
                  100},
            Field{"brakes", &Vehicle::brakes, "Its deceleration when it brakes.", 0, 200},
            Field{"grip", &Vehicle::grip, "The friction of its tyres. With less it drifts.", 0, 8},
            Field{"suspension", &Vehicle::suspension, "How far a wheel can rise or drop, in blocks.", 0.02,
                  2},
            Field{"stiffness", &Vehicle::stiffness, "How often a second it would bounce on its springs.", 0.5,
                  10},
            Field{"damping", &Vehicle::damping, "The damping ratio of that. With 1 it does not bounce.", 0.05,
                  4},
            Field{"throttle", &Vehicle::throttle,
                  "From -1 (back) to 1 (ahead). The driver sets it, or without one a rule may.", -1, 1},
            Field{"steer", &Vehicle::steer, "Likewise, from -1 (left) to 1 (right).", -1, 1},
            Field{"brake", &Vehicle::brake,
                  "Likewise. It is on while the throttle is at 0 and there is no driver.", 0, 1},
            Field{"wheelModel", &Vehicle::wheelModel,
                  "The model that each wheel is drawn as. It has a radius of 1 about its origin, and x is "
                  "its axle."},
            Field{"seat", &Vehicle::seat, "Where the driver's feet are, from the vehicle's position.", -16,
                  16},
            Field{"boardable", &Vehicle::boardable,
                  "Whether a player gets in and out with the action `use`."},
            Field{"driver", &Vehicle::driver, "Who drives it. `game.ride` sets it."});
    }
};

} // namespace lapidary
