#include "scene/WorldScene.h"

#include "core/Zones.h"
#include "gameplay/camera/Cameras.h"
#include "gameplay/survival/PlayerStatus.h"
#include "physics/Collision.h"
#include "scene/Figures.h"
#include "sim/Action.h"

#include <QMatrix4x4>

#include "scene/Hand.h"
#include "scene/Ropes.h"
#include <glm/geometric.hpp>

namespace lapidary {
namespace {

/// The fog closes a little inside the meshed columns, so that new ones are ready before they could be seen.
constexpr int fogMargin = 4;
constexpr double originDrift = 256;
constexpr float mapDistance = 2000;
Atlas atlasOf(const Game& game)
{
    std::vector textures = game.textures;
    std::ranges::move(builtInImages(), std::back_inserter(textures));
    for (const TextureAnimation& animation : game.textureAnimations)
        std::ranges::copy(animation.laterFrames, std::back_inserter(textures));
    return Atlas(textures);
}

float distanceFor(int radius)
{
    return static_cast<float>(radius * sectionSize - fogMargin);
}

bool isInFrustum(const QMatrix4x4& projection, const QVector3D& low, const QVector3D& high)
{
    for (const Face face : allFaces) {
        const QVector4D plane =
            projection.row(3) + projection.row(axisOf(face)) * (isPositive(face) ? -1.0F : 1.0F);
        QVector4D farthest(0, 0, 0, 1);
        for (int axis = 0; axis < 3; ++axis)
            farthest[axis] = plane[axis] > 0 ? high[axis] : low[axis];
        if (QVector4D::dotProduct(plane, farthest) < 0)
            return false;
    }
    return true;
}

} // namespace

WorldScene::WorldScene(const std::shared_ptr<const GameModels>& models, WorkerPool& workers, int radius)
    : WorldScene(models, workers, radius, atlasOf(*models->game))
{
}

WorldScene::WorldScene(const std::shared_ptr<const GameModels>& models, WorkerPool& workers, int radius,
                       const Atlas& atlas)
    : m_viewDistance(distanceFor(radius)), m_meshes(models, workers, radius),
      m_batches(m_meshes, m_viewDistance), m_far(models, workers), m_light(models, workers),
      m_atlas(atlas.image),
      m_atlasLayout(static_cast<float>(atlas.tilesAcross), static_cast<float>(atlas.tileSize)),
      m_textureFrames(models->game, models->game->textures.size() + builtInImages().size()),
      m_sun(models->game->sky.sun), m_moon(models->game->sky.moon), m_clouds(models->game->sky.clouds),
      m_figures(models), m_voxelBodies(models), m_crowd(models), m_sprites(models->game)
{
}

float WorldScene::clipFar() const
{
    constexpr float highestView = 1100;
    return m_farDistance + highestView;
}

QVector3D WorldScene::inScene(const Vec3& point) const
{
    const Vec3 offset = point - cornerOf(m_origin);
    return {static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(offset.z)};
}

void WorldScene::setRadius(int radius, int farRadius)
{
    m_viewDistance = distanceFor(radius);
    m_farDistance = distanceFor(std::max(radius, farRadius));
    m_meshes.setRadius(radius);
    m_batches.setDistance(m_viewDistance);
}

void WorldScene::setOff(const QStringList& keys)
{
    if (std::exchange(m_off, keys) != keys)
        Q_EMIT offChanged();
}

bool WorldScene::isOn(const QString& key) const
{
    return std::ranges::none_of(m_off, [&](const QString& off) {
        return key.startsWith(off) && (key.size() == off.size() || key[off.size()] == u'/');
    });
}

void WorldScene::update(const Snapshot& snapshot, const CameraPose& camera, double share)
{
    updateCamera(camera);

    const auto changes = m_meshes.update(snapshot.columns, snapshot.focus);
    {
        const Zone zone("uploads");
        m_batches.update(changes, camera.eye, m_origin);
    }
    updateFar(snapshot, camera.eye);
    updateOutline(snapshot, camera);
    const Frame frame = frameOf(snapshot, camera, share, nullptr);
    updateEntities(frame, nullptr);
    m_light.update(frame, {m_meshes, changes, m_far.pool(), m_origin, m_farDistance}, m_shadows.sun,
                   m_fogDistance);
    for (const auto& batch :
         m_light.atmosphere()->isRich() ? m_batches.pool().all() : std::span<const std::unique_ptr<Batch>>())
        batch->setDistant(m_cameraPosition, SunShadows::nearReach);
}

void WorldScene::updateFar(const Snapshot& snapshot, const Vec3& eye)
{
    constexpr float fogGrowth = 1.04F;
    m_wasWhole = m_wasWhole || isNearSettled();
    m_far.update(snapshot, eye, m_origin, m_viewDistance, m_wasWhole ? m_farDistance : m_viewDistance);
    m_fogDistance = std::clamp(m_fogDistance * fogGrowth, m_viewDistance, static_cast<float>(m_far.reach()));
}

void WorldScene::update(const Snapshot& snapshot, const MapViewport& sight, double share)
{
    const MapGrid& grid = sight.map->grid();
    const Vec2 middle = grid.groundAt(sight.camera.centre);
    const CameraPose camera{{middle.x, levelOfHeight(0), middle.y}, upwardYaw(grid)};
    updateCamera(camera);
    {
        const Zone zone("uploads");
        m_map.update(sight, m_origin);
    }
    const Frame frame = frameOf(snapshot, camera, share, &sight);
    updateEntities(frame, &sight);
    m_light.update(frame, sight, m_map.projection());
}

Frame WorldScene::frameOf(const Snapshot& snapshot, const CameraPose& camera, double share,
                          const MapViewport* sight)
{
    if (m_ticks.follow(snapshot))
        m_particles.clear();
    Frame frame{snapshot, m_ticks.before(), camera, m_origin, sight ? mapDistance : m_viewDistance, share};
    if (sight) {
        const MapGrid& grid = sight->map->grid();
        frame.map = sight->map.get();
        frame.flat = !sight->camera.tilted || frame.map->isSideView();
        frame.upright = frame.map->isSideView();
        frame.rise = frame.upright ? 1 : sight->camera.lift(grid) / blockPixels(grid);
        frame.lattice = sight->plain ? Vec2(0) : Vec2(1, sight->camera.squash(grid)) * sight->camera.zoom;
    } else {
        frame.hidesSleepers = cameraIn(snapshot).shot.camera != Entity{} && (camera.aims || !camera.detached);
    }

    return frame;
}

void WorldScene::updateEntities(const Frame& frame, const MapViewport* sight)
{
    const Zone zone("entities");
    const CameraPose& camera = frame.camera;
    m_light.begin(frame, m_shadows.sun);
    m_textureFrames.show(frame.seconds());
    if (sight)
        m_map.drawEntities(frame, *sight);
    const std::tuple before(m_figuresShown, m_shadowsShown, m_bodiesShown);
    m_bodiesShown = isOn(QStringLiteral("figures")) && m_voxelBodies.draw(frame, m_shadows);
    if (isOn(QStringLiteral("figures"))) {
        drawFigures(frame, m_figures, m_shadows);
        drawRopes(frame, m_figures, whiteTextureOf(m_figures.game()));
        if (!sight && (!camera.detached || camera.aims))
            drawCracks(frame, m_figures);
        if (!sight && !camera.detached && isOn(QStringLiteral("models")))
            drawHand(frame, m_figures, m_crowd);
        m_particles.draw(frame, m_figures, m_light.lamps());
    }
    if (isOn(QStringLiteral("models")))
        m_crowd.draw(frame, m_shadows);
    if (isOn(QStringLiteral("sprites")))
        m_sprites.draw(frame, sight);
    if (m_observer)
        m_observer(frame, sight);

    m_figuresShown = m_figures.commit();
    m_shadowsShown = m_shadows.instances.commit();
    if (before != std::tuple(m_figuresShown, m_shadowsShown, m_bodiesShown))
        Q_EMIT figuresChanged();
}

void WorldScene::updateCamera(const CameraPose& camera)
{
    const Vec3 level(camera.eye.x, 0, camera.eye.z);
    if (glm::distance(level, cornerOf(m_origin)) > originDrift)
        m_origin = blockAt(level);
    m_cameraPosition = inScene(camera.eye);
    m_cameraRotation = {static_cast<float>(camera.pitch), static_cast<float>(-camera.yaw), 0};
    m_fieldOfView = static_cast<float>(camera.fieldOfView);

    Q_EMIT cameraChanged();
}

void WorldScene::updateOutline(const Snapshot& snapshot, const CameraPose& camera)
{
    const std::optional<BlockHit> aim =
        camera.detached && !camera.aims ? std::nullopt : statusIn(snapshot).aim;
    const QVector3D position = aim ? inScene(cornerOf(aim->pos)) : m_outlinePosition;
    if (aim) {
        // The bars look about as thick from any distance.
        const double distance = glm::distance(camera.eye, cornerOf(aim->pos) + aim->point);
        m_outline.setShape(snapshot.game->blocks[aim->state].boxes,
                           0.0035F * static_cast<float>(std::ceil(distance)) + 0.002F);
    }
    if (m_outlineShown == aim.has_value() && m_outlinePosition == position)
        return;
    m_outlineShown = aim.has_value();
    m_outlinePosition = position;
    Q_EMIT outlineChanged();
}

std::vector<bool> WorldScene::batchesInView(const BatchPool& pool, float aspect) const
{
    QMatrix4x4 projection;
    projection.perspective(m_fieldOfView, aspect, clipNear(), clipFar());
    projection.rotate(QQuaternion::fromEulerAngles(m_cameraRotation).conjugated());
    projection.translate(-m_cameraPosition);

    std::vector<bool> inView;
    for (const auto& batch : pool.all())
        inView.push_back(batch->isShown() && isInFrustum(projection, batch->offset() + batch->boundsMin(),
                                                         batch->offset() + batch->boundsMax()));
    return inView;
}

WorldScene::Load WorldScene::loadInView(float aspect) const
{
    const Load detailed = loadInView(m_batches.pool(), aspect);
    const Load distant = loadInView(m_far.pool(), aspect);
    return {detailed.triangles + distant.triangles, detailed.batches + distant.batches};
}

WorldScene::Load WorldScene::loadInView(const BatchPool& pool, float aspect) const
{
    const std::vector inView = batchesInView(pool, aspect);
    Load load;
    for (std::size_t index = 0; index < inView.size(); ++index) {
        if (inView[index]) {
            load.triangles += 2 * static_cast<int>(pool.all()[index]->quadCount());
            ++load.batches;
        }
    }
    return load;
}

} // namespace lapidary
