#pragma once

#include "authoring/voxels/BlockMix.h"
#include "authoring/voxels/Voxels.h"
#include "formats/JsonText.h"
#include <functional>

namespace lapidary {

// Changes to the JSON of one entity of a voxel level.

/// A rigid motion or a mirroring: where it takes a point, and how it turns a yaw.
struct EntityMotion {
    std::function<Vec3(const Vec3&)> place;
    std::function<double(double)> turn = [](double yaw) { return yaw; };

    [[nodiscard]] static EntityMotion shift(const Vec3& by);
    /// Clockwise as seen from above, round an upright through a point.
    [[nodiscard]] static EntityMotion rotation(const Vec3& pivot, double degrees);
    [[nodiscard]] static EntityMotion mirror(const Symmetry& symmetry, Symmetry::Image image);
    /// This one, and then another.
    [[nodiscard]] EntityMotion then(const EntityMotion& next) const;
};

/// Moves an entity, with the path of its `mover`.
void moveEntity(JsonText& entity, const EntityMotion& motion);
[[nodiscard]] std::string movedEntity(const std::string& entity, const EntityMotion& motion);
/// A vector that is written as a list or with x, y and z.
[[nodiscard]] Vec3 vectorIn(const JsonValue* value, const Vec3& fallback);
/// A position as a level's JSON has it.
[[nodiscard]] std::string positionJson(const Vec3& position);

[[nodiscard]] std::string entityJson(const std::string& prefab, const Vec3& position);

} // namespace lapidary
