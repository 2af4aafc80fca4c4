#include "testing/GameTests.h"

#include "content/GameFolder.h"
#include "core/Files.h"
#include "storage/Replay.h"
#include "testing/TestScript.h"

namespace lapidary {
namespace {

std::string pathInGame(const std::string& file, const Game& game)
{
    return pathText(pathFromText(file).lexically_proximate(game.folder));
}

std::uint64_t seedOf(const Value& seed, const Game& game)
{
    const std::optional parsed =
        seed.as<std::int64_t>() ? static_cast<std::uint64_t>(seed.integer()) : parseSeed(seed.text());
    if (!parsed && !seed.isNothing())
        throw Error("the option \"seed\" must be a whole number, not " + seed.describe());
    return parsed.value_or(game.seed);
}

std::unique_ptr<Simulation> startWorld(const std::shared_ptr<const Game>& game, const Value& options,
                                       WorkerPool& workers)
{
    if (const Value& from = options["from"]; !from.isNothing()) {
        if (!options["level"].isNothing() || !options["seed"].isNothing())
            throw Error("a test that starts from a replay has that one's level and seed");
        SavedWorld start =
            ReplayReader(GameFolder(game->folder).find("tests/" + from.text())).read(*game).start;
        start.rules = {};
        return std::make_unique<Simulation>(std::move(start), minViewRadius, workers);
    }
    StartOptions start{.seed = seedOf(options["seed"], *game), .viewRadius = minViewRadius};
    if (!options["level"].isNothing())
        start.level = game->levels.require(options["level"].text(), "level");
    return std::make_unique<Simulation>(game, start, workers);
}

/// One run of one test.
class TestRun {
public:
    TestRun(const std::shared_ptr<const Game>& game, std::span<const LuaSource> files, std::size_t index,
            Task& task)
        : m_game(game), m_script(*game, files, m_faultsToldAlready), m_test(m_script.tests()[index]),
          m_task(task), m_result{m_test.name, m_test.place}, m_place(m_test.place)
    {
    }

    TestResult run(WorkerPool& workers, bool records)
    {
        try {
            TestWorld& world = m_world.emplace(startWorld(m_game, m_test.options, workers), workers, records);
            if (m_test.options["from"].isNothing() && m_test.options["started"] != false)
                wait(world, 1);
            while (!m_result.failure && playOn(world)) {
            }
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            m_result.failure = m_place.error(error.what());
        }
        if (m_result.failure && m_world) {
            Diagnostic failure = *m_result.failure;
            failure.file = pathInGame(failure.file, *m_game);
            m_result.replay =
                m_world->replay("The test " + inQuotes(m_test.name) + " failed here. " + failure.text());
        }
        return m_result;
    }

private:
    /// Returns whether the test goes on.
    bool playOn(TestWorld& world)
    {
        using Kind = TestScript::Pause::Kind;
        const TestScript::Pause pause = m_script.resume(m_test, world);
        takeEffects(world);
        m_place = pause.place;
        if (pause.kind == Kind::Failed) {
            m_result.failure = pause.failure.diagnostic();
            m_result.traceback = pause.failure.details["traceback"].text();
        } else if (pause.kind == Kind::Wait) {
            wait(world, pause.ticks);
        } else {
            // What a test does last can make a rule fail, too.
            wait(world, world.hasInput() ? 1 : 0);
        }
        if (pause.kind == Kind::Reopen && !m_result.failure)
            world.reopen();
        return pause.kind != Kind::Passed;
    }

    void wait(TestWorld& world, std::int64_t ticks)
    {
        if (m_result.ticks + ticks > maxTestHours * 3600 * ticksPerSecond + 1)
            throw Error("this goes past the limit of " + std::to_string(maxTestHours) +
                        " hour of play for a test");
        for (; ticks > 0 && !m_result.failure; --ticks) {
            m_task.check();
            world.step();
            ++m_result.ticks;
            takeEffects(world);
        }
    }

    void takeEffects(TestWorld& world)
    {
        constexpr std::size_t mostLines = 1000;
        for (const Effect& effect : world.takeEffects()) {
            if (effect.isRuleFailure() && !m_result.failure) {
                m_result.failure = effect.diagnostic();
                m_result.traceback = effect.details["traceback"].text() + "\n    while the test was at " +
                                     pathInGame(m_place.file, *m_game) + ':' + std::to_string(m_place.line);
            } else if ((effect.kind == Effect::Kind::Log || effect.kind == Effect::Kind::Fault) &&
                       m_result.output.size() <= mostLines) {
                m_result.output.push_back(m_result.output.size() < mostLines
                                              ? effect.text
                                              : "More than " + std::to_string(mostLines) +
                                                    " lines were printed, and the rest are left out");
            }
        }
    }

    std::shared_ptr<const Game> m_game;
    Faults m_faultsToldAlready;
    TestScript m_script;
    const TestDeclaration& m_test;
    Task& m_task;
    TestResult m_result;
    /// The line that the test has come to.
    Place m_place;
    std::optional<TestWorld> m_world;
};

} // namespace

std::vector<TestResult> runGameTests(const std::shared_ptr<const Game>& game, const TestRunOptions& options,
                                     WorkerPool& workers, Task& task)
{
    std::vector<TestResult> results;
    const auto add = [&](TestResult result) {
        if (options.finished)
            options.finished(result);
        results.push_back(std::move(result));
    };
    Faults faults;
    const std::vector files = GameFolder(game->folder, &options.unsaved).readLua("tests", faults);
    const TestScript listing(*game, files, faults);
    for (const Diagnostic& fault : faults.list())
        add({pathInGame(fault.file, *game), {fault.file, fault.line}, fault});

    const std::string filter = foldCase(options.filter);
    for (std::size_t index = 0; index < listing.tests().size(); ++index) {
        const TestDeclaration& test = listing.tests()[index];
        const std::string file = pathInGame(test.place.file, *game);
        // Every file's path begins with the folder, so that counts only if the filter names it too.
        const std::string path = filter.starts_with("tests/") ? file : file.substr(file.find('/') + 1);
        if (foldCase(test.name + '\n' + path).find(filter) == std::string::npos)
            continue;
        task.report(static_cast<double>(index) / static_cast<double>(listing.tests().size()));
        TestResult result = TestRun(game, files, index, task).run(workers, false);
        // Recording costs time, and a second run does the same as the first.
        if (result.failure && options.records)
            result.replay = TestRun(game, files, index, task).run(workers, true).replay;
        add(std::move(result));
    }
    return results;
}

DiagnosticList lintGameTests(const Game& game, const UnsavedFiles& unsaved)
{
    Faults faults;
    const std::vector files = GameFolder(game.folder, &unsaved).readLua("tests", faults);
    if (!files.empty())
        TestScript(game, files, faults).lint(files, faults);
    return faults.list();
}

} // namespace lapidary
