#include "core/Files.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/sky/SkyFeature.h"
#include "gameplay/sky/SkyMixer.h"
#include "sim/history/TimeMachine.h"
#include "storage/LoadState.h"
#include "storage/StateWriter.h"
#include "support/DrawnMap.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Skies : public RulesFixture {
protected:
    Sky sky(const Vec3& eye = {})
    {
        const std::shared_ptr snapshot = simulation->snapshot();
        return SkyMixer().skyAt(*snapshot, eye, static_cast<double>(snapshot->played));
    }

    void reopen()
    {
        std::vector<std::string> notices;
        simulation = std::make_unique<Simulation>(
            loadState({stateToValue(simulation->keyframe(), {})}, *load(), notices).world, 2, workers);
    }

    void writeLevel(const std::string& name, const std::string& members)
    {
        write(
            "levels/" + name + ".json",
            R"({"start": [0, 11, 0], "blocks": [{"block": "rock", "from": [-4, 10, -4], "to": [4, 10, 4]}], )" +
                members + '}');
    }
};

TEST_F(Skies, EachLayerOverridesOnlyTheFieldsThatItNames)
{
    declare(
        R"("sky": {"mist": 0.1, "wind": 0.1, "haze": 0.1, "bloom": 0.1, "snow": 0.1, "zenith": "#ff0000", "weather": "Odd",
                       "weathers": {"odd": {"wind": 0.2, "haze": 0.2, "bloom": 0.2, "snow": 0.2}}})");
    writeLevel("yard", R"("sky": {"haze": 0.3, "bloom": 0.3, "snow": 0.3})");
    write(
        "timelines/show.json",
        R"({"seconds": 2, "runs": true, "elements": [{"name": "s", "components": {"sky": {}}, "keys": {"sky.snow": [[0, 0], [2, 1]]}}]})");
    start("on('start', function() game.setSky {bloom = 0.4, snow = 0.4} game.playTimeline('show') end)");
    EXPECT_THAT(run(61), IsEmpty());
    const Sky shown = sky();
    EXPECT_EQ(std::tuple(shown.mist, shown.wind, shown.haze, shown.bloom, shown.zenith),
              std::tuple(0.1, 0.2, 0.3, 0.4, Vec3(1, 0, 0)));
    EXPECT_NEAR(shown.snow, 0.5, 0.02);
    run(70);
    EXPECT_EQ(sky().snow, 0.4);
}

TEST_F(Skies, AFadeGoesOnThroughASaveAndIsRewound)
{
    start("on('tick', function() if game.tick() == 10 then game.setSky({mist = 1}, 2) end "
          "game.setWeather('rain', 2) end)");
    auto machine = std::make_unique<TimeMachine>(*simulation);
    for (int tick = 0; tick < 70; ++tick)
        machine->advance({});
    const Sky halfWay = sky();
    EXPECT_NEAR(halfWay.mist, 0.5, 0.03);
    EXPECT_GT(halfWay.precipitation, 0.2);
    EXPECT_LT(halfWay.precipitation, 0.5);
    machine->seek(5);
    EXPECT_EQ(sky().mist, 0);
    machine->seek(70);
    machine.reset();
    const std::uint64_t hash = simulation->snapshot()->hash;
    reopen();
    EXPECT_EQ(simulation->snapshot()->hash, hash);
    EXPECT_EQ(sky().mist, halfWay.mist);
    run(70);
    EXPECT_EQ(std::pair(sky().mist, sky().precipitation), std::pair(1.0, 0.6));
}

