#pragma once

#include "core/Field.h"
#include "core/Maths.h"
#include <vector>

namespace lapidary {

struct Wheel {
    Vec3 at{};
    double radius = 0.4;
    bool steers = false;
    bool drives = true;
    double lift = 0;
    double roll = 0;

    bool operator==(const Wheel&) const = default;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"at", &Wheel::at, "Its middle at rest, from the vehicle's position. Ahead is -z.", -16, 16},
            Field{"radius", &Wheel::radius, "In blocks. It climbs a step about as high.", 0.0625, 4},
            Field{"steers", &Wheel::steers, "Whether it steers. One behind the middle turns the other way."},
            Field{"drives", &Wheel::drives, "Whether the engine turns it."},
            Field{"lift", &Wheel::lift, "How far its suspension has risen.", -16, 16},
            Field{"roll", &Wheel::roll, "How far round it has rolled, in degrees.", 0, 360});
    }
};

/// What drives a body: wheels, or without any a screw and a rudder. Its front is -z.
struct VehicleDef {
    std::vector<Wheel> wheels = {};
    double power = 10;
    double steering = 35;
    double topSpeed = 14;
    double brakes = 25;
    double grip = 1.2;
    double suspension = 0.3;
    double stiffness = 2;
    double damping = 0.6;
    double throttle = 0;
    double steer = 0;
    double brake = 0;

    bool operator==(const VehicleDef&) const = default;
};

} // namespace lapidary
