#include "gameplay/bodies/Attachments.h"

#include "animation/Poses.h"
#include "content/Looks.h"
#include "core/Bearings.h"
#include "core/Text.h"
#include "formats/ModelFile.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "sim/World.h"
#include <map>

namespace lapidary {
namespace {

/// How long a chain of attachments can be.
constexpr int deepestAttachment = 16;

/// Models with the clips that they borrow.
using RigCache = std::map<std::uint64_t, AnimatedModel>;

/// The matrix of a node as a clip has it, at a tick of play.
glm::mat4 nodeInClip(const AnimatedModel& rig, std::size_t node, const Model::Playing& playing, double speed,
                     double ticks)
{
    const auto clip =
        std::ranges::find_if(rig.clips, [&](const Clip& one) { return sameName(one.name, playing.clip); });
    if (clip == rig.clips.end() || clip->seconds <= 0)
        return nodeMatrix(rig, clip == rig.clips.end() ? nullptr : &*clip, 0, node);
    const double turns =
        std::max(0.0, (ticks - static_cast<double>(playing.since)) * secondsPerTick * speed) / clip->seconds;
    return nodeMatrix(rig, &*clip,
                      static_cast<float>((playing.loops ? turns - std::floor(turns) : std::min(turns, 1.0)) *
                                         clip->seconds),
                      node);
}

/// The pose of a node from its entity's position. Nothing if the model has none of that name.
std::optional<BodyPose> poseOfNode(const Model& model, const std::string& name, double ticks,
                                   const Game& game, RigCache& rigs)
{
    const ModelFile* file = model.file ? game.models[model.file.index()].file.get() : nullptr;
    if (!file)
        return std::nullopt;
    const AnimatedModel* rig = &file->model;
    if (const std::uint64_t key = Hasher::of(model.file, model.clipsFrom); !model.clipsFrom.empty())
        rig =
            rigs.contains(key) ? &rigs[key] : &(rigs[key] = rigOf(game, model.file.index(), model.clipsFrom));
    const auto node =
        std::ranges::find_if(rig->nodes, [&](const ModelNode& one) { return sameName(one.name, name); });
    if (node == rig->nodes.end())
        return std::nullopt;

    const auto index = static_cast<std::size_t>(node - rig->nodes.begin());
    glm::dmat4 matrix = nodeInClip(*rig, index, model.now, model.speed, ticks);
    const double since = (ticks - static_cast<double>(model.now.since)) * secondsPerTick;
    if (const double left = model.blend > 0 ? std::min(1.0, 1 - since / model.blend) : 0; left > 0)
        matrix = matrix * (1 - left) +
                 glm::dmat4(nodeInClip(*rig, index, model.before, model.speed, ticks)) * left;
    const Vec3 up = directionOf(matrix[1]);
    const Vec3 back = directionOf(glm::cross(Vec3(matrix[0]), up));
    // A model faces +z, and a yaw of 0 is -z. So it is for what is attached.
    const glm::dquat turn = turnOfYaw(180 + model.turn);
    const BodyPose pose{
        turn * Vec3(matrix[3]) * model.scale,
        glm::normalize(turn * glm::quat_cast(glm::dmat3(glm::cross(up, back), up, back)) * turnOfYaw(180))};
    return std::isfinite(glm::length(pose.centre) + pose.orientation.w) ? pose : BodyPose();
}

/// Moves attached entities, each after the one that it is attached to.
class Follower {
public:
    /// Is told of an entity that cannot follow, and why. There is no reason if the other is gone.
    using Release = std::function<void(Entity, const std::string&)>;

    Follower(Entities& entities, const Game& game, double ticks, RigCache& rigs, Release release)
        : m_entities(entities), m_game(game), m_ticks(ticks), m_rigs(rigs), m_release(std::move(release))
    {
    }

