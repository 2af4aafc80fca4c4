#include "scene/Crowd.h"

#include "gameplay/character/Model.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Health.h"
#include "gameplay/combat/Weapons.h"
#include "scene/Bytes.h"

#include <QSize>

namespace lapidary {

namespace {

/// This is repeated in model.vert.
constexpr int poseColumns = 1024;

/// Qt skins any geometry that has its attributes for joints and weights, so these take the places of others.
struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 texture;
    /// Two joint indices in each number.
    glm::vec2 joints;
    /// The first three weights. The fourth is what they leave of 1.
    glm::vec3 weights;
    glm::vec3 colour;
};

Vertex packed(const ModelVertex& vertex)
{
    const auto pair = [&](int first) {
        return vertex.joints[first] + vertex.joints[first + 1] * AnimatedModel::maxJoints;
    };
    return {vertex.position, vertex.normal,
            vertex.texture,  {pair(0), pair(2)},
            vertex.weights,  glm::pow(glm::max(glm::vec3(vertex.colour), 0.0F), glm::vec3(1 / 2.2F))};
}

Image pictureOf(const GltfModel& file, const ModelPart& part)
{
    Image white(1, 1);
    white.at(0, 0) = {255, 255, 255, 255};
    return part.surface.image ? file.images[*part.surface.image] : white;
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

} // namespace

CrowdPart::CrowdPart(QString key, const GltfModel& file, const ModelPart& part, QQuick3DInstancing& instances,
                     QQuick3DTextureData& poses)
    : m_key(std::move(key)), m_picture(pictureOf(file, part)), m_instances(&instances), m_poses(&poses),
      m_joints(static_cast<int>(file.model.joints.size())), m_smooth(part.surface.smooth),
      m_repeats(part.surface.repeats), m_cutoff(part.surface.cutoff)
{
    using Attribute = QQuick3DGeometry::Attribute;
    std::vector<Vertex> vertices;
    std::ranges::transform(part.vertices, std::back_inserter(vertices), packed);
    m_geometry.setStride(sizeof(Vertex));
    m_geometry.addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, texture), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, joints), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::TangentSemantic, offsetof(Vertex, weights), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::BinormalSemantic, offsetof(Vertex, colour), Attribute::F32Type);
    m_geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    m_geometry.setVertexData(bytesOf(vertices));
    m_geometry.setIndexData(bytesOf(part.indices));
    m_geometry.setBounds(-wholeScene, wholeScene);
}

void CrowdPart::setShown(bool shown)
{
    if (std::exchange(m_shown, shown) != shown)
        Q_EMIT shownChanged();
}

Crowd::Crowd(std::shared_ptr<const GameModels> models)
    : m_models(std::move(models)), m_kinds(m_models->poses.size())
{
    for (std::size_t index = 0; index < m_kinds.size(); ++index) {
        Kind& kind = m_kinds[index];

        std::vector<glm::vec4> texels = m_models->poses[index].rows();
        const std::size_t rows = (texels.size() + poseColumns - 1) / poseColumns;
        texels.resize(rows * poseColumns);
        kind.poses.setFormat(QQuick3DTextureData::RGBA32F);
        kind.poses.setSize({poseColumns, static_cast<int>(rows)});
        kind.poses.setTextureData(bytesOf(texels));

        const GltfModel& file = *m_models->game->models[index].file;
        for (const ModelPart& part : file.model.parts)
            kind.parts.push_back(
                std::make_unique<CrowdPart>(keyOf(index), file, part, kind.instances, kind.poses));
    }
}

QList<QObject*> Crowd::parts() const
{
    QList<QObject*> all;
    for (const Kind& kind : m_kinds) {
        for (const auto& part : kind.parts)
            all.append(part.get());
    }
    return all;
}

void Crowd::draw(const Frame& frame, Shadows& shadows)
{
    const double ticks = frame.ticks();
    const glm::mat3 turn = frame.turn();
    frame.snapshot.entities.forEach<Model>([&](Entity entity, const Model& model) {
        const auto pose = model.file ? frame.poseOf(entity) : std::nullopt;
        if (!pose)
            return;
        const BakedPoses& poses = m_models->poses[model.file.index()];
        const auto secondsOf = [ticks](const Model::Playing& clip) {
            return (ticks - static_cast<double>(clip.since)) * secondsPerTick;
        };
        const auto frameOf = [&](const Model::Playing& clip) {
            return poses.frameAt(clip.clip, secondsOf(clip) * model.speed, clip.loops);
        };
        const double left =
            model.blend > 0 ? std::clamp(1 - secondsOf(model.now) / model.blend, 0.0, 1.0) : 0;
        const glm::vec2 light =
            frame.lightAt(pose->position + Vec3(0, pose->pivot > 0 ? pose->pivot : 0.6, 0)) * float{maxLight};

        // A model faces +z, and a yaw of 0 is -z.
        const glm::mat3 axes = turn * glm::mat3_cast(pose->turn);
        const glm::vec3 at = frame.inScene(pose->position) + (turn[1] - axes[1]) * pose->pivot;
        const auto scale = static_cast<float>(model.scale);
        const auto row = [&](int axis) {
            return glm::vec4(-axes[0][axis] * scale, axes[1][axis] * scale, -axes[2][axis] * scale, at[axis]);
        };
        m_kinds[model.file.index()].instances.add(
            {{row(0), row(1), row(2)},
             colourOf(frame, entity, model),
             {frameOf(model.now), left > 0 ? frameOf(model.before) : 0, left, light.x * 16 + light.y}});

        const auto* walker = frame.snapshot.entities.find<Walker>(entity);
        shadows.cast(frame, pose->position, model.shadow, walker && walker->onGround);
    });
    for (Kind& kind : m_kinds) {
        const bool shown = kind.instances.commit();
        kind.count = shown ? kind.instances.count() : 0;
        for (const auto& part : kind.parts)
            part->setShown(shown);
    }
}

} // namespace lapidary
