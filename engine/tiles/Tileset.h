#pragma once

#include "tiles/MapGrid.h"
#include "tiles/Properties.h"

namespace lapidary {

/// What a tile shows: a part of an image.
struct TilePicture {
    /// Null if there is no such tile.
    const TiledNode* image = nullptr;
    TilePos corner = {};
    TilePos size = {};
};

/// The tiles that join each other by the colours of their corners and edges.
struct WangSet {
    /// Colours from 1, or 0 for none: top, top right, right and so on clockwise.
    using Colours = std::array<std::uint8_t, 8>;
    struct Tile {
        int id = 0;
        Colours colours{};
        double probability = 1;
    };
    std::string name;
    bool hasCorners = true;
    bool hasEdges = true;
    std::vector<const TiledNode*> colours = {};
    std::vector<Tile> tiles = {};
};

/// What Lapidary reads of a `tileset`. Immutable.
class Tileset {
public:
    struct Frame {
        int id = 0;
        int milliseconds = 0;
    };

    /// `node` is the root of its file, if it has one. `classes` are those of the map's project.
    explicit Tileset(NodeRef node, NodeRef classes = {});

    const NodeRef& node() const { return m_node; }
    const std::string& name() const { return m_node->get("name"); }
    /// 0 for a collection of images.
    int columns() const { return m_columns; }
    /// The columns that its image has room for. They differ from `columns` if that has changed its width
    /// since Tiled saw it.
    int columnsInImage() const { return m_columnsInImage; }
    /// One more than the highest id.
    int idLimit() const;
    std::vector<int> ids() const;
    /// The size of its largest tile.
    Vec2 largest() const { return m_largest; }
    Vec2 offset() const { return m_offset; }
    /// Whether a tile is scaled to the map's cell, and whether it then keeps its proportions.
    bool fillsCell() const { return m_fillsCell; }
    bool keepsProportions() const { return m_keepsProportions; }
    const std::vector<WangSet>& wangSets() const { return m_wangSets; }

    TilePicture pictureOf(int id) const;
    /// A tile's node. Null for a tile that the file says nothing about.
    const TiledNode* tile(int id) const;
    /// The class of a tile, or an empty text.
    const std::string& classOfTile(int id) const;
    /// The properties of a tile and of its class, and then those of the tileset and of its class.
    Properties propertiesOf(int id) const;
    std::optional<std::string> propertyOf(int id, std::string_view name) const;
    bool flagOf(int id, std::string_view name) const;
    std::vector<Frame> framesOf(int id) const;
    /// The objects that are a tile's collision shapes.
    std::vector<const TiledNode*> shapesOf(int id) const;
    double probabilityOf(int id) const
    {
        return tile(id) ? std::max(0.0, tile(id)->number("probability", 1)) : 1;
    }

private:
    void readWangSet(const TiledNode& node);

    NodeRef m_node;
    NodeRef m_classes;
    const TiledNode* m_image;
    TilePos m_size;
    int m_margin;
    int m_spacing;
    int m_columns = 0;
    int m_columnsInImage = 0;
    int m_count = 0;
    Vec2 m_largest{0};
    Vec2 m_offset{0};
    bool m_fillsCell;
    bool m_keepsProportions;
    std::map<int, const TiledNode*> m_tiles;
    std::vector<WangSet> m_wangSets;
};

/// Parses a Wang id in Tiled's form, such as `0,1,0,1,0,2,0,2`, or before Tiled 1.5 `0x20201010`.
WangSet::Colours parseWangId(std::string_view text);

/// The size of an `image`: the true one, or else the one that the file states.
TilePos sizeOfImage(const TiledNode& image);

} // namespace lapidary
