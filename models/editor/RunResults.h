#pragma once

#include "editor/WorkbenchHost.h"
#include "testing/GameTests.h"

namespace lapidary {

struct EditorSession;

/// What the last run of the game's tests, and the last playtest, have found. It shows under Problems.
class RunResults {
public:
    /// Runs the tests with the unsaved files, as a job.
    void runTests(EditorSession& session);
    void beginPlaytest() { m_ofPlaytest.clear(); }
    /// Returns whether it is a new one.
    bool addPlaytestFault(Diagnostic fault);
    /// Forgets the failures in a file that has been edited, since their lines may have moved.
    void forgetFailuresIn(const std::filesystem::path& file);

    [[nodiscard]] DiagnosticList failures() const;
    /// Adds a button to the rows of `failures()` that can be watched, and after them a row that sums the
    /// tests up.
    void completeRows(EditorSession& session, std::vector<ListRow>& rows, std::size_t first) const;

private:
    std::vector<TestResult> m_failedTests;
    DiagnosticList m_ofPlaytest;
    std::string m_summary;
    /// Whether there were tests, none failed, and nothing has been typed since.
    bool m_haveAllPassed = false;
};

} // namespace lapidary
