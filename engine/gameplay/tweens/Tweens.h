#pragma once

#include "sim/World.h"

namespace lapidary {

struct Feature;

namespace events {
inline constexpr EventType tweenEnd{"tweenEnd", EventSubject::Prefab, "entity:Entity name:string",
                                    "A tween has arrived. `name` is the option that it was given, or empty.",
                                    true};
} // namespace events

/// Some fields of an entity on their way to new values.
struct Tween {
    std::string name;
    /// Records by component, and then by field. Of a vector or a record, they hold only the parts that
    /// change.
    Value from;
    Value to;
    std::int64_t ticks = 1;
    std::int64_t elapsed = 0;
    std::string easing = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"name", &Tween::name}, Field{"from", &Tween::from}, Field{"to", &Tween::to},
                         Field{"ticks", &Tween::ticks}, Field{"elapsed", &Tween::elapsed},
                         Field{"easing", &Tween::easing});
    }
};

struct Tweens {
    static constexpr int id = 41;
    static constexpr auto name = "#tweens";

    /// No two change the same part.
    std::vector<Tween> running;

    static constexpr auto fields() { return fieldList(Field{"running", &Tweens::running}); }
};

/// `game.tween`.
[[nodiscard]] Feature tweensFeature();

/// Moves every tween on by a tick, also those of entities that sleep.
void advanceTweens(World& world);

} // namespace lapidary
