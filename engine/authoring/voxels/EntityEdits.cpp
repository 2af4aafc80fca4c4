#include "authoring/voxels/EntityEdits.h"

#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
#include "tiles/TileMap.h"

namespace lapidary {

Vec3 vectorIn(const JsonValue* value, const Vec3& fallback)
{
    if (!value || value->children.size() != 3)
        return fallback;
    Vec3 vector(0);
    for (int axis = 0; axis < 3; ++axis) {
        const JsonValue* part = value->kind == JsonValue::Kind::Array
                                    ? &value->children[axis]
                                    : childOf(*value, std::string(1, "xyz"[axis]));
        vector[axis] = part ? std::clamp<double>(part->number, -coordinateLimit, coordinateLimit) : 0;
    }
    return vector;
}

std::string positionJson(const Vec3& position)
{
    const Vec3 plain = glm::round(position * 1e4) / 1e4;
    return jsonOfValue(Value::List{plain.x, std::max(0.0, plain.y), plain.z});
}

EntityMotion EntityMotion::shift(const Vec3& by)
{
    return {[by](const Vec3& point) { return point + by; }};
}

EntityMotion EntityMotion::rotation(const Vec3& pivot, double degrees)
{
    return {[pivot, degrees](const Vec3& point) {
                Vec2 flat(point.x, point.z);
                rotateAbout({&flat, 1}, {pivot.x, pivot.z}, degrees);
                return Vec3(flat.x, point.y, flat.y);
            },
            [degrees](double yaw) { return wrapDegrees(yaw + degrees); }};
}

EntityMotion EntityMotion::mirror(const Symmetry& symmetry, Symmetry::Image image)
{
    return {[symmetry, image](const Vec3& point) { return symmetry.mirrored(point, image); },
            [image](double yaw) { return Symmetry::mirroredYaw(yaw, image); }};
}

EntityMotion EntityMotion::then(const EntityMotion& next) const
{
    return {[first = place, second = next.place](const Vec3& point) { return second(first(point)); },
            [first = turn, second = next.turn](double yaw) { return second(first(yaw)); }};
}

void moveEntity(JsonText& entity, const EntityMotion& motion)
{
    const auto move = [&](const JsonPath& path) {
        if (const Vec3 before = vectorIn(entity.find(path), Vec3(0));
            !entity.find(path) || motion.place(before) != before)
            entity.set(path, positionJson(motion.place(before)));
    };
    if (entity.root().kind != JsonValue::Kind::Object)
        return;
    move({"at"});
    const JsonPath way{"components", "mover", "path"};
    for (std::size_t point = 0; entity.find(way) && point < entity.find(way)->children.size(); ++point)
        move(way / std::to_string(point));
    const JsonPath facing{"components", "transform", "yaw"};
    if (const double yaw = entity.find(facing) ? entity.find(facing)->number : 0; motion.turn(yaw) != yaw)
        entity.set(facing, plainNumber(motion.turn(yaw)));
    // A body's rotation comes after its yaw, so its axis turns too.
    const JsonPath tilt{"components", "body", "rotation"};
    if (const JsonValue* given = entity.find(tilt);
        given && given->kind == JsonValue::Kind::Object && (motion.turn(0) != 0 || motion.turn(90) != 90)) {
        const auto partOf = [&](const char* name) {
            return childOf(*given, name) ? childOf(*given, name)->number : 0;
        };
        const Vec3 east = motion.place({1, 0, 0}) - motion.place(Vec3(0));
        const Vec3 south = motion.place({0, 0, 1}) - motion.place(Vec3(0));
        const Vec3 axis = glm::round((east * partOf("x") + Vec3(0, partOf("y"), 0) + south * partOf("z")) *
                                     glm::cross(south, east).y * 1e4) /
                              1e4 +
                          0.0;
        for (int index = 0; index < 3; ++index)
            entity.set(tilt / std::string(1, "xyz"[index]), plainNumber(axis[index]));
    }
}

std::string movedEntity(const std::string& entity, const EntityMotion& motion)
{
    JsonText json(entity, {});
    moveEntity(json, motion);
    return json.text();
}

std::string entityJson(const std::string& prefab, const Vec3& position)
{
    return R"({ "prefab": )" + jsonString(prefab) + R"(, "at": )" + positionJson(position) + " }";
}

} // namespace lapidary
