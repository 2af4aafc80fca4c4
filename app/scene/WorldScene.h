#pragma once

#include "scene/Crowd.h"
#include "scene/FarTerrain.h"
#include "scene/ImageTexture.h"
#include "scene/MapScene.h"
#include "scene/Outline.h"
#include "scene/Particles.h"
#include "scene/SceneLight.h"
#include "scene/Sprites.h"
#include "scene/TerrainBatches.h"
#include "scene/TextureFrames.h"
#include "sim/System.h"

#include "scene/VoxelBodyMeshes.h"
#include <QVector2D>

namespace lapidary {

/// All that the viewport draws, brought up to date from a snapshot once a frame.
///
/// Positions in the scene count from an origin that follows the camera, so that they fit a float.
class WorldScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program gives the viewport its scene.")
    Q_PROPERTY(QVector3D cameraPosition MEMBER m_cameraPosition NOTIFY cameraChanged FINAL)
    Q_PROPERTY(QVector3D cameraRotation MEMBER m_cameraRotation NOTIFY cameraChanged FINAL)
    Q_PROPERTY(float fieldOfView MEMBER m_fieldOfView NOTIFY cameraChanged FINAL)
    Q_PROPERTY(float clipNear READ clipNear CONSTANT FINAL)
    Q_PROPERTY(float clipFar READ clipFar NOTIFY cameraChanged FINAL)
    Q_PROPERTY(lapidary::SceneLight* light READ light CONSTANT FINAL)
    Q_PROPERTY(QAbstractItemModel* batches READ batches CONSTANT FINAL)
    Q_PROPERTY(QAbstractItemModel* farBatches READ farBatches CONSTANT FINAL)
    /// The columns that come within this distance are drawn in full.
    Q_PROPERTY(float detailDistance READ viewDistance NOTIFY cameraChanged FINAL)
    Q_PROPERTY(lapidary::MapScene* map READ map CONSTANT FINAL)
    Q_PROPERTY(lapidary::Sprites* sprites READ sprites CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* atlas READ atlas CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* textureFrames READ textureFrames CONSTANT FINAL)
    Q_PROPERTY(bool animatesTextures READ animatesTextures CONSTANT FINAL)
    /// The number of tiles across the atlas, and of pixels across a tile.
    Q_PROPERTY(QVector2D atlasLayout MEMBER m_atlasLayout CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* sun READ sun CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* moon READ moon CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* clouds READ clouds CONSTANT FINAL)
    Q_PROPERTY(QQuick3DGeometry* figures READ figures CONSTANT FINAL)
    Q_PROPERTY(bool figuresShown MEMBER m_figuresShown NOTIFY figuresChanged FINAL)
    Q_PROPERTY(QQuick3DGeometry* movingBodies READ movingBodies CONSTANT FINAL)
    Q_PROPERTY(QQuick3DGeometry* restingBodies READ restingBodies CONSTANT FINAL)
    Q_PROPERTY(bool bodiesShown MEMBER m_bodiesShown NOTIFY figuresChanged FINAL)
    Q_PROPERTY(QAbstractItemModel* crowdParts READ crowdParts CONSTANT FINAL)
    Q_PROPERTY(QQuick3DGeometry* shadow READ shadow CONSTANT FINAL)
    Q_PROPERTY(QQuick3DInstancing* shadows READ shadows CONSTANT FINAL)
    Q_PROPERTY(QQuick3DTextureData* modelShadows READ modelShadows CONSTANT FINAL)
    Q_PROPERTY(bool shadowsShown MEMBER m_shadowsShown NOTIFY figuresChanged FINAL)
    Q_PROPERTY(QQuick3DGeometry* outline READ outline CONSTANT FINAL)
    Q_PROPERTY(bool outlineShown MEMBER m_outlineShown NOTIFY outlineChanged FINAL)
    Q_PROPERTY(QVector3D outlinePosition MEMBER m_outlinePosition NOTIFY outlineChanged FINAL)
    /// Whether the loading screen is waiting for the first view, so that all other work should wait.
    Q_PROPERTY(bool hurried MEMBER m_hurried NOTIFY cameraChanged FINAL)
    /// Whether any layer is off. Its signal comes with every change of the layers that are off.
    Q_PROPERTY(bool anyOff READ isAnyOff NOTIFY offChanged FINAL)

public:
    /// Is called with each frame. The map's view is null unless the frame shows a tile map.
    using FrameObserver = std::function<void(const Frame&, const MapViewport*)>;
    struct Load {
        int triangles = 0;
        int batches = 0;
    };

    /// The pool must outlive the scene.
    WorldScene(const std::shared_ptr<const GameModels>& models, WorkerPool& workers, int radius);

    /// `share` is the interpolation factor, from 0 at the tick before the snapshot's to 1 at that one.
    void update(const Snapshot& snapshot, const CameraPose& camera, double share = 1);
    /// The same for a tile map, which is drawn in place of the blocks and the sky.
    void update(const Snapshot& snapshot, const MapViewport& sight, double share = 1);
    /// Sets the radius of the columns that are drawn in full, and that of the far terrain.
    void setRadius(int radius, int farRadius);
    /// Switches layers off, by keys such as `terrain` or `sprites/2`. A key covers all that begin with it.
    void setOff(const QStringList& keys);
    void setHurried(bool hurried) { m_hurried = hurried; }
    /// The observer is called with each frame once that is drawn.
    void setFrameObserver(FrameObserver observer) { m_observer = std::move(observer); }

    [[nodiscard]] bool isAnyOff() const { return !m_off.isEmpty(); }
    Q_INVOKABLE bool isOn(const QString& key) const;

