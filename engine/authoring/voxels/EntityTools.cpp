#include "authoring/voxels/LevelEditor.h"
#include "content/Reflect.h"

#include <glm/trigonometric.hpp>

namespace lapidary {

namespace {

/// In points of the view.
constexpr double gripReach = 9;
constexpr int ringPoints = 48;
constexpr double ringShare = 0.75;

Vec3 unit(int axis)
{
    Vec3 vector(0);
    vector[axis] = 1;
    return vector;
}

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
    return jsonOfValue(Value::List{position.x, std::max(0.0, position.y), position.z});
}

Vec3 footing(const BlockHit& hit, bool free)
{
    const Vec3 spot = cornerOf(hit.pos) + hit.point;
    const Vec3 middle = cornerOf(hit.pos.next(hit.face)) + Vec3(0.5, 0, 0.5);
    return free ? spot : Vec3(middle.x, hit.face == Face::Up ? spot.y : middle.y, middle.z);
}

} // namespace

int LevelEditor::entityCount() const
{
    const JsonValue* list = contents().json->find({"entities"});
    return list && list->kind == JsonValue::Kind::Array ? static_cast<int>(list->children.size()) : 0;
}

JsonPath LevelEditor::pathOf(int entity) const
{
    return entity == startIndex || entity >= entityCount() ? JsonPath()
                                                           : JsonPath{"entities", std::to_string(entity)};
}

std::string LevelEditor::prefabOf(int entity) const
{
    const JsonValue* name = contents().json->find(pathOf(entity) / "prefab");
    return name ? name->text : "";
}

Vec3 LevelEditor::positionOf(int entity) const
{
    if (m_grip && entity == m_entity)
        return m_grip->position;
    return vectorIn(contents().json->find(pathOf(entity) / (entity == startIndex ? "start" : "at")),
                    m_foundStart);
}

double LevelEditor::yawOf(int entity) const
{
    if (m_grip && entity == m_entity)
        return m_grip->yaw;
    const JsonValue* yaw = contents().json->find(
        entity == startIndex ? JsonPath{"yaw"} : pathOf(entity) / "components" / "transform" / "yaw");
    return yaw ? yaw->number : 0;
}

double LevelEditor::handleLength(const Vec3& position) const
{
    return glm::distance(position, m_camera.pose().eye) * 85 / size().y;
}

std::optional<LevelEditor::Grip::Kind> LevelEditor::handleAt(const Vec2& point) const
{
    if (!m_entity)
        return std::nullopt;
    const Vec3 at = positionOf(*m_entity);
    const auto isNear = [&](const Vec3& offset) {
        const std::optional seen = m_camera.project(at + offset * handleLength(at), size());
        return seen && glm::distance(*seen, point) < gripReach;
    };
    for (int step = 0; step < 24; ++step) {
        if (isNear(unit(step % 3) * (0.3 + 0.1 * floorDivide(step, 3))))
            return static_cast<Grip::Kind>(step % 3);
    }
    for (int step = 0; step < ringPoints; ++step) {
        if (isNear(lookDirection(360.0 * step / ringPoints, 0) * ringShare))
            return Grip::Kind::Turn;
    }
    return std::nullopt;
}

void LevelEditor::dragEntity(const Pointer& pointer)
{
    Grip grip = *std::exchange(m_grip, std::nullopt);
    const Vec3 start = positionOf(*m_entity);
    grip.moved = grip.moved || glm::distance(pointer.at, grip.from) > 3;
    const auto bearing = [&](const Vec2& point) {
        const Vec3 ray = m_camera.rayThrough(point, size());
        const Vec3 arm = m_camera.pose().eye +
                         ray * ((start.y - m_camera.pose().eye.y) / (ray.y == 0 ? 1e-9 : ray.y)) - start;
        return glm::degrees(std::atan2(arm.x, -arm.z));
    };
    if (grip.kind == Grip::Kind::Turn) {
        const double step = pointer.control ? 1 : 15;
        grip.yaw = wrapDegrees(
            std::round((yawOf(*m_entity) + bearing(pointer.at) - bearing(grip.from)) / step) * step);
    } else if (grip.kind == Grip::Kind::Ground) {
        grip.position = m_aim && grip.moved ? footing(*m_aim, pointer.control) : grip.position;
    } else if (const auto from = m_camera.project(start, size()),
               to = m_camera.project(start + unit(static_cast<int>(grip.kind)), size());
               from && to) {
        const double step = pointer.control ? 0.01 : 0.5;
        const double blocks =
            glm::dot(pointer.at - grip.from, *to - *from) / std::max(glm::dot(*to - *from, *to - *from), 1.0);
        grip.position = start + unit(static_cast<int>(grip.kind)) * (std::round(blocks / step) * step);
    }
    m_grip = grip;

    // What is drawn follows the drag. The level is read again when that ends.
    if (*m_entity == startIndex) {
        m_level.start = grip.position;
        m_level.yaw = grip.yaw;
    } else if (std::ssize(m_level.entities) == entityCount()) {
        Level::Placement& placement = m_level.entities[*m_entity];
        const std::size_t transform = game().components.require("transform", "component");
        placement.position = grip.position;
        placement.components[transform] = game().components[transform].initial.with("yaw", grip.yaw);
    }
    m_staging.setEntities(m_game, m_level);
}

