#include "scene/ShadowMap.h"

#include "meshing/FarMesher.h"
#include "scene/DepthRaster.h"
#include "scene/SunPath.h"
#include <glm/geometric.hpp>
#include <numeric>

namespace lapidary {
namespace {

constexpr double middleDepth = 0x8000;

} // namespace

/// Draws the casters that lie under some tiles.
class ShadowMap::Painter {
public:
    Painter(ShadowMap& map, const Tiles& tiles, const ShadowCasters& casters)
        : m_map(map), m_tiles(tiles), m_casters(casters), m_raster{map.depths(), side, glm::ivec2(side)}
    {
        for (int row = 0; row < std::ssize(tiles); ++row) {
            for (std::uint32_t rest = tiles[row]; rest != 0; rest &= rest - 1) {
                const glm::ivec2 corner = glm::ivec2(std::countr_zero(rest), row) * tileSide;
                m_raster.low = glm::min(m_raster.low, corner);
                m_raster.high = glm::max(m_raster.high, corner + tileSide);
                for (int line = corner.y; line < corner.y + tileSide; ++line)
                    std::fill_n(&m_raster.depths[std::size_t{side} * line + corner.x], tileSide, 0);
            }
        }
        for (int axis = 0; axis < 3; ++axis)
            m_steps[axis] = glm::vec3(map.m_axes[0][axis], map.m_axes[1][axis], map.m_axes[2][axis]);
        // A low sun may enter the ground where the view ends, and then only the far sides of hills stop it.
        const Vec3 light = glm::normalize(map.m_axes[2]);
        for (const Face face : allFaces) {
            if (light[axisOf(face)] * stepAlong(face, axisOf(face)) > 0 ||
                (light.y < 0.5 && axisOf(face) != 1))
                m_faces |= bitOf(face);
        }
    }

    void paint()
    {
        for (const auto& [pos, mesh] : m_casters.columns) {
            const Vec3 corner = cornerOf(originOf(pos));
            for (unsigned rest = isWanted({corner, corner + Vec3(sectionSize, worldHeight, sectionSize)})
                                     ? mesh->sunlit
                                     : 0;
                 rest != 0; rest &= rest - 1) {
                const Vec3 low = corner + Vec3(0, std::countr_zero(rest) * sectionSize, 0);
                if (isWanted({low, low + double{sectionSize}}))
                    paint(mesh->sections[std::countr_zero(rest)], low);
            }
        }
        for (const ShadowCasters::FarTileMesh& tile : m_casters.farTiles) {
            if (isWanted(tile.bounds))
                paint(tile);
        }
    }

private:
    [[nodiscard]] bool isWanted(const Box& box) const
    {
        return std::transform_reduce(m_tiles.begin(), m_tiles.end(), m_map.tilesUnder(box).begin(), 0U,
                                     std::bit_or(), std::bit_and()) != 0;
    }

    /// Returns what is left of a corner's place. That is the same wherever the map lies, and so is each
    /// texel.
    glm::vec3 startAt(const Vec3& corner)
    {
        const Vec3 place(glm::dot(corner, m_map.m_axes[0]), glm::dot(corner, m_map.m_axes[1]),
                         glm::dot(corner, m_map.m_axes[2]));
        m_raster.offset = glm::floor(place) - m_map.m_corner;
        return place - glm::floor(place);
    }

    [[nodiscard]] glm::vec3 along(const glm::vec3& way) const
    {
        return m_steps[0] * way.x + m_steps[1] * way.y + m_steps[2] * way.z;
    }

    void paint(const SectionMesh& mesh, const Vec3& corner)
    {
        const glm::vec3 start = startAt(corner);
        for (std::size_t group = 0; group <= SectionMesh::plants; ++group) {
            if (group == SectionMesh::plants ? !m_map.m_scale.isFine : (m_faces >> group & 1U) == 0)
                continue;
            for (const Quad& quad : mesh.group(group)) {
                if (isSunlit(quad) && (group != SectionMesh::plants || quad.face == Face::South))
                    paint(quad, start);
            }
        }
    }

    void paint(const Quad& quad, const glm::vec3& start)
    {
        constexpr float unit = 1.0F / unitsPerBlock;
        glm::vec3 from = glm::vec3(quad.from[0], quad.from[1], quad.from[2]) * unit;
        const glm::vec3 size = glm::vec3(quad.to[0], quad.to[1], quad.to[2]) * unit - from;
        const int uAxis = uAxisOf(quad.face);
        const int vAxis = vAxisOf(quad.face);
        glm::vec3 first = m_steps[uAxis] * size[uAxis];
        DepthRaster::Stencil stencil{m_casters.models->stencils[quad.texture],
                                     glm::vec2(quad.u, quad.v) * 0.5F,
                                     glm::vec2(size[uAxis], size[vAxis]) * 8.0F};
        if (quad.lie >= Quad::Lie::Diagonal) {
            from.z += quad.lie == Quad::Lie::Diagonal ? 0 : size.z;
            first += m_steps[2] * (quad.lie == Quad::Lie::Diagonal ? size.z : -size.z);
            stencil.size.x = 8;
        }
        if (quad.material == Quad::Material::Water ||
            (!m_map.m_scale.isFine && std::popcount(stencil.bits) < 32))
            return;
        stencil.bits = m_map.m_scale.isFine ? stencil.bits : DepthRaster::solid;
        m_raster.draw({start + along(from), first, m_steps[vAxis] * size[vAxis]}, stencil);
    }

