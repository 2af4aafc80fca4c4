#include "studio/OffscreenCanvas.h"

#include "gameplay/timelines/TimelineFrame.h"
#include "platform/OfflineNetwork.h"
#include "platform/QmlObject.h"

#include <QCoreApplication>
#include <QPainter>
#include <QQuickItem>

namespace lapidary {

OffscreenCanvas::OffscreenCanvas(QSize size, Quality quality) : m_size(size)
{
    m_window.open(size);
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    refuseNetwork(m_engine);
    m_facets.serve(m_engine);
    QVariantMap properties{{QStringLiteral("width"), size.width()},
                           {QStringLiteral("height"), size.height()}};
    m_view = createQmlObject(m_engine, "Viewport/WorldView.qml", m_window.window().contentItem(), properties);
    properties.insert(QStringLiteral("live"), false);
    m_stage =
        createQmlObject(m_engine, "Viewport/TimelineView.qml", m_window.window().contentItem(), properties);
    canvas.emplace(m_engine, *m_view, workers);
    canvas->setQuality(quality);
}

OffscreenCanvas::~OffscreenCanvas()
{
    m_window.release();
    canvas.reset();
}

QImage OffscreenCanvas::draw(const std::function<CanvasView()>& viewNow, double seconds)
{
    CanvasView view;
    for (bool settled = false; !settled; std::this_thread::yield()) {
        view = viewNow();
        canvas->show(view, this, {m_size.width(), m_size.height()}, seconds);
        settled = !view.moving && canvas->isSettled();
    }
    m_view->setProperty("visible", !view.flat);
    if (view.snapshot && timelinesIn(*view.snapshot))
        m_facets.show(view.snapshot);
    // Qt Quick 3D takes in new resources in one frame, and may use them only in the next.
    for (int frame = std::exchange(m_drawn, true) ? 1 : 0; frame < 2; ++frame) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_window.draw();
    }
    QImage picture = m_window.picture();
    // There is a sky behind all voxels, but water leaves its own alpha.
    if (view.snapshot && !view.flat && !view.map) {
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.fillRect(picture.rect(), Qt::black);
    }
    return picture;
}

} // namespace lapidary
