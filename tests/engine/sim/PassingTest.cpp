#include "engine/sim/RulesFixture.h"

namespace lapidary::test {
namespace {

using Passing = RulesFixture;

TEST_F(Passing, AThinTriggerNoticesAFastBodyOnceAndNotOneThatMissesOrIsPutBeyondIt)
{
    write("prefabs/wire.json", R"({"components": {"trigger": {"size": [0.0625, 20, 4]}}})");
    write("prefabs/dart.json",
          R"({"components": {"body": {"size": [0.1, 0.1, 0.1]}, "hitbox": {"size": [0.1, 0.1, 0.1]}}})");
    checkProperty(20, 1, [&](Random& random, int) -> std::string {
        const std::string from = numberText(-random.range(3, 9));
        const std::string speed =
            "{body = {velocity = {" + std::to_string(random.between(30, 120)) + ", 0, 0}}}";
        start("on('start', function() game.spawn('wire', {0, 12, 9}) game.spawn('dart', {" + from +
              ", 25, 9}, " + speed + ") game.spawn('dart', {" + from + ", 25, 12}, " + speed +
              R"() game.spawn('dart', {-1, 25, 8}, {name = 'put'}) end)
            on('tick', function() if game.tick() == 3 then game.find('put').transform.position = {x = 1} end end)
            on('triggerEnter', function(event) print('in', event.entity.transform.position.z > 8.5) end)
            on('triggerLeave', function() print('out') end))");
        const Lines lines = run(25);
        return lines == Lines{"in true", "out"} ? "" : testing::PrintToString(lines);
    });
}

TEST_F(Passing, LootLiesToBePickedUpInAGameWithoutADropPrefab)
{
    write("prefabs/crate.json",
          R"({"components": {"health": {}, "loot": {"items": [{"item": "coin", "count": 3}]}}})");
    start(R"(on('start', function() game.damage(game.spawn('crate', {0.5, 10, 0.5}), 99) end)
             on('itemGained', function(event) print(event.item, event.count) end))");
    EXPECT_EQ(run(120), Lines{"coin 3"});
}

} // namespace
} // namespace lapidary::test
