#pragma once

#include "physics/Collision.h"
#include "scene/TerrainMeshes.h"
#include <QByteArray>

namespace lapidary {

/// The terrain that casts shadows at one moment. Immutable, and safe on any thread.
struct ShadowCasters {
    /// A tile of the far terrain, with the vertices of a FarMesh.
    struct FarTileMesh {
        Box bounds;
        QByteArray vertices;
    };

    std::shared_ptr<const GameModels> models;
    /// The columns that are drawn in full. They take the place of their part of a far tile.
    std::map<ColumnPos, std::shared_ptr<const ColumnMesh>> columns;
    std::vector<FarTileMesh> farTiles;
};

/// The depths of the terrain as the sun sees it from one angle, drawn by the processor. Its texels lie fixed
/// in the world, so moving it changes none that it keeps.
class ShadowMap {
public:
    static constexpr int side = 1024;

    struct Scale {
        double texelsPerBlock = 1;
        double depthsPerBlock = 1;
        /// Whether plants cast shadows, and leaves have holes.
        bool isFine = false;
    };

    /// An empty map for a light at an angle of `wayToLight`.
    ShadowMap(Scale scale, double degrees);

    /// Moves its middle to a point, and draws what that uncovers and what lies in line with some boxes.
    void update(const ShadowCasters& casters, const Vec3& centre, std::span<const Box> changed);

    /// The column, the row and the depth of a point. A greater depth is nearer the light.
    [[nodiscard]] Vec3 placeOf(const Vec3& point) const;
    /// The change of each of those along a way.
    [[nodiscard]] const std::array<Vec3, 3>& axes() const { return m_axes; }
    /// Whether a point lies well inside, with all that is within a distance of it.
    [[nodiscard]] bool covers(const Vec3& point, double distance) const;
    /// Whether a box can cast a shadow into it.
    [[nodiscard]] bool meets(const Box& box) const;
    /// Its depths of 16 bits, row by row. 0 is where nothing casts a shadow.
    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

private:
    class Painter;
    static constexpr int tileSide = 32;
    /// A bit for each tile, by rows.
    using Tiles = std::array<std::uint32_t, side / tileSide>;

    [[nodiscard]] std::span<std::uint16_t> depths()
    {
        return {reinterpret_cast<std::uint16_t*>(m_bytes.data()), std::size_t{side} * side};
    }
    [[nodiscard]] Tiles tilesUnder(const Box& box) const;
    /// Returns the tiles that it has uncovered.
    Tiles moveTo(const Vec3& centre);

    Scale m_scale;
    std::array<Vec3, 3> m_axes;
    /// What `placeOf` takes off. These are whole numbers.
    Vec3 m_corner{0};
    QByteArray m_bytes;
};

} // namespace lapidary
