#pragma once

#include "scene/TileMesher.h"
#include "tiles/MapCamera.h"

#include <QAbstractListModel>
#include <QMatrix4x4>
#include <QQuick3DGeometry>
#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

struct Frame;

/// A tile map to draw, with its camera.
struct MapViewport {
    std::shared_ptr<const TileMap> map;
    MapCamera camera;
    /// The time of its tile animations.
    double seconds = 0;
    MapObjects objects = MapObjects::Scenery;
    /// Whether to draw the bare map, as for an export: without parallax and without its background colour.
    bool plain = false;
};

/// One region of the layers that move together, as one draw call.
class MapBatch : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene makes its batches.")
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D offset MEMBER m_offset NOTIFY changed FINAL)
    Q_PROPERTY(float depthBias MEMBER m_depthBias NOTIFY changed FINAL)
    /// An index into `layerModes`.
    Q_PROPERTY(int mode MEMBER m_mode NOTIFY changed FINAL)

public:
    MapBatch();

    void setMesh(const TileMesh& mesh);
    /// Those of a lower rank are drawn first.
    void show(bool shown, const QVector3D& offset = {}, int rank = 0, bool above = false, int mode = 0);
    bool isShown() const { return m_shown; }

Q_SIGNALS:
    void changed();

private:
    bool m_shown = false;
    QVector3D m_offset;
    float m_depthBias = 0;
    int m_mode = 0;
};

/// What the viewport draws of a tile map: its batches, as a model with the role `batch`. It builds the
/// regions in view, and again only those that an edit touches.
class MapScene : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one.")
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged FINAL)
    Q_PROPERTY(QMatrix4x4 projection MEMBER m_projection NOTIFY viewChanged FINAL)
    /// The factor for ground heights, and the height in blocks of one pixel of an upright tile.
    Q_PROPERTY(QVector2D relief MEMBER m_relief NOTIFY viewChanged FINAL)
    /// The colour behind the map, with an alpha of 0 for none.
    Q_PROPERTY(QVector4D backdrop MEMBER m_backdrop NOTIFY viewChanged FINAL)

public:
    struct Work {
        std::int64_t regions = 0;
        std::int64_t uploads = 0;
    };

    /// `origin` is the block at the zero of the scene.
    void update(const MapViewport& sight, BlockPos origin);

    /// Draws the tiles of the entities that have no look. Call it after `update`.
    void drawEntities(const Frame& frame, const MapViewport& sight);

    bool isShown() const { return m_shown; }
    bool isSettled() const { return m_settled; }
    const QMatrix4x4& projection() const { return m_projection; }
    std::optional<double> secondsToNextFrame() const
    {
        return m_atlas ? m_atlas->secondsToNextFrame() : std::nullopt;
    }
    std::span<const std::unique_ptr<MapBatch>> batches() const { return m_batches; }
    /// Running totals: the regions that were built, and the geometries and textures that were uploaded.
    Work work() const { return m_work; }

    Q_INVOKABLE QQuick3DTextureData* page(int index);
    /// The texture that says where each picture lies in the atlas pages.
    Q_INVOKABLE QQuick3DTextureData* table() { return page(TileAtlas::maxPages); }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_batches.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "batch"}}; }

Q_SIGNALS:
    void shownChanged();
    void viewChanged();

private:
    struct Region {
        /// Null if it is empty.
        MapBatch* batch = nullptr;
        bool stale = true;
        bool wanted = false;
    };

    void follow(const std::shared_ptr<const TileMap>& map);
    void noteChanges(const TileMap& before, const TileMap& now);
    void markStale(const PixelRect& pixels);
    void showRun(const MapViewport& sight, std::size_t first, std::size_t end, BlockPos origin, int& budget);
    void fill(Region& region, const TileMesh& mesh);
    void release(Region& region);
    void aim(const MapViewport& sight);
    void upload();

    std::shared_ptr<const TileMap> m_map;
    std::unique_ptr<TileAtlas> m_atlas;
    std::unique_ptr<TileMesher> m_mesher;
    /// By the first of the layers that move together, and then by place.
    std::map<std::pair<std::size_t, TilePos>, Region> m_regions;
    std::vector<std::unique_ptr<MapBatch>> m_batches;
    std::vector<MapBatch*> m_free;
    /// The batch of the entities' tiles, what it holds, what it is to hold, and the ground that it counts
    /// from.
    Region m_entities;
    std::vector<MovedObject> m_moved;
    std::vector<MovedObject> m_found;
    Vec2 m_entitiesOrigin{0};
    std::array<QQuick3DTextureData, TileAtlas::maxPages + 1> m_textures;
    QMatrix4x4 m_projection;
    QVector2D m_relief;
    QVector4D m_backdrop;
    bool m_shown = false;
    bool m_settled = true;
    Work m_work;
};

} // namespace lapidary
