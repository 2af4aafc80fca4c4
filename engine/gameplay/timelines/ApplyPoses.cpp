#include "gameplay/timelines/ApplyPoses.h"

#include "content/Light.h"
#include "content/Reflect.h"
#include "core/Bearings.h"
#include "gameplay/bodies/BodyShapes.h"
#include "gameplay/character/Figure.h"
#include "gameplay/character/Model.h"
#include "gameplay/sprites/Sprite.h"
#include "gameplay/timelines/Facing.h"
#include "sim/ColumnSource.h"

namespace lapidary {

namespace {

Entity spawnActor(Entities& entities, const Prefab& prefab, const Vec3& origin, const Game& game)
{
    ComponentValues looks = prefab.components;
    std::erase_if(looks, [&](const auto& component) {
        const std::string& name = game.components[component.first].name;
        return name != Transform::name && name != Model::name && name != Gait::name && name != Figure::name &&
               name != Sprite::name && name != Light::name;
    });
    const Entity actor = addStill(entities, looks, origin, game);
    entities.remove<Gait>(actor);
    return actor;
}

/// Which clip plays and since when follows from the keys, however the moment was reached.
/// Gives the clip that plays, and the one before it.
template <typename Look>
std::pair<Model::Playing, Model::Playing> keyedClips(const Look& look, const Pose& pose, double ticks,
                                                     const Game& game)
{
    const Element& element = *pose.element;
    const auto trackOf = [&](const char* field) {
        const auto found = std::ranges::find_if(element.tracks, [&](const KeyTrack& track) {
            return track.field.name == field &&
                   game.components[element.components[track.component].type].name == Look::name;
        });
        return found == element.tracks.end() ? nullptr : &*found;
    };
    const KeyTrack* clips = trackOf("clip");
    const KeyTrack* loops = trackOf("loops");
    const auto begun = [&](const std::string& clip, double at) {
        return Model::Playing{clip, loops ? loops->valueAt(at).flag() : look.loops,
                              std::llround(ticks - (pose.seconds - at) * ticksPerSecond)};
    };
    const auto ofKey = [&](std::size_t key) {
        return begun(clips->keys[key].value.text(), key == 0 ? element.start : clips->keys[key].at);
    };
    const std::size_t key = clips ? clips->keyAt(pose.seconds) : 0;
    const Model::Playing now = clips ? ofKey(key) : begun(look.clip, element.start);
    return {now, key > 0 ? ofKey(key - 1) : now};
}

void syncClips(Entities& entities, Entity entity, const Pose& pose, double ticks, const Game& game)
{
    if (entities.find<Model>(entity)) {
        auto& model = entities.edit<Model>(entity);
        std::tie(model.now, model.before) = keyedClips(model, pose, ticks, game);
    }
    if (entities.find<Sprite>(entity)) {
        auto& sprite = entities.edit<Sprite>(entity);
        const Model::Playing now = keyedClips(sprite, pose, ticks, game).first;
        sprite.now = {sprite.look, now.clip, now.since};
    }
}

void applyPose(Entities& entities, Entity entity, const Pose& pose, const Vec3& origin, double ticks,
               const Game& game)
{
    const Element& element = *pose.element;
    bool setsClip = element.kind == ElementKind::Prefab;
    for (std::size_t place = 1; place < element.components.size(); ++place) {
        const std::size_t type = element.components[place].type;
        Value fields = element.fieldsAt(place, pose.seconds);
        if (game.components[type].name == Transform::name && !fields["position"].isNothing()) {
            Vec3 position{};
            KnownNames names{game};
            fromValue(fields["position"], position, names);
            fields = fields.with("position", toValue(position + origin, game));
        }
        setsClip = setsClip ||
                   (isAmong(game.components[type].name, " model sprite ") && !fields["clip"].isNothing());
        if (!hasComponent(entities, entity, type))
            writeComponent(entities, entity, type, game.components[type].initial, game);
        changeComponent(entities, entity, type, fields, game);
    }
    if (setsClip)
        syncClips(entities, entity, pose, ticks, game);
}

/// The height of the terrain, smoothed over some fifty blocks.
double heightOfLand(const Vec3& place, const ColumnSource& ground)
{
    constexpr int spacing = 12;
    std::vector<int> x;
    std::vector<int> z;
    for (int point = 0; point < 16; ++point) {
        x.push_back((floorToInt(place.x / spacing) + point % 4 - 1) * spacing);
        z.push_back((floorToInt(place.z / spacing) + point / 4 - 1) * spacing);
    }
    const WorldSettings& world = ground.game().world;
    const std::vector samples = ground.generator().landscape().sampleSurface(x, z);
    const auto weight = [](double offset) { return splineWeight(offset / spacing); };
    double height = 0;
    for (std::size_t point = 0; point < samples.size(); ++point)
        height += weight(x[point] - place.x) * weight(z[point] - place.z) *
                  std::max<double>(samples[point].height + samples[point].cliffs, world.seaLevel);
    return height;
}

} // namespace

Entity addStill(Entities& entities, const ComponentValues& components, const Vec3& position, const Game& game)
{
    const Entity entity = entities.create();
    entities.add(entity, Transform{});
    for (const auto& [component, value] : components)
        writeComponent(entities, entity, component, value, game);
    entities.edit<Transform>(entity).position = position;
    if (entities.find<Body>(entity))
        fitBody(entities, entity, game, nullptr);
    if (entities.find<Model>(entity)) {
        auto& model = entities.edit<Model>(entity);
        if (const auto* gait = entities.find<Gait>(entity); gait && model.clip.empty())
            model.clip = gait->idle;
        model.before = model.now = {model.clip, model.loops};
    }
    if (const auto* sprite = entities.find<Sprite>(entity);
        sprite && sprite->look && sprite->clip.empty() && entities.find<Gait>(entity)) {
        if (const SpriteClip* idle =
                game.sprites[sprite->look.index()].clipFacing(entities.get<Gait>(entity).idle, 180, {}).clip)
            entities.edit<Sprite>(entity).clip = idle->name;
    }
    return entity;
}

void poseEntities(Entities& entities, const TimelineStage& stage, Playback& playback, double ticks,
                  const Game& game)
{
    std::map<std::string, Entity> before;
    for (const Playback::Actor& actor : std::exchange(playback.actors, {}))
        before[actor.element] = actor.entity;
    std::vector<std::pair<Entity, Pose>> posed;
    for (const Pose& pose : stage.poses()) {
        const std::string& subject = pose.element->subject();
        Entity entity;
        if (pose.element->kind == ElementKind::Entity) {
            const auto& named = entities.names().called(subject);
            entity = named.empty() ? Entity{} : entities.at(*named.begin());
        } else if (const Prefab* prefab = game.prefabs.find(subject)) {
            entity = std::exchange(before[pose.path], {});
            if (!entities.find<Transform>(entity))
                entity = entities.count() < maxEntities ? spawnActor(entities, *prefab, playback.origin, game)
                                                        : Entity{};
            playback.actors.push_back({pose.path, entity});
        }
        if (entity == Entity{})
            continue;
        applyPose(entities, entity, pose, playback.origin, ticks, game);
        posed.emplace_back(entity, pose);
    }
    // They turn once all are in their places.
    for (const auto& [entity, pose] : posed) {
        if (const std::optional way =
                facingOf(pose, entities.get<Transform>(entity).position, entities, stage, playback))
            entities.edit<Transform>(entity).yaw = yawAlong(*way);
    }
    for (const auto& entry : before)
        entities.destroy(entry.second);
}

std::optional<CameraElement> cameraInWorld(const TimelineStage& stage, const Playback& playback,
                                           const Entities& entities, const ColumnSource& ground)
{
    std::optional camera = stage.camera();
    if (!camera)
        return camera;
    Vec3& place = camera->position;
    place = glm::clamp(place + playback.origin, Vec3(-coordinateLimit, -64, -coordinateLimit),
                       Vec3(coordinateLimit, flightCeiling, coordinateLimit));
    if (camera->clearance > 0 && ground.ground().generated) {
        // A smooth maximum, since the camera would jolt at a corner.
        const double lack = heightOfLand(place, ground) + camera->clearance - place.y;
        const double soft = std::min(camera->clearance, 6.0);
        place.y += lack > soft ? lack : std::pow(std::max(0.0, lack + soft), 2) / (4 * soft);
    }
    const Pose pose = stage.cameraPose().value_or(Pose());
    if (ground.map()) {
        place = targetOf(pose, entities, stage, playback).value_or(place);
    } else if (const std::optional way = facingOf(pose, place, entities, stage, playback)) {
        camera->yaw = yawAlong(*way);
        camera->pitch = pitchAlong(*way);
    }
    return camera;
}

} // namespace lapidary
