#pragma once

#include "devtools/ConsoleProbe.h"
#include "devtools/CostsProbe.h"
#include "devtools/FrameZones.h"
#include "devtools/FramesProbe.h"
#include "devtools/FreeCamera.h"
#include "devtools/Guides.h"
#include "devtools/LogProbe.h"
#include "devtools/RulesProbe.h"
#include "devtools/StateProbe.h"
#include "devtools/SwitchesProbe.h"
#include "devtools/TimeProbe.h"

#include <QSizeF>

namespace lapidary {

/// The developer's tools, beside the view of a world. Pins and debug drawing stay while they are closed; all
/// else is reset.
class Tools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell has them.")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed FINAL)
    /// Whether input goes to the tools, and not to the game.
    Q_PROPERTY(bool focused READ isFocused WRITE setFocused NOTIFY changed FINAL)
    /// The tab that shows beside the view.
    Q_PROPERTY(int tab MEMBER m_tab NOTIFY tabChanged FINAL)
    /// The room that the tools take at the window's right side and at its bottom.
    Q_PROPERTY(QSizeF insets MEMBER m_insets NOTIFY changed FINAL)
    Q_PROPERTY(lapidary::TimeProbe* time READ time CONSTANT FINAL)
    Q_PROPERTY(lapidary::LogProbe* log READ log CONSTANT FINAL)
    Q_PROPERTY(lapidary::StateProbe* tree READ tree CONSTANT FINAL)
    Q_PROPERTY(lapidary::RulesProbe* rules READ rules CONSTANT FINAL)
    Q_PROPERTY(lapidary::ConsoleProbe* commands READ commands CONSTANT FINAL)
    Q_PROPERTY(lapidary::FramesProbe* frames READ frames CONSTANT FINAL)
    Q_PROPERTY(lapidary::SwitchesProbe* switches READ switches CONSTANT FINAL)
    Q_PROPERTY(lapidary::CostsProbe* costs READ costs CONSTANT FINAL)
    Q_PROPERTY(lapidary::FreeCamera* camera READ camera CONSTANT FINAL)
    Q_PROPERTY(lapidary::Guides* guides READ guides CONSTANT FINAL)
    Q_PROPERTY(lapidary::Pins* pins READ pins CONSTANT FINAL)

public:
    enum Tab : qint8 { LogTab, StateTab, RulesTab, ConsoleTab, FramesTab, SwitchesTab, CostsTab };
    Q_ENUM(Tab)

    /// What the shell passes to the tools in each frame.
    struct FrameInfo {
        WorldScene* scene = nullptr;
        SimulationThread::Published published;
        CameraPose camera;
        /// These two are needed only while the tools are open.
        double cpuMs = 0;
        double memoryMiB = 0;
    };

    Tools();
    ~Tools() override;

    /// The window must have stopped drawing before the tools are destroyed.
    void watch(QQuickWindow& window) { m_frameZones.watch(window); }
    /// Starts to inspect a simulation, or none. It must live until the next call.
    void attach(SimulationThread* simulation, DebugContext::Folders folders = {});
    /// Closes the tools, and forgets all that was set up for a world.
    void leave();
    void follow(const FrameInfo& sight);
    void tell(const std::string& text, bool isFault);

    [[nodiscard]] bool isOpen() const { return m_open; }
    void setOpen(bool open);
    [[nodiscard]] bool isFocused() const { return m_focused; }
    void setFocused(bool focused);
    void setTab(Tab tab);
    [[nodiscard]] QSizeF insets() const { return m_open ? m_insets : QSizeF(0, 0); }
    [[nodiscard]] bool showsScreens() const
    {
        return !m_context.scene || m_context.scene->isOn(QStringLiteral("screens"));
    }

    [[nodiscard]] TimeProbe* time() { return &m_time; }
    [[nodiscard]] LogProbe* log() { return &m_log; }
    [[nodiscard]] StateProbe* tree() { return &m_tree; }
    [[nodiscard]] RulesProbe* rules() { return &m_rules; }
    [[nodiscard]] ConsoleProbe* commands() { return &m_console; }
    [[nodiscard]] FramesProbe* frames() { return &m_frames; }
    [[nodiscard]] SwitchesProbe* switches() { return &m_switches; }
    [[nodiscard]] CostsProbe* costs() { return &m_costs; }
    [[nodiscard]] FreeCamera* camera() { return &m_camera; }
    [[nodiscard]] Guides* guides() { return &m_guides; }
    [[nodiscard]] Pins* pins() { return &m_pins; }

Q_SIGNALS:
    void changed();
    void tabChanged();
    void told(const QString& text, bool isFault);

private:
    void followScene(WorldScene* scene);
    void refresh();

    FrameZones m_frameZones;
    DebugContext m_context;
    Pins m_pins{m_context};
    Guides m_guides;
    FreeCamera m_camera{m_context};
    TimeProbe m_time{m_context};
    LogProbe m_log{m_context};
    StateProbe m_tree{m_context, m_pins};
    RulesProbe m_rules{m_context};
    ConsoleProbe m_console{m_context};
    FramesProbe m_frames{m_context};
    SwitchesProbe m_switches{m_context};
    CostsProbe m_costs{m_context};

    bool m_open = false;
    bool m_focused = false;
    int m_tab = LogTab;
    QSizeF m_insets{0, 0};
    /// When the lists were last renewed.
    std::int64_t m_refreshed = 0;
};

} // namespace lapidary
