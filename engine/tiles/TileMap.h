#pragma once

#include "tiles/Gid.h"
#include "tiles/Tileset.h"

#include <glm/vec4.hpp>

namespace lapidary {

/// Heights count in half tiles, so that a walker climbs one and jumps two.
inline constexpr std::uint32_t maxTileHeight = 64;
/// The y of the ground at a height.
constexpr double levelOfHeight(double height)
{
    return 1 + height / 2;
}

/// A tile of a tileset, as a cell or an object uses it.
struct TileUse {
    /// Null if no tileset has it.
    const Tileset* tileset = nullptr;
    int id = 0;
    std::uint32_t flags = 0;
};

/// An object, with what its template says filled in.
struct MapObject {
    enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Tile };

    /// The object as it is stored, and merged with its template.
    NodeRef own;
    NodeRef node;
    /// Its index among the children of its layer.
    std::size_t place = 0;
    Shape shape = Shape::Rectangle;
    TileUse tile = {};
    /// In pixels, without the layer's offset. A tile's starts at the top left of its picture, unflipped.
    std::vector<Vec2> outline = {};
    /// Those of itself, its template, its tile and their classes; and those of its layer and groups.
    Properties properties = {};
    Properties ofLayer = {};

    int id() const { return own->integer("id"); }
    const std::string& name() const { return node->get("name"); }
    /// Tiled has called it both `type` and `class`.
    std::string kind() const;
    bool hasPicture() const { return shape == Shape::Tile || shape == Shape::Text; }
    bool isVisible() const { return node->flag("visible", true); }
    PixelRect bounds() const;
    /// Where the entity that it places stands: a tile's foot, or the middle of an area.
    Vec2 foot() const;
    /// The corners of a tile's picture, from its top left clockwise, with its flips and its tileset's fill
    /// mode.
    std::array<Vec2, 4> pictureCorners() const;
    /// A property of its own, or else one that it inherits.
    std::optional<std::string> property(std::string_view wanted) const;
};

/// How a layer's pixels mix with those under it: the values of Tiled's `mode`.
inline constexpr std::array layerModes{"normal",     "add",        "multiply",    "screen",     "overlay",
                                       "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                       "soft-light", "difference", "exclusion"};

/// A layer, with what its groups do to it.
struct MapLayer {
    NodeRef node;
    NodePath path;
    bool visible = true;
    bool locked = false;
    /// With the opacity in its alpha.
    glm::vec4 tint{1};
    Vec2 offset{0};
    Vec2 parallax{1};
    /// Whether it is drawn over the entities.
    bool above = false;
    /// In the order of drawing. Never null.
    std::shared_ptr<const std::vector<MapObject>> objects = {};
    /// Its own and its class's, and then those of its groups.
    Properties properties = {};
    /// An index into `layerModes`.
    int mode = 0;

    int id() const { return node->integer("id"); }
};

/// What Lapidary reads of a `map`. Immutable, and safe on any thread.
class TileMap {
public:
    struct UsedTileset {
        std::uint32_t firstGid = 1;
        /// Its index among the children of the map.
        std::size_t place = 0;
        std::shared_ptr<const Tileset> tileset;
    };

    /// What has not changed since `earlier` is shared with it.
    explicit TileMap(NodeRef root, const TileMap* earlier = nullptr);

    /// The same map with other cells in some tile layers, by their indices.
    [[nodiscard]] std::shared_ptr<const TileMap>
    withCells(const std::map<std::size_t, CellGrid>& cells) const;

    const NodeRef& root() const { return m_root; }
    const Properties& properties() const { return m_properties; }
    const MapGrid& grid() const { return m_grid; }
    /// By their first gids.
    const std::vector<UsedTileset>& tilesets() const { return m_tilesets; }
    /// The first of a name, in any letter case; or null.
    const UsedTileset* tilesetNamed(std::string_view name) const;
    /// In the order of drawing. A group comes after its members.
    const std::vector<MapLayer>& layers() const { return m_layers; }
    const CellGrid& heights() const { return m_root->cells; }

    bool isInfinite() const { return m_root->flag("infinite"); }
    /// Whether it stands upright in the world.
    bool isSideView() const { return m_isSideView; }
    /// The cells that can hold a tile.
    TileRect limits() const;
    /// The bounds of the picture that Tiled would export.
    PixelRect pictureBounds() const;
    /// The height of the ground at a pixel.
    std::uint32_t heightAt(const Vec2& pixel) const { return heights().at(m_grid.cellAt(pixel)); }

    TileUse tileOf(std::uint32_t cell) const;
    /// The corners of a tile's picture in a cell, from the top left of the picture clockwise.
    std::array<Vec2, 4> cornersOf(const TileUse& tile, TilePos cell) const;
    /// How far the picture of any tile may reach beyond its cell.
    PixelRect overhang() const { return m_overhang; }

private:
    void addTileset(std::size_t place, const TileMap* earlier);
    void addLayers(const MapLayer& group, const TileMap* earlier);
    std::vector<MapObject> readObjects(const MapLayer& layer);
    MapObject readObject(const NodeRef& own, std::size_t place);

    NodeRef m_root;
    Properties m_properties;
    MapGrid m_grid;
    bool m_isSideView;
    std::vector<UsedTileset> m_tilesets;
    /// The tilesets of templates.
    std::map<const TiledNode*, std::shared_ptr<const Tileset>> m_borrowed;
    std::vector<MapLayer> m_layers;
    PixelRect m_overhang{Vec2(0), Vec2(0)};
};

/// The outline of an object that is no tile, in the coordinates that it is stored in and before its rotation.
std::vector<Vec2> shapeOfObject(const TiledNode& object);

/// Turns points clockwise about another.
void rotateAbout(std::span<Vec2> points, const Vec2& pivot, double degrees);

/// Parses `#rrggbb` or `#aarrggbb`.
std::optional<glm::vec4> parseColour(std::string_view text);

} // namespace lapidary
