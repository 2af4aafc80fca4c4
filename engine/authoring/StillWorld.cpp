#include "authoring/StillWorld.h"

#include "authoring/document/Editor.h"
#include "core/Files.h"
#include "sim/Snapshot.h"
#include "storage/Replay.h"

#include <chrono>

namespace lapidary {

StillWorld::StillWorld(const std::shared_ptr<const Game>& game, const std::filesystem::path& replay,
                       WorkerPool& workers)
{
    if (replay.empty()) {
        m_simulation = std::make_unique<Simulation>(
            game, StartOptions{.seed = game->seed, .viewRadius = minViewRadius}, workers);
        m_simulation->step();
        m_snapshot = m_simulation->snapshot();
        return;
    }
    ReplayReader reader(replay);
    if (reader.gameId() != game->id)
        throw Error(pathText(replay), "is a replay of another game, " + inQuotes(reader.gameName()));
    Replay read = reader.read(*game);
    m_first = m_wanted = read.script->first;
    m_last = read.script->last;
    m_simulation = std::make_unique<Simulation>(std::move(read.start), minViewRadius, workers);
    m_machine = std::make_unique<TimeMachine>(*m_simulation);
    m_machine->follow(read.script);
    m_snapshot = m_machine->snapshot();
}

void StillWorld::loadView()
{
    if (std::exchange(m_loadsView, true))
        return;
    m_simulation->setViewRadius(CanvasView::radius);
    m_isStale = true;
}

void StillWorld::seek(double seconds)
{
    m_wanted = m_first +
               static_cast<std::uint64_t>(std::llround(std::clamp(seconds, 0.0, length()) * ticksPerSecond));
}

void StillWorld::lookFrom(const Vec3& eye)
{
    if (std::exchange(m_eye, blockAt(eye).column()) == blockAt(eye).column())
        return;
    m_simulation->lookFrom(eye);
    m_isStale = true;
}

bool StillWorld::isSettled() const
{
    return !m_isStale && (!m_machine || m_machine->tick() == m_wanted) &&
           (!m_loadsView || m_snapshot->pendingColumns == 0);
}

bool StillWorld::advance()
{
    using namespace std::chrono_literals;
    if (isSettled())
        return false;
    if (m_machine && m_machine->tick() != m_wanted) {
        // A short way on is played, since a seek discards the effects.
        const bool isNear = m_wanted > m_machine->tick() && m_wanted - m_machine->tick() <= ticksWithEffects;
        if (const std::uint64_t known = std::min(m_wanted, m_machine->branch().computed());
            !isNear && known != m_machine->tick())
            m_machine->seek(known);
        // History may have forgotten that far back.
        m_wanted = std::max(m_wanted, m_machine->branch().first());
        const auto deadline = std::chrono::steady_clock::now() + 25ms;
        m_effects.clear();
        while (m_machine->tick() < m_wanted && std::chrono::steady_clock::now() < deadline) {
            m_wanted = m_machine->stepOn() ? m_wanted : m_machine->tick();
            if (std::vector effects = m_simulation->takeEffects();
                m_wanted - m_machine->tick() < ticksWithEffects)
                std::ranges::move(effects, std::back_inserter(m_effects));
        }
    }
    m_isStale = false;
    m_simulation->loadSurroundings();
    m_snapshot = m_machine ? m_machine->snapshot() : m_simulation->snapshot();
    return true;
}

std::string StillWorld::divergence() const
{
    return m_machine && m_machine->divergence() ? m_machine->divergence()->describe() : "";
}

} // namespace lapidary
