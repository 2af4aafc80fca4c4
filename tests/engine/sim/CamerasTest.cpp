#include "engine/Property.h"
#include "engine/sim/PlayFixture.h"
#include "gameplay/camera/CameraRig.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Model.h"
#include "gameplay/pointer/PointerInput.h"
#include "physics/Raycast.h"
#include "tiles/MapPlaces.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Cameras : public PlayFixture {
protected:
    void begin(const std::string& camera, const std::string& rules = {}, const std::string& others = {})
    {
        prefab("player", R"("camera": {)" + camera + '}' + others);
        start(rules);
        rig = {};
        show(2);
    }

    /// Runs some ticks with a frame for each, and gives the last frame's projection.
    const Projection& show(int ticks, std::initializer_list<Action> actions = {})
    {
        for (int tick = 0; tick < ticks; ++tick) {
            simulation->step(tick == 0 ? std::span(actions) : std::span<const Action>());
            rig.advance(simulation->snapshot(), 1, viewer);
        }
        return rig.frame().projection;
    }

    Vec2 onScreen(Entity entity)
    {
        return rig.frame().projection.project(world().positionOf(entity)).value_or(Vec2(-1));
    }
    [[nodiscard]] bool isInView(const Vec2& point) const
    {
        return glm::clamp(point, Vec2(0), viewer.size) == point;
    }

    CameraRig rig;
    CameraRig::Viewer viewer;
};

TEST_F(Cameras, TheStickLeadsUpAndAcrossTheScreenInEveryView)
{
    for (const char* camera : {R"("view": "behind", "yaw": 70)", R"("view": "above", "yaw": 200)",
                               R"("view": "tilted", "yaw": 45)", R"("view": "side", "yaw": 90)"}) {
        for (const Vec2 stick : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1)}) {
            begin(camera);
            const Projection still = show(1);
            const Vec2 before = onScreen(world().player);
            show(10, {{actions::move, stick.x, stick.y}});
            const Vec2 moved =
                (still.project(world().positionOf(world().player)).value_or(before) - before) * Vec2(1, -1);
            if (stick.y == 1 && std::string_view(camera).find("side") != std::string_view::npos)
                EXPECT_EQ(moved, Vec2(0));
            else
                EXPECT_GT(glm::dot(glm::normalize(moved), stick), 0.999) << camera;
        }
    }
}

TEST_F(Cameras, AnOrbitTurnsAHeldStickAndHandsItsDirectionBackToTheFirstPerson)
{
    prefab("player", R"("camera": {"view": "behind"})");
    EXPECT_EQ(
        play(
            R"(t.send('look', 90, -20) step() t.expectEqual(me.transform.yaw, 0) t.hold('forward') step(30) t.expect(at().x > 2) t.expectEqual(me.transform.yaw, 90)
        t.reopen() t.send('look', 180, -20) step(30) t.expect(at().z > 2) t.release() t.send('look', 10, 30) step()
        me.camera = nil step() t.expectEqual({me.transform.yaw, me.transform.pitch}, {10, 30}))"),
        "");
}

TEST_F(Cameras, TheArmNeverEntersAWallOrPassesThroughOne)
{
    checkProperty(8, 300, [&](Random& random, int ticks) -> std::string {
        std::string rubble;
        for (int block = 0; block < 260; ++block) {
            if (const BlockPos at{random.between(-7, 8), random.between(10, 15), random.between(-7, 8)};
                at.x != 0 || at.z != 0 || at.y > 11)
                rubble += "game.setBlock({" + std::to_string(at.x) + ',' + std::to_string(at.y) + ',' +
                          std::to_string(at.z) + "}, 'rock') ";
        }
        begin(R"("view": "behind", "distance": 8, "lag": 0.3, "offset": [0.8, 0, 0])",
              "on('start', function() " + rubble + " end)");
        for (int tick = 0; tick < ticks; ++tick) {
            const Vec3 eye = show(1, {{actions::look, random.range(0, 360), random.range(-90, 90)},
                                      {actions::move, 0, 1},
                                      {actions::jump, 1}})
                                 .pose.eye;
            const Box lens = Box{eye, eye}.grown(0.12);
            for (const Box& wall :
                 obstaclesIn(CellRange::of(lens), world().terrain.columns(), world().blocks())) {
                if (wall.overlaps(lens))
                    return "the camera is in a wall at tick " + std::to_string(tick);
            }
        }
        return {};
    });
    begin(R"("view": "behind", "distance": 8)",
          "on('start', function() game.fill({-9, 10, 3}, {9, 20, 3}, 'rock') end)");
    EXPECT_NEAR(show(1).pose.eye.z, 2.83, 0.01);
    EXPECT_TRUE(show(1).pose.detached);
}

