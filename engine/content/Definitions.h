#pragma once

#include "content/ValueType.h"
#include "core/Diagnostic.h"
#include "core/Files.h"
#include "core/Maths.h"
#include "core/Unicode.h"
#include "worldgen/Ground.h"

#include <array>
#include <filesystem>
#include <map>

/// The parts of a game other than its blocks, items and biomes. Indices refer to the lists of the Game.

namespace lapidary {

inline constexpr int maxPlayers = 4;
inline constexpr double maxGravityScale = 10;

/// A line of one of a game's files.
struct Place {
    std::string file;
    int line = 1;

    [[nodiscard]] Diagnostic error(const std::string& cause) const { return errorAt(file, line, cause); }
};

/// A file of rules, or an expression in a data file.
struct LuaSource {
    Place place;
    std::string text;
};

struct Variable : ValueType {
    enum class Scope : std::uint8_t { Level, World, Profile };

    Scope scope = Scope::World;
};

/// Components, each with a value for all its fields.
using ComponentValues = std::map<std::size_t, Value>;

struct Prefab {
    /// Keeps a field equal to an expression.
    struct Binding {
        std::size_t component = 0;
        std::size_t field = 0;
        std::size_t expression = 0;
    };

    /// Another entity that is made with it.
    struct Child {
        std::size_t prefab = 0;
        std::string name;
        /// From the parent's position, in the parent's axes.
        Vec3 offset{};
        ComponentValues components;
        /// Its line in the prefab's file.
        int line = 1;
    };

    std::string name;
    ComponentValues components = {};
    std::vector<Binding> bindings = {};
    /// Whether its file says `"walker": false`, so that it gets none as the player's.
    bool refusesWalker = false;
    std::vector<Child> children = {};
};

class MapLevel;

struct Level {
    /// A field that is to hold another of the level's entities, which counts from 1.
    struct Link {
        std::size_t component = 0;
        std::size_t field = 0;
        std::uint32_t placement = 0;
    };
    struct Placement {
        std::size_t prefab = 0;
        std::string name;
        Vec3 position{};
        ComponentValues components;
        /// The id of its object in a tile map, or 0.
        int objectId = 0;
        /// Its line in the level's file.
        int line = 1;
        /// If its object is a tile, which shows while it has no look: the indices of its layer and of the
        /// object there.
        std::optional<std::pair<std::size_t, std::size_t>> tile = {};
        std::vector<Link> links = {};
    };
    std::string name;
    std::string label = {};
    /// Overrides the world's seed.
    std::optional<std::uint64_t> seed = {};
    bool generated = false;
    std::vector<Fill> fills = {};
    std::optional<Vec3> start = {};
    double yaw = 0;
    std::optional<double> hour = {};
    std::vector<Placement> entities = {};
    /// By `orderOfPatch`.
    std::vector<VoxelPatch> patches = {};
    /// Null unless it is a tile map.
    std::shared_ptr<const MapLevel> map = {};
    /// Whether its entities move and act however far from the players they are.
    bool isAllAwake = false;
    std::string file = {};
    /// Whether the player finds it as they left it.
    bool keeps = false;
    /// Whether its file has faults, so that parts of it may be missing.
    bool isFaulty = false;
    /// Faults that do not keep it from being played.
    DiagnosticList warnings = {};
    /// Its changes to the Sky.
    Value sky = {};
    /// Multiplies the gravity of its bodies and walkers.
    double gravityScale = 1;
};

/// Where a tile map lies in a Tiled world, in pixels.
struct WorldPlace {
    std::string world;
    Vec2 corner{0};
    /// Zero if the world leaves it to the map.
    Vec2 size{0};
};

struct LevelCache;

/// A level as the game lists it. `Game::level` reads it when it is first needed.
struct LevelEntry {
    std::string name;
    std::filesystem::path path = {};
    std::optional<WorldPlace> place = {};
    /// Copies of the game share it.
    std::shared_ptr<LevelCache> cache = {};

    [[nodiscard]] bool isMap() const { return !sameName(pathText(path.extension()), ".json"); }
};

struct Phase {
    /// The built-in phases come first. Only the shell is ever in the first two.
    enum : std::uint8_t { title, paused, playing, gameOver };

    struct Transition {
        std::size_t to = 0;
        std::size_t condition = 0;
    };
    struct Screen {
        std::string name;
        Place place = {};
    };

    std::string name;
    /// Its screens, from the bottom up.
    std::vector<Screen> screens = {};
    /// Whether systems, timers and tick rules run.
    bool runs = true;
    /// Whether the controls move the player and not the focus.
    bool steers = true;
    std::optional<std::size_t> music = {};
    std::vector<Transition> next = {};
    /// A timeline that starts with the phase, and stops with it at the latest.
    std::optional<std::size_t> timeline = {};
};

/// Something that a player can do, whatever the device.
struct InputAction {
    std::string name;
    /// Empty for an action of the engine that the game has not renamed.
    std::string label = {};
    /// By their names in `keyNames()` and `padNames()`.
    std::vector<std::string> keys = {};
    std::vector<std::string> pad = {};
    /// Whether it has a button on a touch screen.
    bool touch = false;
    bool enabled = true;
    /// What pressing it opens, if anything.
    std::optional<Phase::Screen> opens = {};
    /// The keys of players 2, 3 and 4, where they share the keyboard.
    std::array<std::vector<std::string>, maxPlayers - 1> guestKeys = {};
};

/// A name that saves from an earlier release of the game may hold, and what has taken its place.
struct Rename {
    Catalog catalog = Catalog::None;
    std::string from;
    std::string to;
    Place place = {};
};

struct BiomeName {
    std::string name;
};

struct Asset {
    std::string name;
    std::filesystem::path path;
};

/// A text in one language, by plural form. One that has no forms has only `other`.
using TranslatedText = std::map<std::string, std::string>;
/// Translations by their source text.
using Translation = std::map<std::string, TranslatedText>;

} // namespace lapidary
