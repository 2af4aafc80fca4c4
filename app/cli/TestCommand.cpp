#include "cli/Command.h"

#include "core/Files.h"
#include "platform/GameLocation.h"
#include "shell/GameChecks.h"
#include "storage/Recorder.h"
#include "testing/GameTests.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <iostream>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 3> testFlags{{
    {"record", "DIR", "Writes a replay of each test that fails, which opens at that tick"},
    {"threads", "N", "How many to use; the result is the same for any"},
    {"json", nullptr, "Prints the result as JSON"},
}};

/// Tells of each test as it ends.
class TestReport {
public:
    TestReport(std::filesystem::path replays, bool asJson) : m_replays(std::move(replays)), m_asJson(asJson)
    {
    }

    void add(const TestResult& result)
    {
        const std::string replay = result.replay.empty() ? "" : saveReplayOf(result);
        for (const std::string& line : result.output)
            std::cerr << line << '\n';
        if (!m_asJson)
            printText((result.failure ? "FAILED  " : "passed  ") + result.name + '\n');
        QJsonObject entry{{QStringLiteral("name"), QString::fromStdString(result.name)},
                          {QStringLiteral("passed"), !result.failure},
                          {QStringLiteral("ticks"), static_cast<qint64>(result.ticks)}};
        if (result.failure) {
            ++m_failed;
            std::cerr << result.failure->text() << result.traceback
                      << (replay.empty() ? "" : "\n    to watch it: lapidary replay " + inQuotes(replay))
                      << '\n';
            entry.insert(u"file", QString::fromStdString(result.failure->file));
            entry.insert(u"line", result.failure->line);
            entry.insert(u"message", QString::fromStdString(result.failure->message));
        }
        if (!replay.empty())
            entry.insert(u"replay", QString::fromStdString(replay));
        m_tests.append(entry);
    }

    /// Throws Error if any has failed.
    void finish() const
    {
        const qint64 passed = m_tests.size() - m_failed;
        if (m_asJson)
            printJson({{QStringLiteral("passed"), passed},
                       {QStringLiteral("failed"), m_failed},
                       {QStringLiteral("tests"), m_tests}});
        else
            printText(std::to_string(passed) + " passed, " + std::to_string(m_failed) + " failed\n");
        if (m_failed > 0)
            throw Error(m_failed == 1 ? "a test failed" : std::to_string(m_failed) + " tests failed");
    }

private:
    std::string saveReplayOf(const TestResult& result)
    {
        const std::string name = fileNameFor(lowerCase(cutText(result.name, 80)));
        const int turn = ++m_namesakes[name];
        const std::filesystem::path path =
            m_replays / pathFromText(name + (turn > 1 ? '.' + std::to_string(turn) : "") + replayEnding);
        makeFolder(m_replays);
        checkReplayPath(path);
        writeFileAtomically(path, result.replay);
        return pathText(path);
    }

    std::filesystem::path m_replays;
    bool m_asJson;
    QJsonArray m_tests;
    qint64 m_failed = 0;
    std::map<std::string, int> m_namesakes;
};

void runTests(const Arguments& arguments, Process& process)
{
    const int threads = threadsOf(arguments);
    TestReport report(toPath(arguments.path("record")), arguments.has("json"));
    const QCoreApplication application(process.argc, process.argv);
    const auto game = openGame(locateGame(arguments.operand()), LevelLoading::AtOnce).game;
    WorkerPool workers(threads - 1);
    Task task;
    const std::string filter = arguments.operand(1).toStdString();
    const std::vector results = runGameTests(
        game, {filter, arguments.has("record"), {}, [&](const TestResult& result) { report.add(result); }},
        workers, task);
    if (std::ranges::any_of(results, [](const TestResult& result) { return !result.replay.empty(); }))
        noteRecordedFolder(userFolderOf(game->id), ownFolderOf(*game));
    // A mistyped filter must not look like a success.
    if (results.empty() && !filter.empty())
        throw Error("no test has " + inQuotes(filter) + " in its name or its file's");
    if (results.empty())
        std::cerr << inQuotes(game->name) << " has no tests; they go in tests/*.lua\n";
    report.finish();
}

} // namespace

Command testCommand()
{
    return {"test", "GAME [FILTER]", "Runs a game's own tests, without a window", testFlags, runTests};
}

} // namespace lapidary
