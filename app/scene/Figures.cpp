#include "scene/Figures.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/character/Figure.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/DropComponents.h"
#include "gameplay/survival/Inventory.h"
#include "gameplay/survival/PlayerStatus.h"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace lapidary {

namespace {

constexpr double bobsPerSecond = 0.5;
constexpr int crackStages = 8;
constexpr glm::vec3 up(0, 1, 0);

struct Shown {
    double distance = 0;
    Entity entity;
    Frame::EntityPose pose;
    const Figure* figure = nullptr;
};

glm::mat4 placeOf(const Frame& frame, const Shown& shown, bool facesEye)
{
    const Figure& figure = *shown.figure;
    const Vec3 toEye =
        frame.map ? -lookDirection(frame.camera.yaw, 0) : frame.camera.eye - shown.pose.position;
    const double lift =
        figure.bob *
        (1 + sineCosine(360 * bobsPerSecond * frame.seconds() + 50.0 * shown.entity.index).sine) / 2;
    const auto spun = static_cast<float>(glm::radians(-wrapDegrees(figure.spin * frame.seconds())));
    const glm::quat turn = facesEye ? glm::angleAxis(static_cast<float>(std::atan2(toEye.x, toEye.z)), up)
                                    : shown.pose.turn * glm::angleAxis(spun, up);
    const glm::vec3 pivot = up * shown.pose.pivot;
    const glm::mat4 base =
        glm::translate(glm::mat4(1), frame.inScene(shown.pose.position)) * glm::mat4(frame.turn());
    const glm::mat4 turned =
        glm::translate(base, up * static_cast<float>(lift) + pivot) * glm::mat4_cast(turn);
    return glm::scale(glm::translate(turned, -pivot), glm::vec3(static_cast<float>(figure.size)));
}

void addCracks(DynamicQuads& quads, BlockState state, double progress, const glm::mat4& place,
               const PointLight& light)
{
    std::vector shape = quads.shapeOf(state);
    for (DynamicQuads::Patch& patch : shape) {
        patch.texture = static_cast<int>(quads.game().textures.size()) +
                        std::clamp(static_cast<int>(progress * crackStages), 0, crackStages - 1);
        for (DynamicQuads::Corner& corner : patch.corners)
            corner.position += patch.normal * 0.004F;
    }
    quads.add(shape, place, {light});
}

void castShadow(std::span<const DynamicQuads::Patch> shape, const glm::mat4& place, const GameModels& models,
                ModelShadows& shadows)
{
    for (const auto& [corners, normal, texture] : shape) {
        const auto edgeTo = [&, &own = corners](int corner) {
            return glm::mat3(place) * (own[corner].position - own[0].position);
        };
        // Only a card's picture runs along its edges.
        shadows.add(place * glm::vec4(corners[0].position, 1), edgeTo(1), edgeTo(3),
                    {shape.size() == 1 ? models.stencils[texture] : DepthRaster::solid});
    }
}

} // namespace

void drawFigures(const Frame& frame, DynamicQuads& quads, Shadows& shadows)
{
    std::vector<Shown> all;
    frame.snapshot.entities.forEach<Figure>([&](Entity entity, const Figure& figure) {
        if (const auto pose = figure.item == ItemId::None ? std::nullopt : frame.poseOf(entity))
            all.push_back({glm::distance(pose->position, frame.camera.eye), entity, *pose, &figure});
    });
    if (all.size() > maxFigures) {
        std::ranges::nth_element(all, all.begin() + maxFigures, {}, &Shown::distance);
        all.resize(maxFigures);
    }

    for (const Shown& shown : all) {
        const Figure& figure = *shown.figure;
        const bool facesEye = figure.spin == 0 && quads.game().items[figure.item].block == BlockId::Air;
        const double middle = shown.pose.pivot > 0 ? shown.pose.pivot : figure.size / 2;
        const std::span shape = quads.shapeOf(figure.item, false);
        const glm::mat4 place = placeOf(frame, shown, facesEye);
        quads.add(shape, place, {frame.lightAt(shown.pose.position + Vec3(0, middle, 0)), figure.glows});
        if (shadows.sun.takes(place[3], static_cast<float>(figure.size)))
            castShadow(shape, place, quads.models(), shadows.sun);
        if (frame.snapshot.entities.find<Pickup>(shown.entity))
            shadows.cast(frame, shown.pose.position, figure.size * 0.7, false);
        else if (frame.map && frame.snapshot.entities.find<Body>(shown.entity))
            shadows.cast(frame, shown.pose.position, figure.size * 0.95,
                         false); // from above it would seem to float
    }
}

std::vector<Image> builtInImages()
{
    // Each crack forks from an earlier one, and each stage shows more of them.
    constexpr int side = 16;
    constexpr int cracks = 2 * crackStages;
    std::vector<Image> stages(crackStages, Image(side, side));
    std::vector<std::pair<glm::dvec2, double>> forks{{{8, 8}, 20}, {{8, 8}, 150}, {{8, 8}, 260}};
    Random random(3);
    for (int crack = 0; crack < cracks; ++crack) {
        auto [at, heading] = forks[crack];
        for (int step = 0; step < 3; ++step) {
            const SineCosine way = sineCosine(heading + random.range(-25, 25));
            at = glm::clamp(at + glm::dvec2(way.sine, way.cosine), 0.0, side - 1.0);
            for (int stage = crack * crackStages / cracks; stage < crackStages; ++stage)
                stages[stage].at(static_cast<int>(at.x), static_cast<int>(at.y)) = {44, 34, 36, 255};
        }
        forks.insert(forks.end(), {{at, heading - 45}, {at, heading + 45}});
    }
    Image& white = stages.emplace_back(side, side);
    for (int pixel = 0; pixel < side * side; ++pixel)
        white.at(pixel % side, pixel / side) = {255, 255, 255, 255};
    return stages;
}

int whiteTextureOf(const Game& game)
{
    return static_cast<int>(game.textures.size()) + crackStages;
}

void drawCracks(const Frame& frame, DynamicQuads& quads)
{
    const PlayerStatus& player = statusIn(frame.snapshot);
    if (player.aim && player.dug > 0)
        return addCracks(
            quads, player.aim->state, player.dug,
            glm::translate(glm::mat4(1), frame.inScene(cornerOf(player.aim->pos) + Vec3(0.5, 0, 0.5))),
            frame.lightAt(middleOf(player.aim->pos.next(player.aim->face))));
    const auto* digging = frame.snapshot.entities.find<Digging>(frame.snapshot.player.entity);
    const Entity entity = Entity::fromId(digging ? digging->body : 0);
    const auto* body = frame.snapshot.entities.find<Body>(entity);
    if (const std::optional pose = digging && body && body->hasVoxels() ? frame.poseOf(entity) : std::nullopt)
        addCracks(quads, body->geometry->voxels[digging->pos], digging->progress,
                  glm::translate(frame.matrixOf(*pose),
                                 glm::vec3(cornerOf(digging->pos) +
                                           body->geometry->gridCorner() * Vec3(1, 0, 1) + Vec3(0.5, 0, 0.5))),
                  frame.lightAt(frame.camera.eye));
}

} // namespace lapidary
