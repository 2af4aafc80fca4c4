#pragma once

#include "authoring/tilesets/SheetEditTool.h"

namespace lapidary {

/// Draws the collision shapes of tiles: boxes by dragging, and polygons point by point.
class CollisionShapeTool final : public SheetEditTool {
public:
    static constexpr ToolInfo info{"tools.collision", "Collision shapes", "C", "polygon",
                                   "Drag for a box, or click the points of a polygon and then its first "
                                   "again. Drag a point to move it. The right button removes a shape."};

    explicit CollisionShapeTool(TilesetEditState& shared) : SheetEditTool(shared, "Move a collision point") {}

    void press(const Pointer& pointer) override;
    void cancel() override;
    void describe(Panels& panels) override;
    void draw(Overlay& overlay) override;

private:
    /// A point of one of a tile's shapes.
    struct ShapePoint {
        TilePos cell;
        std::size_t shape = 0;
        std::size_t point = 0;
    };

    void paint(const Vec2& point, const Pointer& pointer) override;
    void finish(const Pointer& start, const Pointer& pointer) override;
    /// The pixel of a cell's tile that is nearest to a point of the canvas, and back.
    [[nodiscard]] Vec2 pixelIn(TilePos cell, const Vec2& point) const;
    [[nodiscard]] Vec2 inView(TilePos cell, const Vec2& pixel) const;
    [[nodiscard]] std::optional<ShapePoint> pointUnder(const Vec2& point) const;
    void addShape(TilePos cell, const TiledNode& object);
    void closePolygon();
    void removeShapeUnder(const Vec2& point);

    /// The polygon so far, in the pixels of its tile.
    std::vector<Vec2> m_points;
    TilePos m_cell;
    std::optional<ShapePoint> m_held;
};

} // namespace lapidary
