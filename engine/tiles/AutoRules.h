#pragma once

#include "core/Maths.h"
#include "tiles/CellGrid.h"
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace lapidary {

/// One rule of an auto-layer, with the names and the meanings that LDtk gives its members.
struct AutoRule {
    /// In a pattern: any value but 0.
    static constexpr int anything = 1'000'001;
    /// In a pattern, the values of the group with the uid `n` are `(n + 1) * groupStep`.
    static constexpr int groupStep = 1000;
    static constexpr int maxSize = 9;
    /// Which lines of a grid of modulos are shifted by one cell.
    enum class Checker : std::uint8_t { None, Horizontal, Vertical };

    int uid = 0;
    bool active = true;
    int size = 3;
    /// Row by row. 0 takes any cell, a value needs that value, and its negative forbids it.
    std::vector<int> pattern = std::vector<int>(9);
    /// The tiles, of which one entry is chosen by chance. An entry of several ids is a stamp.
    std::vector<std::vector<int>> tileRects = {};
    double alpha = 1;
    double chance = 1;
    bool breakOnMatch = true;
    bool flipX = false;
    bool flipY = false;
    TilePos modulo{1, 1};
    TilePos moduloOffset = {};
    Checker checker = Checker::None;
    /// In pixels.
    TilePos tileOffset = {};
    TilePos randomLow = {};
    TilePos randomHigh = {};
    /// The point of a stamp that lies on the cell, in shares of its size.
    Vec2 pivot{0};
    /// What lies beyond the map. Without it, a pattern that looks there does not match.
    std::optional<int> outOfBounds = std::nullopt;
    bool perlinActive = false;
    int perlinSeed = 0;
    double perlinScale = 0.2;
    int perlinOctaves = 2;

    bool operator==(const AutoRule&) const = default;
};

struct AutoRuleGroup {
    int uid = 0;
    std::string name;
    bool active = true;
    /// Whether it applies only in the maps that list its uid.
    bool isOptional = false;
    /// It applies where the map's biome is one of these, or with `needsAllBiomes` all of them.
    std::vector<std::string> biomes = {};
    bool needsAllBiomes = false;
    std::vector<AutoRule> rules = {};

    bool operator==(const AutoRuleGroup&) const = default;
};

/// The rules that choose an auto-layer's tiles from the values of another layer. The first that matches is
/// drawn on top.
struct AutoRules {
    struct GridValue {
        int value = 1;
        std::string name;
        std::string colour;
        int group = 0;

        bool operator==(const GridValue&) const = default;
    };
    static constexpr std::size_t maxRules = 4096;
    /// The most cells that a stamp may span, and by which a tile may be shifted.
    static constexpr int maxSpread = 32;

    /// The names of the layer of values, of the tileset, and of a layer under whose tiles no rule applies.
    std::string source;
    std::string tileset;
    std::string killedBy = {};
    /// The property of a map that names its biomes.
    std::string biomeField = {};
    /// The columns by which the rules count the ids of tiles.
    int tilesetColumns = 1;
    int gridSize = 16;
    Vec2 tilePivot{0};
    std::vector<GridValue> values = {};
    /// The names of the groups of values, by uid.
    std::vector<std::pair<int, std::string>> valueGroups = {};
    /// The tiles without a clear pixel. As in LDtk, no later rule applies to a cell that got one.
    std::set<int> opaqueTiles = {};
    std::vector<AutoRuleGroup> groups = {};

    bool operator==(const AutoRules&) const = default;
};

/// The properties of an auto-layer's group: its file of rules, the seed of their chances, the uids of the
/// optional groups that apply, and a hash of the rules that its tiles were drawn with.
inline constexpr auto rulesProperty = "lapidary.rules";
inline constexpr auto seedProperty = "lapidary.seed";
inline constexpr auto optionalRulesProperty = "lapidary.optionalRules";
inline constexpr auto drawnWithProperty = "lapidary.drawnWith";

} // namespace lapidary
