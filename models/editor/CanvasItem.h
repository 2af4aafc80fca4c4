#pragma once

#include "editor/Workbench.h"

#include <QElapsedTimer>
#include <QQuickItem>

namespace lapidary {

/// Lies over the view of a document: it hands the mouse and the held keys to the workbench, and draws the
/// overlay.
class CanvasItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lapidary::Workbench* bench MEMBER m_bench NOTIFY benchChanged REQUIRED FINAL)
    /// A colour for each Overlay::Tone.
    Q_PROPERTY(QVariantList tones MEMBER m_tones FINAL)
    /// Whether this is the canvas of the sheet under the view, and whether Space and the arrows pan and
    /// steer.
    Q_PROPERTY(bool isSheet MEMBER m_isSheet FINAL)
    Q_PROPERTY(bool holdsKeys MEMBER m_holdsKeys FINAL)

public:
    explicit CanvasItem(QQuickItem* parent = nullptr);

Q_SIGNALS:
    void benchChanged();

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { send(Pointer::Kind::Move, *event); }
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override { send(Pointer::Kind::Leave, *event); }
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override { hold(*event, true); }
    void keyReleaseEvent(QKeyEvent* event) override { hold(*event, false); }
    void focusOutEvent(QFocusEvent* event) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void send(Pointer::Kind kind, const QSinglePointEvent& event, double wheel = 0);
    void hold(QKeyEvent& event, bool down);
    void steer();
    void tellSize();

    Workbench* m_bench = nullptr;
    QVariantList m_tones;
    bool m_isSheet = false;
    bool m_holdsKeys = true;
    std::set<int> m_keys;
    /// Whether the right button is down, and whether the left one stands for the middle one.
    bool m_turning = false;
    bool m_panning = false;
    QPointF m_last;
    QPointF m_pressedAt;
    QElapsedTimer m_sincePress;
};

} // namespace lapidary
