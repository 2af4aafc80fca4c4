#pragma once

#include "devtools/DebugContext.h"

namespace lapidary {

/// The pose of the free camera.
struct FreeCameraPose {
    /// The pose in a voxel world.
    CameraPose pose;
    /// On a map: the pan, in the points of the game's own view, and the zoom factor.
    Vec2 pan{0};
    double zoom = 1;
};

/// The tools' fly camera. It is no part of the state.
class FreeCamera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY changed FINAL)

public:
    /// The context must outlive it.
    explicit FreeCamera(DebugContext& context) : m_context(&context) {}

    /// Call it once a frame.
    void follow();
    [[nodiscard]] const std::optional<FreeCameraPose>& roaming() const { return m_roaming; }

    [[nodiscard]] bool isActive() const { return m_roaming.has_value(); }
    /// On activation it starts from the game's view.
    void setActive(bool active);
    /// Both activate the camera. `drag` takes screen pixels, and `approach` notches of the wheel.
    Q_INVOKABLE void drag(double across, double down);
    Q_INVOKABLE void approach(double notches);
    /// Sets its velocity rightwards, upwards and forwards, where 1 is a brisk walk.
    Q_INVOKABLE void fly(const QVector3D& way);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] bool isOnMap() const { return m_context->snapshot->source->map() != nullptr; }
    /// In blocks: rightwards, upwards and forwards.
    void move(const Vec3& way);

    DebugContext* m_context;
    std::optional<FreeCameraPose> m_roaming;
    Vec3 m_way{};
    std::int64_t m_lastFrame = 0;
    /// The column that the simulation streams round, if that is the camera's.
    std::optional<ColumnPos> m_told;
};

} // namespace lapidary
