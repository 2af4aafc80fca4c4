#pragma once

#include "gameplay/camera/CameraRig.h"

#include <QPointer>

#include <vector>

namespace lapidary {

class WorldAnchor;

/// The WorldAnchors of one window, and the frame that they are placed in.
class AnchorLayer {
public:
    AnchorLayer() = default;
    Q_DISABLE_COPY_MOVE(AnchorLayer)
    ~AnchorLayer();

    /// Places them all. Call it with the frame that the scene draws, before the window does. `pixelRatio` is
    /// the frame's points to one of the screens' units.
    void show(ViewFrame frame, double pixelRatio);
    [[nodiscard]] bool isEmpty() const { return m_anchors.empty(); }

    [[nodiscard]] const ViewFrame& frame() const { return m_frame; }
    [[nodiscard]] double pixelRatio() const { return m_pixelRatio; }

private:
    friend class WorldAnchor;

    /// One that is destroyed leaves a null until the next frame.
    std::vector<WorldAnchor*> m_anchors;
    ViewFrame m_frame;
    double m_pixelRatio = 1;
};

} // namespace lapidary
