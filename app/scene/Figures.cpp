#include "scene/Figures.h"

#include "meshing/Vertices.h"

#include <QMatrix4x4>

#include <glm/geometric.hpp>

#include <numbers>

namespace lapidary {
namespace {

constexpr double longestStride = 3;
constexpr double bobsPerSecond = 0.5;

struct Shown {
    double distance = 0;
    Entity entity;
    Vec3 position{};
    const Figure* figure = nullptr;
};

} // namespace

Figures::Figures(std::shared_ptr<const GameModels> models) : m_models(std::move(models)), m_vertices(3)
{
    // Qt cannot load a geometry without vertices, even a hidden one.
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, s), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, sky), Attribute::F32Type);
    upload(1);
}

void Figures::upload(float reach)
{
    setVertexData({reinterpret_cast<const char*>(m_vertices.data()),
                   static_cast<qsizetype>(m_vertices.size() * sizeof(Vertex))});
    setBounds({-reach, -reach, -reach}, {reach, reach, reach});
    update();
}

void Figures::add(const Figure& figure, const QMatrix4x4& place, Vertex lit)
{
    const auto addQuad = [&](const std::array<QuadCorner, 4>& corners, const QVector3D& normal) {
        lit.normal = place.mapVector(normal).normalized();
        for (const int index : {0, 1, 2, 0, 2, 3}) {
            const QuadCorner& corner = corners[index];
            const auto share = [](int sixteenths) { return static_cast<float>(sixteenths) / unitsPerBlock; };
            lit.position = place.map(QVector3D(share(corner.position[0]) - 0.5F, share(corner.position[1]),
                                               share(corner.position[2]) - 0.5F));
            lit.s = share(corner.s);
            lit.t = share(corner.t);
            lit.texture = static_cast<float>(corner.texture);
            m_vertices.push_back(lit);
        }
    };
    const ItemType& item = m_models->game->items[figure.item];
    if (item.block == BlockId::Air) {
        const int picture = item.texture;
        return addQuad({{{{0, 0, 8}, picture, 0, 16},
                         {{16, 0, 8}, picture, 16, 16},
                         {{16, 16, 8}, picture, 16, 0},
                         {{0, 16, 8}, picture, 0, 0}}},
                       {0, 1, 0});
    }
    for (const Quad& quad : m_models->models.quads(m_models->game->blocks.defaultState(item.block))) {
        const auto along = [&](int axis) { return static_cast<float>(stepAlong(quad.face, axis)); };
        addQuad(cornersOf(quad), {along(0), along(1), along(2)});
    }
}

bool Figures::show(const Snapshot& snapshot, const View& view)
{
    if (const std::uint64_t last = std::exchange(m_tick, snapshot.tick); last != snapshot.tick)
        m_before = last + 1 == snapshot.tick ? m_now : snapshot.entities;
    m_now = snapshot.entities;

    std::vector<Shown> shown;
    snapshot.entities.forEach<Figure>([&](Entity entity, const Figure& figure) {
        const auto* now = snapshot.entities.find<Transform>(entity);
        if (!now || figure.item == ItemId::None || entity == snapshot.player.entity)
            return;
        const auto* before = m_before.find<Transform>(entity);
        const Vec3 stride = before ? now->position - before->position : Vec3();
        const Vec3 position =
            now->position - (glm::length(stride) < longestStride ? stride * (1 - view.share) : Vec3());
        if (const double distance = glm::distance(position, view.eye); distance < view.distance)
            shown.push_back({distance, entity, position, &figure});
    });
    if (shown.empty())
        return false;
    std::ranges::sort(shown, {}, &Shown::distance);
    shown.resize(std::min(shown.size(), mostDrawn));

    m_vertices.clear();
    const double seconds = (static_cast<double>(snapshot.tick) - 1 + view.share) * secondsPerTick;
    for (const auto& [distance, entity, position, figure] : shown) {
        const bool facesEye = figure->spin == 0 && m_models->game->items[figure->item].block == BlockId::Air;
        const double yaw =
            facesEye ? std::atan2(position.x - view.eye.x, view.eye.z - position.z) * 180 / std::numbers::pi
                     : snapshot.entities.find<Transform>(entity)->yaw + figure->spin * seconds;
        const double lift =
            figure->bob * (1 + sineCosine(360 * bobsPerSecond * seconds + 50.0 * entity.index).sine) / 2;
        const glm::vec3 offset(position + Vec3(0, lift, 0) - cornerOf(view.origin));
        QMatrix4x4 place;
        place.translate(offset.x, offset.y, offset.z);
        place.rotate(static_cast<float>(-wrapDegrees(yaw)), 0, 1, 0);
        place.scale(static_cast<float>(figure->size));
        const auto light = [&,
                            cell = blockAt(position + Vec3(0, figure->size / 2, 0))](LightChannel channel) {
            return static_cast<float>(snapshot.columns->light(channel, cell)) / maxLight;
        };
        add(*figure, place,
            {{},
             {},
             0,
             0,
             light(LightChannel::Sky),
             light(LightChannel::Block),
             0,
             figure->glows ? 1.0F : 0.0F});
    }
    upload(static_cast<float>(glm::distance(view.eye, cornerOf(view.origin)) + view.distance + 32));
    return true;
}

} // namespace lapidary
