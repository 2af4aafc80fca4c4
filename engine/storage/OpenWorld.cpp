#include "storage/OpenWorld.h"

namespace lapidary {
namespace {

/// Null if the file has never been saved.
std::unique_ptr<Simulation> resume(WorldFile& file, const Profile* profile, const Game& game, int viewRadius,
                                   WorkerPool& workers, std::vector<std::string>& notices)
{
    std::optional loaded = file.load(game, notices);
    if (!loaded)
        return nullptr;
    for (const std::size_t index : loaded->leftProfile) {
        if (const Value value = profile ? profile->storedValue(index) : Value(); !value.isNothing())
            loaded->world.variables[index] = value;
    }
    auto simulation = std::make_unique<Simulation>(std::move(loaded->world), viewRadius, workers);
    if (!loaded->presentHash || simulation->hash() == *loaded->presentHash)
        return simulation;
    // The input tail has led elsewhere, as it may with another build of the program.
    std::vector<std::string> toldAlready;
    loaded = file.load(game, toldAlready, WorldFile::Form::AsLeft);
    return loaded ? std::make_unique<Simulation>(std::move(loaded->world), viewRadius, workers) : nullptr;
}

} // namespace

OpenWorld::OpenWorld(WorldFile& file, Profile* profile, const std::shared_ptr<const Game>& game,
                     const StartOptions& options, WorkerPool& workers)
{
    std::unique_ptr<Database> profileLock;
    bool writesVariables = true;
    try {
        profileLock = profile ? profile->lock() : nullptr;
    } catch (const FileInUse&) {
        const std::string taken = inQuotes(game->name) + " is being played in another window";
        if (!file.isInMemory())
            throw FileInUse(taken + ", and the two would undo each other's progress; leave that world first");
        notices.push_back(taken + ", so this one saves only achievements");
        writesVariables = false;
    }
    // Another program may have written the profile since it was last read.
    if (profile)
        profile->load(notices);
    simulation = resume(file, profile, *game, options.viewRadius, workers, notices);
    resumed = simulation != nullptr;
    if (!resumed)
        simulation = std::make_unique<Simulation>(game, options, workers);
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
    saver = std::make_unique<Autosaver>(
        file, profile, writesVariables ? simulation->world().tick : std::numeric_limits<std::uint64_t>::max(),
        std::move(profileLock));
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
