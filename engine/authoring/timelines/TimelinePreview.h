#pragma once

#include "authoring/document/Editor.h"
#include "gameplay/camera/Shot.h"
#include "gameplay/timelines/TimelineStage.h"

namespace lapidary {

/// Previews a timeline on its level, with no simulation running, or on its replay; for the editor and for
/// export.
class TimelinePreview {
public:
    /// The pool must outlive it.
    explicit TimelinePreview(WorkerPool& workers);
    ~TimelinePreview();

    /// The ground stays loaded while the game and the level are the same.
    void setTimeline(const std::shared_ptr<const Game>& game,
                     const std::shared_ptr<const Timeline>& timeline);
    void seek(double seconds);

    [[nodiscard]] const TimelineStage& stage() const;
    [[nodiscard]] bool isIn3d() const;
    [[nodiscard]] bool hasBackdrop() const;
    /// Why its replay cannot be shown, or where that no longer plays as it was recorded; or empty.
    [[nodiscard]] std::string backdropFault() const;
    /// The origin of the timeline's positions.
    [[nodiscard]] Vec3 origin() const;
    /// Null unless it is on a tile map.
    [[nodiscard]] const MapLevel* map() const;
    /// The camera in world coordinates: the player's view, blended towards the timeline's camera by its
    /// weight.
    [[nodiscard]] CameraElement shot() const;
    /// A component of the game's, of the entity that an element stands for now; or nothing.
    [[nodiscard]] Value componentOf(const Element& element, std::size_t type) const;

    /// The view for a canvas of this size, with the stage so large in its middle. It streams the terrain in,
    /// and is `moving` until all is there. A `camera` overrides `shot()`.
    [[nodiscard]] CanvasView view(const Vec2& canvas, const Vec2& stage,
                                  const std::optional<CameraElement>& camera = {}, bool heard = false);

private:
    /// How the level is seen without the timeline.
    [[nodiscard]] Shot ownShot() const;

    [[nodiscard]] CameraElement ownView() const;
    /// The start of `view`. The first plays the replay on for a part of a frame.
    [[nodiscard]] CanvasView viewOfBackdrop(const Vec2& stage, bool heard);
    [[nodiscard]] CanvasView viewOfLevel(Snapshot& snapshot) const;
    struct State;
    void lay();
    void openBackdrop();
    void pose();

    WorkerPool* m_workers;
    std::unique_ptr<State> m_state;
};

/// The size of a timeline's stage, when it is fitted into so much room.
[[nodiscard]] Vec2 fittedStage(const Timeline& timeline, const Vec2& room);

/// How loud the player of a snapshot hears a sound effect, from 0.
[[nodiscard]] double loudnessOf(const Effect& sound, const Snapshot& snapshot);

} // namespace lapidary
