#pragma once

#include "core/WorkerPool.h"
#include "platform/OffscreenWindow.h"
#include "studio/CanvasScene.h"
#include "studio/StageFacets.h"

#include <QQmlEngine>

namespace lapidary {

/// An offscreen canvas: it draws a view into a texture, with the flat elements of any timeline over it.
class OffscreenCanvas {
public:
    /// Throws Error.
    OffscreenCanvas(QSize size, Quality quality);
    OffscreenCanvas(const OffscreenCanvas&) = delete;
    OffscreenCanvas& operator=(const OffscreenCanvas&) = delete;
    ~OffscreenCanvas();

    /// Draws once the whole view has loaded. The image has premultiplied alpha.
    QImage draw(const std::function<CanvasView()>& viewNow, double seconds);

    WorkerPool workers{WorkerPool::defaultThreads()};
    std::optional<CanvasScene> canvas;

private:
    StageFacets m_facets;
    QQmlEngine m_engine;
    OffscreenWindow m_window;
    std::unique_ptr<QObject> m_view;
    std::unique_ptr<QObject> m_stage;
    QSize m_size;
    bool m_drawn = false;
};

} // namespace lapidary
