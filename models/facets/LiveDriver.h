#pragma once

#include "facets/FacetDriver.h"

#include <functional>

namespace lapidary {

/// Projects facets from the snapshots of a game: the running one, or a past tick of it.
class LiveDriver final : public FacetDriver {
public:
    using ActionSink = std::function<void(const Action&)>;

    /// The game must outlive it.
    LiveDriver(const Game& game, ActionSink sink) : m_game(&game), m_names(game), m_sink(std::move(sink)) {}

    /// Call it once a frame with the newest snapshot; the ticks in between are never seen.
    void show(const std::shared_ptr<const Snapshot>& snapshot, const ViewState& view = {});

    void supply(FacetSlot& slot) override;
    bool send(const Action& action) override;

private:
    const Game* m_game;
    GameNames m_names;
    ActionSink m_sink;
    std::shared_ptr<const Snapshot> m_snapshot;
    ViewState m_view;
    FacetInput m_input{nullptr, &m_names, &m_view};
};

} // namespace lapidary
