#pragma once

#include "content/timelines/Elements.h"
#include "gameplay/camera/Cameras.h"
#include "gameplay/camera/Projection.h"
#include "sim/TickPair.h"

namespace lapidary {

/// What one frame shows, and how.
struct ViewFrame {
    Projection projection;
    /// Null before the first frame.
    std::shared_ptr<const Snapshot> snapshot;
    TickPair ticks;
    /// From 0 at the tick before the snapshot's to 1 at that one.
    double share = 1;
    /// Whether it owes nothing to the frame before, as after a change of level or a seek.
    bool isCut = true;

    /// Where an entity is drawn, unless it is gone.
    [[nodiscard]] std::optional<Vec3> positionOf(Entity entity) const
    {
        return ticks.positionOf(entity, share);
    }
};

/// Turns the Shot of each frame's snapshot into what is seen, with all that only changes the picture: lag,
/// the dead zone, the arm, blends, a timeline's camera and shake. It goes by the game's clock, so it stands
/// still in a pause and starts afresh after a seek. None of it is a part of the state.
class CameraRig {
public:
    struct Viewer {
        /// In points.
        Vec2 size{1280, 720};
        /// The yaw and the pitch that the player's input has, which may be ahead of the simulation's.
        std::optional<Vec2> look = {};
        double fieldOfView = 70;
        bool reducedMotion = false;
        /// Whether a map is scaled by a whole number.
        bool evenPixels = true;

        bool operator==(const Viewer&) const = default;
    };

    /// `share` is from 0 at the tick before the snapshot's to 1 at that one.
    void advance(const std::shared_ptr<const Snapshot>& snapshot, double share, const Viewer& viewer);
    /// Takes an effect of the kind `Shake`.
    void shake(const Effect& effect);

    // These need an `advance` first.
    [[nodiscard]] const ViewFrame& frame() const { return m_frame; }
    /// Where sounds are heard from, which is near what it follows, and with the view's yaw.
    [[nodiscard]] const CameraPose& listener() const { return m_listener; }
    /// What the pointer sends for a point of the view. On voxels it ends in the plane that the subjects move
    /// in.
    [[nodiscard]] Segment lineThrough(const Vec2& point) const;

private:
    /// The box round the positions of a shot's targets in this frame.
    [[nodiscard]] Box subjectsOf(const Shot& shot) const;
    /// The eye of a shot's first target, with the steps of stairs smoothed.
    [[nodiscard]] Vec3 eyeOfTarget(const Shot& shot);
    /// Eases the offset by which it looks ahead.
    Vec3 lead(const Shot& shot);
    /// Moves the focus after a point, through the dead zone and the lag.
    Vec3 track(const Shot& shot, const Vec3& wanted);
    /// The share of a gap that is left after this frame, for a time constant.
    [[nodiscard]] double decay(double seconds) const;

    [[nodiscard]] CameraElement viewOnVoxels(const Shot& shot, const Viewer& viewer);
    [[nodiscard]] Vec3 endOfArm(const Shot& shot, const Box& subjects, const Vec2& look, double length);
    /// Its position is the ground in the middle, and its zoom the scale.
    [[nodiscard]] CameraElement viewOnMap(const Shot& shot, const MapLevel& map, const Viewer& viewer);
    [[nodiscard]] CameraElement blended(const CameraPlan& plan, const CameraElement& now);
    void showMap(const Shot& shot, const MapLevel& map, const CameraElement& seen);
    void showVoxels(const Shot& shot, const CameraElement& seen, bool isDirected);
    /// Rightwards and upwards, in blocks.
    [[nodiscard]] Vec2 shakeOffset(const Viewer& viewer) const;

    ViewFrame m_frame;
    /// The game's clock in ticks, and the seconds since the last frame.
    double m_clock = 0;
    double m_elapsed = 0;
    /// Whether this frame owes nothing to the last.
    bool m_isCut = true;
    std::pair<Entity, CameraView> m_identity;

    /// The point that it wants to look at, the middle of the dead zone, and where it looks.
    Vec3 m_wanted{};
    Vec3 m_held{};
    Vec3 m_focus{};
    Vec3 m_lead{};
    /// How the first and the last of those have moved in this frame.
    Vec3 m_wantedStep{};
    Vec3 m_focusStep{};
    double m_eyeHeight = 0;
    double m_arm = 0;
    double m_framing = 1;
    /// How much sprinting has widened the view.
    double m_widening = 0;

    /// The view before any timeline and shake, and the one that a blend started from.
    CameraElement m_own;
    CameraElement m_blendStart;
    /// How far ahead of each of those two lies what it looks at.
    double m_depth = 0;
    double m_blendDepth = 0;
    std::int64_t m_blendSince = -1;
    bool m_blends = false;

    double m_shakeStrength = 0;
    double m_shakeSeconds = 0;
    double m_shakeLeft = 0;
    Vec2 m_shake{0};

    CameraPose m_listener;
};

/// Where a shot is when nothing has moved for a while and no wall is in its way, as editors show it. `eye` is
/// that of its first target.
[[nodiscard]] CameraElement restingView(const Shot& shot, const Vec3& eye, bool isOnMap);

} // namespace lapidary
