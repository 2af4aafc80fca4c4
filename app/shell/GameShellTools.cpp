#include "core/Files.h"
#include "platform/ProcessUsage.h"
#include "shell/OpenGame.h"

namespace lapidary {

void GameShell::connectTools()
{
    m_tools.watch(window());
    // Later, since they change while a frame is being made and while their own QML is.
    QObject::connect(&m_tools, &Tools::changed, &m_pulse, [this] { post({QStringLiteral("showTools")}); });
}

void GameShell::attachTools()
{
    m_tools.attach(&m_world->simulation(), {userFolderOf(m_game->game->id), ownFolderOf(*m_game->game)});
    m_tools.rules()->setSaved(m_game->game->rules);
}

void GameShell::followTools()
{
    const bool isOpen = m_tools.isOpen();
    m_tools.follow({&m_world->scene(), m_world->published(), m_world->seenThrough(),
                    isOpen ? processCpuMs() : 0, isOpen ? residentMiB() : 0});
    m_world->setRoaming(m_tools.camera()->roaming());
    m_window.setScreensSeen(m_tools.showsScreens());
    applySteering();
    if (const std::string problem = m_world->recorder() ? m_world->recorder()->failure() : "";
        !problem.empty() && std::exchange(m_recordingProblem, problem) != problem)
        warn(problem);
}

void GameShell::showTools()
{
    m_paused = m_paused && !m_tools.isOpen();
    m_window.showTools(m_tools);
    m_input.setAside(m_tools.isFocused());
    applySteering();
}

void GameShell::applySteering()
{
    m_input.setSteering(route().steering && !m_paused && !m_tools.isFocused() &&
                        (!m_world || m_world->isPresent()));
}

void GameShell::toggleTools()
{
    if (!m_world || m_options.shipped)
        return;
    m_tools.setOpen(!m_tools.isOpen());
    if (m_tools.isOpen())
        pauseOrHold();
}

void GameShell::pauseOrHold()
{
    if (!m_tools.isOpen())
        return pause();
    m_tools.time()->hold(true);
    m_tools.setFocused(true);
}

std::unique_ptr<Recorder> GameShell::nextRecorder()
{
    std::filesystem::path path = m_options.recording;
    if (path.empty())
        return nullptr;
    if (++m_recordings > 1)
        path.replace_filename(pathFromText(pathText(path.stem()) + '-' + std::to_string(m_recordings) +
                                           pathText(path.extension())));
    try {
        return std::make_unique<Recorder>(path, ownFolderOf(*m_game->game));
    } catch (const Error& error) {
        warn(m_recordingProblem = error.what());
        return nullptr;
    }
}

} // namespace lapidary
