#pragma once

#include "content/Sky.h"
#include "scene/DataTexture.h"
#include "scene/Frame.h"
#include <QQuick3DGeometry>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// Rain and snow: a fixed set of drops that precipitation.vert moves round the eye, and the heights of the
/// roofs that keep them off.
class Precipitation : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one.")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed FINAL)
    Q_PROPERTY(QVector4D falling MEMBER m_falling NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D eye MEMBER m_eye NOTIFY changed FINAL)
    Q_PROPERTY(QVector3D daylight MEMBER m_daylight NOTIFY changed FINAL)
    /// The view's width over its height on a tile map, and else 0.
    Q_PROPERTY(float aspect MEMBER m_aspect NOTIFY changed FINAL)
    Q_PROPERTY(QQuick3DTextureData* roofs READ roofs CONSTANT FINAL)

public:
    static constexpr int drops = 14000;

    Precipitation();

    /// Null stops it.
    void follow(const Frame& frame, const Sky* sky, double aspect);

    [[nodiscard]] bool isShown() const { return m_falling.x() > 0; }
    [[nodiscard]] QQuick3DTextureData* roofs() { return &m_roofs; }

Q_SIGNALS:
    void changed();

private:
    /// The texture of roofs repeats after so many columns.
    static constexpr int columnsAcross = 4;

    void makeDrops(int count);
    void followRoofs(const Frame& frame);

    QVector4D m_falling;
    QVector3D m_eye;
    QVector3D m_daylight;
    float m_aspect = 0;
    bool m_hasDrops = false;
    /// The columns that the heights are of.
    std::array<std::shared_ptr<const Column>, std::size_t{columnsAcross} * columnsAcross> m_columns;
    std::vector<std::uint16_t> m_heights;
    DataTexture m_roofs{QQuick3DTextureData::R16};
};

} // namespace lapidary