    void paint(const ShadowCasters::FarTileMesh& tile)
    {
        const glm::vec3 start = startAt(tile.bounds.low);
        const ColumnPos corner = blockAt(tile.bounds.low).column();
        const std::span vertices(reinterpret_cast<const PackedVertex*>(tile.vertices.constData()),
                                 tile.vertices.size() / sizeof(PackedVertex));
        std::optional<ColumnPos> column;
        bool isDetailed = false;
        for (std::size_t index = 0; index < vertices.size(); index += 4) {
            const FarVertex vertex = unpackFarVertex(vertices[index]);
            if (std::exchange(column, vertex.column) != vertex.column)
                isDetailed = m_casters.columns.contains(corner.offset(vertex.column.x, vertex.column.z));
            if (isDetailed || vertex.isSkirt || (m_faces & bitOf(vertex.face)) == 0)
                continue;
            const auto placeOf = [&](std::size_t other) {
                const BlockPos pos = unpackFarVertex(vertices[index + other]).pos;
                return along(glm::vec3(pos.x, pos.y, pos.z));
            };
            const glm::vec3 first = placeOf(0);
            m_raster.draw({start + first, placeOf(1) - first, placeOf(3) - first}, {});
        }
    }

    ShadowMap& m_map;
    const Tiles& m_tiles;
    const ShadowCasters& m_casters;
    DepthRaster m_raster;
    /// The change of a place for a block along x, y and z.
    std::array<glm::vec3, 3> m_steps{};
    unsigned m_faces = 0;
};

ShadowMap::ShadowMap(Scale scale, double degrees)
    : m_scale(scale), m_axes{wayToLight(degrees - 90) * scale.texelsPerBlock, skyPole * scale.texelsPerBlock,
                             wayToLight(degrees) * scale.depthsPerBlock}
{
}

Vec3 ShadowMap::placeOf(const Vec3& point) const
{
    return Vec3(glm::dot(point, m_axes[0]), glm::dot(point, m_axes[1]), glm::dot(point, m_axes[2])) -
           m_corner;
}

bool ShadowMap::covers(const Vec3& point, double distance) const
{
    const Vec3 off = glm::abs(placeOf(point) - Vec3(side / 2, side / 2, middleDepth));
    return !m_bytes.isEmpty() &&
           std::max(off.x, off.y) + distance * m_scale.texelsPerBlock < 0.5 * side - 4 &&
           off.z + distance * m_scale.depthsPerBlock < middleDepth;
}

ShadowMap::Tiles ShadowMap::tilesUnder(const Box& box) const
{
    const Vec3 half = (box.high - box.low) / 2.0;
    const Vec2 middle = placeOf(box.low + half);
    const Vec2 reach(glm::dot(half, glm::abs(m_axes[0])) + 1, glm::dot(half, glm::abs(m_axes[1])) + 1);
    constexpr double count = double{side} / tileSide;
    const glm::ivec2 low(glm::clamp(glm::floor((middle - reach) / double{tileSide}), 0.0, count));
    const glm::ivec2 high(glm::clamp(glm::ceil((middle + reach) / double{tileSide}), 0.0, count));
    Tiles tiles{};
    std::fill(tiles.begin() + low.y, tiles.begin() + high.y,
              static_cast<std::uint32_t>((std::uint64_t{1} << high.x) - (std::uint64_t{1} << low.x)));
    return tiles;
}

bool ShadowMap::meets(const Box& box) const
{
    return tilesUnder(box) != Tiles();
}

ShadowMap::Tiles ShadowMap::moveTo(const Vec3& centre)
{
    const Vec3 off = placeOf(centre) - Vec3(side / 2, side / 2, middleDepth);
    const Vec2 tilesOff = glm::round(Vec2(off) / double{tileSide});
    m_corner += Vec3(tilesOff * double{tileSide}, 0);
    Tiles uncovered{};
    uncovered.fill(~0U);
    if (m_bytes.isEmpty() || std::max(std::abs(off.x), std::abs(off.y)) > side - tileSide ||
        std::abs(off.z) > middleDepth / 4) {
        m_corner.z += std::round(off.z);
        m_bytes.resize(qsizetype{side} * side * qsizetype{sizeof(std::uint16_t)});
        return uncovered;
    }
    // Moving all rows as one wraps their ends round, but those are among the uncovered.
    const glm::ivec2 moved(tilesOff);
    if (const std::ptrdiff_t shift = (std::ptrdiff_t{moved.y} * side + moved.x) * tileSide; shift > 0)
        std::shift_left(depths().begin(), depths().end(), shift);
    else
        std::shift_right(depths().begin(), depths().end(), -shift);
    for (int row = std::max(0, -moved.y); row < std::ssize(uncovered) - std::max(0, moved.y); ++row)
        uncovered[row] = ~(moved.x > 0 ? ~0U >> moved.x : ~0U << -moved.x);
    return uncovered;
}

void ShadowMap::update(const ShadowCasters& casters, const Vec3& centre, std::span<const Box> changed)
{
    Tiles tiles = moveTo(centre);
    for (const Box& box : changed)
        std::ranges::transform(tiles, tilesUnder(box), tiles.begin(), std::bit_or());
    Painter(*this, tiles, casters).paint();
}

} // namespace lapidary
