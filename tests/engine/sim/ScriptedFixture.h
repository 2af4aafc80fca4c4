#pragma once

#include "engine/sim/RulesFixture.h"
#include "testing/GameTests.h"

namespace lapidary::test {

/// A tiny game that is played by a test of its own, as `lapidary test` runs it.
class ScriptedFixture : public RulesFixture {
protected:
    /// Why a test with this body fails, or nothing.
    std::string failureOf(const std::string& body)
    {
        write("tests/it.lua", "test('it', function(t) " + body + " end)");
        Task task;
        const std::optional failure = runGameTests(load(), {}, workers, task).at(0).failure;
        return failure ? failure->text() : "";
    }
};

} // namespace lapidary::test
