#pragma once

#include "engine/sim/RulesFixture.h"
#include "support/DrawnMap.h"
#include "testing/GameTests.h"

namespace lapidary::test {

/// A tiny game that is played by scripts, as a game's own tests do it.
class PlayFixture : public RulesFixture {
protected:
    void prefab(const std::string& name, const std::string& components) const
    {
        write("prefabs/" + name + ".json", R"({"components": {)" + components + "}}");
    }

    /// The body of a Lua test, in which `me` is the player, `at()` their position and `step(n)` so many
    /// ticks. Returns its failure, or nothing.
    std::string play(const std::string& body)
    {
        write("tests/a.lua", "test('it', function(t) local me = game.player() local function at() return "
                             "me.transform.position end "
                             "local function step(ticks) t.wait((ticks or 1) / 60) end " +
                                 body + " end)");
        Task task;
        const TestResult result = runGameTests(load(), {}, workers, task).at(0);
        return result.failure ? result.failure->text() : "";
    }
};

} // namespace lapidary::test
