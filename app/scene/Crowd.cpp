#include "scene/Crowd.h"

#include "content/Looks.h"
#include "content/Reflect.h"
#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "gameplay/combat/Weapons.h"
#include "scene/Bytes.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/bodies/Vehicle.h"
#include <QQmlEngine>
#include <QSize>

namespace lapidary {

namespace {

void fillTable(QQuick3DTextureData& texture, std::vector<glm::vec4> texels)
{
    // This is repeated in model.vert.
    constexpr int columns = 1024;
    const std::size_t rows = std::max<std::size_t>(1, (texels.size() + columns - 1) / columns);
    texels.resize(rows * columns);
    texture.setFormat(QQuick3DTextureData::RGBA32F);
    texture.setSize({columns, static_cast<int>(rows)});
    texture.setTextureData(bytesOf(texels));
}

/// A part's indices, without those of the hidden nodes and of all that hangs on them.
std::vector<std::uint32_t> shownIndices(const AnimatedModel& model, const ModelPart& part,
                                        std::span<const std::string> hide)
{
    std::vector<bool> hidden;
    for (const ModelNode& node : model.nodes)
        hidden.push_back((node.parent && hidden[*node.parent]) ||
                         std::ranges::any_of(hide, [&](const std::string& name) {
                             return !name.empty() && sameName(name, node.name);
                         }));
    std::vector<std::uint32_t> indices;
    for (std::size_t first = 0; const ModelPart::Run& run : part.runs) {
        if (const std::span shown = std::span(part.indices).subspan(first, run.end - first);
            !hidden[run.node])
            indices.insert(indices.end(), shown.begin(), shown.end());
        first = run.end;
    }
    return indices;
}

/// An entity's tint, and in the alpha its emission. It flashes when hurt, and blinks while its fuse burns.
glm::vec4 colourOf(const Frame& frame, Entity entity, const Model& model)
{
    glm::vec4 colour(model.tint, model.glows ? 1 : 0);
    if (const auto* health = frame.snapshot.entities.find<Health>(entity); health && health->pain > 0)
        colour = glm::mix(colour, {1.5F, 0.45F, 0.4F, 0.6F},
                          std::min(1.0F, static_cast<float>(health->pain) / 12));
    if (const auto* fuse = frame.snapshot.entities.find<Explosive>(entity);
        fuse && fuse->lit && fuse->burnt % 24 < 10)
        colour = {1.7F, 1.6F, 1.4F, 0.8F};
    return colour;
}

/// A model faces +z, and a yaw of 0 is -z.
glm::quat turnedBy(const glm::quat& turn, double degrees)
{
    return degrees == 0
               ? turn
               : turn * glm::angleAxis(static_cast<float>(glm::radians(-degrees)), glm::vec3(0, 1, 0));
}

} // namespace

Crowd::Crowd(std::shared_ptr<const GameModels> models)
    : m_models(std::move(models)), m_plain(m_models->poses.size())
{
    // What prefabs show is ready before play. Any other model is built when it is first drawn.
    const Game& game = *m_models->game;
    KnownNames names(game);
    for (const Prefab& prefab : game.prefabs) {
        const auto given = prefab.components.find(game.components.require(Model::name, "component"));
        if (Model model; given != prefab.components.end() && game.models.find(given->second["file"].text())) {
            fromValue(given->second, model, names);
            variantOf(model);
        }
    }
}

QVariant Crowd::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::UserRole ? QVariant::fromValue(m_parts[index.row()].get())
                                                   : QVariant();
}

Crowd::Load Crowd::loadOf(std::size_t model) const
{
    Load load;
    for (const auto& [key, variant] : m_variants) {
        if (variant.model != model || variant.count == 0)
            continue;
        load.entities += variant.count;
        load.drawCalls += static_cast<int>(variant.parts.size());
        for (CrowdPart* part : variant.parts)
            load.triangles += variant.count * static_cast<int>(part->geometry()->indexData().size() /
                                                               (3 * sizeof(std::uint32_t)));
    }
    return load;
}

QQuick3DTextureData* Crowd::textureOf(const Image* image)
{
    Image white(1, 1);
    white.at(0, 0) = {255, 255, 255, 255};
    return &m_textures.try_emplace(image, image ? *image : white).first->second;
}

