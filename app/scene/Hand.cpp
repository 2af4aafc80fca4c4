#include "scene/Hand.h"

#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Inventory.h"
#include "gameplay/survival/PlayerStatus.h"
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

namespace lapidary {
namespace {

/// The space of the hand at rest or in its swing. It keeps its place and its size on the screen, whatever the
/// shape of the window and the field of view.
glm::mat4 spaceOfHand(const Frame& frame, const Builder& builder)
{
    const double swung = builder.swing > 0 ? (swingTicks - builder.swing + frame.share) / swingTicks : 0;
    const auto swing = static_cast<float>(std::sin(std::sqrt(swung) * std::numbers::pi));
    constexpr float depth = 0.2F;
    const auto half = static_cast<float>(depth * std::tan(glm::radians(frame.camera.fieldOfView / 2)));
    const float across = std::min(static_cast<float>(frame.camera.aspect), 1.9F);
    const float unit = half * std::min(1.0F, across);
    const glm::mat4 place = glm::translate(
        glm::scale(frame.fromCamera(), {unit, unit, depth * 0.7F}),
        {(0.62F * across - 0.35F * swing) * half / unit, (-1.02F + 0.1F * swing) * half / unit, -1 / 0.7F});
    return glm::rotate(place, -0.75F * swing, {1, 0, -0.45F});
}

glm::mat4 turned(const glm::mat4& space, float degrees, const glm::vec3& axis)
{
    return glm::rotate(space, glm::radians(degrees), axis);
}

constexpr glm::vec3 rightwards(1, 0, 0);
constexpr glm::vec3 upwards(0, 1, 0);
constexpr glm::vec3 backwards(0, 0, 1);
/// Where an arm grips, in the space of the hand.
constexpr glm::vec3 grip(-0.17F, 0.33F, -0.12F);

/// Whether a block's shape is a stick that a fist can close round, as a torch is.
bool isSlim(std::span<const DynamicQuads::Patch> shape)
{
    return std::ranges::all_of(shape, [](const DynamicQuads::Patch& patch) {
        return std::ranges::all_of(patch.corners, [](const DynamicQuads::Corner& corner) {
            return std::max(std::abs(corner.position.x), std::abs(corner.position.z)) < 0.16F;
        });
    });
}

/// A tool's handle is in the lower left of its picture, and any other card is held by its foot.
glm::mat4 placeInGrip(const glm::mat4& space, bool isCard, bool isTool, bool isStick)
{
    if (!isCard && isStick)
        return turned(turned(glm::translate(space, grip - glm::vec3(0, 0.08F, 0)), -10, rightwards), 32,
                      upwards);
    if (!isCard)
        return glm::scale(
            turned(turned(glm::translate(space, grip + glm::vec3(-0.06F, 0.03F, -0.1F)), 14, rightwards), 32,
                   upwards),
            glm::vec3(0.36F));
    const glm::mat4 leaning =
        turned(turned(turned(glm::translate(space, grip), -14, rightwards), 112, upwards), isTool ? 32 : 0,
               backwards);
    return glm::translate(glm::scale(leaning, glm::vec3(0.78F, 0.78F, 1.0F) * (isTool ? 1.0F : 0.8F)),
                          isTool ? glm::vec3(0.27F, -0.23F, 0) : glm::vec3(0, -0.12F, 0));
}

glm::mat4 placeWithoutArm(const glm::mat4& space, bool isCard, bool isBare)
{
    if (isCard)
        return glm::scale(turned(glm::translate(space, {0.02F, isBare ? -0.12F : 0.02F, 0}), 128, upwards),
                          glm::vec3(0.7F));
    return glm::scale(
        turned(turned(glm::translate(space, {0.1F, 0.1F, -0.05F}), 11.5F, rightwards), 18, upwards),
        glm::vec3(0.42F));
}

} // namespace

void drawHand(const Frame& frame, DynamicQuads& quads, Crowd& crowd)
{
    const Snapshot& snapshot = frame.snapshot;
    const Game& game = *snapshot.game;
    const auto* builder = snapshot.entities.find<Builder>(snapshot.player.entity);
    const auto* inventory = snapshot.entities.find<Inventory>(snapshot.player.entity);
    if (!builder || !inventory || (statusIn(snapshot).maxHealth > 0 && statusIn(snapshot).health == 0))
        return;
    const glm::mat4 space = spaceOfHand(frame, *builder);
    const PointLight light = frame.lightAt(frame.camera.eye);
    if (builder->arm)
        crowd.addHeld(builder->arm, turned(turned(glm::translate(space, grip), 12, upwards), 32, rightwards),
                      light);

    const bool isBare = inventory->held().count == 0;
    const ItemId item = !isBare ? inventory->held().item : builder->arm ? ItemId::None : builder->hand;
    if (item == ItemId::None)
        return;
    const ItemTraits& traits = game.traitsOf(item);
    const std::span shape = quads.shapeOf(item, true);
    quads.add(shape,
              builder->arm ? placeInGrip(space, quads.isCard(item), !traits.tool.empty() || traits.damage > 0,
                                         isSlim(shape))
                           : placeWithoutArm(space, quads.isCard(item), isBare),
              {light, game.blocks.type(game.items[item].block).light > 0});
}

} // namespace lapidary
