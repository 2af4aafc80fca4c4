#include "storage/LoadState.h"

#include "sim/Levels.h"
#include "storage/StateReader.h"
#include "storage/updates/GlobalsUpdate.h"
#include "storage/updates/LevelUpdate.h"
#include "storage/updates/LostLevel.h"

namespace lapidary {
namespace {

/// The ground of a state whose level has its current name: the level's, unless the game lacks that.
Ground groundNow(const Value& state, bool isOutdated, const UpdateContext& context)
{
    const Value& progress = state["progress"];
    const Level* level = isOutdated ? context.game.levels.find(progress["level"].text()) : nullptr;
    return level ? groundOf(level, static_cast<std::uint64_t>(progress["seed"].integer()))
                 : readGround(currentLevelOf(state)["ground"], context.placeholders);
}

void readColumns(StoredWorld& stored, LoadedState& loaded, const std::shared_ptr<const ColumnSource>& source,
                 Placeholders& names)
{
    const std::shared_ptr<const Game>& game = loaded.world.game;
    const bool isInLevel = !stored.state["progress"]["level"].text().empty();
    // Format 1 has not stored its tile map, so the present one stands in.
    std::shared_ptr<const ColumnSource> earlier;
    if (const Value& ground = currentLevelOf(stored.state)["ground"];
        isInLevel && stored.state["format"] == 1 && !stored.columns.empty())
        earlier = ground["map"].text().empty()
                      ? std::make_shared<ColumnSource>(game, readGround(ground, names))
                      : source;
    const Epoch epoch = freshEpoch();
    for (StoredColumn& column : std::exchange(stored.columns, {})) {
        const ColumnPos pos = column.pos;
        if (!isInLevel) {
            loaded.world.columns.put(pos, unpackColumn(std::move(column), names, game), epoch);
            continue;
        }
        LevelColumn read = unpackLevelColumn(std::move(column), names, source, earlier.get());
        loaded.world.columns.put(pos, std::move(read.column), epoch);
        if (loaded.hasStaleColumns)
            loaded.restated[pos] = std::move(read.restated);
    }
}

/// Marks what is kept of the level as belonging to the visit that the world goes on in.
Value keptForVisit(const Value& kept, const SavedWorld& world)
{
    const Game& game = *world.game;
    const WorldGlobals& globals = world.globals;
    const std::string start = game.firstLevel ? game.levels[*game.firstLevel].name : "";
    return kept.with("level", world.hasLostLevel ? start : globals.level)
        .with("levelSince",
              static_cast<std::int64_t>(world.hasLostLevel ? globals.played : globals.levelSince));
}

} // namespace

LoadedState loadState(StoredWorld stored, const Game& game, std::vector<std::string>& notices)
{
    stored.state = migrateState(stored.state);
    const bool isOutdated = stored.state["digest"] != digestOf(game);
    const auto own = std::make_shared<Game>(game);
    const StoredNames names(stored.state["renamed"], game);
    Placeholders placeholders(*own, names);
    const UpdateContext context{*own, names, placeholders, notices};

    LoadedState loaded;
    SavedWorld& world = loaded.world;
    world.game = own;
    if (const Value& hash = stored.state["presentHash"]; !hash.isNothing())
        loaded.presentHash = static_cast<std::uint64_t>(hash.integer());
    if (isOutdated) {
        loaded.hasStaleColumns = std::ranges::count(names.changes(), Catalog::Item, &Rename::catalog) > 0 ||
                                 !stored.state["kept"]["lost"].isNothing() ||
                                 (stored.state["format"] == 1 && stored.state["progress"]["level"] != "");
        returnToLostLevel(stored, context);
        world.hasLostLevel = findLevel(stored, context);
        loaded.hasStaleColumns = loaded.hasStaleColumns || world.hasLostLevel;
    }
    readGeneratorSettings(stored.state["settings"], *own, context);
    world.ground = groundNow(stored.state, isOutdated, context);
    const auto source = std::make_shared<const ColumnSource>(own, world.ground);
    readColumns(stored, loaded, source, placeholders);

    Value state = stored.state.with("cues", {});
    if (isOutdated) {
        NewGround ground(*source, world.columns);
        const bool hasNewGround = source->map()
                                      ? state["format"] != 1
                                      : toValue(world.ground, *own) != currentLevelOf(state)["ground"];
        state = updateLevel(updateGlobals(stored.state, context), ground, hasNewGround, context);
    }
    readState(state, world, context);
    if (!placeholders.missing().empty())
        notices.push_back("the game no longer defines " + listInQuotes(placeholders.missing()) +
                          "; placeholders keep their places");
    loaded.kept = keptForVisit(state["kept"], world).with("renamed", names.applied());
    for (const Value& name : state["ofProfile"].list()) {
        if (const auto index = game.variables.indexOf(name.text());
            index && game.variables[*index].scope != Variable::Scope::Profile)
            loaded.leftProfile.push_back(*index);
    }
    return loaded;
}

} // namespace lapidary
