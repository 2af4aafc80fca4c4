#pragma once

#include "gameplay/bullets/Bullets.h"
#include "gameplay/bullets/Targets.h"

namespace lapidary {

/// One firing of a pattern.
struct Volley {
    PatternRef pattern;
    Vec3 position{};
    /// A unit vector: where the shooter faces.
    Vec2 ahead{0, -1};
    /// The source and the team, and the damage and piercing that are added to the pattern's.
    BulletPayload payload = {};
    /// How many came before it, and how many bullets it has besides the pattern's.
    int number = 0;
    int extra = 0;
};

/// A direction after a turn to the right.
[[nodiscard]] inline Vec2 turned(const Vec2& direction, const SineCosine& turn)
{
    return {direction.x * turn.cosine - direction.y * turn.sine,
            direction.x * turn.sine + direction.y * turn.cosine};
}

[[nodiscard]] inline Vec2 aheadOf(double yaw)
{
    return turned({0, -1}, sineCosine(yaw));
}

/// Adds its bullets, and those of the patterns that go with it. `room` is how many more the world may hold,
/// and is counted down; past that they are refused.
void fire(World& world, const Targets& targets, Volley volley, std::size_t& room);

/// These two are only seen and heard. A sound is left out if it began in the last few ticks.
void addFlash(World& world, Flash flash);
void addSound(World& world, SoundRef sound, const Vec3& position);

/// The cache of when each sound may next play.
struct SoundCooldowns {
    /// By sound: a tick.
    std::vector<std::uint64_t> freeAt;
};

} // namespace lapidary
