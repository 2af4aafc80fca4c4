#pragma once

#include "content/Game.h"
#include "content/timelines/Timeline.h"
#include "gameplay/timelines/TimelineFrame.h"

namespace lapidary {

/// What a timeline asks of an entity of the world at one moment.
struct Pose {
    /// The element's path, as in TimelineFrame::Drawn.
    std::string path;
    const Element* element = nullptr;
    /// The time in its own timeline, clamped to its span.
    double seconds = 0;
};

/// The entities of a timeline and of those within it, and the systems that bring them to a moment. What they
/// are then depends on that moment alone.
class TimelineStage {
public:
    /// The game must outlive it.
    TimelineStage(const Game& game, std::shared_ptr<const Timeline> timeline);
    TimelineStage(TimelineStage&&) noexcept;
    TimelineStage& operator=(TimelineStage&&) noexcept;
    ~TimelineStage();

    [[nodiscard]] const Timeline& timeline() const { return *m_timeline; }
    /// Whether anything of it is in the world, at any time.
    [[nodiscard]] bool isIn3d() const;
    [[nodiscard]] bool hasSound() const;

    void seek(double seconds);

    /// Adds what is drawn.
    void show(TimelineFrame& timelineFrame) const;
    [[nodiscard]] std::vector<TimelineFrame::Heard> sounds() const;
    /// The active camera as the timeline gives it, without an origin or clearance applied.
    [[nodiscard]] std::optional<CameraElement> camera() const;
    /// The element that it comes from.
    [[nodiscard]] std::optional<Pose> cameraPose() const;
    /// A pose for each prefab that shows, and for each entity of the level that is animated.
    [[nodiscard]] std::vector<Pose> poses() const;
    /// Null unless an element with that path shows and has it.
    [[nodiscard]] const Reaction* reactionOf(std::string_view path, bool toFocus) const;

private:
    struct Parts;

    void add(const Timeline& timeline, Entity parent, std::vector<std::string>& within);
    void showIfDue(Entity entity, double seconds);
    void applyKeys(Entity entity);
    void draw(const std::vector<Entity>& siblings, const ElementFrame& outer,
              const std::optional<ElementFrame>& clip, TimelineFrame& timelineFrame) const;

    const Game* m_game;
    std::shared_ptr<const Timeline> m_timeline;
    std::unique_ptr<Parts> m_parts;
};

} // namespace lapidary
