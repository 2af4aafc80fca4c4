#pragma once

#include "devtools/DebugContext.h"
#include "devtools/ToolRows.h"

#include <set>

namespace lapidary {

/// The layers of the scene and the systems, each with its switch.
class SwitchesProbe : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The tools have one.")
    Q_PROPERTY(lapidary::ToolRows* layers READ layers CONSTANT FINAL)
    Q_PROPERTY(lapidary::ToolRows* systems READ systems CONSTANT FINAL)

public:
    /// The context must outlive it.
    explicit SwitchesProbe(DebugContext& context) : m_context(&context) {}

    void list();
    /// The keys of the layers that are off.
    [[nodiscard]] const QStringList& off() const { return m_off; }
    void switchAllOn() { m_off.clear(); }

    [[nodiscard]] ToolRows* layers() { return &m_layers; }
    [[nodiscard]] ToolRows* systems() { return &m_systems; }

private:
    void listLayers();
    void listSystems();

    DebugContext* m_context;
    ToolRows m_layers;
    ToolRows m_systems;
    QStringList m_off;
    std::set<QString> m_opened{QStringLiteral("sprites")};
};

} // namespace lapidary
