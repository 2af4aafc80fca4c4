#pragma once

#include "gameplay/bodies/Body.h"

namespace lapidary {

/// What the physics solver knew of an entity at the last keyframe, so that the next one starts warm.
struct SolverMemory {
    static constexpr int id = 59;
    static constexpr auto name = "#solver";

    struct Contact {
        /// None for blocks.
        Entity other;
        Vec3 arm{};
        Vec3 impulse{};

        static constexpr auto fields()
        {
            return fieldList(Field{"other", &Contact::other}, Field{"arm", &Contact::arm},
                             Field{"impulse", &Contact::impulse});
        }
    };

    struct Place {
        Vec3 centre{};
        Rotation rotation;

        static constexpr auto fields()
        {
            return fieldList(Field{"centre", &Place::centre}, Field{"rotation", &Place::rotation});
        }
    };

    std::vector<Contact> contacts = {};
    /// The impulses of its Joint.
    std::vector<double> joint = {};
    /// For what is kinematic: the one pose that it had got to.
    std::vector<Place> place = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"contacts", &SolverMemory::contacts}, Field{"joint", &SolverMemory::joint},
                         Field{"place", &SolverMemory::place});
    }
};

} // namespace lapidary
