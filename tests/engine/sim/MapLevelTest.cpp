#include "engine/sim/RulesFixture.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/character/Character.h"
#include "physics/NavigationQuery.h"
#include "storage/OpenWorld.h"
#include "support/EditorHarness.h"

namespace lapidary::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Eight cells by four. The hero starts in the middle of cell 1,1.
class OnMap : public RulesFixture {
protected:
    void lay(const std::string& secondRow, const std::string& objects = {}, const std::string& heights = {},
             const std::string& rules = {})
    {
        writePlainTileset(path);
        std::filesystem::remove(path / "levels/yard.json");
        write("levels/yard.tmx",
              plainMap(8, 4, "1,1,1,1,1,1,1,1," + secondRow + ",1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1",
                       R"(<objectgroup><object type="spawn" x="24" y="24"><point/></object>)" + objects +
                           R"(</objectgroup><properties><property name="lapidary.heights" value=")" +
                           heights + "\"/></properties>"));
        start(rules);
    }
    Vec3 walkEast()
    {
        run(150, {{actions::move, 1, 0}});
        return world().entities.get<Transform>(world().player).position;
    }
    static constexpr auto open = "1,1,1,1,1,1,1,1";
    static constexpr double half = 0.3125;
};

TEST_F(OnMap, AWalkerStopsAtShapesAndAtTheEdge)
{
    lay(open);
    EXPECT_EQ(walkEast(), Vec3(8 - half, 1, 1.5));
    lay("1,1,1,1,17,1,1,1");
    EXPECT_EQ(walkEast().x, 4 - half);
    lay("1,1,1,1,18,1,1,1");
    EXPECT_EQ(walkEast().x, 4 - half);
    lay("1,1,1,1,2147483666,1,1,1");
    EXPECT_EQ(walkEast().x, 4.5 - half) << "a flipped tile's shape is flipped";
    lay(open,
        R"(<object x="84" y="0" width="8" height="64"><properties><property name="solid" type="bool" value="true"/></properties></object>)");
    EXPECT_EQ(walkEast().x, 5.25 - half);
}

TEST_F(OnMap, AWalkerClimbsOneStepButNotTwo)
{
    lay(open, {}, "3,1: 1 2 4 4");
    EXPECT_EQ(walkEast(), Vec3(5 - half, 2, 1.5));
}

TEST_F(OnMap, RaysPathsAndBodiesMeetTheSameGround)
{
    write("prefabs/box.json", R"({"components": {"body": {"size": [0.5, 0.5, 0.5]}}})");
    lay("1,1,1,17,1,1,1,1", {}, "6,2: 5", "on('start', function() game.spawn('box', {6.5, 6, 2.5}) end)");
    run(180);
    const ColumnMap& columns = world().terrain.columns();
    EXPECT_EQ(castRay(columns, world().blocks(), {1.5, 1.5, 1.5}, {1, 0, 0}, 9).value().pos,
              (BlockPos{3, 1, 1}));
    const std::vector way = NavigationQuery(columns, world().blocks(), 2, world().awakeArea().cellsAround({}))
                                .findPath({1, 1, 1}, {5, 1, 1}, 200);
    EXPECT_EQ(way.front(), (BlockPos{5, 1, 1}));
    EXPECT_EQ(std::ranges::count(way, BlockPos{3, 1, 1}), 0);
    EXPECT_NEAR(world().entities.get<Transform>(world().entities.with<Body>().at(0)).position.y, 3.5, 0.03);
}

TEST_F(OnMap, ObjectsBecomeEntitiesAndRulesReadTilesAndPaths)
{
    lay("1,22,1,1,1,1,1,1", R"(<object name="gate" type="trigger" x="64" y="16" width="16" height="16"/>
        <object name="walk" type="path" x="16" y="48"><polyline points="0,0 32,-16"/></object>
        <object name="big" x="104" y="56"><properties><property name="prefab" value="crate"/><property name="health.most" type="int" value="9"/></properties></object>)",
        {},
        R"(on('start', function() local tile, y = game.tile({1.5, 1, 1.5}) print(tile.slippery, y, game.places('walk')[2].x, game.find('big').health.most) end)
           on('triggerEnter', 'region', function(event) print(event.trigger.name) end))");
    EXPECT_THAT(run(90, {{actions::move, 1, 0}}),
                ElementsAre(testing::MatchesRegex("0.5\\s1(.0)?\\s3(.0)?\\s9"), "gate"));
}

TEST_F(OnMap, FaultsNameTheLineOfTheObject)
{
    const auto fault = [&](const std::string& properties) {
        return errorOf([&] {
            lay(open, "\n<object x=\"0\" y=\"0\"><properties>" + properties + "</properties></object>");
        });
    };
    EXPECT_THAT(fault(R"(<property name="prefab" value="crat"/>)"),
                HasSubstr("yard.tmx:5: there is no prefab \"crat\""));
    EXPECT_THAT(
        fault(
            R"(<property name="prefab" value="crate"/><property name="health.mots" type="int" value="1"/>)"),
        HasSubstr("yard.tmx:5:"));
}

TEST_F(OnMap, ASaveGoesOnWhereItWasAndKeepsPaintedVoxelsToo)
{
    lay("1,1,1,1,18,1,1,1");
    write(
        "levels/hut.json",
        R"({"start": [0.5, 1, 0.5], "voxels": [{"at": [0, 0, 0], "palette": ["rock"], "runs": "256*1 3*0 1"}]})");
    for (const std::size_t level : {0, 1}) {
        const auto play = [&](const char* name, std::initializer_list<int> stretches) {
            std::pair<std::uint64_t, double> end;
            for (const int ticks : stretches) {
                WorldFile file(folder.path() / (name + std::to_string(level)));
                const OpenWorld opened(file, nullptr, load(), {.level = level, .yaw = 90, .viewRadius = 2},
                                       workers);
                for (int tick = 0; tick < ticks; ++tick)
                    opened.simulation->step(std::array{Action{actions::move, 1.0 * static_cast<double>(level),
                                                              1.0 - static_cast<double>(level)}});
                opened.simulation->save();
                EXPECT_EQ(opened.saver->flush(), "");
                end = {opened.simulation->hash(), opened.simulation->snapshot()->player.position.x};
            }
            return end;
        };
        const auto unbroken = play("one", {90});
        EXPECT_EQ(play("two", {10, 80}), unbroken);
        EXPECT_EQ(unbroken.second, (level == 0 ? 3 : 4) - half);
    }
}

} // namespace

} // namespace lapidary::test
