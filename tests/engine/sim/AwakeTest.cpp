#include "content/MapLevel.h"
#include "engine/Property.h"
#include "engine/sim/PlayFixture.h"
#include "gameplay/camera/CameraRig.h"

namespace lapidary::test {
namespace {

using testing::HasSubstr;
using Waking = PlayFixture;

TEST(AwakeArea, HoldsItsRangesAndTheirNeighboursAndPartsThemIntoIslands)
{
    checkProperty(60, 12, [](Random& random, int size) -> std::string {
        std::vector<ColumnRange> ranges;
        for (int index = 0; index <= size; ++index) {
            const ColumnPos low{random.between(-15, 15), random.between(-15, 15)};
            ranges.push_back({low, low.offset(random.between(0, 4), random.between(0, 4))});
        }
        const AwakeArea area(ranges);
        std::string fault;
        ColumnRange{{-18, -18}, {22, 22}}.forEach([&](ColumnPos pos) {
            const auto within = [&](int by) {
                return std::ranges::any_of(
                    ranges, [&](const ColumnRange& range) { return range.grown(by).contains(pos); });
            };
            if (area.contains(pos) != within(0) || area.simulates(pos) != within(1))
                fault = "a column is misjudged";
            ColumnRange{pos, pos}.grown(within(0) ? 1 : 0).forEach([&](ColumnPos near) {
                if (within(0) && area.islandOf(near) != area.islandOf(pos))
                    fault = "neighbours are on different islands";
            });
        });
        return area.islandOf(ranges.front().low) == 0 ? fault : "the first range is not on the first island";
    });
    EXPECT_EQ(AwakeArea(std::vector<ColumnRange>{{{0, 0}, {1, 1}}, {{9, 0}, {9, 0}}, {{3, 0}, {3, 0}}})
                  .islandCount(),
              2);
}

TEST_F(Waking, AllOfAMapThatAnyWindowShowsIsAwake)
{
    checkProperty(10, 12, [&](Random& random, int size) -> std::string {
        drawMap(*this, std::array{"flat", "tilted", "side"}[random.below(3)],
                std::vector(200, std::string(400, '.')));
        prefab("player", R"("walker": {"flying": true}, "camera": {"sight": )" +
                             std::to_string(random.between(4, 64)) + R"(, "deadZone": )" +
                             std::to_string(random.between(0, 9)) + R"(, "lag": 0.5})");
        start("");
        CameraRig rig;
        const Vec2 window(random.between(300, 5200), random.between(300, 1500));
        for (int step = 0; step <= size; ++step) {
            Vec3& place = world().entities.edit<Transform>(world().player).position;
            const Vec2 pixel = step % 3 == 0
                                   ? Vec2(random.between(0, 6400), random.between(0, 3200))
                                   : pixelOnMap(*world().terrain.source()->map()->map(), place) + 150.0;
            place = snapToGrid(
                placeOnMap(*world().terrain.source()->map()->map(), glm::min(pixel, Vec2(6380, 3180))));
            run(1);
            rig.advance(simulation->snapshot(), 1, {window});
            for (int corner = 0; corner < 4; ++corner) {
                const Vec3 seen = world().terrain.source()->map()->bounds().value_or(Box()).nearestTo(
                    rig.lineThrough(window * Vec2(corner & 1, corner >> 1)).to);
                if (!world().awakeArea().contains(seen))
                    return "what shows at " + numberText(seen.x) + ", " + numberText(seen.z) + " sleeps";
            }
        }
        return {};
    });
}

TEST_F(Waking, AllTheGroundThatAnOverheadCameraShowsIsAwake)
{
    for (const char* camera :
         {R"("view": "above", "sight": 70)", R"("view": "tilted", "sight": 40, "yaw": 30)",
          R"("view": "tilted", "pitch": -35, "distance": 30)"}) {
        prefab("player", std::string(R"("camera": {)") + camera + '}');
        start("");
        run(1);
        CameraRig rig;
        rig.advance(simulation->snapshot(), 1, {{2400, 1000}});
        for (int corner = 0; corner < 4; ++corner)
            EXPECT_TRUE(world().awakeArea().contains(
                rig.lineThrough(Vec2(2400, 1000) * Vec2(corner & 1, corner >> 1)).to))
                << camera << corner;
    }
}

TEST_F(Waking, AFarMachineRunsAsOneBesideThePlayerDoes)
{
    write(
        "levels/yard.json",
        R"({"start": [0.5, 10, 0.5], "blocks": [{"block": "rock", "from": [-99, 0, -99], "to": [999999, 9, 99]}]})");
    write("patterns.json", R"({"patterns": {"one": {"speed": 9, "damage": 1, "every": 10}}})");
    prefab("gun", R"("emitter": {"pattern": "one", "firing": true})");
    prefab("foe", R"("health": {"most": 99}, "target": {"team": 1}, "walker": {})");
    EXPECT_EQ(play(R"(local function machine(x, changes)
            game.spawn('gun', {x, 10, 8}, changes)
            return {game.spawn('foe', {x, 14, 3}), game.spawn('crate', {x + 4, 14, 8}, {body = {spin = {90, 0, 40}}})}
        end
        local near, far, asleep = machine(8, {}), machine(800008, {awake = {}}), machine(4008, {})
        step(100) t.reopen() step(200)
        t.expect(near[1].health.points < 80 and near[2].transform.position.y < 11)
        t.expectEqual(far[1].health.points, near[1].health.points)
        t.expect(far[2].transform.position:distance(near[2].transform.position + vec(800000, 0, 0)) < 0.01, 'no precision is lost')
        t.expectEqual({asleep[1].health.points, asleep[2].transform.position.y}, {99, 14}))"),
              "");
}

TEST_F(Waking, InALevelThatIsAllAwakeEntitiesMoveWhereverTheyGo)
{
    write(
        "levels/yard.json",
        R"({"awake": "all", "start": [0.5, 10, 0.5], "blocks": [{"block": "rock", "from": [-9, 0, -9], "to": [200, 9, 9]}]})");
    EXPECT_EQ(
        play(
            R"(local runner = game.spawn('zone', {150, 12, 0}, {mover = {path = {{750, 12, 0}}, speed = 120}})
        step(150) t.reopen() step(151) t.expectEqual(runner.transform.position.x, 750))"),
        "");
}

TEST_F(Waking, PastTheLimitOfColumnsItWarnsOnceAndGoesOn)
{
    write("levels/yard.json", R"({"start": [0.5, 10, 0.5]})");
    start("on('start', function() for n = 1, 20 do game.spawn('zone', {n * 1000, 12, 0}, {awake = {radius = "
          "128}}) end end)");
    EXPECT_THAT(run(3), testing::ElementsAre(HasSubstr("of 4096 awake columns")));
}

} // namespace
} // namespace lapidary::test
