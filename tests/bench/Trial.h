#pragma once

#include "bench/Bench.h"
#include "sim/Simulation.h"
#include "support/TinyGame.h"

namespace lapidary::bench {

/// A tiny game, and a simulation of it in which no rule may fail.
class Trial : public test::TinyGame {
public:
    void start(const std::string& rules, int ticks)
    {
        write("rules/main.lua", rules);
        simulation =
            std::make_unique<Simulation>(load(), StartOptions{.viewRadius = minViewRadius}, m_workers);
        for (int tick = 0; tick < ticks; ++tick)
            play();
    }

    /// A tick as a window needs it: with the hash, the snapshot and its share of the keyframes.
    std::shared_ptr<const Snapshot> play()
    {
        simulation->step();
        if (simulation->world().tick % ticksBetweenKeyframes == 0)
            static_cast<void>(simulation->keyframe());
        return simulation->snapshot();
    }

    template <typename Tick>
    double nanosecondsOf(Tick tick)
    {
        const double nanoseconds = nanosecondsEach([&](std::int64_t count) {
            for (std::int64_t turn = 0; turn < count; ++turn)
                tick();
        });
        for (const Effect& effect : simulation->takeEffects())
            require(effect.kind != Effect::Kind::Fault, "no rule fails: " + effect.text);
        return nanoseconds;
    }

    [[nodiscard]] std::int64_t counted() const { return simulation->world().variables[0].integer(); }
    [[nodiscard]] std::int64_t ticks() const { return static_cast<std::int64_t>(simulation->world().tick); }

private:
    WorkerPool m_workers{0};

public:
    std::unique_ptr<Simulation> simulation;
};

} // namespace lapidary::bench
