#pragma once

#include "content/BlocksFile.h"
#include "content/GameFolder.h"
#include "content/Schema.h"
#include "content/Textures.h"

namespace lapidary {

struct GameReading;

/// A kind of JSON file in a game's folder.
struct FileKind {
    /// When it is read. Within a stage, the order is that of `fileKinds()`.
    enum class Stage : std::uint8_t {
        /// Before the variables, components and phases of game.json.
        Definitions,
        /// After those.
        Entities,
        /// After the player's prefab and the first level are known.
        Play,
        /// It does not change how the game plays, so replays do not notice it.
        Presentation
    };

    /// The file is NAME.json, and its JSON Schema is NAME.schema.json.
    std::string name;
    /// The folder that holds any number of them under names of the game's own, or empty.
    std::string folder;
    std::string description;
    /// Without `$schema` and `format`, which all have.
    Schema schema;
    /// Null if it is no part of the Game, so that only its user reads it.
    void (*read)(GameReading&) = nullptr;
    Stage stage = Stage::Definitions;
};

/// What the readers of one game's files share.
struct GameReading {
    const GameFolder& files;
    Faults& faults;
    Game& game;
    TextureLoader textures{files, game};
    BlockNames blockNames = {};
    /// Listed before anything is read, so that any file can name them.
    Named<Asset> prefabs = {};
    Named<Asset> timelines = {};

    /// Reads the one file of a kind, if the game has it.
    void readIfPresent(const FileKind& kind, const GameFolder::ReadObject& read) const;
};

/// All of them, in the order in which they are read.
[[nodiscard]] std::span<const FileKind* const> fileKinds();
/// By its name or its folder. Null if there is none.
[[nodiscard]] const FileKind* fileKindNamed(std::string_view name);

[[nodiscard]] const FileKind& gameFile();
[[nodiscard]] const FileKind& blocksFile();
[[nodiscard]] const FileKind& itemsFile();
[[nodiscard]] const FileKind& structureFile();
[[nodiscard]] const FileKind& biomesFile();
[[nodiscard]] const FileKind& recipesFile();
[[nodiscard]] const FileKind& spawnsFile();
[[nodiscard]] const FileKind& particlesFile();
[[nodiscard]] const FileKind& spritesFile();
[[nodiscard]] const FileKind& patternsFile();
[[nodiscard]] const FileKind& prefabFile();
[[nodiscard]] const FileKind& levelFile();
[[nodiscard]] const FileKind& timelineFile();
[[nodiscard]] const FileKind& achievementsFile();
[[nodiscard]] const FileKind& translationFile();
[[nodiscard]] const FileKind& themeFile();
[[nodiscard]] const FileKind& importsFile();
[[nodiscard]] const FileKind& scenarioFile();

} // namespace lapidary
