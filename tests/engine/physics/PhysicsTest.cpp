#include "engine/Property.h"
#include "engine/Scatter.h"
#include "physics/Collision.h"
#include "physics/Raycast.h"

#include <glm/geometric.hpp>

namespace lapidary::test {
namespace {

Sandbox clutter(Random& random, int blocks)
{
    Sandbox world({-1, -1}, {0, 0});
    std::vector<std::pair<BlockPos, BlockState>> edits(blocks);
    for (auto& edit : edits)
        edit = {{random.between(-4, 4), random.between(12, 20), random.between(-4, 4)}, randomState(random)};
    world.apply(edits);
    return world;
}

/// Whether a box overlaps any shape of the clutter that passes a test, found by trying them all.
template <typename Test>
bool overlapsAny(const Sandbox& world, const Box& box, Test test)
{
    const BlockPos low = blockAt(box.low);
    for (int cell = 0; cell < 27; ++cell) {
        const BlockPos pos = low.offset(cell % 3, cell / 9, cell / 3 % 3);
        const StateInfo& info = world.blocks[world.columns.block(pos)];
        if (test(info) && std::ranges::any_of(info.boxes, [&](const ShapeBox& part) {
                return placeBox(part, pos).overlaps(box);
            }))
            return true;
    }
    return false;
}

TEST(Collision, ABoxNeverEndsInsideAShapeAtAnySpeed)
{
    checkProperty(40, 150, [](Random& random, int blocks) -> std::string {
        const Sandbox world = clutter(random, blocks);
        const VoxelCollider collider(world.columns, world.blocks);
        Box box{{0, 22, 0}, {0.625, 23.8125, 0.625}};
        for (int step = 0; step < 100; ++step) {
            const Vec3 target{random.range(-5, 5), random.range(11, 21), random.range(-5, 5)};
            box = box.moved(collider.walk(box, snapToGrid(target - box.low), step % 2 == 0 ? 0.5625 : 0));
            if (overlapsAny(world, box, [](const StateInfo& info) { return info.solid; }))
                return "the box is inside a block";
        }
        return "";
    });
}

TEST(Collision, AFastBoxStopsAtAThinDoorAndSlidesAlongSeams)
{
    Sandbox world({-1, -1}, {1, 1});
    world.fill({-16, 10, 0}, {20, 10, 0}, stateOf("door"));
    world.fill({-16, 9, -3}, {20, 9, 0}, stateOf("stone"));
    const VoxelCollider collider(world.columns, world.blocks);
    const Box box{{-10, 10, -2}, {-9.5, 11, -1.5}};
    EXPECT_EQ(collider.slide(box, {0, 0, 500}), Vec3(0, 0, 1.5));
    EXPECT_EQ(collider.slide(box.moved({0, 0, 1.5}), {25, -1, 1}), Vec3(25, 0, 0));
}

TEST(Raycast, FindsWhatSmallStepsAlongTheRayFind)
{
    int hits = 0;
    checkProperty(60, 120, [&](Random& random, int blocks) -> std::string {
        const Sandbox world = clutter(random, blocks);
        const Vec3 from{random.range(-4, 4), 21.5, random.range(-4, 4)};
        const Vec3 direction = glm::normalize(Vec3{random.range(-4, 4), 12, random.range(-4, 4)} - from);
        const auto hit = castRay(world.columns, world.blocks, from, direction, 12);
        const double distance = hit ? glm::distance(from, cornerOf(hit->pos) + hit->point) : 12;
        const auto isInside = [&](double along) {
            const Vec3 point = from + direction * along;
            return overlapsAny(world, {point, point},
                               [](const StateInfo& info) { return info.form != Form::Liquid; });
        };
        for (int step = 0; step * 0.01 < distance - 1e-6; ++step) {
            if (isInside(step * 0.01))
                return "the ray passed through a shape";
        }
        hits += hit ? 1 : 0;
        return !hit || isInside(distance + 1e-7) ? "" : "the ray hit nothing";
    });
    EXPECT_GT(hits, 10);
}

TEST(Raycast, PassesOverASlabAndNamesTheFaceThatItMeets)
{
    Sandbox world({-1, -1}, {1, 1});
    world.set({2, 10, 0}, stateOf("plank_slab"));
    world.set({4, 10, 0}, stateOf("stone"));
    EXPECT_EQ(castRay(world.columns, world.blocks, {0, 10.75, 0.5}, {1, 0, 0}, 5),
              (BlockHit{{4, 10, 0}, stateOf("stone"), Face::West, {0, 0.75, 0.5}}));
    EXPECT_EQ(castRay(world.columns, world.blocks, {2.5, 12, 0.5}, {0, -1, 0}, 5),
              (BlockHit{{2, 10, 0}, stateOf("plank_slab"), Face::Up, {0.5, 0.5, 0.5}}));
    EXPECT_FALSE(castRay(world.columns, world.blocks, {0, 10.75, 0.5}, {1, 0, 0}, 3.9));
}

} // namespace
} // namespace lapidary::test
