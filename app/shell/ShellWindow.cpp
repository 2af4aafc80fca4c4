#include "shell/ShellWindow.h"

#include "platform/OfflineNetwork.h"
#include "scene/ItemIcons.h"

#include <QBuffer>
#include <QQmlComponent>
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

std::unique_ptr<QQuickItem> ShellWindow::create(QQmlEngine& engine, const char* file, QVariantMap properties)
{
    QQmlComponent component(&engine, QUrl(QStringLiteral("qrc:/qt/qml/Lapidary/") + QLatin1String(file)));
    properties.insert(QStringLiteral("parent"), QVariant::fromValue(m_window.contentItem()));
    std::unique_ptr<QQuickItem> item(
        component.isReady() ? qobject_cast<QQuickItem*>(component.createWithInitialProperties(properties))
                            : nullptr);
    if (!item)
        throw Error("the window cannot be made: " + component.errorString().simplified().toStdString());
    return item;
}

void ShellWindow::showScene(WorldScene* scene)
{
    m_view.reset();
    if (scene)
        m_view = create(m_viewEngine, "Viewport/PlayView.qml",
                        {{QStringLiteral("world"), QVariant::fromValue(scene)}});
}

void ShellWindow::dropScreens()
{
    m_screens.reset();
    m_screenEngine.reset();
}

void ShellWindow::loadScreens()
{
    dropScreens();
    m_screenEngine = std::make_unique<QQmlEngine>();
    m_screenEngine->addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_screenEngine->addImageProvider(QLatin1String(GameNames::iconProvider),
                                     new ItemIcons([this] { return m_models; }));
    refuseNetwork(*m_screenEngine);
    m_hub->serve(*m_screenEngine);
    m_theme->serve(*m_screenEngine);
    m_screens = create(*m_screenEngine, "Menus/ScreenStack.qml", {});
}

void ShellWindow::retranslate()
{
    if (m_screenEngine)
        m_screenEngine->retranslate();
}

std::string ShellWindow::thumbnail()
{
    constexpr QSize size(256, 144);
    // Unlike hiding them, this leaves the focus where it is.
    m_screens->setOpacity(0);
    const QImage frame =
        m_window.grabWindow().scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    m_screens->setOpacity(1);
    QRect middle({}, size);
    middle.moveCenter(frame.rect().center());
    QBuffer png;
    return !frame.isNull() && frame.copy(middle).convertToFormat(QImage::Format_RGB888).save(&png, "PNG")
               ? png.data().toStdString()
               : "";
}

} // namespace lapidary