TEST_F(Cameras, DeadZoneLagAndBoundsHoldItBack)
{
    const auto leap = [&](const std::string& camera, int ticks) {
        begin(R"("view": "above", )" + camera);
        world().entities.edit<Transform>(world().player).position.x += 5;
        return show(ticks).pose.eye.x - 0.5;
    };
    EXPECT_NEAR(leap(R"("deadZone": 2)", 1), 3, 1e-6);
    EXPECT_NEAR(leap(R"("deadZone": [6, 0, 0])", 1), 0, 1e-6);
    EXPECT_NEAR(leap(R"("lookAhead": 3, "deadZone": 9)", 1), 0, 1e-6);
    EXPECT_NEAR(show(600, {{actions::move, 0.001}}).pose.eye.x, 3.5, 1e-3);
    EXPECT_NEAR(leap(R"("lag": 0.5)", 30), 5 * (1 - std::exp(-1)), 1e-6);
    EXPECT_NEAR(leap(R"("bounds": {"from": [-9, 0, 0], "to": [2.5, 0, 0]})", 1), 2, 1e-6);
}

TEST_F(Cameras, ItFramesAllThatItFollows)
{
    const std::string rules = "on('start', function() game.spawn('zone', game.player().transform.position + "
                              "vec(38, 0, 12), {name = 'ball'}) end)";
    for (const char* view : {"above", "tilted", "behind", "map"}) {
        if (view[0] == 'm')
            drawMap(*this, "flat", std::vector(90, std::string(120, '.')));
        begin(R"("follows": ["players", "ball"], "view": ")" + std::string(view[0] == 'm' ? "above" : view) +
                  '"',
              rules);
        show(60);
        EXPECT_TRUE(isInView(onScreen(world().player))) << view;
        EXPECT_TRUE(isInView(onScreen(world().entities.at(*world().entities.names().called("ball").begin()))))
            << view;
    }
}

TEST_F(Cameras, DrawingBackInASideViewAllowsForTheOffsetAndShowsNothingUnderTheMap)
{
    drawMap(*this, "side", {std::string(40, '.') + 'P' + std::string(99, '.'), std::string(140, '#')});
    begin(R"("follows": ["players", "ball"], "offset": [5, 0, 0], "sight": 8)",
          "on('start', function() game.spawn('zone', {65, 9, 0.5}, {name = 'ball'}) end)");
    const Projection view = show(60);
    EXPECT_TRUE(isInView(onScreen(world().player)));
    EXPECT_NEAR(view.camera.toView(view.map->grid(), Vec2(0, 32)).y, viewer.size.y, 1);
}

TEST_F(Cameras, ABlendGoesSmoothlyToAnotherCameraAndItsRemovalComesBack)
{
    declare(R"("actions": {"cut": {}, "end_": {}})");
    begin(
        R"("view": "above")",
        R"(on('action', 'cut', function() game.setCamera(game.spawn('zone', {60, 30, 0}, {name = 'eye', camera = {view = 'fixed', follows = game.player()}}), 1) end)
        on('action', 'end_', function() game.remove(game.find('eye')) end))");
    const Vec3 first = show(1).pose.eye;
    Vec3 last = show(1, {{.kind = actions::named, .x = 1, .name = "cut"}}).pose.eye;
    for (int tick = 0; tick < 62; ++tick) {
        const Vec3 eye = show(1).pose.eye;
        EXPECT_LT(glm::distance(std::exchange(last, eye), eye), 4);
        EXPECT_TRUE(isInView(onScreen(world().player))) << tick;
    }
    EXPECT_EQ(last, Vec3(60, 30, 0));
    EXPECT_NEAR(onScreen(world().player).x, viewer.size.x / 2, 1);
    EXPECT_EQ(show(1, {{.kind = actions::named, .x = 1, .name = "end_"}}).pose.eye, first);
}

TEST_F(Cameras, ShakeDiesAwayAndIsLeftOutWithReducedMotion)
{
    for (const bool reduced : {false, true}) {
        viewer.reducedMotion = reduced;
        begin(R"("view": "tilted")", "on('start', function() game.shake(0.5, 0.5) end)");
        const Vec2 rest = onScreen(world().player);
        std::ranges::for_each(simulation->takeEffects(), [&](const Effect& effect) { rig.shake(effect); });
        double most = 0;
        for (int tick = 0; tick < 31; ++tick) {
            show(1);
            most = std::max(most, glm::distance(onScreen(world().player), rest));
        }
        EXPECT_EQ(most > 5, !reduced);
        EXPECT_EQ(onScreen(world().player), rest);
    }
}

