#pragma once

#include "content/Definitions.h"
#include "content/Patterns.h"
#include "content/Sprites.h"
#include "content/Traits.h"
#include "core/TypeMap.h"
#include "formats/Image.h"
#include "worldgen/WorldSettings.h"

#include <functional>

namespace lapidary {

class Faults;
struct Achievements;
struct Dialogues;
struct ModelFile;
struct Timeline;

/// The version of the game folder's format that this program reads.
inline constexpr int gameFormat = 1;
inline constexpr std::size_t maxEntities = 100'000;

struct Weather {
    std::string name;
    /// Its changes to the Sky.
    Value changes = {};
};

struct SkySettings {
    int daySeconds = 1200;
    float startHour = 9;
    /// Each may be empty.
    Image sun;
    Image moon;
    Image clouds;
    /// The game's changes to the Sky, and those of each biome that has any, by its name.
    Value look;
    std::map<std::string, Value, std::less<>> biomes;
    Named<Weather> weathers;
    /// The one that a world starts with.
    std::string weather;
};

/// The frames of one of a game's textures, which is itself the first.
struct TextureAnimation {
    std::uint16_t texture = 0;
    double rate = 0;
    std::vector<Image> laterFrames;
};

struct ModelAsset {
    std::string name;
    std::shared_ptr<const ModelFile> file = {};
};

struct TimelineAsset {
    std::string name;
    /// Never null.
    std::shared_ptr<const Timeline> timeline;
};

/// What some files hold in place of what is on the disk.
using UnsavedFiles = std::map<std::filesystem::path, std::string>;

/// When a game's levels are read, and their faults found.
enum class LevelLoading : std::uint8_t {
    AtOnce,
    /// The first level at once, and any other when it is needed.
    OnDemand
};

/// A game's definitions, valid and immutable.
struct Game {
    std::filesystem::path folder;
    /// The id under which its worlds and its profile are stored. It is safe as the name of a folder.
    std::string id;
    std::string name;
    std::string description;
    /// A picture for the launcher and the title screen, or empty.
    std::filesystem::path cover;
    std::uint64_t seed = 0;
    SkySettings sky;
    BlockTable blocks;
    ItemTable items;
    /// By BlockId and by ItemId. Use `traitsOf`, since placeholders have none.
    std::vector<BlockTraits> blockTraits;
    std::vector<ItemTraits> itemTraits;
    /// The least `ticksEvery` of any block, or 0 if none gets random ticks.
    double quickestTicks = 0;
    /// Whether a save has added blocks or items that the game lacks.
    bool hasPlaceholders = false;
    std::vector<Recipe> recipes;
    std::vector<SpawnRule> spawnRules;
    Named<ParticleEffect> particles;
    Named<ModelAsset> models;
    /// The images that a model's `texture` can name.
    Named<Asset> modelTextures;
    Named<SpriteKind> sprites;
    /// The images of all sprites, after one white pixel.
    Image spriteAtlas;
    Named<Pattern> patterns;
    /// Square, with sides that are powers of two.
    std::vector<Image> textures;
    std::vector<TextureAnimation> textureAnimations;
    /// Without biomes if the game generates no terrain.
    WorldSettings world;
    /// The biomes of biomes.json. A saved world keeps the `world` that it was made with, whose biomes may
    /// differ.
    Named<BiomeName> biomeNames;

    Named<Variable> variables;
    /// The engine's, and then the game's own.
    Named<ValueType> components;
    Named<Prefab> prefabs;
    /// Whether any of them has children.
    bool nestsPrefabs = false;
    std::size_t player = 0;
    /// The most that can play at once.
    int players = 1;
    Named<LevelEntry> levels;
    /// What the levels' files, tilesets and templates held when the game was opened. Null if all its levels
    /// were read then.
    std::shared_ptr<const UnsavedFiles> levelFiles;
    /// Whether the clock runs on through doors, and levels are kept unless they say otherwise.
    bool keeps = false;
    /// Whether blocks that lose their support fall.
    bool collapses = false;
    Named<Structure> structures;
    /// Without one, the game is played in an endless world.
    std::optional<std::size_t> firstLevel;
    Named<TimelineAsset> timelines;
    /// The opening cutscene: the timeline that a world begins with when a player starts it from the menus.
    std::optional<std::size_t> opening;
    Named<Phase> phases;
    std::size_t firstPhase = Phase::playing;
    /// The engine's, and then the game's own.
    Named<InputAction> actions;
    /// Use `achievementsOf`, since it may be null.
    std::shared_ptr<const Achievements> achievements;

    /// Use `dialoguesOf`, since it may be null.
    std::shared_ptr<const Dialogues> dialogues;
    std::vector<Rename> renamed;

    /// In the order of their paths.
    std::vector<LuaSource> rules;
    std::vector<LuaSource> expressions;
    Named<Asset> sounds;
    Named<Asset> screens;
    Named<Asset> portraits;
    /// By language, such as `de`.
    std::map<std::string, Translation> translations;
    /// The files that are each one struct: see `structFile`.
    TypeMap files;
    /// Faults that do not keep it from being played, such as a missing image of a tile map.
    DiagnosticList warnings;
    /// A hash of each file that decides how it plays, by its path in the folder.
    std::map<std::string, std::uint64_t> digests;

    /// Reads a level if that has not been done. Safe on any thread. Throws Error with its faults.
    [[nodiscard]] const Level& level(std::size_t index) const;
    /// The same by name. Null if there is none.
    [[nodiscard]] const Level* findLevel(std::string_view levelName) const;
    /// Null unless it has been read.
    [[nodiscard]] const Level* levelIfRead(std::size_t index) const;
    [[nodiscard]] std::vector<const Level*> levelsRead() const;

    [[nodiscard]] const BlockTraits& traitsOf(BlockState state) const
    {
        return entryOf(blockTraits, static_cast<std::size_t>(blocks[state].block));
    }
    [[nodiscard]] const ItemTraits& traitsOf(ItemId item) const
    {
        return entryOf(itemTraits, static_cast<std::size_t>(item));
    }

private:
    template <typename Traits>
    static const Traits& entryOf(const std::vector<Traits>& all, std::size_t index)
    {
        static const Traits plain;
        return index < all.size() ? all[index] : plain;
    }
};

/// A check for the faults that only a higher layer can see. The game lacks whatever was at fault so far.
using GameCheck = std::function<void(const Game&, Faults&)>;

/// As much of a game as could be read, with its faults. With any, it must not
/// be played.
std::pair<std::shared_ptr<Game>, DiagnosticList>
readGameLeniently(const std::filesystem::path& folder, const GameCheck& check, const UnsavedFiles& unsaved,
                  LevelLoading loading = LevelLoading::AtOnce);

/// Throws Error with every fault that it found.
[[nodiscard]] std::shared_ptr<const Game> loadGame(const std::filesystem::path& folder,
                                                   const GameCheck& check = {},
                                                   LevelLoading loading = LevelLoading::AtOnce);

/// A game with only its id, name, description and cover, and whatever of those can be read. Throws Error if
/// it has no readable game.json.
[[nodiscard]] Game peekGame(const std::filesystem::path& folder);

/// A name made fit to be a file's or a folder's on any system.
[[nodiscard]] std::string fileNameFor(std::string_view name);

/// A game with no definitions at all.
[[nodiscard]] const Game& emptyGame();

} // namespace lapidary
