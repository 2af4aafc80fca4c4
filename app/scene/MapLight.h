#pragma once

#include "content/Sky.h"
#include "scene/DataTexture.h"
#include "scene/Frame.h"
#include "scene/MapScene.h"
#include "tiles/Footprints.h"

namespace lapidary {

/// The hour's colour and the lamps on a tile map, as a grid over the view that mapLight.vert multiplies the
/// picture by.
class MapLight : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one.")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D ambient MEMBER m_ambient NOTIFY changed FINAL)
    Q_PROPERTY(int lampWords MEMBER m_lampWords NOTIFY changed FINAL)
    Q_PROPERTY(QVector4D ground MEMBER m_ground NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D wallPlace MEMBER m_wallPlace NOTIFY changed FINAL)
    Q_PROPERTY(QQuick3DTextureData* walls READ walls CONSTANT FINAL)

public:
    MapLight();

    /// Null turns it off. `projection` is the map's.
    void follow(const Frame& frame, const Sky* sky, const QMatrix4x4& projection);
    /// Takes what `Lamps::commit` gave. With any lamps, it brings the walls round the camera up to date.
    void followLamps(int words, const Frame& frame, const MapViewport& sight);
    /// Where on the plane of the lowest ground a point of the world is drawn.
    [[nodiscard]] Vec3 drawnAt(const Frame& frame, const Vec3& point) const;

    [[nodiscard]] bool isShown() const { return m_shown; }
    [[nodiscard]] QQuick3DTextureData* walls() { return &m_walls; }

Q_SIGNALS:
    void changed();

private:
    void makeGrid(int across, int down);
    void drawWalls(const Frame& frame, const Footprints& footprints);

    bool m_shown = false;
    bool m_hasGrid = false;
    int m_lampWords = 0;
    QVector3D m_ambient;
    QVector4D m_ground;
    QVector3D m_wallPlace;
    /// How far along the ground a block of height seems to move something.
    Vec2 m_lift{0};
    /// The map that the walls are of, and the square at their corner.
    std::shared_ptr<const TileMap> m_map;
    TilePos m_corner;
    /// For an editor's map, which has no level.
    std::optional<Footprints> m_ownFootprints;
    DataTexture m_walls{QQuick3DTextureData::R8};
};

} // namespace lapidary
