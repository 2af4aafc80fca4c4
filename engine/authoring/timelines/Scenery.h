#pragma once

#include "authoring/document/Editor.h"
#include "gameplay/timelines/TimelineStage.h"

namespace lapidary {

/// A timeline on its level with no simulation running: what the editor and export draw.
class Scenery {
public:
    /// The pool must outlive it.
    explicit Scenery(WorkerPool& workers);
    ~Scenery();

    /// The ground stays loaded while the game and the level are the same.
    void setTimeline(const std::shared_ptr<const Game>& game,
                     const std::shared_ptr<const Timeline>& timeline);
    void seek(double seconds);

    [[nodiscard]] const TimelineStage& stage() const;
    /// Where the timeline's positions count from.
    [[nodiscard]] Vec3 origin() const;
    /// Null unless it is on a tile map.
    [[nodiscard]] const MapLevel* map() const;
    /// In the world's own coordinates: the timeline's camera, as far as it has taken over from the player's.
    [[nodiscard]] CameraElement shot() const;
    /// A component of the game's, of the entity that an element stands for now; or nothing.
    [[nodiscard]] Value componentOf(const Element& element, std::size_t type) const;

    /// Of a canvas of this size, with the stage so large in its middle. It streams the ground in, and is
    /// `moving` until all of that is there. With a `camera`, that is in place of `shot()`.
    [[nodiscard]] CanvasView view(const Vec2& canvas, const Vec2& stage,
                                  const std::optional<CameraElement>& camera = {}, bool heard = false);

private:
    struct State;

    void lay();

    WorkerPool* m_workers;
    std::unique_ptr<State> m_state;
};

/// The size of a timeline's stage, when it is fitted into so much room.
[[nodiscard]] Vec2 fittedStage(const Timeline& timeline, const Vec2& room);

} // namespace lapidary
