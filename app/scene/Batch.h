#pragma once

#include "meshing/Vertices.h"

#include <QQuick3DGeometry>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// Some quads of one section.
struct BatchPart {
    /// The section's position from the lowest corner of the region.
    SectionPos section;
    std::span<const Quad> quads;
};

/// The opaque or the translucent terrain of a region, or a far tile, as one draw call.
class Batch : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene makes its batches.")
    Q_PROPERTY(bool translucent READ isTranslucent CONSTANT FINAL)
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged FINAL)
    Q_PROPERTY(QVector3D offset READ offset NOTIFY placeChanged FINAL)
    Q_PROPERTY(float depthBias READ depthBias NOTIFY placeChanged FINAL)
    /// Whether all of it lies beyond the reach of the finest shadows.
    Q_PROPERTY(bool distant MEMBER m_distant NOTIFY distantChanged FINAL)

public:
    explicit Batch(bool translucent);

    /// The parts are drawn in this order. With none, the batch is hidden and holds no memory.
    void setParts(std::span<const BatchPart> parts);
    /// Like `setParts`, for vertices that are packed already, four to a quad, and their bounds.
    void setQuads(const QByteArray& vertices, const QVector3D& low, const QVector3D& high);
    /// Sets its position and its draw order. Translucent batches of a higher rank are drawn first.
    void setPlace(const QVector3D& offset, int rank);
    /// `eye` counts from the zero of the scene.
    void setDistant(const QVector3D& eye, float reach);

    [[nodiscard]] bool isTranslucent() const { return m_translucent; }
    [[nodiscard]] bool isShown() const { return m_quadCount > 0; }
    [[nodiscard]] QVector3D offset() const { return m_offset; }
    [[nodiscard]] float depthBias() const;
    [[nodiscard]] std::size_t quadCount() const { return m_quadCount; }

Q_SIGNALS:
    void shownChanged();
    void placeChanged();
    void distantChanged();

private:
    bool m_translucent;
    std::size_t m_quadCount = 0;
    QVector3D m_offset;
    int m_rank = 0;
    bool m_distant = false;
};

} // namespace lapidary
