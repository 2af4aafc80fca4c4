#include "app/Stage.h"
#include "authoring/PreviewBuilder.h"
#include "content/Light.h"
#include "gameplay/sky/SkyFeature.h"
#include "scene/ModelShadows.h"

namespace lapidary::test {
namespace {

/// A floor of sand whose top is at y = 20, under a clear sky.
class LightPixels : public testing::Test, protected Stage {
protected:
    LightPixels()
    {
        world.fill({-32, 19, -32}, {31, 19, 31}, stateOf("sand"));
        scene.light()->setQuality(Quality::Medium);
        setSky({});
    }

    void setSky(Value::Record changes)
    {
        changes.insert(changes.begin(), {{"cloudCover", 0.0}, {"mist", 0.0}, {"wind", 0.0}});
        snapshot.views.set<const SkyPlan>(std::make_shared<SkyPlan>(SkyPlan{changes}));
    }

    /// Each has a component with some of its fields.
    void place(const std::vector<std::tuple<Vec3, const char*, Value>>& things)
    {
        Level level;
        for (const auto& [position, name, fields] : things) {
            const std::size_t type = snapshot.game->components.require(name, "component");
            const ValueType& component = snapshot.game->components[type];
            level.entities.push_back(
                {0, {}, position, {{type, conform(component, fields, component.initial, *snapshot.game)}}});
        }
        PreviewBuilder builder;
        builder.setEntities(snapshot.game, level);
        snapshot.entities = builder.snapshot({}, {}, 12)->entities;
        snapshot.tick += 10;
    }

    QImage lookDown(double x, double z, double height = 3) { return view.look({x, 20 + height, z}, 0, -90); }
    QColor floorAt(double x, double z, double height = 3)
    {
        return meanColour(lookDown(x, z, height), {320, 180}, height > 20 ? 3 : 20);
    }
    void setHour(double hour) { snapshot.days = hour / 24; }

    static double differenceOf(const QImage& a, const QImage& b, int atLeast)
    {
        int count = 0;
        for (int pixel = 0; pixel < a.width() * a.height(); ++pixel) {
            const QPoint at(pixel % a.width(), pixel / a.width());
            count += std::abs(qGray(a.pixel(at)) - qGray(b.pixel(at))) >= atLeast ? 1 : 0;
        }
        return 1.0 * count / (a.width() * a.height());
    }

