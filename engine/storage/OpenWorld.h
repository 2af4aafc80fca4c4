#pragma once

#include "sim/Simulation.h"
#include "storage/Autosaver.h"
#include "storage/Replay.h"

namespace lapidary {

/// A world's file, and a simulation that goes on from it and saves into it.
struct OpenWorld {
    /// Starts by `options` if the file has never been saved, and saves at once. Throws Error if it cannot be
    /// loaded. The profile may be null. It, the file and the pool must outlive this.
    OpenWorld(WorldFile& file, Profile* profile, const std::shared_ptr<const Game>& game,
              const StartOptions& options, WorkerPool& workers);
    /// Opens at the start of a replay. The file is a new one, for the saves of someone who takes over.
    OpenWorld(WorldFile& file, Replay replay, int viewRadius, WorkerPool& workers);

    /// What was damaged or no longer fits the game.
    std::vector<std::string> notices;
    bool resumed = false;
    /// The actions for the first tick, which bring in the profile's values and the rewards that are due.
    std::vector<Action> firstActions;
    /// The ticks of a replay, or null.
    std::shared_ptr<const InputScript> script;
    std::unique_ptr<Autosaver> saver;
    std::unique_ptr<Simulation> simulation;
};

} // namespace lapidary
