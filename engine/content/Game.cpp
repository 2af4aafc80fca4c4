#include "content/Game.h"

#include "content/BiomesFile.h"
#include "content/CoreComponents.h"
#include "content/EntityFiles.h"
#include "content/InputActions.h"
#include "content/PatternsFile.h"
#include "content/PhasesSection.h"
#include "content/PlayFiles.h"
#include "content/SpritesFile.h"
#include "content/TypesSection.h"
#include "content/achievements/AchievementsFile.h"
#include "content/timelines/TimelineFiles.h"
#include "core/Files.h"
#include "core/Unicode.h"

#include <fstream>

namespace lapidary {
namespace {

constexpr std::size_t mostRuleMiB = 4;
constexpr std::size_t mostSoundMiB = 64;

void readSky(ObjectReader& object, const GameFolder& folder, SkySettings& sky)
{
    constexpr int longestDay = 86'400;
    constexpr int largestImage = 1024;
    sky.daySeconds = object.optional("daySeconds").integer(1, longestDay, sky.daySeconds);
    sky.startHour = object.optional("startHour").number(0, 24, sky.startHour);
    sky.sun = folder.readImage("", object.optional("sun"), largestImage);
    sky.moon = folder.readImage("", object.optional("moon"), largestImage);
    sky.clouds = folder.readImage("", object.optional("clouds"), largestImage);
}

void readRules(const GameFolder& files, Faults& faults, Game& game)
{
    for (const Asset& file : files.list("rules", {".lua"}, faults)) {
        try {
            const std::string name = pathText(file.path);
            // Not in the braces: GCC 12 destroys an inner aggregate twice if what follows it throws.
            std::string text = decodeText(files.read(file.path, mostRuleMiB), name);
            game.rules.push_back({{name}, std::move(text)});
        } catch (const Error& error) {
            faults.add(error);
        }
    }
}

void readTranslations(const GameFolder& files, Faults& faults, Game& game)
{
    for (const Asset& file : files.list("translations", {".json"}, faults)) {
        Translation& texts = game.translations[lowerCase(file.name)];
        files.readJson(file, faults, [&](ObjectReader& root) {
            for (const ValueReader& text : root.required("texts").exactMembers(maxJsonValues))
                texts[text.spelling()] = text.text();
        });
    }
}

void readStart(ObjectReader& root, Game& game)
{
    const ValueReader firstLevel = root.optional("firstLevel");
    game.firstLevel = firstLevel.choice(game.levels.names(), "level");
    if (!firstLevel.exists() && game.world.biomes.empty())
        root.fault(R"(the game needs a "firstLevel", or a biomes.json for an endless world)");

    const ValueReader player = root.optional("player");
    const auto prefab =
        player.exists() ? player.choice(game.prefabs.names(), "prefab") : game.prefabs.indexOf("player");
    const std::size_t walker = game.components.require(playerComponent, "component");
    if (prefab) {
        game.player = *prefab;
        game.prefabs[*prefab].components.try_emplace(walker, game.components[walker].initial);
    } else {
        game.player = game.prefabs.size();
        game.prefabs.add({"player", {{walker, game.components[walker].initial}}});
    }
}

void gatherOwnComponents(Game& game)
{
    for (std::size_t index = 0; index < game.prefabs.size(); ++index) {
        Prefab& prefab = game.prefabs[index];
        for (const auto& [component, value] : prefab.components) {
            if (component >= engineComponentTypes().size())
                prefab.own = prefab.own.with(game.components[component].name, value);
        }
    }
}

void readSounds(const GameFolder& files, Faults& faults, Game& game)
{
    game.sounds = files.list("assets/sounds", {".wav", ".ogg"}, faults);
    for (const Asset& sound : game.sounds) {
        std::array<char, 4> start{};
        std::ifstream(sound.path, std::ios::binary).read(start.data(), start.size());
        std::error_code ignored;
        if (const std::string_view mark(start.data(), start.size()); mark != "RIFF" && mark != "OggS")
            faults.add(pathText(sound.path), 1, "is neither a WAV nor an Ogg file");
        else if (std::filesystem::file_size(sound.path, ignored) > mostSoundMiB << 20)
            faults.add(pathText(sound.path), 1,
                       "is larger than the limit of " + std::to_string(mostSoundMiB) + " MiB");
    }
}

void readHeading(ObjectReader& root, const GameFolder& files, Game& game)
{
    game.name = root.required("name").text();
    game.id = fileNameFor(lowerCase(root.optional("id").text(game.name)));
    game.description = root.optional("description").text();
    const ValueReader cover = root.optional("cover");
    try {
        if (const std::string path = cover.text(); !path.empty())
            game.cover = files.find(path);
    } catch (const Error& error) {
        cover.fault(error);
    }
}

void readGame(ObjectReader& root, const GameFolder& files, Faults& faults, Game& game)
{
    readHeading(root, files, game);
    game.seed = root.optional("seed").seed().value_or(0);
    const Named<Asset> prefabs = listPrefabs(files, faults, game);
    const Named<Asset> timelines = listTimelines(files, faults, game);
    readModels(files, faults, game);
    TextureShelf textures(files, game);
    const BlockNames names = readBlocksFile(files, faults, textures, game);
    readStructures(files, faults, game);
    if (files.has("biomes.json"))
        readBiomesFile(files, faults, names, game);
    readPlayFiles(files, faults, textures, game);
    root.optional("sky").object([&](ObjectReader& sky) { readSky(sky, files, game.sky); });
    readSounds(files, faults, game);
    readSpritesFile(files, faults, game);
    readPatternsFile(files, faults, game);
    game.screens = files.list("screens", {".qml"}, faults);

    readVariables(root.optional("variables"), game);
    readComponents(root.optional("components"), game);
    readPhases(root.optional("phases"), root.optional("firstPhase"), game);
    readPrefabs(prefabs, files, faults, game);
    readLevels(files, faults, game);
    readStart(root, game);
    gatherOwnComponents(game);
    readTimelines(timelines, files, faults, game);
    game.opening = root.optional("opening").choice(game.timelines.names(), "timeline");
    readInputActions(root.optional("actions"), game);
    readAchievementsFile(files, faults, game);
    readRules(files, faults, game);
    game.digests = files.digests();
    readTranslations(files, faults, game);
}

} // namespace

std::pair<std::shared_ptr<Game>, DiagnosticList>
readGameLeniently(const std::filesystem::path& folder, const GameCheck& check, const UnsavedFiles& unsaved)
{
    const GameFolder files(folder, &unsaved);
    Faults faults;
    auto game = std::make_shared<Game>();
    game->folder = folder;
    try {
        files.readJson("game.json", faults, [&](ObjectReader& root) {
            root.required("format");
            readGame(root, files, faults, *game);
        });
        if (check)
            check(*game, faults);
        faults.raise();
    } catch (const Error& error) {
        return {game, error.diagnostics()};
    }
    return {game, {}};
}

std::shared_ptr<const Game> loadGame(const std::filesystem::path& folder, const GameCheck& check)
{
    const auto [game, faults] = readGameLeniently(folder, check, {});
    if (!faults.empty())
        throw Error(faults);
    return game;
}

Game peekGame(const std::filesystem::path& folder)
{
    const GameFolder files(folder);
    Faults ignored;
    Game game;
    game.folder = folder;
    files.readJson("game.json", ignored, [&](ObjectReader& root) { readHeading(root, files, game); });
    readTranslations(files, ignored, game);
    return game;
}

std::string fileNameFor(std::string_view name)
{
    constexpr std::size_t longest = 64;
    std::string safe;
    for (const char letter : cutText(name, longest)) {
        const bool plain = isNameLetter(letter) || static_cast<unsigned char>(letter) >= 0x80;
        if (plain || (!safe.empty() && safe.back() != '-'))
            safe += plain ? letter : '-';
    }
    if (safe.ends_with('-'))
        safe.pop_back();
    return safe.empty() ? "unnamed" : safe;
}

const Game& emptyGame()
{
    static const Game none;
    return none;
}

} // namespace lapidary
