#include "editor/RunResults.h"

#include "core/Files.h"
#include "editor/EditorSession.h"

namespace lapidary {

void RunResults::runTests(EditorSession& session)
{
    session.jobs.add(
        "Running the tests",
        [this, &session, folder = session.context.folder,
         unsaved = session.context.unsaved()](Task& task) -> Callback {
            auto [game, faults] = session.host.read(folder, unsaved);
            std::erase_if(faults, [](const Diagnostic& fault) {
                return fault.severity == Diagnostic::Severity::Warning;
            });
            if (!faults.empty())
                throw Error(faults);
            WorkerPool workers(0);
            return [this, &session,
                    results = runGameTests(game, {.records = true, .unsaved = unsaved}, workers, task)] {
                m_failedTests = results;
                std::erase_if(m_failedTests, [](const TestResult& result) { return !result.failure; });
                m_summary = results.empty()
                                ? "The game has no tests. File > New test… makes one."
                                : "Tests: " + std::to_string(results.size() - m_failedTests.size()) +
                                      " passed, " + std::to_string(m_failedTests.size()) + " failed";
                m_haveAllPassed = !results.empty() && m_failedTests.empty();
                session.prompts.tell(m_summary);
            };
        });
}

bool RunResults::addPlaytestFault(Diagnostic fault)
{
    constexpr std::size_t maxFaults = 200;
    fault.message = "In the playtest: " + fault.message;
    if (m_ofPlaytest.size() == maxFaults || std::ranges::count(m_ofPlaytest, fault) > 0)
        return false;
    m_ofPlaytest.push_back(std::move(fault));
    return true;
}

void RunResults::forgetFailuresIn(const std::filesystem::path& file)
{
    const auto isThere = [&](const Diagnostic& failure) { return pathFromText(failure.file) == file; };
    std::erase_if(m_ofPlaytest, isThere);
    std::erase_if(m_failedTests,
                  [&](const TestResult& result) { return result.failure && isThere(*result.failure); });
    m_haveAllPassed = false;
    if (!m_summary.empty())
        m_summary = "The game has changed since the tests ran. F6 runs them again.";
}

DiagnosticList RunResults::failures() const
{
    DiagnosticList all;
    for (const TestResult& result : m_failedTests) {
        Diagnostic& failure = all.emplace_back(result.failure.value_or(Diagnostic()));
        failure.message = "In the test " + inQuotes(result.name) + ": " + failure.message;
    }
    std::ranges::copy(m_ofPlaytest, std::back_inserter(all));
    return all;
}

void RunResults::completeRows(EditorSession& session, std::vector<ListRow>& rows, std::size_t first) const
{
    for (std::size_t index = 0; index < m_failedTests.size() && first + index < rows.size(); ++index) {
        if (!m_failedTests[index].replay.empty())
            rows[first + index].buttons = {{"play", [&session, this, index] {
                                                session.host.playtest(
                                                    session.context.unsaved(),
                                                    {.replay = m_failedTests.at(index).replay});
                                            }}};
    }
    if (!m_summary.empty())
        rows.push_back({m_summary, m_haveAllPassed ? "check" : "run", {}});
}

} // namespace lapidary
