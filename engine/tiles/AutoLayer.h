#pragma once

#include "tiles/AutoTiler.h"
#include "tiles/TileMap.h"
#include "tiles/TilePasses.h"

namespace lapidary {

/// A group of a map whose tiles are chosen by rules, from the values in another layer. The editor and the
/// simulation both draw it with this. The map must outlive it.
class AutoLayer {
public:
    /// Those of a map whose rules can run.
    [[nodiscard]] static std::vector<AutoLayer> allOf(const TileMap& map);
    /// Why the rules that a layer names cannot run. Empty if they can, or if it names none.
    [[nodiscard]] static std::string faultOf(const TileMap& map, const MapLayer& layer);

    [[nodiscard]] const MapLayer& group() const { return *m_group; }
    [[nodiscard]] const MapLayer& source() const { return *m_source; }
    /// Null unless the rules name a layer under whose tiles none applies.
    [[nodiscard]] const MapLayer* killer() const { return m_killer; }
    [[nodiscard]] const TileMap::UsedTileset& tileset() const { return *m_tileset; }
    /// The root of its file of rules.
    [[nodiscard]] const NodeRef& file() const { return m_group->node->property(rulesProperty)->linked; }
    [[nodiscard]] const AutoRules& rules() const { return *file()->rules; }
    [[nodiscard]] AutoTiler::Setup setup() const;
    /// A text that differs whenever equal values would give other tiles. It is what `drawnWithProperty`
    /// holds.
    [[nodiscard]] std::string digest() const;

    /// The tile that the rules call `id`, or 0 if the tileset lacks it.
    [[nodiscard]] std::uint32_t gidOf(int id) const;
    /// What the rules give some cells of the map as it is.
    [[nodiscard]] std::vector<AutoTile> tilesOf(const TileRect& cells) const;
    /// Brings passes up to date with values and killing tiles that have changed within some rectangles.
    void redraw(const CellGrid& values, const CellGrid& killers, std::span<const TileRect> changed,
                TilePasses& passes, bool mayAdd) const;
    /// Passes that hold what the rules can give, but for stacks of more than eight and shifts by chance.
    [[nodiscard]] std::vector<TilePass> likelyPasses() const;

private:
    AutoLayer(const TileMap& map, const MapLayer& group);

    [[nodiscard]] AutoTiler::ReadRow readerOf(const CellGrid& values) const;
    /// From a rule's pixel to that of a cell. Tiled stands a tile on the bottom of its cell, and LDtk hangs
    /// it from the top.
    [[nodiscard]] TilePos drop() const;

    const TileMap* m_map;
    const MapLayer* m_group;
    const MapLayer* m_source = nullptr;
    const MapLayer* m_killer = nullptr;
    const TileMap::UsedTileset* m_tileset = nullptr;
};

/// The value that a cell of a layer of values holds: its tile's property `value`, or else one more than its
/// id.
[[nodiscard]] int valueOfCell(const TileMap& map, std::uint32_t cell);

/// The root of a map with its auto-layers up to date. Where `before` has one with the same rules, this
/// redraws only round the cells that differ from there. Otherwise it redraws all of one that was drawn with
/// other rules.
[[nodiscard]] NodeRef withAutoLayersDrawn(const TileMap& map, const TileMap* before = nullptr);
/// The root of a map with the blank passes that play may need, which cannot add layers; and without them
/// again.
[[nodiscard]] NodeRef withSparePasses(const TileMap& map);
[[nodiscard]] NodeRef withoutBlankPasses(const TileMap& map);
/// In play: adds to the new cells of some layers, by their indices, those of the passes that follow from
/// them.
void followAutoLayers(const TileMap& map, std::map<std::size_t, CellGrid>& cells);

/// Makes a group name a file of rules, by its root.
void linkAutoRules(TiledNode& group, const NodeRef& rules);

} // namespace lapidary
