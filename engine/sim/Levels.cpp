#include "sim/Levels.h"

#include "content/LevelFiles.h"
#include "content/MapLevel.h"
#include "content/MapStart.h"
#include "sim/Feature.h"
#include "sim/LevelKeeping.h"

#include <numeric>

namespace lapidary {
namespace {

/// Returns where the player starts.
Vec3 enter(World& world, const Level* level)
{
    world.level = level ? level->name : "";
    world.entering = true;
    world.isForgotten = false;
    world.arrival.clear();
    world.arriving.clear();
    world.levelSince = world.played;
    world.startDays = (level && level->hour ? *level->hour : world.game->sky.startHour) / 24;
    if (level && level->start)
        return snapToGrid(*level->start);
    return cornerOf(world.terrain.source()->generator().findStart()) + Vec3(0.5, 0, 0.5);
}

/// Makes some of a level's entities, which count from 1, and the links from them and to them.
void placeEntities(World& world, const Level& level, std::span<const std::uint32_t> placements)
{
    for (const std::uint32_t placement : placements) {
        if (placement == 0 || placement > level.entities.size())
            continue;
        const Level::Placement& placed = level.entities[placement - 1];
        spawn(world, {world.game->prefabs[placed.prefab].name, placed.name, placement}, placed.position,
              placed.components);
    }
    if (std::ranges::all_of(level.entities, [](const Level::Placement& one) { return one.links.empty(); }))
        return;
    std::map<std::uint32_t, Entity> made;
    for (const Entity entity : world.entities.with<Identity>())
        made[world.entities.get<Identity>(entity).placement] = entity;
    const std::set<std::uint32_t> fresh(placements.begin(), placements.end());
    for (const auto& [placement, entity] : made) {
        if (placement == 0 || placement > level.entities.size())
            continue;
        for (const Level::Link& link : level.entities[placement - 1].links) {
            if (!made.contains(link.placement) || !hasComponent(world.entities, entity, link.component))
                continue;
            // An update leaves a link to a new entity empty.
            if (fresh.contains(placement) ||
                (fresh.contains(link.placement) &&
                 readField(world.entities, entity, link.component, link.field, *world.game).entity() ==
                     Entity{}))
                changeField(world.entities, entity, link.component, link.field, made.at(link.placement),
                            *world.game);
        }
    }
}

/// The entity of a kept level that has a name, where it is now.
std::optional<Transform> findKeptEntity(const Keyframe& left, std::string_view name)
{
    for (std::uint32_t index = 0; index < left.slots.generations.size(); ++index) {
        const Entity entity{index, left.slots.generations[index]};
        const auto* identity = left.entities.find<Identity>(entity);
        if (identity && sameName(identity->given, name) &&
            !goesWithPlayers(left.entities, left.globals, entity))
            return *left.entities.find<Transform>(entity);
    }
    return std::nullopt;
}

/// Takes a level out of the kept ones. Null if it is not among them, or cannot be read. One that an update
/// has told not to keep stays there unseen.
std::shared_ptr<const Keyframe> takeKept(World& world, const Level* level)
{
    const std::shared_ptr kept = level && level->keeps ? world.kept.find(level->name) : nullptr;
    if (!kept)
        return nullptr;
    world.kept.remove(level->name);
    try {
        return kept->open();
    } catch (const Error& error) {
        world.warnOnce("the level " + inQuotes(level->name) +
                       " starts afresh, since its save is damaged: " + error.what());
        return nullptr;
    }
}

/// Leaves only the players with what they take along, and the variables that outlast a level.
void clearLevel(World& world)
{
    const Game& game = *world.game;
    const FrozenEntities before = world.entities.freeze();
    for (const Entity entity : world.entities.all()) {
        if (!goesWithPlayers(before, world, entity))
            world.entities.destroy(entity);
    }
    world.timers.clear();
    world.sounds.clear();
    world.skyChanges.clear();
    world.unsettled.clear();
    world.undermined.clear();
    world.unseen = {};
    world.wantsCheckpoint = false;
    for (std::size_t index = 0; index < game.variables.size(); ++index) {
        if (game.variables[index].scope == Variable::Scope::Level)
            world.variables.set(index, game.variables[index].initial);
    }
    for (std::size_t index = 0; index < world.states.size(); ++index) {
        if (featureStateTypes()[index].belongsToLevel)
            world.states[index]->assign(*featureStateTypes()[index].make(game));
    }
}

void returnTo(World& world, const Keyframe& left)
{
    world.terrain.restore(left.edited);
    WorldGlobals globals = restoreLevel(world, left);
    world.entering = false;
    world.arriving = std::move(globals.arriving);
    world.timers = std::move(globals.timers);
    world.sounds = std::move(globals.sounds);
    world.skyChanges = std::move(globals.skyChanges);
    world.unsettled = std::move(globals.unsettled);
    world.undermined = std::move(globals.undermined);
    const int daySeconds = world.game->sky.daySeconds;
    world.arrival.push_back(
        {{}, true, std::max(0.0, world.days() - globals.daysAt(daySeconds)) * daySeconds});
}

/// Play may have built over the place where the players return to a level.
Vec3 openPlaceNear(World& world, Vec3 place)
{
    const ColumnSource& source = *world.terrain.source();
    if (const MapLevel* map = source.map())
        return map == source.mapAsMade() ? place : startOnMap(*map->map(), map->footprints(), place);
    const auto isBuiltOver = [&](BlockPos pos) {
        const StateInfo& info = world.blocks()[world.terrain.block(pos)];
        return info.solid && std::popcount(info.sturdyFaces) == std::ssize(allFaces);
    };
    while (isBuiltOver(blockAt(place)) || isBuiltOver(blockAt(place).next(Face::Up)))
        place.y = std::floor(place.y) + 1;
    return place;
}

void placePlayers(World& world, const Level& level, const Keyframe* left, const LevelChange& change,
                  Transform place)
{
    if (!change.at.empty()) {
        const std::optional kept = left ? findKeptEntity(*left, change.at) : std::nullopt;
        place = kept ? *kept : findPlace(level, change.at, *world.game).value_or(place);
    }
    place.position = snapToGrid(change.overEdge ? change.overEdge->position
                                : left          ? openPlaceNear(world, place.position)
                                                : place.position);
    const bool isAtStart = change.at.empty() && !change.overEdge;
    for (const Entity player : world.players()) {
        auto& transform = world.entities.edit<Transform>(player);
        // On a map, whoever goes through a door keeps facing that way.
        transform = {place.position, level.map && !isAtStart ? transform.yaw : wrapDegrees(place.yaw)};
        if (world.isSideView() && !isAtStart)
            standOnSideMap(transform);
    }
    if (isAtStart)
        return;
    world.arrival.resize(1);
    world.arrival.front().at = change.at;
}

} // namespace

std::span<const std::string> choicesOf(Transition)
{
    static const std::vector names = splitWords("fade iris none");
    return names;
}

Ground groundOf(const Level* level, std::uint64_t worldSeed)
{
    return level ? Ground{level->seed.value_or(worldSeed), level->generated, level->fills, level->patches,
                          level->map ? level->name : ""}
                 : Ground{worldSeed};
}

void beginWorld(World& world, const Level* level, std::uint64_t seed)
{
    const Game& game = *world.game;
    const Prefab& prefab = game.prefabs[game.player];
    world.seed = seed;
    world.random = scramble(seed);
    world.phase = game.phases[game.firstPhase].name;
    world.player = spawn(world, {prefab.name, "player"}, enter(world, level), prefab.components);
    world.events.clear(); // the first tick announces the player, since a save before it keeps no events
    if (level)
        world.entities.edit<Transform>(world.player).yaw = wrapDegrees(level->yaw);
}

void requestLevel(World& world, LevelChange change)
{
    if (world.level.empty())
        throw Error("an endless world cannot change level, since all that was built in it would be lost");
    const Level& level = world.game->level(change.level);
    if (!change.at.empty() && !findPlace(level, change.at, *world.game)) {
        const std::shared_ptr kept = level.keeps ? world.kept.find(level.name) : nullptr;
        if (!kept || !findKeptEntity(*kept->open(), change.at))
            throw Error(noSuchPlace(level, change.at));
    }
    world.nextLevel = std::move(change);
}

bool changeLevel(World& world, const Level* level, WorkerPool& workers)
{
    const Game& game = *world.game;
    if (!world.isForgotten && isKeptWhenLeft(world.level, game, world.kept.size() > 0))
        keepLevel(world);
    const bool clockRuns = game.keeps || world.kept.size() > 0 || (level && level->keeps);
    const std::optional days = clockRuns ? std::optional(world.days()) : std::nullopt;
    const std::shared_ptr left = takeKept(world, level);
    const bool isReturn = left != nullptr;

    world.terrain =
        Terrain(isReturn ? left->source->revisited()
                         : std::make_shared<ColumnSource>(world.game, groundOf(level, world.seed)),
                workers);
    clearLevel(world);
    const Transform start{enter(world, level), level ? level->yaw : 0};
    world.startDays = days.value_or(world.startDays);
    if (isReturn)
        returnTo(world, *left);

    const LevelChange change = world.nextLevel.value_or(LevelChange());
    static const Level endless;
    placePlayers(world, level ? *level : endless, left.get(), change, start);
    world.transition = change.transition;
    for (const Diagnostic& warning : level ? level->warnings : DiagnosticList())
        world.effects.push_back({Effect::Kind::Log, Error(warning).what()});
    notify(&Hooks::levelChanged, world);
    return isReturn;
}

void populateLevel(World& world)
{
    const Game& game = *world.game;
    const bool isNew = std::exchange(world.entering, false);
    const Arrival arrival = world.arrival.empty() ? Arrival() : world.arrival.front();
    world.arrival.clear();
    if (world.tick == 0) {
        announcePhase(world, game.phases[Phase::title].name, world.phase);
        notify(&Hooks::phaseEntered, world);
        world.raise(events::spawn, world.player, {{"entity", world.player}});
    }
    if (const Level* level = game.findLevel(world.level)) {
        std::vector<std::uint32_t> all(isNew ? level->entities.size() : 0);
        std::iota(all.begin(), all.end(), 1);
        placeEntities(world, *level, all);
        world.wantsCheckpoint = true;
    }
    notify(&Hooks::levelPopulated, world);
    world.events.push_back({events::start,
                            world.level,
                            {{"level", world.level},
                             {"first", !arrival.isReturn},
                             {"away", arrival.away},
                             {"at", arrival.at.empty() ? Value() : arrival.at}}});
}

void placeArrivals(World& world)
{
    const Level* level = world.game->findLevel(world.level);
    if (const std::vector arriving = std::exchange(world.arriving, {}); level)
        placeEntities(world, *level, arriving);
}

} // namespace lapidary
