#pragma once

#include "gameplay/camera/CameraRig.h"

#include <QObject>

namespace lapidary {

class AnchorLayer;

/// What follows the world in the same frame as the scene, as a WorldAnchor does.
class FrameFollower {
public:
    FrameFollower() = default;
    Q_DISABLE_COPY_MOVE(FrameFollower)
    virtual ~FrameFollower();

protected:
    /// Joins the layer of an object's QML engine, and is placed for the first time.
    void joinLayerOf(const QObject& object);
    /// Null before it has joined one, and after that is gone.
    [[nodiscard]] const AnchorLayer* layer() const { return m_layer; }

private:
    friend class AnchorLayer;

    virtual void place() = 0;

    AnchorLayer* m_layer = nullptr;
};

/// The FrameFollowers of one window, and the frame that they are placed in.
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
    friend class FrameFollower;

    /// One that is destroyed leaves a null until the next frame.
    std::vector<FrameFollower*> m_anchors;
    ViewFrame m_frame;
    double m_pixelRatio = 1;
};

} // namespace lapidary
