#pragma once

#include "gameplay/sky/SkyMixer.h"
#include "scene/Atmosphere.h"
#include "scene/Lamps.h"
#include "scene/MapLight.h"
#include "scene/ModelShadows.h"
#include "scene/Precipitation.h"
#include "scene/SunShadows.h"

namespace lapidary {

/// The light and the weather of a scene, at its quality.
class SceneLight : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one.")
    Q_PROPERTY(lapidary::Atmosphere* atmosphere READ atmosphere CONSTANT FINAL)
    Q_PROPERTY(lapidary::Precipitation* precipitation READ precipitation CONSTANT FINAL)
    Q_PROPERTY(lapidary::MapLight* mapLight READ mapLight CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* lampTable READ lampTable CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* occluders READ occluders CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* cloudDensity READ cloudDensity CONSTANT FINAL)
    /// While it is set, the shaders with lamps are used if the game may need them, so that they are compiled
    /// before the first one shines.
    Q_PROPERTY(bool warmsUp MEMBER m_warmsUp FINAL)

public:
    /// The pool must outlive this.
    SceneLight(const std::shared_ptr<const GameModels>& models, WorkerPool& workers);

    void setQuality(Quality quality) { m_quality = quality; }
    /// Works out the frame's sky. If that has a sun that casts shadows, `models` then takes casters.
    void begin(const Frame& frame, ModelShadows& models);
    /// Call one of these once the frame's entities and particles are drawn.
    void update(const Frame& frame, const SunShadows::Terrain& terrain, ModelShadows& models,
                float fogDistance);
    void update(const Frame& frame, const MapViewport& sight, const QMatrix4x4& projection);

    [[nodiscard]] bool isSettled() const { return m_shadows.isSettled(); }
    /// As of the last update.
    [[nodiscard]] const Sky& sky() const { return m_sky; }
    [[nodiscard]] Lamps& lamps() { return m_lamps; }
    [[nodiscard]] Atmosphere* atmosphere() { return &m_atmosphere; }
    [[nodiscard]] Precipitation* precipitation() { return &m_precipitation; }
    [[nodiscard]] MapLight* mapLight() { return &m_mapLight; }
    [[nodiscard]] QQuick3DTextureData* lampTable() { return m_lamps.table(); }
    [[nodiscard]] QQuick3DTextureData* occluders() { return m_lamps.occluders(); }
    [[nodiscard]] QQuick3DTextureData* cloudDensity() { return &m_cloudDensity; }
    /// See SunShadows::texture.
    Q_INVOKABLE QQuick3DTextureData* shadowMap(int index);

private:
    Quality m_quality = Quality::Low;
    bool m_mayHaveLamps;
    bool m_warmsUp = false;
    bool m_isOnMap = false;
    SkyMixer m_mixer;
    Sky m_sky;
    Atmosphere m_atmosphere;
    SunShadows m_shadows;
    Lamps m_lamps;
    Precipitation m_precipitation;
    MapLight m_mapLight;
    DataTexture m_cloudDensity{QQuick3DTextureData::R8};
};

} // namespace lapidary
