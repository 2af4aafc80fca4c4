#include "devtools/TimeProbe.h"

#include "core/Files.h"
#include "core/Zones.h"
#include "sim/history/Journal.h"
#include "storage/Recorder.h"
#include "testing/RecordedTest.h"

namespace lapidary {

void TimeProbe::follow()
{
    m_saving.poll();
    const Inspection& seen = *m_context->seen;
    const bool isNew = std::exchange(m_seen, m_context->seen) != m_context->seen;
    if (std::exchange(m_status, m_context->status) != m_context->status || isNew) {
        m_first = static_cast<double>(seen.branch.first());
        m_last = static_cast<double>(seen.branch.last());
        m_computed = static_cast<double>(seen.branch.computed());
        m_forkedAt = static_cast<double>(seen.branch.forkedAt);
        m_tick = static_cast<double>(seen.state.globals.tick);
        m_summary = QString::fromStdString(summaryOf(seen));
        m_diverged = seen.divergence.has_value();
        m_memory = QString::fromStdString(decimalText(static_cast<double>(seen.bytes) / (1 << 20), 1) +
                                          " of " + std::to_string(seen.budget >> 20) + " MiB");
        m_branch = seen.branch.id;
        Q_EMIT changed();
    }
    constexpr std::int64_t between = 250'000'000;
    if (const std::tuple now(m_branch, m_first, m_last, m_computed);
        now != m_marked && zoneClock() > m_markedAt + between) {
        m_marked = now;
        m_markedAt = zoneClock();
        Q_EMIT marksChanged();
    }
}

std::string TimeProbe::summaryOf(const Inspection& seen) const
{
    if (m_status.isBusy && seen.state.globals.tick == seen.branch.computed())
        return "Computing…";
    if (seen.divergence)
        return "It " + seen.divergence->describe();
    if (m_status.isPresent)
        return m_status.isHeld ? "Paused in the present" : "Live";
    const bool isReplay = std::ranges::none_of(seen.branches, &Inspection::Listed::isLived);
    return isReplay ? "Replay: nothing is saved or earned" : "The past: nothing is saved or earned";
}

std::vector<std::uint8_t> TimeProbe::marks(std::size_t parts) const
{
    return m_seen ? journalMarks(m_seen->branch, parts) : std::vector<std::uint8_t>();
}

void TimeProbe::hold(bool held)
{
    m_context->post([held](Playhead& playhead) { playhead.hold(held); });
}

void TimeProbe::goTo(double tick)
{
    m_context->post([goal = static_cast<std::uint64_t>(std::llround(std::clamp(tick, 0.0, maxSafeInteger)))](
                        Playhead& playhead) { playhead.goTo(goal); });
}

void TimeProbe::step(int ticks)
{
    m_context->post([ticks](Playhead& playhead) { playhead.step(ticks); });
}

void TimeProbe::setSpeed(double speed)
{
    m_context->post([speed](Playhead& playhead) { playhead.setSpeed(speed); });
}

void TimeProbe::resume()
{
    m_context->post([](Playhead& playhead) { playhead.resume(); });
    Q_EMIT resumed();
}

QVariantList TimeProbe::branches() const
{
    QVariantList entries;
    for (const Inspection::Listed& branch :
         m_seen ? m_seen->branches : std::span<const Inspection::Listed>()) {
        const std::string origin =
            branch.cause.empty() ? "The first" : branch.cause + " at " + clockText(branch.forkedAt);
        entries << QVariantMap{
            {QStringLiteral("id"), branch.id},
            {QStringLiteral("title"), QString::fromStdString(std::to_string(branch.id) + ". " + origin +
                                                             (branch.isLived ? " (live)" : ""))},
            {QStringLiteral("shortcut"), QString::fromStdString("to " + clockText(branch.last))},
            {QStringLiteral("checked"), branch.id == m_branch}};
    }
    return entries;
}

void TimeProbe::visit(int id)
{
    m_context->post([id](Playhead& playhead) {
        playhead.hold(true);
        playhead.machine().visit(id);
    });
}

void TimeProbe::saveReplay(int minutes)
{
    if (!m_seen || m_saving.isOpen())
        return;
    m_saving.start([context = m_context, seen = m_seen, minutes,
                    path = m_context->freshPath("replays", replayEnding)](ReplayAnalyzer&, Task&) {
        const std::uint64_t end = seen->branch.computed();
        const std::uint64_t length = minutes > 0 ? std::uint64_t{60} * ticksPerSecond * minutes : end;
        makeFolder(path.parent_path());
        lapidary::saveReplay(path, seen->branch, end - std::min(end, length));
        return [=] { context->tell("Saved " + pathText(path), false); };
    });
}

void TimeProbe::saveTest(double from, double to)
{
    if (!m_seen || m_saving.isOpen())
        return;
    const DebugContext::Folders& folders = m_context->folders;
    const std::filesystem::path folder =
        (folders.gameFolder.empty() ? folders.userFolder : pathFromText(folders.gameFolder)) / "tests";
    const auto tickOf = [this](double tick) {
        return static_cast<std::uint64_t>(std::clamp(tick, m_first, m_computed));
    };
    m_saving.start([context = m_context, seen = m_seen, folder, first = tickOf(from),
                    last = tickOf(to)](ReplayAnalyzer&, Task& task) {
        std::string name;
        for (int number = 1; name.empty() || std::filesystem::exists(folder / (name + ".lua")) ||
                             std::filesystem::exists(folder / (name + replayEnding));
             ++number)
            name = "recorded-" + std::to_string(number);
        WorkerPool workers(0);
        const RecordedTest test = testOfRecording(name, seen->branch, first, last, workers, task);
        makeFolder(folder);
        if (!test.replay.empty())
            writeFileAtomically(folder / (name + replayEnding), test.replay);
        writeFileAtomically(folder / (name + ".lua"), test.lua);
        return [=] { context->tell("Saved " + pathText(folder / (name + ".lua")), false); };
    });
}

QString TimeProbe::clock(double tick)
{
    return QString::fromStdString(
        clockText(static_cast<std::uint64_t>(std::llround(std::clamp(tick, 0.0, maxSafeInteger)))));
}

} // namespace lapidary