TEST_F(Cameras, PixelArtScrollsByWholePointsAndTheHeroDoesNotTremble)
{
    std::vector rows(30, std::string(200, '.'));
    rows[15][40] = 'P';
    rows[16] = std::string(200, '#');
    drawMap(*this, "side", rows);
    viewer.size = {1281, 721};
    begin(R"("lag": 0.1)");
    show(150, {{actions::move, 1}});
    std::set<double> places;
    for (int tick = 0; tick < 120; ++tick) {
        const Projection& view = show(1);
        const Vec2 corner = view.camera.toView(view.map->grid(), Vec2(0));
        EXPECT_EQ(view.camera.zoom, 3);
        EXPECT_LT(glm::distance(corner, glm::round(corner)), 1e-6);
        places.insert(std::round(onScreen(world().player).x));
    }
    EXPECT_EQ(places.size(), 1);
}

TEST_F(Cameras, ThePointerFindsTheCellAndTheEntityThatShowUnderItAndABuilderDigsThere)
{
    for (const char* view : {"above", "tilted", "side"}) {
        begin(
            R"("view": ")" + std::string(view) + '"',
            R"(on('start', function() game.setBlock({3, 10, 0}, 'glass') game.spawn('crate', {-3, 10, 0.5}, {name = 'box'}) end)
            on('pointer', 'press', function(event) print(event.entity and event.entity.name or event.cell, event.button, event.player) end))",
            R"(, "builder": {}, "inventory": {})");
        std::vector<Action> sent;
        PlayerInput input([&](const Action& action) { sent.push_back(action); });
        PointerInput pointer(input);
        for (const Vec3 place : {Vec3(-3, 10.5, 0.5), Vec3(3.5, 10.5, 0.5)}) {
            pointer.moveTo(rig.frame().projection.project(place));
            pointer.press(PointerButton::Right, true);
            pointer.press(PointerButton::Right, false);
            pointer.follow(rig, false, 0);
        }
        simulation->step(sent);
        EXPECT_THAT(run(60, {{actions::dig, 1}, {actions::dig, 0}}),
                    ElementsAre("box right 1", "vec(3, 10, 0) right 1"))
            << view;
        EXPECT_EQ(world().terrain.block({3, 10, 0}), BlockState::Air) << view;
    }
}

TEST_F(Cameras, FromBehindABuilderDigsWhatTheCrosshairCovers)
{
    begin(R"("view": "behind", "offset": [1, 0, 0])", {}, R"(, "builder": {}, "inventory": {})");
    const Projection view = show(1, {{actions::look, 20, -50}});
    const std::optional covered = castRay(world().terrain.columns(), world().blocks(), view.pose.eye,
                                          view.directionThrough(view.size / 2.0), 20);
    ASSERT_TRUE(covered);
    world().entities.add(world().player, Gait{});
    run(1, {{actions::dig, 1}});
    EXPECT_GT(world().entities.get<Gait>(world().player).attacking, 0);
    EXPECT_EQ(world().terrain.block(covered.value_or(BlockHit()).pos), BlockState::Air);
}

TEST_F(Cameras, OnEveryKindOfMapAPointOfTheViewLeadsBackToItsPlace)
{
    for (const char* view : {"flat", "tilted", "side"}) {
        drawMap(*this, view, std::vector(40, std::string(40, '.')));
        begin("");
        const Projection& seen = show(1);
        const Vec3 place = placeOnMap(*seen.map, seen.camera.centre + Vec2(37, -21));
        EXPECT_LT(glm::distance(seen.lineOnMap(seen.project(place).value_or(Vec2())).to, place), 1e-6)
            << view;
    }
    write("rules/main.lua", "on('pointer', function(event) game.toast(tostring(event.cell) .. ' ' .. "
                            "tostring(event.button)) end)");
    EXPECT_EQ(play("t.click({3.5, 20.5, 0}, 'middle') step(2) t.reopen() t.point({-5, 20, 0}) step() "
                   "t.expectEqual(t.effects().toasts, {'vec(3, 20, 0) nil', 'vec(3, 20, 0) middle', 'vec(3, "
                   "20, 0) middle', 'nil nil'})"),
              "");
}

TEST_F(Cameras, AGamesOwnComponentKeepsANameThatTheEngineHasToo)
{
    declare(
        R"("components": {"camera": {"film": "integer"}, "mover": {"path": "integer"}, "awake": {}, "glider": {}})");
    prefab("player", R"("camera": {"film": 3}, "mover": {"path": 2}, "awake": {}, "glider": {})");
    EXPECT_EQ(play("me.camera.film = 4 t.hold('forward') step(30) t.reopen() t.expect(at().z < 0 and "
                   "me.walker) t.expectEqual({me.camera.film, me.mover.path}, {4, 2})"),
              "");
    declare(R"("components": {"walker": {}})");
    EXPECT_THAT(faults(), HasSubstr("which the engine already uses"));
}

} // namespace
} // namespace lapidary::test