    void follow(Entity entity, int depth = 0)
    {
        const auto* attached = m_entities.find<Attached>(entity);
        if (!attached || !attached->to.isSet() || !m_entities.find<Transform>(entity))
            return;
        const Entity parent = attached->to.resolve(m_entities, entity);
        if (const std::string& name = attached->to.value.text(); !m_entities.find<Transform>(parent))
            return m_release(entity, name.empty() ? "" : "there is no entity called " + inQuotes(name));
        if (depth == deepestAttachment || parent == entity)
            return m_release(entity, "it is attached to itself, or at the end of a chain of over " +
                                         std::to_string(deepestAttachment));
        if (attached->to.entity() != parent)
            m_entities.edit<Attached>(entity).to.value = parent;
        follow(parent, depth + 1);
        if (m_entities.find<Attached>(entity))
            place(entity, parent);
    }

private:
    void place(Entity entity, Entity parent)
    {
        const auto& attached = m_entities.get<Attached>(entity);
        const auto* model = m_entities.find<Model>(parent);
        const std::optional node = attached.node.empty() ? BodyPose()
                                   : model ? poseOfNode(*model, attached.node, m_ticks, m_game, m_rigs)
                                           : std::nullopt;
        if (!node) {
            const ModelAsset* asset = model && model->file ? &m_game.models[model->file.index()] : nullptr;
            return m_release(entity, asset && asset->file
                                         ? faultOfNode(*asset, attached.node)
                                         : "the other entity has no model with a node called " +
                                               inQuotes(attached.node));
        }
        const BodyPose base = poseOfEntity(m_entities, parent);
        const glm::dquat orientation = base.orientation * node->orientation * turnOfAngles(attached.turn);
        const Vec3 position = base.toWorld(pointOfEntity(m_entities, parent, node->toWorld(attached.offset)));
        const double heading = yawAlong(orientation * Vec3(0, 0, -1));

        const auto& before = m_entities.get<Transform>(entity);
        Transform place{glm::clamp(position, -double{coordinateLimit}, double{coordinateLimit}), heading,
                        before.pitch};
        // A walker turns with it, and may look elsewhere.
        const bool walks = m_entities.find<Walker>(entity) != nullptr;
        if (const double turn =
                wrapDegrees(heading - yawAlong(attached.rotation.quaternion() * Vec3(0, 0, -1)) + 180) - 180;
            walks)
            place.yaw = before.yaw + (std::abs(turn) > 0.01 ? turn : 0);
        place.sanitize();
        if (const auto* own = walks ? nullptr : m_entities.find<Body>(entity)) {
            Body body = *own;
            body.setPose({position + orientation * Vec3(0, body.size.y / 2, 0), orientation}, place);
            body.setVelocities({});
            if (body != *own)
                m_entities.edit<Body>(entity) = std::move(body);
        }
        if (place.position != before.position || place.yaw != before.yaw)
            m_entities.edit<Transform>(entity) = place;
        if (attached.rotation != Rotation::of(orientation))
            m_entities.edit<Attached>(entity).rotation = Rotation::of(orientation);
        if (walks && m_entities.get<Walker>(entity).fallFrom != place.position.y)
            m_entities.edit<Walker>(entity).fallFrom = place.position.y;
    }

    Entities& m_entities;
    const Game& m_game;
    double m_ticks;
    RigCache& m_rigs;
    Release m_release;
};

} // namespace

void followAttachments(World& world)
{
    Entities& entities = world.entities;
    if (entities.countOf<Attached>() == 0)
        return;
    Follower follower(entities, *world.game, static_cast<double>(world.played), world.cache<RigCache>(),
                      [&](Entity entity, const std::string& fault) {
                          const auto* identity = entities.find<Identity>(entity);
                          if (!fault.empty())
                              world.warnOnce(inQuotes(identity ? identity->prefab : "") +
                                             " cannot be attached: " + fault);
                          else if (!entities.get<Attached>(entity).outlives && !world.isPlayer(entity))
                              world.removed.insert(entity);
                          entities.remove<Attached>(entity);
                          if (entities.find<Body>(entity))
                              entities.edit<Body>(entity).wake();
                      });
    for (const Entity entity : entities.with<Attached, Transform>()) {
        const auto* attached = entities.find<Attached>(entity);
        const Entity parent = attached ? attached->to.entity() : Entity{};
        if (attached && world.removed.contains(parent) && !attached->outlives && !world.isPlayer(entity))
            world.removed.insert(entity);
        if (!entities.find<Transform>(parent) || world.isAwake(entity) || world.isAwake(parent))
            follower.follow(entity);
        // It goes from level to level with the player, so it is no longer one of the level's.
        if (const auto* identity = entities.find<Identity>(entity);
            identity && identity->placement != 0 && world.isPlayer(parent))
            entities.edit<Identity>(entity).placement = 0;
    }
}

void placeAttachments(Entities& entities, const Game& game)
{
    RigCache rigs;
    Follower follower(entities, game, 0, rigs,
                      [&](Entity entity, const std::string&) { entities.remove<Attached>(entity); });
    for (const Entity entity : entities.with<Attached>())
        follower.follow(entity);
}

bool isAttachedToPlayer(const FrozenRegistry& entities, const WorldGlobals& globals, Entity entity)
{
    for (int depth = 0; depth < deepestAttachment; ++depth) {
        const auto* attached = entities.find<Attached>(entity);
        if (!attached || attached->to.entity() == Entity{})
            break;
        entity = attached->to.entity();
        if (globals.isPlayer(entity))
            return true;
    }
    return false;
}

std::string faultOfNode(const ModelAsset& model, const std::string& name)
{
    std::vector<std::string> nodes;
    std::ranges::transform(model.file->model.nodes, std::back_inserter(nodes), &ModelNode::name);
    return std::ranges::any_of(nodes, [&](const std::string& one) { return sameName(one, name); })
               ? ""
               : noSuch("node of " + model.name + " called", name, nodes);
}

} // namespace lapidary
