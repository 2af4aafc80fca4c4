#pragma once

#include "engine/Property.h"
#include "support/TinyGame.h"

namespace lapidary::test {

/// A tiny game whose rules a test writes, and whose `print`s it reads.
class RulesFixture : public testing::Test, protected TinyGame {
protected:
    using Lines = std::vector<std::string>;

    void start(const std::string& rules)
    {
        write("rules/main.lua", rules);
        simulation = std::make_unique<Simulation>(load(), StartOptions{.viewRadius = 2}, workers);
    }

    /// Sends the actions with the first of some ticks. Returns what was printed, and each fault without its
    /// folder.
    Lines run(int ticks, std::initializer_list<Action> actions = {})
    {
        for (int tick = 0; tick < ticks; ++tick)
            simulation->step(tick == 0 ? std::span(actions) : std::span<const Action>());
        Lines lines;
        for (const Effect& effect : simulation->takeEffects()) {
            if (effect.kind == Effect::Kind::Log || effect.kind == Effect::Kind::Fault)
                lines.push_back(effect.text.substr(
                    effect.kind == Effect::Kind::Log ? 0 : effect.text.find("/game/") + 6));
        }
        return lines;
    }

    /// What the body of a rule for the start prints.
    Lines printed(const std::string& body)
    {
        start("on('start', function() " + body + " end)");
        return run(1);
    }

    [[nodiscard]] std::string faults() const
    {
        return errorOf([&] { return load(); });
    }

    const Value& variable(const char* name)
    {
        return world().variables[world().game->variables.require(name, "variable")];
    }
    World& world() { return simulation->world(); }

    WorkerPool workers{0};
    std::unique_ptr<Simulation> simulation;
};

} // namespace lapidary::test
