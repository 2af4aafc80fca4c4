#include "storage/OpenWorld.h"

namespace lapidary {

OpenWorld::OpenWorld(WorldFile& file, Profile* profile, const std::shared_ptr<const Game>& game,
                     const StartOptions& options, WorkerPool& workers)
{
    std::optional<SavedWorld> saved = file.load(*game, notices);
    resumed = saved.has_value();
    simulation = saved ? std::make_unique<Simulation>(std::move(*saved), options.viewRadius, workers)
                       : std::make_unique<Simulation>(game, options, workers);
    for (const std::string& system : simulation->world().switchedOff)
        notices.push_back("the system " + inQuotes(system) +
                          " is off in this world; the tools (F12) switch it on");
    if (profile)
        firstActions = profile->actionsFor(simulation->world().variables);
    if (profile && resumed && simulation->hearsOf(Phase::title))
        firstActions.push_back({.kind = actions::shell, .name = game->phases[Phase::title].name});
    if (profile) {
        simulation->track(profile->achievementProgress());
        profile->reopen(simulation->world().grants);
        try {
            if (!simulation->world().cheated)
                std::ranges::move(profile->claimRewards(file.identity()), std::back_inserter(firstActions));
        } catch (const Error& error) {
            // The next save tries again.
            notices.emplace_back(error.what());
        }
    }
    saver = std::make_unique<Autosaver>(file, profile, simulation->world().tick);
    simulation->setSink(saver.get());
    if (!resumed)
        simulation->save();
}

OpenWorld::OpenWorld(WorldFile& file, Replay replay, int viewRadius, WorkerPool& workers)
    : notices(std::move(replay.notices)), script(std::move(replay.script)),
      saver(std::make_unique<Autosaver>(file, nullptr, script->first)),
      simulation(std::make_unique<Simulation>(std::move(replay.start), viewRadius, workers))
{
    simulation->setSink(saver.get());
}

} // namespace lapidary
