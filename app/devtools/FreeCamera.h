#pragma once

#include "devtools/Subject.h"

namespace lapidary {

/// Where the tools have taken the view.
struct Roaming {
    /// Among voxels.
    CameraPose pose;
    /// On a map: how far it has moved, in the points of the game's own view, and how much larger it shows
    /// things.
    Vec2 pan{0};
    double zoom = 1;
};

/// A camera that looks round a tick. It is no part of the state.
class FreeCamera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY changed FINAL)

public:
    /// The subject must outlive it.
    explicit FreeCamera(Subject& subject) : m_subject(&subject) {}

    /// Call it once a frame.
    void follow();
    [[nodiscard]] const std::optional<Roaming>& roaming() const { return m_roaming; }

    [[nodiscard]] bool isActive() const { return m_roaming.has_value(); }
    /// It starts from the game's view.
    void setActive(bool active);
    /// These make it active. The first takes pixels of the screen, and the second notches of the wheel.
    Q_INVOKABLE void drag(double across, double down);
    Q_INVOKABLE void approach(double notches);
    /// It goes on rightwards, upwards and forwards at these speeds, where 1 is a brisk walk.
    Q_INVOKABLE void fly(const QVector3D& way);

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] bool isOnMap() const { return m_subject->snapshot->source->map() != nullptr; }
    /// In blocks: rightwards, upwards and forwards.
    void move(const Vec3& way);

    Subject* m_subject;
    std::optional<Roaming> m_roaming;
    Vec3 m_way{};
    std::int64_t m_lastFrame = 0;
    /// The column that the simulation streams round, if that is the camera's.
    std::optional<ColumnPos> m_told;
};

} // namespace lapidary
