#include "core/Files.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/character/Character.h"
#include "support/ReferenceSkinning.h"

namespace lapidary::test {

namespace {

using PlayFiles = RulesFixture;
using testing::HasSubstr;

TEST_F(PlayFiles, EveryWrongNameIsAFaultWithItsLine)
{
    makeFolder(path / "assets/models");
    writeArm(path / "assets/models");
    write("blocks.json",
          "{\"blocks\": {\"rock\": {\"texture\": \"rock\",\n\"drop\": \"con\",\n\"becomes\": \"create\"}}}");
    write("recipes.json", "{\"recipes\": [{\"item\": \"coin\", \"at\": \"coin\",\n\"needs\": [{\"count\": "
                          "2}]},\n{\"needs\": []}]}");
    write("spawns.json", "{\"spawns\": [{\"prefab\": \"crate\",\n\"biomes\": [\"moon\"], \"leastLight\": 9, "
                         "\"mostLight\": 2}]}");
    write("particles.json", "{\"particles\": {\"dust\": [{\"count\": 9999},\n{\"texture\": \"dust\"}]}}");
    write("prefabs/crate.json", "{\"components\": {\"body\": {\"shape\": \"cone\"},\n\"model\": {\"file\": "
                                "\"ARM\",\n\"clip\": \"lineal\"}}}");
    write("prefabs/zone.json", R"({"components": {"model": {"file": "leg"}}})");
    write("rules/main.lua", "on('tick', function() game.particles('dusk', {0, 0, 0}) end)");
    const std::string all = faults();
    for (const char* fault :
         {"blocks.json:2: there is no item \"con\"; did you mean \"coin\"?",
          "blocks.json:3: there is no prefab \"create\"; did you mean \"crate\"?",
          "recipes.json:1: \"coin\" is no block", "recipes.json:2: \"needs\" needs \"item\"",
          "recipes.json:3: \"recipes\" needs \"item\"", "spawns.json:1: \"leastLight\" must not be above",
          "spawns.json:2: there is no biome \"moon\"", "particles.json:1: \"count\" must be at most 512",
          "particles.json:2: ", "crate.json:1: there is no shape \"cone\"",
          "crate.json:3: there is no clip of arm called \"lineal\"; did you mean \"linear\"?",
          "zone.json:1: there is no model \"leg\"", "main.lua:1: there is no particle effect \"dusk\""})
        EXPECT_THAT(all, HasSubstr(fault));
}

TEST_F(PlayFiles, AModelCannotReachOutOfTheGame)
{
    std::string text = writeArm(folder.path());
    write("assets/models/arm.gltf", text.replace(text.find("arm%20"), 0, "../../../"));
    EXPECT_THAT(faults(), HasSubstr("is not a path inside the game's folder"));
}

TEST_F(PlayFiles, ARuleCannotTakeAwayTheEntityOfAnOpenChest)
{
    write("blocks.json", R"({"blocks": {"rock": {"texture": "rock", "slots": 2}}})");
    start("on('blockUsed', function(event) game.remove(event.entity.builder.opened) end)");
    EXPECT_THAT(run(1, {{actions::look, 0, -90}, {actions::use, 1}}),
                testing::ElementsAre(HasSubstr("goes only with its block")));
}

TEST_F(PlayFiles, RulesPushExplodeAndDropAndAreToldWhatIsMissing)
{
    EXPECT_THAT(printed("game.drop('coin', {0, 12, 0})"),
                testing::ElementsAre(HasSubstr("only if the game has the prefab \"drop\"")));
    EXPECT_THAT(printed("game.explode({0, 12, 0}, 13)"), testing::ElementsAre(HasSubstr("from 0 to 12")));

    write("prefabs/drop.json",
          R"({"components": {"body": {"shape": "Sphere", "size": [0.5, 2, 2], "solid": false}}})");
    start(R"(
        on("start", function()
            game.drop("coin", {8, 10.5, 0}, 25)
            local drops = game.query({with = "pickup"})
            game.push(drops[3], {0, 500, 0})
            print(#drops, drops[3].pickup.count, drops[3].body.shape, drops[3].body.size.y, drops[3].body.velocity.y)
            game.explode({0.5, 10, -3}, 3, {damage = 10, source = drops[1]})
            print(game.block({0, 8, -3}), game.light({0, 8, -3}))
        end)
        on("damage", function(event) print(event.points, event.cause, event.source.prefab) end))");
    EXPECT_EQ(run(1), (Lines{"3 5 sphere 0.5 120.0", "air 15 15", "5 explosion drop"}));
}

} // namespace

} // namespace lapidary::test