    StageView view{*this};
};

TEST_F(LightPixels, AShadowFallsAwayFromTheSunAndTheMoonInEachCascade)
{
    world.fill({0, 20, -20}, {0, 29, 20}, stateOf("stone"));
    for (const double height : {3, 70, 200}) {
        for (const auto& [hour, side] : {std::pair(8, -1), {16, 1}, {20, -1}}) {
            setHour(hour);
            EXPECT_LT(floorAt(8.0 * side, 0, height).lightness() * 1.12,
                      floorAt(-8.0 * side, 0, height).lightness())
                << hour << " from " << height;
        }
    }
    scene.light()->setQuality(Quality::Low);
    setHour(8);
    EXPECT_NEAR(floorAt(-8, 0).lightness(), floorAt(8, 0).lightness(), 2);
}

TEST_F(LightPixels, OpenGroundHasNoAcneAndAClosedRoomNoLeakAtAnyHour)
{
    world.fill({10, 20, 10}, {16, 24, 16}, stateOf("stone"));
    world.fill({11, 20, 11}, {15, 23, 15}, BlockState::Air);
    for (const double hour : {6.3, 7.0, 9.37, 12.0, 17.6}) {
        setHour(hour);
        const auto pictures = [&] {
            return std::pair(view.look({-5, 23, -2}, 0, -25), view.look({13.5, 22, 13.5}, 20 * hour, -30));
        };
        setSky({{"shadows", 0.0}});
        const auto [open, room] = pictures();
        setSky({});
        const auto [shadedOpen, shadedRoom] = pictures();
        EXPECT_EQ(differenceOf(open, shadedOpen, 3), 0) << hour;
        EXPECT_EQ(differenceOf(room, shadedRoom, 2), 0) << hour;
        EXPECT_LT(meanColour(shadedRoom, {320, 180}, 100).lightness(), 30);
    }
}

TEST_F(LightPixels, ShadowsAreSteadyAsTheSunAndTheCameraMove)
{
    world.fill({0, 20, -3}, {1, 26, -2}, stateOf("stone"));
    setHour(9);
    const QImage first = lookDown(-4, -5, 5);
    QImage before = first;
    // A quarter of a second at a time, over several steps of the maps. Each is 0.15 of one, so no pixel
    // changes by more than that share of the shadow's depth.
    for (int step = 1; step <= 24; ++step) {
        setHour(9 + step * 0.005);
        const QImage now = lookDown(-4, -5, 5);
        ASSERT_EQ(differenceOf(std::exchange(before, now), now, 20), 0) << step;
    }
    EXPECT_GT(differenceOf(first, before, 12), 0.002);
    static_cast<void>(lookDown(25, 20, 30));
    EXPECT_EQ(differenceOf(lookDown(-4, -5, 5), before, 3), 0);
}

TEST_F(LightPixels, AShadowFollowsAnEditInTheSameFrame)
{
    setHour(8);
    const int lit = floorAt(-4, -1).lightness();
    world.fill({0, 20, -2}, {0, 25, 2}, stateOf("stone"));
    update();
    EXPECT_LT(meanColour(view.picture(), {320, 180}, 20).lightness() * 1.12, lit);
    world.fill({0, 20, -2}, {0, 25, 2}, BlockState::Air);
    update();
    EXPECT_EQ(meanColour(view.picture(), {320, 180}, 20).lightness(), lit);
}

TEST_F(LightPixels, ModelsAndFiguresCastShadows)
{
    setHour(12);
    const int lit = floorAt(0, -4.5, 2).lightness();
    for (const auto& [name, fields] :
         {std::pair("model", Value(Value::Record{{"file", "woolback"}, {"scale", 3.0}, {"shadow", 0.0}})),
          {"figure", Value::Record{{"item", "stone"}, {"size", 3.0}}}}) {
        place({{{0, 29, 0}, name, fields}});
        EXPECT_LT(floorAt(0, -4.5, 2).lightness() * 1.2, lit) << name;
        EXPECT_NEAR(floorAt(0, 4.5, 2).lightness(), lit, 2) << name;
    }
}

TEST_F(LightPixels, PastTheLimitTheNearestModelsCastShadows)
{
    setHour(12);
    const int lit = floorAt(0, -4.5, 2).lightness();
    const Value model = Value::Record{{"file", "woolback"}, {"scale", 3.0}, {"shadow", 0.0}};
    std::vector<std::tuple<Vec3, const char*, Value>> herd(ModelShadows::mostTriangles / 8,
                                                           {{-20, 20, 20}, "model", model});
    herd.emplace_back(Vec3(0, 29, 0), "model", model);
    place(herd);
    EXPECT_LT(floorAt(0, -4.5, 2).lightness() * 1.2, lit);
}

TEST_F(LightPixels, ALightHasItsColourMovesSmoothlyAndStopsAtWallsAndClosedDoors)
{
    setHour(0);
    const Value red = Value::Record{{"color", "#ff0000"}, {"range", 12.0}, {"lift", 1.0}};
    for (const Quality quality : {Quality::Low, Quality::High}) {
        scene.light()->setQuality(quality);
        world.fill({0, 20, -12}, {12, 24, 12}, BlockState::Air);
        place({});
        const QColor dark = floorAt(0.5, 3);
        int before = 0;
        for (int step = 0; step < 8; ++step) {
            place({{{0.5, 20, -3 + step * 0.25}, "light", red}});
            const QColor lit = floorAt(0.5, 3);
            EXPECT_NEAR(lit.blue(), dark.blue(), 2);
            EXPECT_GT(lit.red(), std::max(dark.red() + 20, before));
            EXPECT_TRUE(step == 0 || lit.red() < before + 12);
            before = lit.red();
        }
        world.fill({0, 20, 0}, {12, 24, 0}, stateOf("stone"));
        EXPECT_LE(floorAt(0.5, 3).red(), dark.red() + 1);
        world.set({0, 20, 0}, stateOf("door"));
        EXPECT_LE(floorAt(0.5, 3).red(), dark.red() + 1);
        world.set({0, 20, 0}, stateOf("door", {{Property::Open, 1}}));
        EXPECT_GT(floorAt(0.5, 3).red(), dark.red() + 20);
    }
}

TEST_F(LightPixels, PastTheLimitTheNearestLightsShine)
{
    setHour(0);
    const int dark = floorAt(0, 0).green();
    std::vector<std::tuple<Vec3, const char*, Value>> lights(300, {{-20, 20, 0}, "light", Value::Record()});
    lights.emplace_back(Vec3(1, 20, 0), "light", Value::Record());
    place(lights);
    EXPECT_GT(floorAt(0, 0).green(), dark + 40);
    EXPECT_EQ(scene.light()->lamps().count(), Lamps::most);
}

TEST_F(LightPixels, AWorldOfCavesShowsNoSkyInTheDistance)
{
    setHour(12);
    const auto ahead = [&] { return meanColour(view.look({0, 30, 0}, 0, 5), {320, 180}, 20).lightness(); };
    EXPECT_GT(ahead(), 150);
    world.fill({-32, 255, -32}, {31, 255, 31}, stateOf("stone"));
    EXPECT_LT(ahead(), 20);
}

TEST_F(LightPixels, ABlocksLightHasItsColour)
{
    setHour(0);
    world.set({2, 20, 0}, stateOf("glow_crystal"));
    world.set({-22, 20, 0}, stateOf("torch"));
    const QColor cold = floorAt(0.5, 0.5);
    const QColor warm = floorAt(-20.5, 0.5);
    EXPECT_GT(cold.blue(), cold.red() + 15);
    EXPECT_GT(warm.red(), warm.blue() + 60);
}

TEST_F(LightPixels, RainAndSnowFallInTheOpenAndNotUnderARoof)
{
    setHour(12);
    const auto falling = [&](double snow) {
        setSky({{"snow", snow}});
        const QImage dry = view.look({0, 25, 0}, 0, -30);
        setSky({{"snow", snow}, {"precipitation", 1.0}});
        return differenceOf(dry, view.look({0, 25, 0}, 0, -30), 4);
    };
    EXPECT_GT(std::min(falling(0), falling(1)), 0.003);
    world.fill({-24, 44, -24}, {24, 44, 24}, stateOf("glass"));
    EXPECT_EQ(falling(0) + falling(1), 0);
}

TEST_F(LightPixels, WindMovesPlantsAndWaterIsDarkerWhereItIsDeep)
{
    setHour(12);
    world.fill({-1, 20, -3}, {1, 20, -3}, stateOf("tall_grass"));
    const auto moved = [&](double wind) {
        setSky({{"wind", wind}, {"cloudHeight", 0.0}});
        const QImage before = view.look({0.5, 21.5, 0}, 0, -50);
        snapshot.played += 50;
        return differenceOf(before, view.look({0.5, 21.5, 0}, 0, -50), 8);
    };
    EXPECT_EQ(moved(0), 0);
    EXPECT_GT(moved(1), 0.002);

    world.fill({4, 10, -9}, {26, 19, 9}, stateOf("sand"));
    world.fill({5, 19, -8}, {25, 19, 8}, stateOf("water"));
    world.fill({16, 12, -8}, {25, 19, 8}, stateOf("water"));
    const int shallow = floorAt(10, 0).lightness();
    EXPECT_GT(shallow, floorAt(21, 0).lightness() + 30);
    EXPECT_GT(meanColour(lookDown(5.06, 0.5, 1), {320, 180}, 3).lightness(), shallow + 20) << "foam";
}

TEST_F(LightPixels, HighGradesThePictureAndMakesBrightThingsGlow)
{
    scene.light()->setQuality(Quality::High);
    setHour(12);
    setSky({{"saturation", 0.0}});
    EXPECT_LT(floorAt(0, 0).saturation(), 3);
    setHour(0);
    world.set({0, 30, -6}, stateOf("lamp"));
    const auto beside = [&](double bloom) {
        setSky({{"bloom", bloom}});
        return meanColour(view.look({0.5, 30.5, 0}, 0, 0), {320, 148}, 2).red();
    };
    EXPECT_GT(beside(1), beside(0) + 10);
}

} // namespace
} // namespace lapidary::test
