#include "devtools/Tools.h"

namespace lapidary {

Tools::Tools()
{
    m_context.tell = [this](const std::string& text, bool isFault) {
        tell(text, isFault);
        Q_EMIT told(QString::fromStdString(text), isFault);
    };
    connect(this, &Tools::tabChanged, this, [this] { m_refreshed = 0; });
    connect(&m_log, &LogProbe::ruleRequested, this, [this](const QString& file, int line) {
        setTab(RulesTab);
        m_rules.open(file, line);
    });
    connect(&m_tree, &StateProbe::caught, this, [this] {
        setOpen(true);
        setFocused(true);
    });
    connect(&m_time, &TimeProbe::resumed, this, [this] { setFocused(false); });
}

Tools::~Tools()
{
    Zone::setTiming(false);
    followScene(nullptr);
}

void Tools::attach(SimulationThread* simulation, DebugContext::Folders folders)
{
    m_costs.stop();
    m_tree.cancel();
    m_camera.setActive(false);
    m_context.simulation = simulation;
    m_context.folders = std::move(folders);
    m_context.seen.reset();
    m_tree.sendWatch();
}

void Tools::leave()
{
    setOpen(false);
    m_pins.clear();
    m_rules.clear();
    m_tree.watch({});
}

void Tools::tell(const std::string& text, bool isFault)
{
    m_console.add(text, isFault);
}

void Tools::setOpen(bool open)
{
    if (std::exchange(m_open, open) == open)
        return;
    m_focused = open;
    Zone::setTiming(open);
    m_frames.restart();
    if (!open) {
        m_costs.stop();
        m_tree.cancel();
        m_camera.setActive(false);
        m_switches.switchAllOn();
        m_context.post([](Playhead& playhead) {
            playhead.returnToPresent();
            playhead.setSpeed(1);
            playhead.hold(false);
        });
    }
    Q_EMIT changed();
}

void Tools::setFocused(bool focused)
{
    if (!m_open || std::exchange(m_focused, focused) == focused)
        return;
    if (!focused)
        m_camera.setActive(false);
    Q_EMIT changed();
}

void Tools::setTab(Tab tab)
{
    m_tab = tab;
    Q_EMIT tabChanged();
}

void Tools::followScene(WorldScene* scene)
{
    if (m_context.scene == scene)
        return;
    if (m_context.scene)
        m_context.scene->setFrameObserver({});
    m_context.scene = scene;
    if (!scene)
        return;
    m_camera.setActive(false);
    scene->setFrameObserver([this](const Frame& frame, const MapViewport* sight) {
        m_guides.draw(frame, m_camera.isActive());
        m_pins.draw(frame, sight);
    });
}

void Tools::follow(const FrameInfo& sight)
{
    const Zone zone("tools");
    followScene(sight.scene);
    m_context.snapshot = sight.published.snapshot;
    m_context.status = sight.published.status;
    m_context.seen = sight.published.inspection;
    m_context.camera = sight.camera;
    m_context.cpuMs = sight.cpuMs;
    m_context.memoryMiB = sight.memoryMiB;
    m_context.simulation->setInspected(m_open || !m_pins.isEmpty() || m_tree.isWatching());
    m_camera.follow();
    if (m_context.seen)
        refresh();
    const QString trial = m_costs.off();
    sight.scene->setOff(trial.isEmpty() ? m_switches.off() : m_switches.off() + QStringList{trial});
}

void Tools::refresh()
{
    // Throttle the lists while the game runs, since nobody can read them at the frame rate.
    const std::int64_t between = m_context.status.isHeld ? 50'000'000 : 250'000'000;
    const bool isDue = m_open && zoneClock() > m_refreshed + between;
    m_refreshed = isDue ? zoneClock() : m_refreshed;
    m_tree.follow(isDue && m_tab == StateTab);
    if (!m_open)
        return;
    m_time.follow();
    m_rules.follow();
    m_costs.follow();
    m_frames.follow(isDue && m_tab == FramesTab);
    if (m_tab == LogTab)
        m_log.follow(isDue);
    if (m_tab == ConsoleTab && isDue)
        m_console.follow();
    if (m_tab == SwitchesTab && isDue)
        m_switches.list();
}

} // namespace lapidary