    /// Whether everything in view is meshed and uploaded.
    [[nodiscard]] bool isSettled() const
    {
        return m_map.isShown() ? m_map.isSettled()
                               : isNearSettled() && m_far.isSettled() && m_fogDistance == m_farDistance &&
                                     m_light.isSettled();
    }
    [[nodiscard]] const FarTerrain& farTerrain() const { return m_far; }
    /// Where the fog hides all. It draws back as the far terrain comes.
    [[nodiscard]] float fogDistance() const { return m_fogDistance; }
    [[nodiscard]] const TerrainBatches& terrain() const { return m_batches; }
    [[nodiscard]] TerrainBatches& terrain() { return m_batches; }
    [[nodiscard]] Particles& particles() { return m_particles; }
    MapScene* map() { return &m_map; }
    [[nodiscard]] Sprites* sprites() { return &m_sprites; }
    [[nodiscard]] float viewDistance() const { return m_viewDistance; }
    /// The terrain that is left after frustum culling, in a view of this width over height.
    [[nodiscard]] Load loadInView(float aspect) const;
    [[nodiscard]] Load loadInView(const BatchPool& pool, float aspect) const;
    /// Whether each batch passes frustum culling.
    [[nodiscard]] std::vector<bool> batchesInView(const BatchPool& pool, float aspect) const;
    /// The block at the zero of the scene.
    [[nodiscard]] BlockPos origin() const { return m_origin; }
    [[nodiscard]] const Crowd& crowd() const { return m_crowd; }
    [[nodiscard]] bool showsFigures() const { return m_figuresShown; }
    [[nodiscard]] bool showsOutline() const { return m_outlineShown; }
    [[nodiscard]] int shadowCount() const { return m_shadowsShown ? m_shadows.instances.count() : 0; }

    [[nodiscard]] static float clipNear() { return 0.08F; }
    [[nodiscard]] float clipFar() const;
    [[nodiscard]] SceneLight* light() { return &m_light; }
    [[nodiscard]] QAbstractItemModel* batches() { return &m_batches.pool(); }
    [[nodiscard]] QAbstractItemModel* farBatches() { return &m_far.pool(); }
    [[nodiscard]] QQuick3DTextureData* atlas() { return &m_atlas; }
    [[nodiscard]] QQuick3DTextureData* textureFrames() { return &m_textureFrames; }
    [[nodiscard]] bool animatesTextures() const { return m_textureFrames.isAnimated(); }
    [[nodiscard]] QQuick3DTextureData* sun() { return &m_sun; }
    [[nodiscard]] QQuick3DTextureData* moon() { return &m_moon; }
    [[nodiscard]] QQuick3DTextureData* clouds() { return &m_clouds; }
    [[nodiscard]] QQuick3DGeometry* figures() { return &m_figures; }
    [[nodiscard]] QQuick3DGeometry* movingBodies() { return m_voxelBodies.moving(); }
    [[nodiscard]] QQuick3DGeometry* restingBodies() { return m_voxelBodies.resting(); }
    [[nodiscard]] QAbstractItemModel* crowdParts() { return &m_crowd; }
    [[nodiscard]] QQuick3DGeometry* shadow() { return &m_shadows.square; }
    [[nodiscard]] QQuick3DInstancing* shadows() { return &m_shadows.instances; }
    [[nodiscard]] QQuick3DTextureData* modelShadows() { return m_shadows.sun.texture(); }
    [[nodiscard]] QQuick3DGeometry* outline() { return &m_outline; }

Q_SIGNALS:
    void cameraChanged();
    void figuresChanged();
    void outlineChanged();
    void offChanged();

private:
    WorldScene(const std::shared_ptr<const GameModels>& models, WorkerPool& workers, int radius,
               const Atlas& atlas);

    [[nodiscard]] QVector3D inScene(const Vec3& point) const;
    void updateCamera(const CameraPose& camera);
    [[nodiscard]] bool isNearSettled() const { return m_meshes.isComplete() && m_batches.isSettled(); }
    void updateFar(const Snapshot& snapshot, const Vec3& eye);
    void updateOutline(const Snapshot& snapshot, const CameraPose& camera);
    [[nodiscard]] Frame frameOf(const Snapshot& snapshot, const CameraPose& camera, double share,
                                const MapViewport* sight);
    void updateEntities(const Frame& frame, const MapViewport* sight);

    float m_viewDistance;
    float m_farDistance = m_viewDistance;
    float m_fogDistance = m_viewDistance;
    TerrainMeshes m_meshes;
    TerrainBatches m_batches;
    FarTerrain m_far;
    /// Whether the near terrain has ever been complete. The far terrain waits for that.
    bool m_wasWhole = false;
    bool m_hurried = false;
    MapScene m_map;
    SceneLight m_light;
    ImageTexture m_atlas;
    QVector2D m_atlasLayout;
    TextureFrames m_textureFrames;
    ImageTexture m_sun;
    ImageTexture m_moon;
    ImageTexture m_clouds;
    DynamicQuads m_figures;
    VoxelBodyMeshes m_voxelBodies;
    Particles m_particles;
    Crowd m_crowd;
    Sprites m_sprites;
    Shadows m_shadows;
    Outline m_outline;

    BlockPos m_origin;
    QVector3D m_cameraPosition;
    QVector3D m_cameraRotation;
    float m_fieldOfView = 0;

    TickPair m_ticks;
    bool m_figuresShown = false;
    bool m_bodiesShown = false;
    bool m_shadowsShown = false;
    bool m_outlineShown = false;
    QVector3D m_outlinePosition;
    QStringList m_off;
    FrameObserver m_observer;
};

} // namespace lapidary
