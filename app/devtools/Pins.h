#pragma once

#include "devtools/DebugContext.h"
#include "editor/Rows.h"

namespace lapidary {

/// Pinned values: parts of the state that show on panels in the world, over their entity or else where they
/// were pinned.
class Pins : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have them.")
    /// The name of a `font`, and the colours `ground`, `accent`, `text` and `muted`.
    Q_PROPERTY(QVariantMap look MEMBER m_look FINAL)
    /// Each has a `picture`, its `height` in widths, and the `place` of the middle of its lower edge in the
    /// scene.
    Q_PROPERTY(lapidary::Rows* panels READ panels CONSTANT FINAL)
    Q_PROPERTY(QQuick3DGeometry* square READ square CONSTANT FINAL)
    /// A panel's right and up axes, each one panel wide, and whether it is drawn over everything.
    Q_PROPERTY(QVector3D across MEMBER m_across NOTIFY axesChanged FINAL)
    Q_PROPERTY(QVector3D upward MEMBER m_upward NOTIFY axesChanged FINAL)
    Q_PROPERTY(bool onTop MEMBER m_onTop NOTIFY axesChanged FINAL)

public:
    static constexpr std::size_t most = 8;

    /// The context must outlive them.
    explicit Pins(DebugContext& context);

    [[nodiscard]] bool isEmpty() const { return m_pins.empty(); }
    [[nodiscard]] bool has(const StatePath& path) const { return m_pins.contains(path); }
    void toggle(const StatePath& path);
    void clear();
    void draw(const Frame& frame, const MapViewport* sight);

    [[nodiscard]] Rows* panels() { return &m_panels; }
    [[nodiscard]] QQuick3DGeometry* square() { return &m_square; }

Q_SIGNALS:
    void axesChanged();

private:
    struct Face {
        QStringList texts;
        QQuick3DTextureData picture;
    };

    DebugContext* m_context;
    /// The pinned paths, each with its position unless it follows an entity.
    std::map<StatePath, Vec3> m_pins;
    std::array<Face, most> m_faces;
    QVariantMap m_look;
    Rows m_panels;
    QQuick3DGeometry m_square;
    QVector3D m_across;
    QVector3D m_upward;
    bool m_onTop = false;
};

} // namespace lapidary
