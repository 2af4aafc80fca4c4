#pragma once

#include "core/Field.h"
#include "sim/FeatureState.h"
#include "tiles/CellGrid.h"

namespace lapidary {

class ColumnSource;
struct Feature;
struct Snapshot;
struct World;

struct Explorer {
    static constexpr int id = 53;
    static constexpr auto name = "explorer";
    static constexpr auto description = "Uncovers the [minimap](huds.md#the-minimap) round it. A level with "
                                        "an explorer shows only what has been uncovered.";

    double radius = 12;

    static constexpr auto fields()
    {
        return fieldList(Field{"radius", &Explorer::radius, "How far it sees, in blocks.", 1, 64});
    }
};

/// Where a point of the world lies on the chart, which is the plane of a minimap. It measures in blocks,
/// rightwards and downwards: x and z among voxels, and the flat picture on a tile map.
[[nodiscard]] Vec2 chartPointOf(const ColumnSource& source, const Vec3& point);

/// The squares of a level's chart that explorers have seen.
class ExploredArea final : public FeatureState {
public:
    static constexpr auto name = "explored";
    /// A cell of the grid has a bit for each of so many squares in a row, which are one block wide.
    static constexpr int squaresPerCell = 32;

    void uncover(const Vec2& centre, double radius);
    [[nodiscard]] bool isEmpty() const { return m_cellCount == 0; }
    [[nodiscard]] bool contains(TilePos square) const
    {
        return (m_cells.at({square.x >> 5, square.y}) >> (square.x & 31) & 1U) != 0;
    }
    /// Calls `visit` with rectangles of squares that hold all those in which the two differ.
    void forEachChange(const ExploredArea& other, const std::function<void(const TileRect&)>& visit) const;

    [[nodiscard]] std::unique_ptr<FeatureState> clone() const override;
    void assign(const FeatureState& other) override;
    [[nodiscard]] std::uint64_t hash() const override { return m_hash; }
    [[nodiscard]] std::size_t heapBytes() const override { return 0; }
    [[nodiscard]] std::vector<Group> groups(const Game& game) const override;
    [[nodiscard]] Value groupValue(const std::string& group, const Game& game) const override;
    void load(const Value& stored, const Game& game, NameResolver& names,
              std::vector<std::string>& notices) override;

private:
    void add(CellGrid::Writer& writer, TilePos cell, std::uint32_t bits);

    CellGrid m_cells;
    std::size_t m_cellCount = 0;
    std::uint64_t m_hash = 0;
};

[[nodiscard]] Feature exploringFeature();
void explore(World& world);
/// Null where nothing has been explored, and so nothing is covered.
[[nodiscard]] const ExploredArea* exploredIn(const Snapshot& snapshot);

} // namespace lapidary
