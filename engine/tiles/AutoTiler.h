#pragma once

#include "tiles/AutoRules.h"
#include <functional>
#include <span>
#include <unordered_map>

namespace lapidary {

/// A tile that a rule has put down.
struct AutoTile {
    /// The pixel of its top left corner.
    TilePos at;
    /// By the rules' own columns.
    int id = 0;
    bool flipX = false;
    bool flipY = false;
    const AutoRule* rule = nullptr;
    /// The cell at which the rule has matched.
    TilePos cell = {};
};

/// Runs the rules of an auto-layer as LDtk does, with the same chances. Only its noise is our own. A cell's
/// tiles depend on nothing but the values round it, so any part of a map can be worked out alone.
class AutoTiler {
public:
    struct Setup {
        /// The cells of the map. In an unbounded one, no rule applies to a cell with no value near it.
        TileRect limits;
        bool isUnbounded = false;
        TilePos cellSize{16, 16};
        int seed = 0;
        std::set<int> optionalGroups = {};
        std::set<std::string> biomes = {};
    };
    /// Fills a row with the values that start at a cell.
    using ReadRow = std::function<void(TilePos, std::span<int>)>;

    /// The rules must outlive it.
    AutoTiler(const AutoRules& rules, Setup setup);

    /// How many cells from its own a rule looks, and puts a tile.
    [[nodiscard]] int radius() const { return m_radius; }
    [[nodiscard]] int spread() const { return m_spread; }
    /// The rules that apply in this map, in their order.
    [[nodiscard]] const std::vector<const AutoRule*>& rules() const { return m_active; }
    /// The tiles that the rules give some cells, from the lowest up. Cells that `killers` has get none.
    [[nodiscard]] std::vector<AutoTile> tilesOf(const TileRect& cells, const ReadRow& read,
                                                const CellGrid& killers);
    /// Where a tile of a rule's entry lies from the corner of its cell, in pixels, unflipped and without
    /// chance.
    [[nodiscard]] TilePos shiftOf(const AutoRule& rule, std::span<const int> entry, int id) const;

private:
    /// A cell of a pattern that is not 0.
    struct Condition {
        TilePos offset;
        int wanted = 0;
    };
    /// The values of a rectangle.
    struct Window {
        TileRect cells;
        std::vector<int> values;

        [[nodiscard]] int at(TilePos cell) const
        {
            return values[static_cast<std::size_t>(cell.y - cells.low.y) * cells.width() +
                          (cell.x - cells.low.x)];
        }
    };

    [[nodiscard]] bool accepts(int wanted, int value) const;
    /// The indices of the rules whose middle accepts a value.
    const std::vector<std::size_t>& candidatesFor(int value);
    [[nodiscard]] bool isDue(const AutoRule& rule, TilePos cell) const;
    [[nodiscard]] bool matches(std::size_t rule, const Window& window, TilePos cell, TilePos direction) const;
    void addTiles(const AutoRule& rule, TilePos cell, int flips, std::vector<AutoTile>& tiles) const;
    /// Returns whether no later rule applies to the cell.
    bool apply(std::size_t index, const Window& window, TilePos cell, std::vector<AutoTile>& tiles) const;

    const AutoRules* m_rules;
    Setup m_setup;
    std::vector<const AutoRule*> m_active;
    std::vector<std::vector<Condition>> m_conditions;
    std::unordered_map<int, std::vector<std::size_t>> m_candidates;
    int m_radius = 0;
    int m_spread = 0;
};

} // namespace lapidary
