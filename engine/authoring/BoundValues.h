#pragma once

#include "content/Definitions.h"

namespace lapidary {

struct Game;
class WorkerPool;

/// Works out what prefabs' `bind` gives their entities as a new game begins, for previews in which no game
/// runs.
class BoundValues {
public:
    /// The pool must outlive it.
    BoundValues(std::shared_ptr<const Game> game, WorkerPool& workers);
    ~BoundValues();

    /// The components of an entity with its bound fields set. A field whose expression fails stays as it is.
    [[nodiscard]] ComponentValues of(const Prefab& prefab, const ComponentValues& components,
                                     const Vec3& position);

private:
    struct Stage;

    std::shared_ptr<const Game> m_game;
    WorkerPool* m_workers;
    /// Made for the first entity that has a binding. Null again if the game's rules do not load.
    std::unique_ptr<Stage> m_stage;
    bool m_hasTried = false;
};

} // namespace lapidary
