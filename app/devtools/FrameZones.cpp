#include "devtools/FrameZones.h"

#include <QThread>

namespace lapidary {

void FrameZones::watch(QQuickWindow& window)
{
    const auto enterOn = [&](void (QQuickWindow::*signal)(), const char* name) {
        connect(
            &window, signal, this, [this, name] { enter(name); }, Qt::DirectConnection);
    };
    enterOn(&QQuickWindow::beforeFrameBegin, "sync");
    enterOn(&QQuickWindow::afterSynchronizing, "render");
    enterOn(&QQuickWindow::afterRendering, "swap");
    enterOn(&QQuickWindow::afterFrameEnd, nullptr);
}

void FrameZones::enter(const char* name)
{
    if (QThread::currentThread() != thread())
        nameThread("render");
    m_zone.reset();
    if (name)
        m_zone.emplace(name);
}

} // namespace lapidary
