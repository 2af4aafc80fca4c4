#include "authoring/voxels/EntityHandles.h"

#include "authoring/JointGizmo.h"
#include "authoring/data/JsonOfValue.h"
#include "authoring/document/Forms.h"
#include "content/EntityFiles.h"
#include "content/Game.h"
#include "content/Reading.h"
#include "core/Bearings.h"
#include "core/Text.h"

namespace lapidary {
namespace {

std::string pointsJson(std::span<const Vec3> points)
{
    std::vector<std::string> texts;
    std::ranges::transform(points, std::back_inserter(texts), positionJson);
    return '[' + joined(texts, ", ") + ']';
}

} // namespace

EntityHandles::EntityHandles(const LevelEditState& state, int entity)
    : m_state(&state), m_position(state.positionOf(entity)), m_yaw(state.yawOf(entity)),
      m_path(state.pathOf(entity) / "components")
{
    const Game& game = state.game();
    const Prefab* prefab = entity < 0 ? nullptr : game.prefabs.find(state.prefabOf(entity));
    if (!prefab)
        return;
    Faults ignored;
    ComponentValues components = prefab->components;
    readComponentValues(ValueReader(state.json().find(m_path), "levels", ignored), game, components);
    if (std::ssize(state.level.entities) == state.entityCount())
        addJoint(JointGizmo(state.level.entities[entity], state.level.entities, false, game));
    for (const auto& [index, value] : components) {
        const ValueType& type = game.components[index];
        const bool isEngines = index < engineComponentTypes().size();
        if (isEngines && type.name == "trigger")
            addTrigger(value);
        else if (isEngines && type.name == "mover" && value["path"].isList())
            addPath(value);
        else if (isEngines && type.name == "camera")
            addCamera(value);
        for (const ValueType& field : type.parts) {
            if (isAmong(field.name, " range radius ") &&
                (field.kind == ValueType::Kind::Number || field.kind == ValueType::Kind::Integer))
                addReach(type, field, value[field.name].number());
        }
    }
}

void EntityHandles::addTrigger(const Value& trigger)
{
    const Vec3 size = vectorOf(trigger["size"]);
    m_box = {m_position - size * Vec3(0.5, 0, 0.5), m_position + size * Vec3(0.5, 1, 0.5)};
    for (int axis = 0; axis < 3; ++axis) {
        // They are on the far sides from the arrows that move the entity.
        Vec3 at = m_position + Vec3(0, size.y / 2, 0);
        at[axis] = axis == 1 ? m_box->second.y : m_box->first[axis];
        at += axis == 1 ? Vec3(-size.x / 4, 0, -size.z / 4) : Vec3(0);
        m_grips.push_back(
            {at, axis, Overlay::Tone::Region,
             [path = m_path, position = m_position, size, axis](JsonText& json, const Vec3& to) {
                 Vec3 now = size;
                 now[axis] =
                     std::clamp(std::abs(to[axis] - position[axis]) * (axis == 1 ? 1 : 2), 0.25, 4096.0);
                 json.set(path / "trigger" / "size", positionJson(now));
             }});
    }
}

void EntityHandles::addPath(const Value& mover)
{
    std::vector<Vec3> points;
    std::ranges::transform(mover["path"].list(), std::back_inserter(points), vectorOf);
    const auto write = [path = m_path / "mover" / "path"](JsonText& json, const std::vector<Vec3>& all) {
        json.set(path, pointsJson(all));
    };
    const auto shared = std::make_shared<const std::vector<Vec3>>(points);
    for (std::ptrdiff_t index = 0; index <= std::ssize(points); ++index) {
        const bool isPastEnd = index == std::ssize(points);
        const Vec3 before = index == 0 ? m_position : points[index - 1];
        if (!isPastEnd) {
            m_lines.emplace_back(before, points[index], Overlay::Tone::Path);
            m_grips.push_back({points[index],
                               {},
                               Overlay::Tone::Path,
                               [=](JsonText& json, const Vec3& to) {
                                   std::vector all = *shared;
                                   all[index] = to;
                                   write(json, all);
                               },
                               [=](JsonText& json) {
                                   std::vector all = *shared;
                                   all.erase(all.begin() + index);
                                   write(json, all);
                               }});
        }
        // A grey handle between two points, or past the last, adds one.
        if (index > 0 || isPastEnd) {
            m_grips.push_back({isPastEnd ? before + Vec3(-1.5, 0, -1.5) : (before + points[index]) / 2.0,
                               {},
                               Overlay::Tone::Muted,
                               [=, start = m_position](JsonText& json, const Vec3& to) {
                                   std::vector all = shared->empty() ? std::vector{start} : *shared;
                                   all.insert(isPastEnd ? all.end() : all.begin() + index, to);
                                   write(json, all);
                               }});
        }
        if (isPastEnd)
            m_lines.emplace_back(before, m_grips.back().at, Overlay::Tone::Muted);
    }
}

void EntityHandles::addCamera(const Value& camera)
{
    constexpr double length = 4;
    const double base = isAmong(camera["view"].text(), " fixed behind first ") ? m_yaw : 0;
    const double yaw = base + camera["yaw"].number();
    const double pitch = camera["pitch"].number();
    const double half =
        length * std::tan(glm::radians(
                     (camera["fieldOfView"].number() > 0 ? camera["fieldOfView"].number() : 70) / 2));
    const Vec3 eye = m_position + vectorOf(camera["offset"]);
    const Vec3 middle = eye + lookDirection(yaw, pitch) * length;
    const Vec3 right = lookDirection(yaw + 90, 0) * half * (16.0 / 9);
    const Vec3 up = glm::cross(glm::normalize(right), lookDirection(yaw, pitch)) * half;
    const std::array corners{middle - right - up, middle + right - up, middle + right + up,
                             middle - right + up};
    for (std::size_t index = 0; index < corners.size(); ++index)
        m_lines.insert(m_lines.end(), {{eye, corners[index], Overlay::Tone::Object},
                                       {corners[index], corners[(index + 1) % 4], Overlay::Tone::Object}});
    m_grips.push_back({middle,
                       {},
                       Overlay::Tone::Object,
                       [path = m_path / "camera", eye, base](JsonText& json, const Vec3& to) {
                           json.set(path / "yaw",
                                    plainNumber(std::round(wrapDegrees(yawAlong(to - eye) - base))));
                           json.set(path / "pitch", plainNumber(std::round(pitchAlong(to - eye))));
                       }});
}

void EntityHandles::addJoint(const JointGizmo& gizmo)
{
    for (const auto& [from, to, tone] : gizmo.lines)
        m_lines.emplace_back(from, to, tone);
    for (const JointGizmo::Grip& grip : gizmo.grips) {
        const Vec3 normal = glm::abs(grip.plane.value_or(Vec3(0, 1, 0)));
        m_grips.push_back({grip.at,
                           {},
                           grip.tone,
                           [path = m_path / "joint" / grip.field, valueAt = grip.valueAt](
                               JsonText& json, const Vec3& to) { json.set(path, jsonOfValue(valueAt(to))); },
                           {},
                           normal.y >= std::max(normal.x, normal.z) ? 1
                           : normal.x > normal.z                    ? 0
                                                                    : 2,
                           0.05});
    }
}

void EntityHandles::addReach(const ValueType& component, const ValueType& field, double reach)
{
    constexpr int points = 48;
    for (int index = 0; index < points; ++index)
        m_lines.emplace_back(m_position + lookDirection(360.0 * index / points, 0) * reach,
                             m_position + lookDirection(360.0 * (index + 1) / points, 0) * reach,
                             Overlay::Tone::Object);
    m_grips.push_back(
        {m_position - Vec3(reach, 0, 0), 0, Overlay::Tone::Object,
         [path = m_path / component.name / field.name, field, x = m_position.x](JsonText& json,
                                                                                const Vec3& to) {
             const double wanted = std::clamp(std::abs(to.x - x), field.low, field.high);
             json.set(path,
                      plainNumber(field.kind == ValueType::Kind::Integer ? std::round(wanted) : wanted));
         }});
}

Handles<std::size_t> EntityHandles::onCanvas() const
{
    Handles<std::size_t> all(8, 4.5);
    for (std::size_t index = 0; index < m_grips.size(); ++index) {
        if (const std::optional at = m_state->camera.project(m_grips[index].at, m_state->size()))
            all.add(index, *at, m_grips[index].tone);
    }
    return all;
}

void EntityHandles::draw(Overlay& overlay) const
{
    if (m_box)
        m_state->camera.drawBox(overlay, m_box->first, m_box->second, m_state->size(), Overlay::Tone::Region);
    for (const auto& [from, to, tone] : m_lines)
        m_state->camera.drawLine(overlay, from, to, m_state->size(), tone);
    onCanvas().draw(overlay);
}

void EntityHandles::drag(JsonText& json, std::size_t handle, const Vec2& from, const Pointer& pointer) const
{
    const Grip& grip = m_grips.at(handle);
    const OrbitCamera& camera = m_state->camera;
    const double step = pointer.control ? 0.01 : grip.step;
    Vec3 by(0);
    if (grip.axis || pointer.shift) {
        by[grip.axis.value_or(1)] = 1;
        by *= camera.stepsAlong(grip.at, by, pointer.at - from, m_state->size());
    } else if (const std::optional start = camera.onPlane(from, grip.at, grip.plane, m_state->size())) {
        by = camera.onPlane(pointer.at, grip.at, grip.plane, m_state->size()).value_or(*start) - *start;
    }
    grip.set(json, grip.at + glm::round(by / step) * step);
}

void EntityHandles::remove(JsonText& json, std::size_t handle) const
{
    if (m_grips.at(handle).remove)
        m_grips[handle].remove(json);
}

} // namespace lapidary
