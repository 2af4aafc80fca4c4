#include "scene/SceneLight.h"

#include "core/Zones.h"
#include "physics/Collision.h"
#include "scene/CloudDensity.h"
#include "scene/SunPath.h"
#include <QQmlEngine>

namespace lapidary {
namespace {

std::optional<QVector3D> liquidAround(const Snapshot& snapshot, const Vec3& eye)
{
    const Game& game = *snapshot.game;
    if (!VoxelCollider(*snapshot.columns, game.blocks).isInLiquid(eye))
        return std::nullopt;
    const Rgba colour =
        game.textures[game.blocks[snapshot.columns->block(blockAt(eye))].textures.front()].mean();
    return QVector3D(colour[0], colour[1], colour[2]) / 255;
}

} // namespace

SceneLight::SceneLight(const std::shared_ptr<const GameModels>& models, WorkerPool& workers)
    : m_mayHaveLamps(Lamps::areLikelyIn(*models->game)), m_shadows(models, workers)
{
}

QQuick3DTextureData* SceneLight::shadowMap(int index)
{
    QQmlEngine::setObjectOwnership(m_shadows.texture(index), QQmlEngine::CppOwnership);
    return m_shadows.texture(index);
}

void SceneLight::begin(const Frame& frame, ModelShadows& models)
{
    m_sky = m_mixer.skyAt(frame.snapshot, frame.camera.eye, frame.ticks());
    if (!frame.map && m_quality != Quality::Low)
        models.begin(frame.camera.eye, cornerOf(frame.origin), lightDegrees(m_sky.hour),
                     SunShadows::nearReach);
}

void SceneLight::update(const Frame& frame, const SunShadows::Terrain& terrain, ModelShadows& models,
                        float fogDistance)
{
    const Zone zone("lighting");
    const Snapshot& snapshot = frame.snapshot;
    const Vec3& eye = frame.camera.eye;
    m_isOnMap = false;

    // Where nothing is loaded there is no light, though the sky is open.
    const Column* column = snapshot.columns->find(blockAt(eye).column());
    const int skyLight = column ? snapshot.columns->light(LightChannel::Sky, blockAt(eye)) : maxLight;
    // The far terrain knows no caves, so in a world of them the fog ends before it.
    const bool isEnclosed = skyLight == 0 && eye.y < worldHeight &&
                            column->section(sectionsPerColumn - 1).opaque().back() == LayerMask::filled(true);
    const Atmosphere::Moment moment{
        m_sky,           eye,
        frame.seconds(), isEnclosed ? std::min(fogDistance, static_cast<float>(frame.distance)) : fogDistance,
        skyLight,        liquidAround(snapshot, eye),
        m_quality,       isEnclosed};
    m_atmosphere.update(moment);
    m_atmosphere.setGrading(m_quality == Quality::High ? &m_sky : nullptr, false);
    if (m_quality == Quality::Low) {
        m_shadows.clear();
    } else {
        if (m_cloudDensity.size().width() < cloudDensitySide)
            m_cloudDensity.set({cloudDensitySide, cloudDensitySide},
                               cloudDensityOf(snapshot.game->sky.clouds));
        Atmosphere::Shadows shadows = m_shadows.update(terrain, eye, lightDegrees(m_sky.hour));
        shadows.models = models.commit();
        m_atmosphere.setShadows(shadows);
    }
    m_lamps.gather(frame);
    // A change of shaders takes Qt several frames' time, and a graphics card skips the lamps that are not
    // there.
    m_atmosphere.setLamps(m_lamps.commit(frame), m_mayHaveLamps && (m_warmsUp || !drawsInSoftware()));
    m_precipitation.follow(frame, moment.liquid ? nullptr : &m_sky, frame.camera.aspect);
}

void SceneLight::update(const Frame& frame, const MapViewport& sight, const QMatrix4x4& projection)
{
    const Zone zone("lighting");
    // The light of a map is laid over all of it, so under that it is always noon.
    if (!std::exchange(m_isOnMap, true))
        m_atmosphere.update(
            {.sky = {.hour = 12}, .viewDistance = static_cast<float>(frame.distance), .skyLight = maxLight});

    const Sky* sky = m_sky.lightsMaps ? &m_sky : nullptr;
    m_atmosphere.setGrading(m_quality == Quality::High && !sight.plain ? sky : nullptr, true);
    m_mapLight.follow(frame, sky, projection);
    m_precipitation.follow(frame, sight.plain ? nullptr : sky, sight.camera.size.x / sight.camera.size.y);
    if (!m_mapLight.isShown())
        return m_lamps.discard();
    m_lamps.gather(frame);
    m_mapLight.followLamps(
        m_lamps.commit(frame, [&](const Vec3& point) { return m_mapLight.drawnAt(frame, point); }), frame,
        sight);
}

} // namespace lapidary
