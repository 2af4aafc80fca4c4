#pragma once

#include "content/Catalog.h"
#include "gameplay/bullets/MotionPlane.h"

#include <glm/vec2.hpp>

#include <vector>

namespace lapidary {

/// The data of a bullet that only a hit needs.
struct BulletPayload {
    Entity source;
    int team = 0;
    int damage = 0;
    int pierce = 0;
    /// The ticks that it has flown.
    int age = 0;
    /// How many targets it met in its last tick.
    int met = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"source", &BulletPayload::source}, Field{"team", &BulletPayload::team},
                         Field{"damage", &BulletPayload::damage}, Field{"pierce", &BulletPayload::pierce},
                         Field{"age", &BulletPayload::age}, Field{"met", &BulletPayload::met});
    }
};

/// The bullets of one pattern, as a structure of arrays. `x` and `z` are in the MotionPlane, and `y` is
/// across it.
struct BulletBatch {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> z;
    /// The direction, as a unit vector.
    std::vector<double> east;
    std::vector<double> south;
    std::vector<double> speed;
    std::vector<BulletPayload> payloads;

    [[nodiscard]] std::size_t size() const { return payloads.size(); }
    void add(const Vec3& position, const Vec2& direction, double initialSpeed, const BulletPayload& payload);
    /// Removes a bullet by swapping the last into its place.
    void remove(std::size_t index);
    void clear();
    /// Whether its arrays are consistent and in range. Loading checks this.
    [[nodiscard]] bool isValid() const;

    static constexpr auto fields()
    {
        return fieldList(Field{"x", &BulletBatch::x}, Field{"y", &BulletBatch::y},
                         Field{"z", &BulletBatch::z}, Field{"east", &BulletBatch::east},
                         Field{"south", &BulletBatch::south}, Field{"speed", &BulletBatch::speed},
                         Field{"charges", &BulletBatch::payloads});
    }
};

/// All bullets in flight. They are a part of the state, but are not entities.
struct Bullets {
    /// By the game's index of a pattern.
    std::vector<BulletBatch> batches;

    [[nodiscard]] std::size_t count() const;
    void hashInto(Hasher& hasher) const;
};

/// A sprite that shows for a moment. It is drawn, and is no part of the state.
struct Flash {
    static constexpr std::size_t most = 8192;

    SpriteRef sprite;
    Vec3 position{};
    /// In ticks played.
    std::uint64_t since = 0;
    float scale = 1;
    glm::vec3 tint{1};
    /// Unless it is negative, the sprite's frames are the digits that spell it.
    int number = -1;
};

} // namespace lapidary
