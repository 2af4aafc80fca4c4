#include "content/LevelFiles.h"

#include "content/EntityFiles.h"
#include "content/FileKind.h"
#include "content/GameFolder.h"
#include "content/MapLevel.h"
#include "content/MapObjects.h"
#include "core/ReadLog.h"
#include "formats/tiled/TiledFile.h"
#include "formats/tiled/TiledWorld.h"

#include <mutex>

namespace lapidary {

struct LevelCache {
    std::mutex mutex;
    std::atomic<bool> isRead = false;
    Level level;
    /// Those that were found when it was read on demand.
    DiagnosticList faults;
};

namespace {

void readIntoCache(const LevelEntry& entry, const GameFolder& files, Faults& faults, const Game& game)
{
    Level& level = entry.cache->level = {.name = entry.name, .file = pathText(entry.path)};
    const std::size_t known = faults.list().size();
    (entry.isMap() ? readMapLevel : readVoxelLevel)(entry, files, faults, game, level);
    level.isFaulty = faults.list().size() > known;
}

/// Reads all that levels are made from, without parsing it. So the game's digests cover it, and a level that
/// is read later is as it was then.
UnsavedFiles takeLevelFiles(const GameFolder& files, const Game& game)
{
    std::ranges::for_each(game.levels, ReadLog::note, &LevelEntry::path);
    const ReadLog notYetUsed;
    UnsavedFiles contents;
    const auto take = [&](const std::filesystem::path& path, std::size_t limitMiB) {
        try {
            std::string bytes = files.read(path, limitMiB);
            contents.emplace(path, std::move(bytes));
        } catch (const Error&) {
            return; // the level that needs it will say so
        }
    };
    for (const std::filesystem::path& path : files.listAll(mayBeLinkedFromMap))
        take(path, maxTiledMiB);
    for (const LevelEntry& level : game.levels)
        take(level.path, level.isMap() ? maxTiledMiB : maxLevelMiB);
    return contents;
}

void readWorlds(const GameFolder& files, Faults& faults, Game& game)
{
    const Named<Asset> worlds = files.list("levels", {".world"}, faults);
    const std::filesystem::path here = std::filesystem::absolute(".");
    const auto keyOf = [&](const std::filesystem::path& path) {
        return foldCase(pathText((here / path).lexically_normal()));
    };
    std::map<std::string, std::size_t> maps;
    for (std::size_t index = 0; worlds.size() > 0 && index < game.levels.size(); ++index) {
        if (game.levels[index].isMap())
            maps[keyOf(game.levels[index].path)] = index;
    }
    for (const Asset& file : worlds) {
        try {
            for (const WorldMap& placed : readTiledWorld(files.read(file.path, maxJsonMiB), file.path)) {
                if (const auto found = maps.find(keyOf(placed.file)); found != maps.end())
                    game.levels[found->second].place = {file.name, placed.corner, placed.size};
                else
                    game.warnings.push_back(errorAt(pathText(file.path), placed.line,
                                                    inQuotes(pathText(placed.file.filename())) +
                                                        " is none of the game's tile maps")
                                                .asWarning());
            }
        } catch (const Error& error) {
            game.warnings.push_back(error.diagnostics().front().asWarning());
        }
    }
}

} // namespace

bool mayBeLinkedFromMap(const std::filesystem::path& inGame)
{
    const std::string ending = extensionOf(inGame);
    const bool isAtTop = !inGame.has_parent_path();
    return isAmong(ending, " .tsx .tsj .tx .tj .tiled-project .xml ") ||
           (ending == ".json" && !fileKindNamed(pathText(isAtTop ? inGame.stem() : *inGame.begin())));
}

void listLevels(const GameFolder& files, Faults& faults, Game& game)
{
    for (const Asset& file : files.list("levels", {".json", ".tmx", ".tmj"}, faults))
        game.levels.add({file.name, file.path, {}, std::make_shared<LevelCache>()});
    if (std::ranges::any_of(game.levels, &LevelEntry::isMap) && !game.prefabs.find(regionPrefab))
        game.prefabs.add({regionPrefab});
}

void openLevels(const GameFolder& files, Faults& faults, Game& game, LevelLoading loading)
{
    constexpr std::size_t maxWarnings = 1000;
    auto contents = std::make_shared<const UnsavedFiles>(takeLevelFiles(files, game));
    const GameFolder taken(game.folder, contents.get());
    for (std::size_t index = 0; index < game.levels.size(); ++index) {
        if (loading == LevelLoading::OnDemand && index != game.firstLevel)
            continue;
        const LevelEntry& entry = game.levels[index];
        readIntoCache(entry, taken, faults, game);
        entry.cache->isRead = true;
        // Maps share their tilesets, and so the warnings about those.
        for (Diagnostic& warning : std::exchange(entry.cache->level.warnings, {})) {
            if (game.warnings.size() < maxWarnings && std::ranges::count(game.warnings, warning) == 0)
                game.warnings.push_back(std::move(warning));
        }
    }
    if (loading == LevelLoading::OnDemand)
        game.levelFiles = std::move(contents);
    readWorlds(files, faults, game);
}

const Level& Game::level(std::size_t index) const
{
    LevelCache& cache = *levels[index].cache;
    if (cache.isRead)
        return cache.level;
    const std::scoped_lock lock(cache.mutex);
    if (!cache.isRead && cache.faults.empty()) {
        Faults faults;
        readIntoCache(levels[index], GameFolder(folder, levelFiles.get()), faults, *this);
        cache.faults = faults.list();
    }
    if (!cache.faults.empty())
        throw Error(cache.faults);
    cache.isRead = true;
    return cache.level;
}

const Level* Game::findLevel(std::string_view levelName) const
{
    const std::optional index = levels.indexOf(levelName);
    return index ? &level(*index) : nullptr;
}

const Level* Game::levelIfRead(std::size_t index) const
{
    return levels[index].cache->isRead ? &levels[index].cache->level : nullptr;
}

std::vector<const Level*> Game::levelsRead() const
{
    std::vector<const Level*> read;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (const Level* one = levelIfRead(index))
            read.push_back(one);
    }
    return read;
}