void LevelEditor::setStance(JsonText& json) const
{
    const JsonPath path = pathOf(*m_entity);
    if (m_grip->kind == Grip::Kind::Turn)
        json.set(*m_entity == startIndex ? JsonPath{"yaw"} : path / "components" / "transform" / "yaw",
                 plainNumber(m_grip->yaw));
    else
        json.set(path / (*m_entity == startIndex ? "start" : "at"), positionJson(m_grip->position));
}

void LevelEditor::addEntity(const std::string& name, const std::string& json, const Vec3& position)
{
    const int index = entityCount();
    changeJson(name, [&](JsonText& text) {
        text.append({"entities"}, json);
        text.set({"entities", std::to_string(index), "at"}, positionJson(position));
    });
    m_entity = index;
}

void LevelEditor::grabEntity(const Pointer& pointer)
{
    const std::optional handle = handleAt(pointer.at);
    double least = 3 * gripReach;
    m_entity = handle ? m_entity : std::nullopt;
    for (int entity = startIndex; !handle && entity < entityCount(); ++entity) {
        const std::optional seen = m_camera.project(positionOf(entity) + Vec3(0, 0.4, 0), size());
        if (seen && glm::distance(*seen, pointer.at) < least)
            std::tie(m_entity, least) = std::tuple(entity, glm::distance(*seen, pointer.at));
    }
    if (m_entity)
        m_grip =
            Grip{handle.value_or(Grip::Kind::Ground), pointer.at, positionOf(*m_entity), yawOf(*m_entity)};
}

void LevelEditor::pointEntities(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Press && m_tool == Tool::Prefab) {
        if (!game().prefabs.find(m_prefab))
            throw Error("choose a prefab in the palette first; the File menu makes one");
        if (m_aim)
            addEntity("Place " + m_prefab, "{ \"prefab\": " + jsonString(m_prefab) + " }",
                      footing(*m_aim, pointer.control));
    } else if (pointer.kind == Pointer::Kind::Press) {
        grabEntity(pointer);
    } else if (m_grip && pointer.kind == Pointer::Kind::Release) {
        if (m_grip->moved)
            changeJson(m_grip->kind == Grip::Kind::Turn ? "Turn an entity" : "Move an entity",
                       [this](JsonText& json) { setStance(json); });
        cancel();
    } else if (m_grip && pointer.kind == Pointer::Kind::Move) {
        dragEntity(pointer);
    }
}

void LevelEditor::drawEntities(Overlay& overlay) const
{
    using Tone = Overlay::Tone;
    constexpr double furthest = 70;
    for (int entity = isStructure() ? 0 : startIndex; entity < entityCount(); ++entity) {
        const Vec3 at = positionOf(entity);
        const std::optional seen = m_camera.project(at, size());
        if (!seen || glm::distance(at, m_camera.pose().eye) > furthest ||
            (m_tool < Tool::Pointer && entity != startIndex))
            continue;
        const JsonValue* name = contents().json->find(pathOf(entity) / "name");
        overlay.handle(*seen, entity == m_entity ? Tone::Selection : Tone::Object, 3);
        overlay.label(*seen + Vec2(0, 15),
                      entity == startIndex ? "start" : (name ? name->text : prefabOf(entity)));
    }
    if (m_tool == Tool::Prefab && m_aim)
        m_camera.drawBox(overlay, footing(*m_aim, m_hover && m_hover->control) - Vec3(0.4, 0, 0.4),
                         footing(*m_aim, m_hover && m_hover->control) + Vec3(0.4, 0.8, 0.4), size(),
                         Tone::Cursor);
    if (m_entity && m_tool == Tool::Pointer)
        drawHandles(overlay);
}

void LevelEditor::drawHandles(Overlay& overlay) const
{
    using Tone = Overlay::Tone;

    const Vec3 at = positionOf(*m_entity);
    const double length = handleLength(at);
    const std::optional active = m_grip ? m_grip->kind : handleAt(m_hover ? m_hover->at : Vec2(-100));
    const auto trigger = game().components.indexOf("trigger");
    if (*m_entity >= 0 && *m_entity < std::ssize(m_level.entities) && trigger &&
        m_level.entities[*m_entity].components.contains(*trigger)) {
        const Value& box = m_level.entities[*m_entity].components.at(*trigger)["size"];
        const Vec3 half(box["x"].number() / 2, 0, box["z"].number() / 2);
        m_camera.drawBox(overlay, at - half, at + half + Vec3(0, box["y"].number(), 0), size(), Tone::Region);
    }
    for (int step = 0; step < ringPoints; ++step)
        m_camera.drawLine(overlay, at + lookDirection(360.0 * step / ringPoints, 0) * (length * ringShare),
                          at + lookDirection(360.0 * (step + 1) / ringPoints, 0) * (length * ringShare),
                          size(), Tone::Selection, active == Grip::Kind::Turn ? 4 : 2);
    m_camera.drawLine(overlay, at, at + lookDirection(yawOf(*m_entity), 0) * (length * ringShare), size(),
                      Tone::Selection, 2);
    for (int axis = 0; axis < 3; ++axis) {
        const auto tone = static_cast<Tone>(static_cast<int>(Tone::AxisX) + axis);
        m_camera.drawLine(overlay, at, at + unit(axis) * length, size(), tone,
                          active == static_cast<Grip::Kind>(axis) ? 5 : 2.5F);
        if (const std::optional tip = m_camera.project(at + unit(axis) * length, size()))
            overlay.handle(*tip, tone, 5);
    }
}

} // namespace lapidary
