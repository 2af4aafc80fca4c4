#include "scene/Ropes.h"

#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Joint.h"

namespace lapidary {
namespace {

/// A point from the position of an entity, in the scene. Nothing if the entity is not drawn.
std::optional<glm::vec3> pointInScene(const Frame& frame, Entity entity, const Vec3& offset)
{
    std::optional pose = frame.poseOf(entity);
    // A rope may hang on the player, who is not drawn.
    if (const auto* place = frame.snapshot.entities.find<Transform>(entity);
        !pose && place && entity == frame.snapshot.player.entity)
        pose = {place->position, turnOfYaw(place->yaw)};
    return pose ? std::optional<glm::vec3>(frame.matrixOf(*pose) * glm::vec4(offset, 1)) : std::nullopt;
}

/// A square tube through some points.
void addTube(std::span<const glm::vec3> points, float radius, const glm::vec3& side, DynamicQuads& quads,
             const DynamicQuads::Shade& shade, int texture)
{
    std::array<glm::vec3, 4> before{};
    for (std::size_t index = 0; index < points.size(); ++index) {
        const glm::vec3 way =
            points[std::min(index + 1, points.size() - 1)] - points[std::max<std::size_t>(index, 1) - 1];
        const glm::vec3 over(directionOf(glm::cross(side, way)));
        const glm::vec3 across(directionOf(glm::cross(way, over)));
        const std::array ring{across, over, -across, -over};
        for (std::size_t face = 0; index > 0 && face < ring.size(); ++face) {
            const std::size_t next = (face + 1) % ring.size();
            // Alternate lengths are darker, as the twist of a rope is.
            const float tone = (index + face) % 2 == 0 ? 1 : 0.82F;
            quads.add({{{{points[index - 1] + before[face] * radius},
                         {points[index - 1] + before[next] * radius},
                         {points[index] + ring[next] * radius},
                         {points[index] + ring[face] * radius}}},
                       (ring[face] + ring[next]) * 0.7071F,
                       texture},
                      shade, {tone, tone, tone, tone});
        }
        before = ring;
    }
}

} // namespace

void drawRopes(const Frame& frame, DynamicQuads& quads, int texture)
{
    std::vector<glm::vec3> points;
    frame.snapshot.entities.forEach<Joint>([&](Entity owner, const Joint& joint) {
        if (!joint.hasLength() || !joint.made || joint.thickness == 0)
            return;
        const auto [first, second] = joint.endsOf(owner);
        const std::optional from = pointInScene(frame, first, joint.at);
        const std::optional to =
            second == Entity{}
                ? frame.inScene(frame.levelled(joint.anchor))
                : pointInScene(frame, second,
                               joint.anchor - pointOfEntity(frame.snapshot.entities, second, {}));
        if (!from || !to || *from == *to)
            return;
        const float span = glm::distance(*from, *to);
        const glm::vec3 way = (*to - *from) / span;
        const glm::vec3 down = frame.turn() * glm::vec3(0, -1, 0);
        const glm::vec3 side = glm::normalize(
            glm::cross(way, std::abs(glm::dot(way, down)) < 0.99F ? down : glm::vec3(1, 0, 0)));
        const auto slack = std::max(0.0F, static_cast<float>(joint.length) - span);
        const float sag =
            std::min(std::sqrt(0.375F * span * slack) + slack / 2, static_cast<float>(joint.length) / 2);
        const auto radius = static_cast<float>(joint.thickness * 0.7);
        const bool isCoil = joint.kind == JointKind::Spring;
        const int steps = isCoil ? 48 : std::clamp(static_cast<int>(joint.length * 3), 2, 32);
        points.clear();
        for (int step = 0; step <= steps; ++step) {
            const float share = static_cast<float>(step) / static_cast<float>(steps);
            const auto [sine, cosine] = sineCosine(60 * step);
            const glm::vec3 coil =
                (side * static_cast<float>(sine) + glm::cross(way, side) * static_cast<float>(cosine)) *
                (step % steps == 0 ? 0 : 3 * radius);
            points.push_back(glm::mix(*from, *to, share) +
                             (isCoil ? coil : down * (4 * sag * share * (1 - share))));
        }
        addTube(points, radius, isCoil ? way : side, quads,
                {frame.lightAt(cornerOf(frame.origin) + Vec3(*from + *to) / 2.0), false, joint.color},
                texture);
    });
}

} // namespace lapidary