std::string labelOfLevel(const Game& game, const std::string& name)
{
    try {
        if (const Level* level = game.findLevel(name); level && !level->label.empty())
            return level->label;
    } catch (const Error&) {
        // Entering it will tell of that.
    }
    return labelFromName(name);
}

std::optional<WorldPlace> worldPlaceOf(const Game& game, std::size_t level)
{
    std::optional place = game.levels[level].place;
    if (place && place->size == Vec2(0) && game.level(level).map)
        place->size = game.level(level).map->map()->pictureBounds().size();
    return place;
}

std::optional<Transform> findPlace(const Level& level, std::string_view name, const Game& game)
{
    const auto placed = std::ranges::find_if(
        level.entities, [name](const Level::Placement& one) { return sameName(one.name, name); });
    if (placed != level.entities.end()) {
        const auto own = placed->components.find(game.components.require(Transform::name, "component"));
        return Transform{placed->position, own == placed->components.end() ? 0 : own->second["yaw"].number()};
    }
    if (level.map && !level.map->pathNamed(name).empty())
        return Transform{level.map->pathNamed(name).front(), level.yaw};
    return level.start && sameName(name, "start") ? std::optional(Transform{*level.start, level.yaw})
                                                  : std::nullopt;
}

std::vector<std::string> placeNamesOf(const Level& level)
{
    std::set<std::string> names;
    if (level.start)
        names.insert("start");
    for (const Level::Placement& placement : level.entities)
        names.insert(foldCase(placement.name));
    if (level.map)
        std::ranges::copy(level.map->pathNames(), std::inserter(names, names.end()));
    names.erase("");
    return {names.begin(), names.end()};
}

std::string noSuchPlace(const Level& level, std::string_view name)
{
    return "in the level " + inQuotes(level.name) + ", " +
           noSuch("spawn point or entity called", name, placeNamesOf(level));
}

} // namespace lapidary
