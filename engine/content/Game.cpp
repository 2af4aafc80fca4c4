#include "content/Game.h"

#include "content/CoreComponents.h"
#include "content/EntityFiles.h"
#include "content/FileKind.h"
#include "content/InputActions.h"
#include "content/LevelFiles.h"
#include "content/Looks.h"
#include "content/PhasesSection.h"
#include "content/RenamedSection.h"
#include "content/Sky.h"
#include "content/TypesSection.h"
#include "content/achievements/AchievementsFile.h"
#include "content/dialogues/Dialogues.h"
#include "content/timelines/TimelineFiles.h"
#include "core/Files.h"
#include "core/Unicode.h"

namespace lapidary {
namespace {

constexpr std::size_t maxSoundMiB = 64;

void readSky(ObjectReader& object, const GameFolder& folder, SkySettings& sky)
{

    constexpr int largestImage = 1024;
    sky.daySeconds = object["daySeconds"].integer();
    sky.startHour = object["startHour"].number();
    sky.sun = folder.readImage("", object["sun"], largestImage);
    sky.moon = folder.readImage("", object["moon"], largestImage);
    sky.clouds = folder.readImage("", object["clouds"], largestImage);
}

void readStart(ObjectReader& root, Game& game)
{
    const ValueReader firstLevel = root["firstLevel"];
    game.firstLevel = firstLevel.choice(game.levels.names(), "level");
    if (!firstLevel.exists() && game.world.biomes.empty())
        root.fault(R"(the game needs a "firstLevel", or a biomes.json for an endless world)");

    game.players = root["players"].integer();
    const ValueReader player = root["player"];
    const auto prefab =
        player.exists() ? player.choice(game.prefabs.names(), "prefab") : game.prefabs.indexOf("player");
    const std::size_t walker = game.components.require(playerComponent, "component");
    if (prefab) {
        game.player = *prefab;
        Prefab& own = game.prefabs[*prefab];
        const std::optional glider = game.components.indexOf("glider");
        if (!own.refusesWalker &&
            !(glider < engineComponentTypes().size() && glider && own.components.contains(*glider)))
            own.components.try_emplace(walker, game.components[walker].initial);
    } else {
        game.player = game.prefabs.size();
        game.prefabs.add({"player", {{walker, game.components[walker].initial}}});
    }
}

void readSounds(const GameFolder& files, Faults& faults, Game& game)
{
    game.sounds = listSounds(files, faults);
    for (const Asset& sound : game.sounds) {
        if (std::error_code ignored; std::filesystem::file_size(sound.path, ignored) > maxSoundMiB << 20)
            faults.add(pathText(sound.path), 1,
                       "is larger than the limit of " + std::to_string(maxSoundMiB) + " MiB");
    }
}

void readHeading(ObjectReader& root, const GameFolder& files, Game& game)
{
    game.name = root["name"].text();
    game.id = fileNameFor(lowerCase(root["id"].text(game.name)));
    game.description = root["description"].text();
    const ValueReader cover = root["cover"];
    try {
        if (const std::string path = cover.text(); !path.empty())
            game.cover = files.find(path);
    } catch (const Error& error) {
        cover.fault(error);
    }
}

void readGame(ObjectReader& root, const GameFolder& files, Faults& faults, Game& game, LevelLoading loading)
{
    GameReading reading{files, faults, game};
    const auto readStage = [&reading](FileKind::Stage stage) {
        for (const FileKind* kind : fileKinds()) {
            if (kind->read && kind->stage == stage)
                kind->read(reading);
        }
    };
    readHeading(root, files, game);
    game.seed = root["seed"].seed().value_or(0);
    const ValueReader sky = root["sky"];
    JsonValue noKeys;
    noKeys.kind = JsonValue::Kind::Object;
    (sky.exists() ? sky : ValueReader(&noKeys, sky.file(), faults, gameFile().schema.member("sky")))
        .object([&](ObjectReader& object) {
            readSky(object, files, game.sky);
            readSkyLook(object, game);
        });
    reading.prefabs = listPrefabs(files, faults, game);
    game.keeps = root["keeps"].flag();
    game.collapses = root["collapse"].flag();
    listLevels(files, faults, game);
    reading.timelines = listTimelines(files, faults, game);
    const auto dialogues = std::make_shared<Dialogues>();
    game.dialogues = dialogues;
    const std::vector declarations = readDialogues(files, faults, *dialogues);
    readModels(files, faults, game);
    readSounds(files, faults, game);
    game.portraits = files.list("assets/portraits", {".png", ".jpg", ".webp"}, faults);
    game.screens = files.list("screens", {".qml"}, faults);
    readStage(FileKind::Stage::Definitions);

    readVariables(root["variables"], game);
    checkDialogues(declarations, game, faults, *dialogues);
    readComponents(root["components"], game);
    readPhases(root["phases"], root["firstPhase"], game);
    readStage(FileKind::Stage::Entities);

    readStart(root, game);
    openLevels(files, faults, game, loading);
    readInputActions(root["actions"], game);
    readStage(FileKind::Stage::Play);

    game.opening = root["opening"].choice(game.timelines.names(), "timeline");
    readRenamed(root["renamed"], game);
    game.rules = files.readLua("rules", faults);
    game.digests = files.digests();
    readStage(FileKind::Stage::Presentation);
}

Schema gameSchema()
{
    using namespace schema;
    const SkySettings usual;
    const Schema sky = object({
        key("daySeconds", integer(1, 86'400), "The length of a whole day and night, in seconds.")
            .byDefault(std::int64_t{usual.daySeconds}),
        key("startHour", number(0, 24), "The time of day at which a world starts.")
            .byDefault(double{usual.startHour}),
        key("sun", text(), "The path of a PNG of the sun."),
        key("moon", text(), "The path of a PNG of the moon."),
        key("clouds", text(), "The path of a PNG of clouds, which tiles."),
    });
    return object({
        key("name", text(), "The title that players see.").needed(),
        key("id", text(), "What its saves are filed under. Keep it when the name changes.")
            .derived("from the name"),
        key("description", text(), "One line for the launcher and the title screen."),
        key("cover", text(), "The path of a picture for the launcher and the title screen."),
        key("seed", seed(),
            "The seed of a world where the command line gives none: 64 bits, in double quotes if it has over "
            "15 digits.")
            .derived("0"),
        key("player", text("prefab"), "The player's prefab.").byDefault("player"),
        key("players", integer(1, maxPlayers), "The most [players](players.md) that can join.")
            .byDefault(std::int64_t{1}),
        key("firstLevel", text("level"),
            "The level that a new world starts in. Without one, the game needs a biomes.json and is played "
            "in an endless world."),
        key("keeps", flag(),
            "Whether the clock runs on from level to level, and each is [found as it was left](levels.md) "
            "unless it says otherwise.")
            .byDefault(false),
        key("collapse", flag(), "Whether blocks that lose their support [fall as a rigid body](collapse.md).")
            .byDefault(false),
        key("opening", text("timeline"),
            "A timeline that plays when a player starts a new world from the menus."),
        key("firstPhase", text("phase"), "The phase that a new world starts in.").byDefault("playing"),
        key("variables", variablesSchema(), "The game's variables, by name. Each is a type."),
        key("components", ownComponentsSchema(),
            "The game's own components, by name. Each gives the types of its fields."),
        key("phases", phasesSchema(),
            "The game's states, by name: `title`, `playing`, `paused`, `gameOver`, and its own."),
        key("actions", actionsSchema(),
            "Input actions, by name. An entry changes one of the engine's, switches it off with `false`, or "
            "adds one."),
        key("sky", withSkyLook(sky), "The [sky](sky.md), the weather, and the cycle of day and night."),
        key("renamed", renamedSchema(),
            "What has been renamed since a release, so that players' saves follow. Each key maps old names "
            "to new ones."),
    });
}

} // namespace

std::pair<std::shared_ptr<Game>, DiagnosticList> readGameLeniently(const std::filesystem::path& folder,
                                                                   const GameCheck& check,
                                                                   const UnsavedFiles& unsaved,
                                                                   LevelLoading loading)
{
    const GameFolder files(folder, &unsaved);
    Faults faults;
    auto game = std::make_shared<Game>();
    game->folder = folder;
    try {
        files.readJson(gameFile(), faults, [&](ObjectReader& root) {
            root.required("format");
            readGame(root, files, faults, *game, loading);
        });
        if (check)
            check(*game, faults);
        faults.raise();
    } catch (const Error& error) {
        return {game, error.diagnostics()};
    }
    return {game, {}};
}

std::shared_ptr<const Game> loadGame(const std::filesystem::path& folder, const GameCheck& check,
                                     LevelLoading loading)
{
    const auto [game, faults] = readGameLeniently(folder, check, {}, loading);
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
    files.readJson(gameFile(), ignored, [&](ObjectReader& root) { readHeading(root, files, game); });
    GameReading reading{files, ignored, game};
    translationFile().read(reading);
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

const FileKind& gameFile()
{
    static const FileKind kind{"game", "",
                               "The game's name, start, variables, phases and input actions. Every game has "
                               "this file, and it must give its `format`.",
                               gameSchema()};
    return kind;
}

} // namespace lapidary
