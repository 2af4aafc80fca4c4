#pragma once

#include "content/Game.h"
#include "core/Task.h"
#include "core/WorkerPool.h"

/// A game's own tests: the Lua files of its folder `tests`, which play it with scripted input.

namespace lapidary {

/// How much game time one test may take.
inline constexpr std::uint64_t maxTestHours = 1;

struct TestResult {
    /// A file that does not load counts as one failed test, with the file's name.
    std::string name;
    Place place;
    /// It names the line of the test or of the rule that failed.
    std::optional<Diagnostic> failure = std::nullopt;
    /// A line for each caller, each after a line break.
    std::string traceback = {};
    /// What it and the rules printed.
    std::vector<std::string> output = {};
    std::uint64_t ticks = 0;
    /// After a failure, if it was asked for: the bytes of a replay that opens at that tick.
    std::string replay = {};
};

struct TestRunOptions {
    /// Only the tests whose name or file holds this run, in any letter case.
    std::string filter = {};
    bool records = false;
    UnsavedFiles unsaved = {};
    /// Is called as each test ends.
    std::function<void(const TestResult&)> finished = {};
};

/// Each test gets a new world and a new sandbox. The game's rules must load. Throws Cancelled.
[[nodiscard]] std::vector<TestResult> runGameTests(const std::shared_ptr<const Game>& game,
                                                   const TestRunOptions& options, WorkerPool& workers,
                                                   Task& task);

/// The faults that show in the tests without running them.
[[nodiscard]] DiagnosticList lintGameTests(const Game& game, const UnsavedFiles& unsaved);

} // namespace lapidary
