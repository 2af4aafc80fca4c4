#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

/// A live preview of a pattern or a sprite, run by the game's own systems: a shooter in the middle of an
/// empty map, and a foe that circles it.
class FiringRange {
public:
    /// The pool must outlive it. A name that the game lacks shows nothing.
    FiringRange(const std::shared_ptr<const Game>& game, const std::string& pattern,
                const std::string& sprite, WorkerPool& workers);
    FiringRange(const FiringRange&) = delete;
    FiringRange& operator=(const FiringRange&) = delete;
    ~FiringRange();

    /// Simulates up to a moment. `blocks` is how many fit across the shorter side of a view of this size.
    [[nodiscard]] CanvasView view(double seconds, const Vec2& size, double blocks);
    /// Marks the shooter and the foe, as the last view showed them.
    [[nodiscard]] Overlay overlay() const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace lapidary