const Image& Crowd::imageNamed(const std::string& name)
{
    const auto [image, isNew] = m_images.try_emplace(foldCase(name), chequer());
    try {
        if (isNew)
            image->second = readModelTexture(*m_models->game, name);
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
    return image->second;
}

Crowd::Rig& Crowd::rigFor(const Model& model)
{
    const auto [entry, isNew] = m_rigs.try_emplace(Hasher::of(model.file, model.clipsFrom));
    Rig& rig = entry->second;
    if (!isNew)
        return rig;
    rig.poses = &m_models->poses[model.file.index()];
    try {
        if (!model.clipsFrom.empty())
            rig.poses =
                &rig.withBorrowed.emplace(rigOf(*m_models->game, model.file.index(), model.clipsFrom));
    } catch (const Error& error) {
        qWarning("%s: %s", m_models->game->models[model.file.index()].name.c_str(), error.what());
    }
    fillTable(rig.poseTexture, rig.poses->rows());
    std::vector<glm::vec4> deltas;
    for (const MorphDelta& delta : m_models->game->models[model.file.index()].file->model.morphs)
        deltas.insert(deltas.end(), {{delta.position, delta.weight}, {delta.normal, 0}});
    fillTable(rig.morphTexture, std::move(deltas));
    return rig;
}

void Crowd::build(Variant& variant, const Model& model)
{
    const ModelFile& file = *m_models->game->models[model.file.index()].file;
    Rig& rig = rigFor(model);
    variant.model = model.file.index();
    variant.rig = &rig;
    const bool hasTextures =
        std::ranges::any_of(file.model.parts, [](const ModelPart& part) { return part.surface.textured; });
    for (const ModelPart& part : file.model.parts) {
        const ModelPart::Surface& surface = part.surface;
        const Image* picture = surface.image ? file.images[*surface.image].get() : nullptr;
        if (!model.texture.empty() && (surface.textured || !hasTextures))
            picture = &imageNamed(model.texture);
        const CrowdPart::Shared shared{
            &variant.instances, &rig.poseTexture, &rig.morphTexture, textureOf(picture),
            surface.emissionImage ? textureOf(file.images[*surface.emissionImage].get()) : nullptr};
        const std::vector indices = shownIndices(file.model, part, model.hide);
        for (const CrowdPart::Pass pass :
             indices.empty() ? std::vector<CrowdPart::Pass>() : CrowdPart::passesOf(part, picture)) {
            beginInsertRows({}, rowCount({}), rowCount({}));
            variant.parts.push_back(m_parts
                                        .emplace_back(std::make_unique<CrowdPart>(
                                            keyOf(variant.model), file.model, part, indices, pass, shared))
                                        .get());
            QQmlEngine::setObjectOwnership(variant.parts.back(), QQmlEngine::CppOwnership);
            endInsertRows();
            variant.blends = variant.blends || pass.blends;
        }
    }
}

const ShadowModel& Crowd::casterOf(Variant& variant, const Model& model)
{
    if (variant.caster)
        return *variant.caster;
    const ModelFile& file = *m_models->game->models[variant.model].file;
    ShadowMesh whole;
    for (const ModelPart& part : file.model.parts)
        whole.add(part, shownIndices(file.model, part, model.hide),
                  part.surface.image ? file.images[*part.surface.image].get() : nullptr);
    return variant.caster.emplace(whole, file.model, *variant.rig->poses);
}

Crowd::Variant& Crowd::variantOf(const Model& model)
{
    const bool isPlain = model.clipsFrom.empty() && model.hide.empty() && model.texture.empty();
    Variant*& plain = m_plain[model.file.index()];
    if (isPlain && plain)
        return *plain;
    const std::uint64_t key = Hasher::of(model.file, model.clipsFrom, model.hide, model.texture);
    if (!isPlain && m_variants.size() >= maxVariants && !m_variants.contains(key)) {
        Model bare;
        bare.file = model.file;
        return variantOf(bare);
    }
    const auto [entry, isNew] = m_variants.try_emplace(key);
    if (isNew)
        build(entry->second, model);
    plain = isPlain ? &entry->second : plain;
    return entry->second;
}

void Crowd::addHeld(Ref<Catalog::Model> file, const glm::mat4& place, const PointLight& light)
{
    Model model;
    model.file = file;
    Variant& variant = variantOf(model);
    const glm::mat4 rows = glm::transpose(place);
    variant.instances.add({{rows[0], rows[1], rows[2]},
                           {1, 1, 1, 0},
                           {variant.rig->poses->frameAt({}, 0, false), 0, 0, light.packed()}});
}

void Crowd::drawWheels(const Frame& frame, Shadows& shadows)
{
    frame.snapshot.entities.forEach<Vehicle>([&](Entity entity, const Vehicle& vehicle) {
        const auto pose = vehicle.wheelModel ? frame.poseOf(entity) : std::nullopt;
        if (!pose)
            return;
        Model model;
        model.file = vehicle.wheelModel;
        Variant& variant = variantOf(model);
        const auto* earlier = frame.before.find<Vehicle>(entity);
        const PointLight light = frame.lightAt(pose->position + Vec3(0, pose->pivot, 0));
        for (std::size_t index = 0; index < vehicle.wheels.size(); ++index) {
            const Wheel& wheel = vehicle.wheels[index];
            const Wheel& was = earlier && index < earlier->wheels.size() ? earlier->wheels[index] : wheel;
            const double roll = was.roll + (wrapDegrees(wheel.roll - was.roll + 180) - 180) * frame.share;
            const double steering =
                wheel.steers ? vehicle.steer * vehicle.steering * (wheel.at.z > 0 ? 1 : -1) : 0;
            const glm::mat4 hub =
                glm::translate(frame.matrixOf(*pose),
                               glm::vec3(wheel.at + Vec3(0, glm::mix(was.lift, wheel.lift, frame.share), 0)));
            // The model's +x is the outside.
            const glm::quat turn(turnOfAngles({-roll, steering, 0}) * turnOfYaw(wheel.at.x < 0 ? 180 : 0));
            const glm::mat4 rows = glm::transpose(
                glm::scale(hub * glm::mat4_cast(turn), glm::vec3(static_cast<float>(wheel.radius))));
            const Instances::Entry entry{
                {rows[0], rows[1], rows[2]}, {1, 1, 1, 0}, {0, 0, 0, light.packed()}};
            variant.instances.add(entry);
            if (shadows.sun.takes(hub[3], static_cast<float>(wheel.radius)))
                shadows.sun.add(casterOf(variant, model), entry);
        }
    });
}

void Crowd::draw(const Frame& frame, Shadows& shadows)
{
    constexpr float maxModelRadius = 64;
    const double ticks = frame.ticks();
    const glm::mat3 turn = frame.turn();
    frame.snapshot.entities.forEach<Model>([&](Entity entity, const Model& model) {
        const auto pose = model.file ? frame.poseOf(entity) : std::nullopt;
        if (!pose)
            return;
        Variant& variant = variantOf(model);
        const BakedPoses& poses = *variant.rig->poses;
        const auto secondsOf = [ticks](const Model::Playing& clip) {
            return (ticks - static_cast<double>(clip.since)) * secondsPerTick;
        };
        const auto frameOf = [&](const Model::Playing& clip) {
            return poses.frameAt(clip.clip, secondsOf(clip) * model.speed, clip.loops);
        };
        const double left =
            model.blend > 0 ? std::clamp(1 - secondsOf(model.now) / model.blend, 0.0, 1.0) : 0;
        const PointLight light =
            frame.lightAt(pose->position + Vec3(0, pose->pivot > 0 ? pose->pivot : 0.6, 0));

        const glm::mat3 axes = turn * glm::mat3_cast(turnedBy(pose->turn, model.turn));
        const glm::vec3 at = frame.inScene(pose->position) + (turn[1] - axes[1]) * pose->pivot;
        const auto scale = static_cast<float>(model.scale);
        const auto row = [&](int axis) {
            return glm::vec4(-axes[0][axis] * scale, axes[1][axis] * scale, -axes[2][axis] * scale, at[axis]);
        };
        const Instances::Entry entry{
            {row(0), row(1), row(2)},
            colourOf(frame, entity, model),
            {frameOf(model.now), left > 0 ? frameOf(model.before) : 0, left, light.packed()}};
        if (variant.blends)
            variant.sorted.add(frame.map ? glm::dot(pose->position, lookDirection(frame.camera.yaw, 0))
                                         : glm::distance(pose->position, frame.camera.eye),
                               entry);
        else
            variant.instances.add(entry);
        if (shadows.sun.takes(at, maxModelRadius))
            shadows.sun.add(casterOf(variant, model), entry);
        const auto* walker = frame.snapshot.entities.find<Walker>(entity);
        shadows.cast(frame, pose->position, model.shadow, walker && walker->onGround);
    });
    drawWheels(frame, shadows);
    for (auto& [key, variant] : m_variants) {
        variant.sorted.flushInto(variant.instances);
        const bool shown = variant.instances.commit();
        variant.count = shown ? variant.instances.count() : 0;
        for (CrowdPart* part : variant.parts)
            part->setShown(shown);
    }
}

} // namespace lapidary
