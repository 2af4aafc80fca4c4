#include "storage/LoadState.h"

#include "sim/LevelKeeping.h"
#include "sim/Levels.h"
#include "storage/KeptLevelFormat.h"
#include "storage/StateReader.h"
#include "storage/TileFormat.h"
#include "storage/updates/GlobalsUpdate.h"
#include "storage/updates/LevelUpdate.h"
#include "storage/updates/LostLevel.h"
#include "storage/updates/Unseen.h"
#include "storage/updates/UsedBlocks.h"

namespace lapidary {
namespace {

/// The ground of a state whose level has its current name: the level's, unless the game lacks that.
Ground groundNow(const Value& state, bool isOutdated, const UpdateContext& context)
{
    const Value& progress = state["progress"];
    const Level* level = isOutdated ? context.game.findLevel(progress["level"].text()) : nullptr;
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

/// Marks a lost level as belonging to the visit that the world goes on in.
Value keptForVisit(const Value& kept, const SavedWorld& world)
{
    const Game& game = *world.game;
    const WorldGlobals& globals = world.globals;
    const std::string start = game.firstLevel ? game.levels[*game.firstLevel].name : "";
    return kept.with("level", world.hasLostLevel ? start : globals.level)
        .with("levelSince",
              static_cast<std::int64_t>(world.hasLostLevel ? globals.played : globals.levelSince));
}

enum class Placeholding : std::uint8_t { Allowed, Refused };

/// Loads all but the kept levels. `own` gains the world's generator settings and placeholders.
LoadedState loadInto(const std::shared_ptr<Game>& own, StoredWorld stored, Placeholding placeholding,
                     std::vector<std::string>& notices)
{
    const Game& game = *own;
    stored.state = migrateState(stored.state);
    const bool isOutdated = stored.state["digest"] != digestOf(game);
    const StoredNames names(stored.state["renamed"], game);
    Placeholders placeholders(*own, names);
    if (placeholding == Placeholding::Refused)
        placeholders.seal();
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
    Value unseenTiles = isOutdated ? stored.state["kept"]["tiles"] : Value();
    const std::shared_ptr source = world.source = withStoredTiles(
        std::make_shared<const ColumnSource>(own, groundNow(stored.state, isOutdated, context)),
        currentLevelOf(stored.state)["tiles"], unseenTiles, context);
    if (isOutdated) {
        stored.state = stored.state.with(
            "kept", stored.state["kept"].with("tiles", unseenTiles.size() > 0 ? unseenTiles : Value()));
        loaded.hasStaleColumns = keepUsedBlocks(stored, source, context) || loaded.hasStaleColumns;
    }
    readColumns(stored, loaded, source, placeholders);

    Value state = stored.state.with("cues", {});
    if (isOutdated) {
        NewGround ground(*source, world.columns);
        const bool hasNewGround = source->map()
                                      ? state["format"] != 1
                                      : toValue(source->ground(), *own) != currentLevelOf(state)["ground"];
        state = updateLevel(updateGlobals(stored.state, context), ground, hasNewGround, context);
    }
    readState(state, world, context);
    if (!placeholders.missing().empty())
        notices.push_back("the game no longer defines " + listInQuotes(placeholders.missing()) +
                          "; placeholders keep their places");
    const Unseen unseen = Unseen::of(state, game);
    world.unseen = unseen.ofLevel;
    loaded.kept = keptForVisit(unseen.ofWorld, world).with("renamed", names.applied());
    for (const Value& name : state["ofProfile"].list()) {
        if (const auto index = game.variables.indexOf(name.text());
            index && game.variables[*index].scope != Variable::Scope::Profile)
            loaded.leftProfile.push_back(*index);
    }
    return loaded;
}

/// One that was left under other game data is read once now, for its notices and its placeholders. Any other
/// is not looked at until it is entered.
KeptLevel loadKeptLevel(const std::shared_ptr<Game>& own, const KeptLevelEntry& entry, const Value& bytes,
                        bool isOutdated, std::vector<std::string>& notices)
{
    try {
        if (isOutdated && own->levels.find(entry.level))
            static_cast<void>(loadInto(own, unpackKeptLevel(bytes), Placeholding::Allowed, notices));
    } catch (const Error& error) {
        notices.push_back("the kept level " + inQuotes(entry.level) + " cannot be read: " + error.what());
    }
    const auto open = [own, bytes, name = entry.level] {
        std::vector<std::string> told;
        SavedWorld world = loadInto(own, unpackKeptLevel(bytes), Placeholding::Refused, told).world;
        if (world.globals.level != name)
            throw Error("it is of the level " + inQuotes(world.globals.level));
        return std::make_shared<const Keyframe>(keyframeOf(std::move(world)));
    };
    return {entry.hash, open, bytes, entry.digest, bytes.text().size()};
}

/// Whether an update takes the players out of a level that is to be kept: because its map is gone, or because
/// it has stood in for one that is back.
bool leavesKeptLevel(const Value& state, const StoredNames& names, const Game& game)
{
    const Value& progress = state["progress"];
    const std::string level = names.current(Catalog::Level, progress["level"].text());
    return (lacksMap(state, names, game) || hasLostLevelBack(state, names, game)) &&
           !progress["entering"].flag() && !progress["forgotten"].flag() &&
           isKeptWhenLeft(level, game, !state["keptLevels"].isNothing());
}

} // namespace

LoadedState loadState(StoredWorld stored, const Game& game, std::vector<std::string>& notices)
{
    const auto own = std::make_shared<Game>(game);
    std::vector listed = keptLevelsListedIn(stored.state);
    std::map levels = std::exchange(stored.levels, {});
    const StoredNames names(stored.state["renamed"], game);
    const bool returnsToLostLevel = hasLostLevelBack(stored.state, names, game);
    if (leavesKeptLevel(stored.state, names, game)) {
        const Value bytes = packLevelOf(stored);
        listed.push_back(
            {stored.state["progress"]["level"].text(), Hasher::of(bytes), stored.state["digest"].integer()});
        levels[listed.back().key()] = bytes;
    }
    LoadedState loaded = loadInto(own, std::move(stored), Placeholding::Allowed, notices);

    const std::int64_t digest = listed.empty() ? 0 : digestOf(game);
    KeptLevels::ByName kept;
    for (KeptLevelEntry entry : listed) {
        const auto bytes = levels.find(entry.key());
        entry.level = names.current(Catalog::Level, entry.level);
        if (bytes == levels.end() || bytes->second.text().empty())
            notices.push_back("the kept level " + inQuotes(entry.level) + " is damaged, and starts afresh");
        else
            kept[entry.level] = std::make_shared<const KeptLevel>(
                loadKeptLevel(own, entry, bytes->second, entry.digest != digest, notices));
    }
    if (returnsToLostLevel)
        kept.erase(loaded.world.globals.level);
    loaded.world.kept = KeptLevels(std::move(kept));
    return loaded;
}

} // namespace lapidary
