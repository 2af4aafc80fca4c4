#include "scene/ShadowMap.h"
#include "app/Stage.h"
#include "engine/Property.h"
#include "engine/Scatter.h"
#include "physics/Raycast.h"
#include "scene/SunPath.h"

namespace lapidary::test {
namespace {

constexpr ShadowMap::Scale fineScale{10, 32, true};

class ShadowMaps : public testing::Test {
protected:
    [[nodiscard]] ShadowCasters castersOf(const Sandbox& world) const
    {
        ShadowCasters casters{models, {}, {}};
        for (int index = 0; index < 4; ++index) {
            const ColumnPos pos{index % 2 - 1, index / 2 - 1};
            const auto mesh = std::make_shared<ColumnMesh>();
            for (int y = 0; y < 3; ++y)
                mesh->sections[y] = meshSection(Neighbourhood(world.columns, pos), y, models->models);
            mesh->sunlit = 7;
            casters.columns[pos] = mesh;
        }
        return casters;
    }

    std::shared_ptr<const GameModels> models = std::make_shared<GameModels>(wildlands());
};

TEST_F(ShadowMaps, EachTexelIsAsDeepAsARayFromTheSunFinds)
{
    checkProperty(10, 1, [&](Random& random, int) -> std::string {
        Sandbox world({-2, -2}, {1, 1});
        static constexpr std::array names{"stone", "plank_slab", "plank_stairs"};
        std::vector<std::pair<BlockPos, BlockState>> blocks(500);
        for (auto& block : blocks)
            block = {{random.between(-10, 10), random.between(10, 24), random.between(-10, 10)},
                     stateOf(anyOf(names, random))};
        world.apply(blocks);
        const double degrees = random.range(1, 179);
        ShadowMap map(fineScale, degrees);
        map.update(castersOf(world), {0, 16, 0}, {});
        const auto* depths = reinterpret_cast<const std::uint16_t*>(map.bytes().constData());
        int hits = 0;
        int wrong = 0;
        for (int ray = 0; ray < 3000; ++ray) {
            const glm::ivec2 texel(random.between(400, 624), random.between(400, 624));
            const Vec3 off = Vec3(Vec2(texel) + 0.5, 0) - map.placeOf({0, 16, 0});
            const Vec3 from = Vec3(0, 16, 0) + (map.axes()[0] * off.x + map.axes()[1] * off.y) / 100.0 +
                              wayToLight(degrees) * 24.0;
            const std::optional hit = castRay(world.columns, world.blocks, from, -wayToLight(degrees), 48);
            const double depth = hit ? map.placeOf(cornerOf(hit->pos) + hit->point).z : 0;
            hits += hit ? 1 : 0;
            wrong += std::abs(depths[texel.y * ShadowMap::side + texel.x] - depth) > 2 ? 1 : 0;
        }
        // A ray may graze an edge.
        return hits > 500 && wrong < 15 ? ""
                                        : std::to_string(wrong) + " wrong, with " + std::to_string(hits) +
                                              " hits at " + std::to_string(degrees);
    });
}

TEST_F(ShadowMaps, AfterAnyMovesAndEditsItEqualsOneDrawnAnew)
{
    checkProperty(6, 8, [&](Random& random, int steps) -> std::string {
        Sandbox world({-2, -2}, {1, 1});
        const double degrees = random.range(1, 179);
        ShadowMap map(fineScale, degrees);
        map.update(castersOf(world), {0, 16, 0}, {});
        ShadowMap anew = map;
        Vec3 eye(0, 16, 0);
        for (int step = 0; step < steps; ++step) {
            const std::shared_ptr before = world.columns.snapshot();
            for (int edit = 0; edit < 4; ++edit)
                editAtRandom(world, random, {0, 16, 0}, 12);
            std::vector<Box> changed;
            world.columns.forEachChange(*before, [&](ColumnPos pos) {
                changed.push_back(
                    {cornerOf(originOf(pos)) - 1.0, cornerOf(originOf(pos)) + Vec3(17, 48, 17)});
            });
            map.update(castersOf(world), eye, changed);
            eye = {random.range(-60, 60), random.range(0, 70), random.range(-60, 60)};
            map.update(castersOf(world), eye, {});
        }
        anew.update(castersOf(world), eye, std::array{Box{Vec3(-500), Vec3(500)}});
        return map.bytes() == anew.bytes() ? "" : "they differ";
    });
}

} // namespace
} // namespace lapidary::test
