#include "meshing/Mesher.h"
#include "engine/Property.h"
#include "engine/Scatter.h"
#include "meshing/Vertices.h"
#include "sim/World.h"
#include "support/ReferenceMesher.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace lapidary::test {
namespace {

class Meshing : public testing::Test {
protected:
    [[nodiscard]] SectionMesh meshOf(const Sandbox& sandbox, int y = 1) const
    {
        return meshSection(Neighbourhood(sandbox.columns, {}), y, models);
    }

    BlockModels models{wildlands()->blocks};
    Sandbox world{{-1, -1}, {1, 1}};
};

TEST_F(Meshing, AFloorIsOneQuadWithNoFacesBetweenColumns)
{
    world.fill({-16, 0, -16}, {31, 20, 31}, stateOf("grass"));
    const SectionMesh mesh = meshOf(world);
    ASSERT_EQ(mesh.quads.size(), 1);
    EXPECT_EQ(mesh.quads[0].from, (std::array<std::uint16_t, 3>{0, 80, 0}));
    EXPECT_EQ(mesh.quads[0].to, (std::array<std::uint16_t, 3>{256, 80, 256}));
    EXPECT_EQ(mesh.quads[0].texture, world.blocks.type(idOf("grass")).textures.top);
    EXPECT_TRUE(meshOf(world, 0).quads.empty());
}

TEST_F(Meshing, CornersBesideABlockAreOccluded)
{
    world.fill({-16, 0, -16}, {31, 16, 31}, stateOf("stone"));
    world.set({5, 17, 5}, stateOf("stone"));
    const std::vector faces = splitIntoFaces(meshOf(world).group(indexOf(Face::Up)));
    const auto beside =
        std::ranges::find(faces, std::array<std::uint16_t, 3>{6 * 16, 16, 5 * 16}, &Quad::from);
    ASSERT_NE(beside, faces.end());
    const CornerLight shaded = cornerLight(60, 0, 1);
    const CornerLight open = cornerLight(60, 0, 0);
    EXPECT_EQ(beside->light, (QuadLight{shaded, open, shaded, open}));
}

TEST_F(Meshing, WaterAloneIsMergedButNotWhereItsOrderWithGlassShows)
{
    world.fill({-16, 0, -16}, {31, 20, 31}, stateOf("water"));
    EXPECT_EQ(meshOf(world).group(SectionMesh::translucent).size(), 1);
    world.set({5, 25, 5}, stateOf("glass"));
    EXPECT_TRUE(meshOf(world).needsSorting);
    EXPECT_EQ(meshOf(world).group(SectionMesh::translucent).size(), 256 + 6);
}

TEST_F(Meshing, ItDrawsWhatThePlainMesherDraws)
{
    checkProperty(60, 60, [&](Random& random, int edits) -> std::string {
        Sandbox built({-1, -1}, {1, 1});
        const int y = std::array{1, 1, 0, 15}[random.below(4)];
        const BlockPos corner{16 * random.below(2), 16 * (y + random.below(2)), 16 * random.below(2)};
        for (int edit = 0; edit < edits; ++edit)
            editAtRandom(built, random, corner, 6);
        const std::vector plain = referenceMesh(Neighbourhood(built.columns, {}), y, models);
        return splitIntoFaces(meshOf(built, y).quads) == splitIntoFaces(plain) ? "" : "the faces differ";
    });
}

TEST_F(Meshing, EveryQuadIsWoundTowardsItsFaceAndPacksWithoutLoss)
{
    for (std::size_t state = 0; state < world.blocks.stateCount(); ++state) {
        for (Quad quad : models.quads(static_cast<BlockState>(state))) {
            quad = quad.movedTo(cellsPerSection - 1);
            quad.light.fill(cornerLight(60, 59, 3));
            quad.detail.fill(static_cast<CornerDetail>(0xFFFF - state * 37));
            std::array<PackedVertex, 4> vertices{};
            packQuads({&quad, 1}, {2, 15, 2}, vertices);

            std::array<glm::dvec3, 4> points{};
            for (std::size_t i = 0; i < 4; ++i) {
                const QuadCorner corner = unpackVertex(vertices[i]);
                points[i] = {corner.position[0] - 512, corner.position[1] - 3840, corner.position[2] - 512};
                ASSERT_EQ(corner.texture, quad.texture);
                ASSERT_EQ(corner.light, quad.light[0]);
                ASSERT_EQ(corner.detail, quad.detail[0]);
                ASSERT_LE(std::max(corner.s, corner.t), unitsPerBlock);
            }
            const int axis = axisOf(quad.face);
            ASSERT_GT(glm::cross(points[1] - points[0], points[2] - points[0])[axis] *
                          stepAlong(quad.face, axis),
                      0);
            ASSERT_EQ(points[0] + points[2], glm::dvec3(quad.from[0] + quad.to[0], quad.from[1] + quad.to[1],
                                                        quad.from[2] + quad.to[2]));
        }
    }
}

TEST_F(Meshing, AMergedWallRepeatsItsTextureUprightAndKeepsEachCornersLight)
{
    const Quad wall{.from = {0, 16, 48}, .to = {80, 48, 48}, .light = {1, 2, 3, 9}, .face = Face::North};
    for (const QuadCorner& corner : cornersOf(wall)) {
        EXPECT_EQ(corner.s, 80 - corner.position[0]);
        EXPECT_EQ(corner.t, 48 - corner.position[1]);
        EXPECT_EQ(corner.light,
                  wall.light[(corner.position[0] == 80 ? 1 : 0) + (corner.position[1] == 48 ? 2 : 0)]);
    }
}

TEST_F(Meshing, EachCornerOfWaterHasTheDepthOfItsShallowestPillar)
{
    checkProperty(8, 1, [&](Random& random, int) -> std::string {
        Sandbox lake({-1, -1}, {1, 1});
        std::map<std::pair<int, int>, int> depths;
        for (int index = 0; index < 18 * 18; ++index) {
            const int depth = depths[{index % 18 - 1, index / 18 - 1}] =
                random.chance(0.7F) ? 9 : random.below(9);
            const BlockPos top{index % 18 - 1, 18, index / 18 - 1};
            lake.fill(top.offset(0, -9, 0), top, stateOf("water"));
            lake.fill(top.offset(0, -9, 0), top.offset(0, -depth, 0), stateOf("stone"));
        }
        int corners = 0;
        for (const SectionMesh mesh = meshOf(lake); const Quad& quad : mesh.group(SectionMesh::translucent)) {
            if (quad.face != Face::Up)
                continue;
            for (const QuadCorner& corner : cornersOf(quad)) {
                const int x = corner.position[0] / unitsPerBlock;
                const int z = corner.position[2] / unitsPerBlock;
                const int least = std::min({depths[{x, z}], depths[{x - 1, z}], depths[{x, z - 1}],
                                            depths[{x - 1, z - 1}], deepestWater});
                ++corners;
                if (corner.detail >> amountShift != 2 * least)
                    return "wrong at " + std::to_string(x) + ", " + std::to_string(z);
            }
        }
        return corners > 100 ? "" : "there is no lake";
    });
}

TEST_F(Meshing, AStackOfPlantsSwaysFromItsRootAndStaysWhole)
{
    world.set({3, 16, 3}, stateOf("stone"));
    world.fill({3, 17, 3}, {3, 19, 3}, stateOf("reeds"));
    const SectionMesh mesh = meshOf(world);
    ASSERT_EQ(mesh.group(SectionMesh::plants).size(), 12);
    for (const Quad& quad : mesh.group(SectionMesh::plants)) {
        for (const QuadCorner& corner : cornersOf(quad))
            EXPECT_EQ(corner.detail >> amountShift, corner.position[1] == unitsPerBlock ? 0 : maxAmount);
    }
}

} // namespace
} // namespace lapidary::test
