#include "shell/ShellWindow.h"

#include "platform/QmlObject.h"

#include <QBuffer>
#include <QQmlProperty>
#include <QQuickGraphicsConfiguration>

namespace lapidary {

ShellWindow::ShellWindow(FacetHub& hub, ThemeSource& theme, QSize size) : m_hub(&hub), m_theme(&theme)
{
    // The world is drawn under the screens and leaves its depths behind, which would let near ground hide
    // them.
    QQuickGraphicsConfiguration graphics;
    graphics.setDepthBufferFor2D(false);
    m_window.setGraphicsConfiguration(graphics);
    m_window.resize(size);
    m_viewEngine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    theme.serve(m_viewEngine);
}

void ShellWindow::showScene(WorldScene* scene)
{
    if (!m_view)
        m_view = createQmlObject(m_viewEngine, "Viewport/PlayView.qml", m_window.contentItem());
    QQmlProperty::write(m_view.get(), QStringLiteral("camera"), QVariant::fromValue<QObject*>(nullptr));
    m_world.reset();
    if (!scene)
        return;
    m_world =
        createQmlObject(m_viewEngine, "Viewport/WorldNode.qml", m_view->property("scene").value<QObject*>(),
                        {{QStringLiteral("world"), QVariant::fromValue(scene)}});
    m_view->setProperty("camera", m_world->property("camera"));
}

std::unique_ptr<ScreenEngine> ShellWindow::dropScreens()
{
    if (m_screenEngine)
        m_screenEngine->hide();
    return std::move(m_screenEngine);
}

std::unique_ptr<ScreenEngine> ShellWindow::newEngine(const UnsavedFiles& unsaved)
{
    return std::make_unique<ScreenEngine>(
        *m_hub, *m_theme, [this] { return m_models; }, unsaved);
}

void ShellWindow::loadScreens(std::unique_ptr<ScreenEngine> engine)
{
    dropScreens();
    m_screenEngine = std::move(engine);
    m_screenEngine->show(*m_window.contentItem());
}

std::string ShellWindow::tryScreens(std::unique_ptr<ScreenEngine> engine)
{
    dropScreens();
    m_screenEngine = std::move(engine);
    return m_screenEngine->tryToShow(*m_window.contentItem());
}

void ShellWindow::showFault(const QString& text)
{
    if (!m_fault && !text.isEmpty())
        m_fault = createQmlObject(m_viewEngine, "Viewport/ReloadFault.qml", m_window.contentItem());
    if (m_fault)
        m_fault->setProperty("text", text);
}

void ShellWindow::retranslate()
{
    if (m_screenEngine)
        m_screenEngine->qml().retranslate();
}

std::string ShellWindow::thumbnail()
{
    constexpr QSize size(256, 144);
    // Unlike hiding them, this leaves the focus where it is.
    m_screenEngine->screens()->setProperty("opacity", 0);
    const QImage frame =
        m_window.grabWindow().scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    m_screenEngine->screens()->setProperty("opacity", 1);
    QRect middle({}, size);
    middle.moveCenter(frame.rect().center());
    QBuffer png;
    return !frame.isNull() && frame.copy(middle).convertToFormat(QImage::Format_RGB888).save(&png, "PNG")
               ? png.data().toStdString()
               : "";
}

} // namespace lapidary
