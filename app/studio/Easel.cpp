#include "studio/Easel.h"

#include "platform/OfflineNetwork.h"
#include "platform/QmlObject.h"

#include <QCoreApplication>
#include <QPainter>
#include <QQuickGraphicsDevice>
#include <QQuickItem>
#include <QQuickRenderTarget>

namespace lapidary {

Easel::Easel(QSize size) : m_window(&m_control), m_size(size)
{
    m_surface.create();
    if (!m_context.create() || !m_context.makeCurrent(&m_surface))
        throw Error("no usable graphics: OpenGL cannot draw without a window here");
    m_window.setGraphicsDevice(QQuickGraphicsDevice::fromOpenGLContext(&m_context));
    m_window.setColor(Qt::transparent);
    m_window.resize(size);
    m_target.emplace(size);
    if (!m_control.initialize() || !m_target->isValid())
        throw Error("no usable graphics: a picture of " + std::to_string(size.width()) + "x" +
                    std::to_string(size.height()) + " cannot be drawn");
    m_window.setRenderTarget(QQuickRenderTarget::fromOpenGLTexture(m_target->texture(), size));
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    refuseNetwork(m_engine);
    m_facets.serve(m_engine);
    QVariantMap properties{{QStringLiteral("width"), size.width()},
                           {QStringLiteral("height"), size.height()}};
    m_view = createQmlObject(m_engine, "Viewport/WorldView.qml", m_window.contentItem(), properties);
    properties.insert(QStringLiteral("live"), false);
    m_stage = createQmlObject(m_engine, "Viewport/TimelineView.qml", m_window.contentItem(), properties);
    canvas.emplace(m_engine, *m_view, workers);
}

Easel::~Easel()
{
    m_context.makeCurrent(&m_surface);
    m_control.invalidate();
    canvas.reset();
}

QImage Easel::draw(const std::function<CanvasView()>& viewNow, double seconds)
{
    CanvasView view;
    for (bool settled = false; !settled; std::this_thread::yield()) {
        view = viewNow();
        canvas->show(view, this, {m_size.width(), m_size.height()}, seconds);
        settled = !view.moving && canvas->isSettled();
    }
    m_view->setProperty("visible", !view.flat);
    if (view.snapshot && view.snapshot->showing)
        m_facets.show(view.snapshot);
    // Qt Quick 3D takes in new resources in one frame, and may use them only in the next.
    for (int frame = std::exchange(m_drawn, true) ? 1 : 0; frame < 2; ++frame) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_control.polishItems();
        m_control.beginFrame();
        m_control.sync();
        m_control.render();
        m_control.endFrame();
    }
    m_context.makeCurrent(&m_surface);
    QImage picture = m_target->toImage();
    // There is a sky behind all voxels, but water leaves its own alpha.
    if (view.snapshot && !view.flat && !view.map) {
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        painter.fillRect(picture.rect(), Qt::black);
    }
    return picture;
}

} // namespace lapidary