TEST_F(Skies, NoFadeJumpsHoweverManyOverlapAndTheListStaysShort)
{
    start(R"(on('tick', function()
        if math.random() < 0.2 then game.setSky(math.random() < 0.8 and {mist = math.random(), hour = math.random() * 24} or nil, 1 + math.random()) end
        if math.random() < 0.1 then game.setWeather(math.random() < 0.5 and 'storm' or 'clear', 2) end end))");
    Sky before = sky();
    for (int tick = 0; tick < 900; ++tick) {
        ASSERT_THAT(run(1), IsEmpty());
        const Sky now = sky();
        ASSERT_LT(std::abs(now.mist - before.mist) + std::abs(now.precipitation - before.precipitation), 0.1)
            << tick;
        ASSERT_LT(world().skyChanges.size() + world().weathers.size(), 60);
        before = now;
    }
    start("on('tick', function() game.setSky({mist = math.random()}, 1000) end)");
    run(200);
    EXPECT_EQ(world().skyChanges.size(), SkyFade::most);
}

TEST_F(Skies, TheWeatherGoesThroughDoorsAndOtherChangesStayWithTheirLevel)
{
    writeLevel("yard", R"("keeps": true)");
    writeLevel("cellar", R"("sky": {"hour": 0})");
    start(R"(on('tick', function()
        if game.tick() == 2 then game.setSky {mist = 1} game.setWeather('fog') game.setLevel('cellar') end
        if game.tick() == 10 then print(game.weather()) game.setLevel('yard') end end))");
    run(6);
    EXPECT_EQ(std::tuple(sky().mist, sky().hour), std::tuple(0.8, 0.0));
    EXPECT_THAT(run(10), ElementsAre("fog"));
    EXPECT_EQ(sky().mist, 1);
}

TEST_F(Skies, ARuleThatFailsLeavesTheSkyAsItWas)
{
    EXPECT_THAT(printed("game.setWeather('rain') game.setSky {mist = 1} game.setSky {mits = 1}"),
                ElementsAre(HasSubstr(R"(did you mean "mist")")));
    EXPECT_EQ(std::pair(sky().mist, sky().precipitation), std::pair(0.0, 0.0));
    EXPECT_THAT(printed("game.setSky {zenith = 'red'}"), ElementsAre(HasSubstr("must be a colour")));
}

TEST_F(Skies, FaultsNameTheirPlace)
{
    write("rules/main.lua", "on('start', function()\ngame.setWeather('rian') end)");
    EXPECT_THAT(faults(), HasSubstr(R"(main.lua:2: there is no weather "rian"; did you mean "rain"?)"));
    write("rules/main.lua", "");
    writeLevel("yard", "\n\"sky\": {\"mist\": 2}");
    EXPECT_THAT(faults(), HasSubstr(R"(yard.json:2: "sky.mist" must be)"));
    drawMap(
        *this, "flat", {"P."},
        R"(<properties><property name="sky.Mist" value="0.5"/><property name="sky.tint" type="color" value="#ff00ff00"/>
        <property name="sky.mits" value="1"/></properties>)");
    std::string map = readFile(path / "levels/yard.tmx", 1);
    map.erase(map.find("<properties>"), map.find("<tileset") - map.find("<properties>"));
    write("levels/yard.tmx", map);
    start("");
    EXPECT_EQ(std::pair(sky().mist, sky().tint), std::pair(0.5, Vec3(0, 1, 0)));
    EXPECT_THAT(world().game->warnings,
                testing::Contains(testing::Property(&Diagnostic::text, HasSubstr("yard.tmx:2"))));
}

TEST(BiomeSkies, BlendSmoothlyFromOneToTheNext)
{
    Snapshot snapshot;
    snapshot.game = wildlands();
    snapshot.views.set<const SkyPlan>(std::make_shared<SkyPlan>(SkyPlan{{}, 1}));
    SkyMixer mixer;
    double before = mixer.skyAt(snapshot, {}, 0).snow;
    std::set<double> seen;
    for (int x = 0; x < 6000; ++x) {
        const double snow = mixer.skyAt(snapshot, {x, 70, 0}, 0).snow;
        ASSERT_LT(std::abs(snow - std::exchange(before, snow)), 0.06) << x;
        seen.insert(std::round(snow * 2));
    }
    EXPECT_THAT(seen, ElementsAre(0, 1, 2));
}

} // namespace
} // namespace lapidary::test
