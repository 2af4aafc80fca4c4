#include "bench/Trial.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/character/Walker.h"
#include "platform/ProcessUsage.h"
#include "support/DrawnMap.h"
#include "support/Games.h"

namespace lapidary::bench {
namespace {

/// The mean processor time of 600 whole ticks.
double meanTickMs(Trial& trial)
{
    constexpr int ticks = 600;
    const double start = threadCpuMs();
    for (int tick = 0; tick < ticks; ++tick)
        trial.play();
    const double spent = threadCpuMs() - start;
    for (const Effect& effect : trial.simulation->takeEffects())
        require(effect.kind != Effect::Kind::Fault, "no rule fails: " + effect.text);
    return spent / ticks;
}

/// Each place lies 1,000 blocks from the last, and has 20 walkers, 10 bodies that are thrown every second, a
/// platform and a gun.
double tickWithPlaces(int count)
{
    Trial trial;
    trial.declare(R"("variables": {"n": "integer"})");
    trial.write("prefabs/machine.json", R"({"components": {"awake": {}, "emitter": {"pattern": "ring"}}})");
    trial.write("prefabs/w.json", R"({"components": {"walker": {}, "controls": {"forward": 0.5}}})");
    trial.write("prefabs/box.json", R"({"components": {"body": {}}})");
    trial.write("prefabs/lift.json", R"({"components": {"hitbox": {}, "mover": {"carries": true}}})");
    trial.write("sprites.json", R"({"sprites": {"dot": {"image": "dot"}}})");
    trial.write("patterns.json", R"({"patterns": {"ring": {"sprite": "dot", "count": 12, "every": 20}}})");
    std::filesystem::create_directories(trial.path / "assets/sprites");
    std::filesystem::copy(test::barrage()->folder / "assets/sprites/pellet.png",
                          trial.path / "assets/sprites/dot.png");
    trial.start("on('start', function() for place = 1, " + std::to_string(count) + R"( do
                local at = vec(1008 * place + 8, 10, 8)
                game.fill(at - vec(7, 1, 7), at + vec(7, -1, 7), 'rock')
                game.spawn('machine', at + vec(0, 3, 0))
                game.spawn('lift', at + vec(-6, 0, 6), {mover = {path = {at + vec(-6, 0, 6), at + vec(6, 0, 6)}}})
                for i = 1, 20 do game.spawn('w', at + vec(i % 5 - 3, 0, i // 5 - 3)) end
                for i = 1, 10 do game.spawn('box', at + vec(1.2 * i - 6, 1, -5)) end
            end end)
            on('tick', function()
                for _, w in ipairs(game.query {prefab = 'w'}) do w.transform.yaw = (w.transform.yaw + 4) % 360 end
                if game.tick() % 60 ~= 0 then return end
                for _, box in ipairs(game.query {prefab = 'box'}) do game.push(box, {0, 8, 0}) end
            end)
            on('step', 'w', function() vars.n = vars.n + 1 end))",
                120);
    const double spent = meanTickMs(trial);
    require(trial.counted() >= 100L * count, "the walkers of every place walk");
    require(count == 0 || bulletsIn(*trial.play())->count() >= 12 * static_cast<std::size_t>(count),
            "every gun fires");
    return spent;
}

/// 500 walkers run to and fro and jump on a side-view map of 512x24, with hills, planks and ladders.
double tickOfSideView()
{
    constexpr int width = 512;
    constexpr int height = 24;
    Trial trial;
    trial.declare(R"("variables": {"n": "integer"})");
    std::vector<std::string> rows(height, std::string(width, ' '));
    for (int x = 0; x < width; x += 16) {
        rows[height - 6].replace(x, 16, "==H===      ====");
        rows[height - 5][x + 2] = rows[height - 4][x + 2] = 'H';
        rows[height - 3].replace(x, 16, "  H     /#\\     ");
        rows[height - 2].replace(x, 16, "###~~~ab####\\###");
        rows[height - 1].replace(x, 16, 16, '#');
    }
    rows[height - 3][0] = 'P';
    test::drawMap(trial, "side", rows);
    trial.write(
        "prefabs/w.json",
        R"({"components": {"awake": {}, "controls": {"forward": 1}, "walker": {"coyoteTicks": 6, "cornerSlide": 0.3}}})");
    trial.start(R"(on('start', function() for i = 1, 500 do game.spawn('w', {i + 4.5, 13, 0.5}) end end)
            on('tick', function() for i, w in ipairs(game.query {prefab = 'w'}) do
                local phase = (game.tick() + 7 * i) % 240
                w.transform.yaw = phase < 120 and 90 or 270
                w.controls.jump = {held = phase % 80 < 10}
            end end)
            on('land', 'w', function() vars.n = vars.n + 1 end))",
                120);
    const double spent = meanTickMs(trial);
    require(trial.simulation->world().awake<Walker>().size() == 501 && trial.counted() > 2500,
            "all are awake, and jump");
    return spent;
}

} // namespace

QJsonObject places(int& /*argc*/, char** /*argv*/)
{
    // By turns, since the machine's speed drifts.
    std::array<std::vector<double>, 4> rounds;
    for (int round = 0; round < 7; ++round) {
        const std::array times{tickWithPlaces(0), tickWithPlaces(1), tickWithPlaces(10), tickOfSideView()};
        for (std::size_t index = 0; index < times.size(); ++index)
            rounds[index].push_back(times[index]);
    }
    const double one = percentile(rounds[1], 0.5);
    const double ten = percentile(rounds[2], 0.5);
    const double side = percentile(rounds[3], 0.5);
    return {{QStringLiteral("no_place_tick_ms"), rounded(percentile(rounds[0], 0.5))},
            {QStringLiteral("one_place_tick_ms"), rounded(one)},
            {QStringLiteral("ten_places_tick_ms"), rounded(ten)},
            {QStringLiteral("ten_places_times_one"), rounded(ten / one)},
            {QStringLiteral("side_view_tick_ms"), rounded(side)},
            {QStringLiteral("side_view_times_real_time"), rounded(1000.0 / ticksPerSecond / side)}};
}

} // namespace lapidary::bench
