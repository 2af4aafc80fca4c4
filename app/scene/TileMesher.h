#pragma once

#include "scene/TileAtlas.h"
#include "tiles/TileMap.h"

#include <glm/vec3.hpp>

#include <unordered_map>

namespace lapidary {

/// A vertex, as tile.vert takes it.
struct TileVertex {
    /// On the ground, from the region's corner; y is the ground's height in blocks.
    glm::vec3 position;
    /// The place in its picture from 0 to 1, and then twice its slot, plus 1 if it is to be smoothed.
    glm::vec3 picture;
    /// The pixels by which it stands above the ground, and 1 if it is drawn over the entities.
    glm::vec2 stand;
    glm::vec4 tint;
};

struct TileMesh {
    std::vector<TileVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Which of a map's tile objects are drawn. Those that stand for a prefab are not scenery.
enum class MapObjects : std::uint8_t { None, Scenery, All };

/// A tile object as its entity has moved it: turned clockwise by degrees about a pixel, and then shifted.
struct MovedObject {
    const MapLayer* layer = nullptr;
    const MapObject* object = nullptr;
    Vec2 shift{0};
    double turn = 0;
    Vec2 pivot{0};

    bool operator==(const MovedObject&) const = default;
};

/// Turns the layers of a map into triangles, a region at a time. A region is a rectangle of the flat picture,
/// and what reaches across its border is cut there. So each keeps Tiled's order of drawing exactly, whatever
/// the others do.
class TileMesher {
public:
    static constexpr int regionSide = 32;

    /// It serves maps of one grid and one list of tilesets. The atlas must outlive it.
    explicit TileMesher(TileAtlas& atlas) : m_atlas(&atlas) {}

    static PixelRect boundsOfRegion(const MapGrid& grid, TilePos region);
    static TileRect regionsIn(const MapGrid& grid, const PixelRect& pixels);

    /// The result is good until the next call.
    const TileMesh& mesh(const TileMap& map, std::span<const MapLayer> layers, TilePos region,
                         MapObjects objects);
    /// The same for some objects, whole. Its positions count from the ground at `origin`.
    const TileMesh& mesh(const TileMap& map, std::span<const MovedObject> objects, const Vec2& origin);

private:
    /// How a tile is drawn, from the corner of its cell.
    struct Look {
        std::array<Vec2, 4> corners{};
        int slot = 0;
        bool upright = false;
        bool smooth = false;
    };

    const Look& lookOf(std::uint32_t cell);
    void addTiles(const MapLayer& layer);
    void addCell(const MapLayer& layer, TilePos cell, std::uint32_t value, bool upright);
    void addCliffs(TilePos cell, std::uint32_t value, const glm::vec4& tint);
    void addObject(const MovedObject& moved);
    void addImage(const MapLayer& layer, const TiledNode& image);
    void addPicture(const Look& look, const Vec2& at, std::uint32_t height, const glm::vec4& tint);
    void addFan(std::size_t corners);

    TileAtlas* m_atlas;
    std::unordered_map<std::uint32_t, Look> m_looks;
    TileMesh m_mesh;
    // The map, the clip rectangle and the origin of the region that is being meshed.
    const TileMap* m_map = nullptr;
    PixelRect m_clip;
    Vec2 m_origin{0};
    bool m_above = false;
};

} // namespace lapidary
