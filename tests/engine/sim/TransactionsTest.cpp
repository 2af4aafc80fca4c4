#include "core/Files.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/bullets/BulletState.h"
#include "sim/rules/Api.h"
#include "support/EditorHarness.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using Transactions = RulesFixture;

/// Everything that a rule can do to a world. `n` is a number that differs from call to call.
constexpr auto everyChange = R"lua(
local function someone(n)
    local all = game.query()
    return all[n % #all + 1]
end
local function near(n)
    return game.player().transform.position + vec(n % 7 - 3, n % 3 - 1, n % 5 - 2)
end
changes = {
    function(n) vars.count = vars.count + math.random(9) end,
    function(n) table.insert(vars.rows, n) vars.names['k' .. n % 90] = n end,
    function(n) game.spawn(n % 2 == 0 and 'crate' or 'boulder', near(n) + vec(0, 2, 0), {name = 'n' .. n % 3}) end,
    function(n) if someone(n) ~= game.player() and someone(n).prefab ~= '' then game.remove(someone(n)) end end,
    function(n) someone(n).mark = n % 3 > 0 and {n = n} or nil end,
    function(n) someone(n).transform.position = near(n) + vec(0, 1, 0) end,
    function(n) game.setBlock(near(n), ({'chest', 'air', 'sand'})[n % 3 + 1]) end,
    function(n) game.fill(near(n), near(n + 1), n % 2 == 0 and 'glass' or 'air') end,
    function(n) game.explode(near(n), 2, {damage = 1}) end,
    function(n) game.startTimer('t' .. n % 3, 0.05, {repeats = true}) end,
    function(n) game.stopTimer('t' .. n % 3) end,
    function(n) game.startSequence('steps') end,
    function(n) game.stopSequence('steps') end,
    function(n) game.send('note', n) end,
    function(n) game.setPhase(n % 2 == 0 and 'playing' or 'other') end,
    function(n) if n % 9 == 0 then game.setLevel('yard') end end,
    function(n) game.checkpoint() end,
    function(n) game.playSound('ding', nil, {loops = n % 2 == 0, name = 's' .. n % 3}) end,
    function(n) game.stopSound('s' .. n % 3) end,
    function(n) game.setMusic(n % 2 == 0 and 'ding' or nil) game.setAmbience(n % 3 == 0 and 'ding' or nil) end,
    function(n) game.toast('hello') game.open('Inventory') game.close('Inventory') game.particles('puff', near(n)) end,
    function(n) game.give(game.player(), 'coin', 3) game.take(game.player(), 'coin') end,
    function(n) game.drop('coin', near(n)) game.spill(game.player()) end,
    function(n) game.damage(someone(n), 1) game.push(someone(n), {0, 3, 0}) end,
    function(n) game.tween(someone(n), {transform = {yaw = n % 360}}, 0.2) end,
    function(n) game.fire('ring', near(n)) game.flash('dot', near(n)) end,
    function(n) game.clearBullets() end,
    function(n) game.setCamera(someone(n + #game.players()), 0.1) game.shake(game.playerOf(someone(n)) or game.prefab('crate').health.most) end,
    function(n) game.playTimeline('scene') end,
    function(n) game.stopTimeline('scene') end,
    function(n) if n % 9 == 0 then game.setLevel('field') elseif n % 9 == 1 then game.resetLevel('yard') end end,
    function(n) game.setHour(n % 24) end,
    function(n)
        local piece = game.detach(near(n) - vec(0, 2, 0), near(n) - vec(2, 1, 2))
        if piece then game.impulse(piece, vec(0, 900, n), near(n)) game.force(game.shatter(piece, 2)[1], vec(n, 0, 0)) end
        if piece and n % 2 == 0 then game.settle(piece) end
    end,
    function(n) game.ride(game.player(), n % 2 == 0 and game.spawn('boulder', near(n), {vehicle = {}, joint = {kind = 'rope', length = 2}}) or nil) end,
    function(n) game.setSky({mist = n % 10 / 10}, n % 2) game.setWeather(n % 2 == 0 and 'rain' or 'clear', 0.1) end,
    function(n) game.stamp('post', near(n)) local own = game.blockEntity(near(n)) if own then own.mark = {n = n} end end,
    function(n) game.startBlockTimer(near(n) - vec(0, 2, 0), 0.05) game.stopBlockTimer(near(n + 1) - vec(0, 2, 0)) end,
    function(n) game.wear(game.player()) game.keep(someone(n)) end,
    function(n) if n % 3 == 0 then game.talk('Start') elseif n % 3 == 1 then game.advance() else game.stopTalking() end end,
    function(n)
        if game.level() ~= 'field' then return end
        game.setTile('Ground', near(n), 'plain:' .. n % 18) game.fillTiles('Ground', near(n + 1), near(n + 2), nil)
    end,
}
sequence('steps', {function() vars.count = vars.count + 1 end, 0.05, function() vars.count = vars.count + 100 end})
on('message', function() vars.count = vars.count + 1000 end)
on('timer', function() vars.count = vars.count + 10 end)
on('action', 'change', function(event)
    for _, n in ipairs(event.value.numbers) do changes[n % #changes + 1](n // #changes) end
    if event.value.fails then error('no') end
end))lua";

std::string effectsOf(Simulation& simulation)
{
    std::string text;
    for (const Effect& effect : simulation.takeEffects()) {
        if (effect.kind != Effect::Kind::Fault || !effect.text.ends_with(": no"))
            text += std::to_string(static_cast<int>(effect.kind)) + effect.text + '\n';
    }
    return text + std::to_string(flashesOf(simulation.world()).size());
}

TEST_F(Transactions, WhateverARuleDoesBeforeItFailsIsAsIfItHadNotRun)
{
    declare(
        R"("variables": {"count": "integer", "rows": {"type": "list", "of": "integer"}, "names": {"type": "map", "of": "integer"}},
        "components": {"mark": {"n": "integer"}}, "phases": {"other": {}}, "actions": {"change": {}}, "keeps": true, "collapse": true)");
    writePlainTileset(path);
    write("levels/field.tmx", plainMap(8, 8, ""));
    write("structures/post.json",
          R"({"voxels": [{"at": [0, 0, 0], "palette": ["glass"], "runs": "1 4095*0"}]})");
    write("dialogues/a.yarn", "title: Start\n---\n{dice(9)}\n<<set $count += 5>>\nTwo\n===");
    write("blocks.json", R"({"blocks": {"rock": {"texture": "rock"}, "glass": {"texture": "rock"},
        "chest": {"texture": "rock", "slots": 3}, "sand": {"texture": "rock", "falls": true}}})");
    write("prefabs/boulder.json", R"({"components": {"body": {}}})");
    write("prefabs/drop.json", R"({"components": {"pickup": {}, "body": {"solid": false}}})");
    write("particles.json", R"({"particles": {"puff": {}}})");
    write("sprites.json", R"({"sprites": {"dot": {"image": "dot"}}})");
    write("assets/sprites/dot.png", readFile(path / "assets/textures/rock.png", 1));
    write(
        "patterns.json",
        R"({"patterns": {"ring": {"count": 3, "sprite": "dot", "spark": "dot", "sound": "ding", "scatter": 5}}})");
    write("assets/sounds/ding.wav", readFile(wildlands()->sounds.find("hurt")->path, 9));
    write(
        "timelines/scene.json",
        R"({"seconds": 0.3, "runs": true, "elements": [{"name": "a", "components": {"prefab": {"file": "crate"}}}]})");
    start(everyChange);

    const std::string source = everyChange;
    const std::vector reading =
        splitWords("player find query exists block phase level tick seconds hour light noise tile places "
                   "objects worldPlace ray path sight count bullets timelineSeconds input day getTile "
                   "mapBounds blockTimer talking visits weather cast axes blockCount");
    for (const ApiFunction& function : apiFunctions()) {
        if (std::ranges::count(reading, function.name) == 0) {
            EXPECT_THAT(source, HasSubstr(std::string("game.") + function.name + '('))
                << "a new function needs a line here";
        }
    }

    const std::shared_ptr game = world().game;
    checkProperty(40, 50, [&](Random& random, int ticks) -> std::string {
        Simulation failing(game, {.viewRadius = 2}, workers);
        Simulation calm(game, {.viewRadius = 2}, workers);
        const auto change = [&](int count, bool fails) {
            Value::List numbers;
            while (std::ssize(numbers) < count)
                numbers.emplace_back(random.below(100'000));
            return Action{.kind = actions::named,
                          .x = 1,
                          .name = "change",
                          .value = Value::Record{{"fails", fails}, {"numbers", numbers}}};
        };
        for (int tick = 0; tick < ticks; ++tick) {
            const Action before = change(2, false);
            const Action after = change(1, false);
            failing.step(std::vector{before, change(random.between(1, 12), true), after});
            calm.step(std::vector{before, change(0, false), after});
            if (failing.hash() != calm.hash())
                return "the worlds differ in " +
                       Fingerprint::of(failing.world()).differenceFrom(Fingerprint::of(calm.world()));
            const std::string effects = effectsOf(calm);
            if (effectsOf(failing) != effects || effects.find(".lua") != std::string::npos)
                return "the effects differ, or another rule failed: " + effects;
        }
        return "";
    });
}

TEST_F(Transactions, AFailureThatShowsOnlyAfterTheRuleHasEndedTakesAllBackToo)
{
    declare(R"("variables": {"coins": "integer", "owned": {"type": "list", "of": "text"}})");
    start(R"(local kept = 0
        on('start', function() vars.coins = 1 table.insert(vars.owned, 5) end)
        on('start', function() vars.coins = 2 kept = 1 end)
        on('start', function() vars.coins = 3 print('said') for _ = 1, 60000 do game.send('x') end end))");
    EXPECT_THAT(run(1), ElementsAre(HasSubstr("must be text"), HasSubstr("hidden state"), "said",
                                    HasSubstr("feeds itself")));
    EXPECT_EQ(variable("coins"), 0);
}

} // namespace
} // namespace lapidary::test
