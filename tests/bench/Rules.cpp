#include "bench/Bench.h"

#include "bench/Trial.h"
#include "facets/FacetHub.h"
#include "facets/LiveDriver.h"
#include "facets/game/VariableRows.h"
#include "sim/rules/Rules.h"

namespace lapidary::bench {
namespace {

/// One rule answers the tick. Of the others, half listen to other events and half to other messages.
double tickWithRules(int count)
{
    const test::TinyGame files;
    files.declare(R"("variables": {"heard": "integer"})");
    std::string rules = "on('tick', function() for _ = 1, 100 do game.send('ping') end end)\n"
                        "on('message', 'ping', function() vars.heard = vars.heard + 1 end)\n";
    for (int rule = 2; rule < count; ++rule) {
        const std::string name = std::to_string(rule);
        rules += (rule % 2 == 0 ? "on('message', 'other" + name + "', " : "on('death', ") +
                 "function() vars.heard = -" + name + " end)\n";
    }
    files.write("rules/many.lua", rules);
    WorkerPool workers(0);
    Simulation simulation(files.load(), {.viewRadius = minViewRadius}, workers);
    const double nanoseconds = nanosecondsEach([&](std::int64_t ticks) {
        for (std::int64_t tick = 0; tick < ticks; ++tick)
            simulation.step();
    });
    require(simulation.world().variables[0].integer() ==
                100 * static_cast<std::int64_t>(simulation.world().tick),
            "each event was heard once");
    return nanoseconds / 100;
}

/// A thousand walkers, each of which a rule turns and tires in every tick.
double walkerStep()
{
    Trial trial;
    trial.declare(R"("variables": {"n": "integer"}, "components": {"mind": {"energy": "integer"}})");
    trial.write("prefabs/w.json",
                R"({"components": {"walker": {}, "controls": {"forward": 1}, "mind": {}}})");
    trial.start(R"(on('start', function()
            for i = 0, 999 do game.spawn('w', {i % 50 - 25, 10, i // 50 - 25}, {transform = {yaw = i % 360}}) end
        end)
        on('tick', function()
            local all = game.query{prefab = 'w'}
            for _, e in ipairs(all) do
                e.mind.energy = e.mind.energy - 1
                e.transform.yaw = (e.transform.yaw + 2.86) % 360
            end
            vars.n = vars.n + #all
        end))",
                60);
    const double nanoseconds = trial.nanosecondsOf([&] { trial.simulation->step(); });
    require(trial.counted() == 1000 * trial.ticks(), "every walker was turned in every tick");
    return nanoseconds / 1000;
}

/// A tick in which a rule, or also a binding, uses one record of a list, up to the facet of its rows.
double listTick(int records, const std::string& use)
{
    Trial trial;
    trial.declare(R"("variables": {"n": "integer", "rows": {"type": "list", "of":
        {"type": "record", "fields": {"id": "integer", "name": "text", "count": "integer"}}}})");
    trial.write("prefabs/sign.json", R"({"bind": {"figure.size": "rows[n * 37 % #rows + 1].count % 2"}})");
    const std::string row = "vars.rows[vars.n * 37 % " + std::to_string(records) + " + 1]";
    trial.start("on('start', function() for i = 1, " + std::to_string(records) +
                    " do vars.rows[i] = {id = i, name = 'item' .. i, count = 1} end " +
                    (use == "bind" ? "game.spawn('sign', {0, 10, 0})" : "") + " end)\n" +
                    "on('tick', function() vars.n = vars.n + 1 " +
                    (use == "read" ? "assert(" + row + ".count == 1)"
                                   : "local row = " + row + " row.count = row.count + 1") +
                    " end)",
                1);
    FacetHub hub;
    LiveDriver driver(*trial.simulation->world().game, {});
    hub.setDriver(&driver);
    VariableRows rows;
    rows.setName(QStringLiteral("rows"));
    rows.attach(hub);
    driver.show(trial.play());
    std::int64_t changes = 0;
    QObject::connect(rows.rows(), &QAbstractItemModel::dataChanged, [&] { ++changes; });
    const double nanoseconds = trial.nanosecondsOf([&] { driver.show(trial.play()); });
    require(rows.count() == records && changes == (use == "read" ? 0 : trial.ticks() - 2),
            "each write changed one row");
    return nanoseconds;
}

/// Puts entities of a prefab far from the player, 5,000 in each of the first ticks.
std::string sleepersRule(int count)
{
    return "on('tick', function() for i = game.tick() * 5000, math.min(game.tick() * 5000 + 4999, " +
           std::to_string(count - 1) +
           ") do game.spawn('sleeper', {200 + i % 250 * 1.5, 10, 200 + i // 250 * 1.5}) end vars.n = vars.n "
           "+ 1 end)\n";
}

/// A tick in which the player walks in a circle, and the rest sleep.
double sleepingTick(int count, const std::string& prefab)
{
    Trial trial;
    trial.declare(R"("variables": {"n": "integer", "mood": "integer"})");
    trial.write("prefabs/sleeper.json", prefab);
    trial.start(sleepersRule(count) + "on('tick', function() game.player().controls.forward = 1 "
                                      "game.player().transform.yaw = vars.n * 3 end)",
                20);
    const std::uint64_t evaluations = trial.simulation->rules().bindingEvaluations();
    const std::int64_t before = trial.ticks();
    const double nanoseconds = trial.nanosecondsOf([&] { trial.play(); });
    require(trial.simulation->world().entities.count() == static_cast<std::size_t>(count) + 1,
            "all are there");
    require(trial.simulation->rules().bindingEvaluations() - evaluations <=
                static_cast<std::uint64_t>(trial.ticks() - before),
            "no binding is evaluated for each sleeper");
    return nanoseconds;
}

/// One query that finds ten entities, in a world with so many others.
double queryAmong(int others, const std::string& filter)
{
    Trial trial;
    trial.declare(R"("variables": {"n": "integer", "found": "integer"})");
    trial.write("prefabs/sleeper.json", R"({"components": {"figure": {}}})");
    trial.start(
        sleepersRule(others) +
            "on('start', function() for i = 1, 10 do game.spawn('crate', {100 + i, 10, 0}) end end)\n" +
            "on('tick', function() for _ = 1, 100 do assert(#game.query{" + filter + "} == 10) end end)",
        20);
    return trial.nanosecondsOf([&] { trial.simulation->step(); }) / 100;
}

} // namespace

QJsonObject rules(int& /*argc*/, char** /*argv*/)
{
    QJsonObject figures;
    const auto note = [&](const std::string& name, double value) {
        figures.insert(QString::fromStdString(name), rounded(value));
    };
    note("event_ns_with_10_rules", tickWithRules(10));
    note("event_ns_with_10000_rules", tickWithRules(10'000));
    note("walker_step_ns", walkerStep());
    for (const std::string use : {"read", "write", "bind"}) {
        for (const int records : {100, 10'000})
            note("list_" + use + "_tick_ns_with_" + std::to_string(records), listTick(records, use));
    }
    const std::map<std::string, std::string> sleepers{
        {"triggers", R"({"components": {"trigger": {}}})"},
        {"walkers", R"({"components": {"walker": {}, "health": {}, "wander": {}}})"},
        {"bound",
         R"({"bind": {"figure.size": "n > 0 and 1 or 0.4", "health.most": "mood + self.transform.position.x // 1"}})"},
        {"everything",
         R"({"components": {"walker": {}, "health": {}, "fullness": {}, "breath": {}, "respawn": {}, "chase": {},
            "builder": {}, "inventory": {"size": 1}, "model": {}, "gait": {}, "target": {}, "emitter": {}, "swarm": {}, "collectible": {},
            "lifetime": {}, "loot": {}, "explosive": {}, "hitbox": {}, "trigger": {}}})"},
        {"bodies", R"({"components": {"body": {}, "projectile": {}}})"}};
    for (const auto& [kind, prefab] : sleepers) {
        for (const int count : {500, 50'000})
            note("tick_ns_with_" + std::to_string(count) + "_sleeping_" + kind, sleepingTick(count, prefab));
    }
    const std::map<std::string, std::string> filters{{"prefab", "prefab = 'crate'"},
                                                     {"component", "with = 'hitbox'"},
                                                     {"nearness", "near = {105, 10, 0}, within = 8"}};
    for (const auto& [kind, filter] : filters) {
        for (const int others : {500, 50'000})
            note("query_by_" + kind + "_ns_among_" + std::to_string(others), queryAmong(others, filter));
    }
    return figures;
}

} // namespace lapidary::bench
