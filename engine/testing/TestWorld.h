#pragma once

#include "gameplay/input/PlayerInput.h"
#include "gameplay/pointer/Pointing.h"
#include "sim/history/TimeMachine.h"

namespace lapidary {

/// The world that one of a game's tests plays in, with its scripted input.
class TestWorld {
public:
    /// With `records`, it keeps every tick for a replay, which is slower. The pool must outlive it.
    TestWorld(std::unique_ptr<Simulation> simulation, WorkerPool& workers, bool records);

    [[nodiscard]] World& world() { return m_simulation->world(); }

    // Input goes into the next tick. These throw Error for an action that the game lacks.

    void hold(int player, std::string_view action, double strength);
    void releaseAll();
    /// Holds an action for the next tick only.
    void press(int player, std::string_view action);
    /// Lets a player join, unless they have or are about to.
    PlayerInput& seat(int player);
    void leave(int player);
    /// Moves a player's pointer to a position. Where the mouse turns the view or aims, it does that too.
    void point(int player, const Vec3& position);
    /// Presses a button of it, and lets that go a tick later.
    void click(int player, PointerButton button);
    void send(Action action) { m_queued.push_back(std::move(action)); }
    [[nodiscard]] bool hasInput() const { return !m_queued.empty(); }

    /// Whether the test's player, who starts with none, has earned an achievement. Throws Error if there is
    /// no such.
    [[nodiscard]] bool hasEarned(std::string_view achievement) const;

    void step();
    /// Goes on from a save of the world. Throws Error if that does not open as it was left.
    void reopen();
    [[nodiscard]] std::vector<Effect> takeEffects();
    /// The sounds, toasts and screens among those, since the last call. It keeps the latest 10,000.
    [[nodiscard]] std::deque<Effect> takeShown() { return std::exchange(m_shown, {}); }
    /// The bytes of a replay that opens at the last tick, with a note. It must have recorded.
    [[nodiscard]] std::string replay(const std::string& note) const;

private:
    [[nodiscard]] std::string nameOfInput(std::string_view action);

    WorkerPool* m_workers;
    std::unique_ptr<Simulation> m_simulation;
    std::optional<TimeMachine> m_machine;
    std::vector<Action> m_queued;
    /// For the tick after the next.
    std::vector<Action> m_later;
    /// By player.
    std::map<int, PlayerInput> m_inputs;
    std::vector<std::pair<int, std::string>> m_pressed;
    std::deque<Effect> m_shown;
};

} // namespace lapidary
